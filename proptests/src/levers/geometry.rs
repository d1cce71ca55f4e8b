//! Points and rectangles, in a generator's own units.

use serde::{Deserialize, Serialize, Serializer};
use serde_json::Number;
use std::cmp::Ordering;
use std::fmt;

/// No coordinate or box is larger than this, so that the cells of a grid stay exact.
pub(super) const MAX_MAGNITUDE: f64 = 1e12;

/// A position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// To the right.
    pub x: f64,
    /// Downward.
    pub y: f64,
}

impl Point {
    /// The order in which an arm keeps its entities.
    pub(super) fn order(&self, other: &Self) -> Ordering {
        self.x.total_cmp(&other.x).then(self.y.total_cmp(&other.y))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

/// A rectangle. Files give it as `[left, top, right, bottom]`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(from = "[f64; 4]")]
pub struct Rect {
    /// The least x.
    pub left: f64,
    /// The least y.
    pub top: f64,
    /// Where x ends.
    pub right: f64,
    /// Where y ends.
    pub bottom: f64,
}

impl Rect {
    /// Left, top, right and bottom.
    pub fn sides(self) -> [f64; 4] {
        [self.left, self.top, self.right, self.bottom]
    }

    /// Whether the sides are in order, and within the limit on coordinates.
    pub fn is_valid(self) -> bool {
        let is_near = self.sides().iter().all(|side| side.abs() <= MAX_MAGNITUDE);
        is_near && self.left <= self.right && self.top <= self.bottom
    }

    pub(super) fn width(self) -> f64 {
        self.right - self.left
    }

    pub(super) fn height(self) -> f64 {
        self.bottom - self.top
    }

    pub(super) fn area(self) -> f64 {
        self.width() * self.height()
    }

    /// The left and top edges belong to a rectangle, and the other two do not.
    pub(super) fn contains(self, point: Point) -> bool {
        (self.left..self.right).contains(&point.x) && (self.top..self.bottom).contains(&point.y)
    }

    pub(super) fn encloses(self, other: Self) -> bool {
        self.union(other) == self
    }

    /// Rectangles that only touch do not overlap.
    pub(super) fn overlaps(self, other: Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    pub(super) fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// A kind's box, around one of its entities.
    pub(super) fn at(self, point: Point) -> Self {
        Self {
            left: self.left + point.x,
            top: self.top + point.y,
            right: self.right + point.x,
            bottom: self.bottom + point.y,
        }
    }
}

impl From<[f64; 4]> for Rect {
    fn from([left, top, right, bottom]: [f64; 4]) -> Self {
        Self {
            left,
            top,
            right,
            bottom,
        }
    }
}

impl Serialize for Rect {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.sides().map(json_number).serialize(serializer)
    }
}

impl fmt::Display for Rect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [left, top, right, bottom] = self.sides();
        write!(f, "[{left}, {top}, {right}, {bottom}]")
    }
}

/// A whole number is written with no point, so that a generator can count with it.
fn json_number(value: f64) -> Option<Number> {
    if value.fract() == 0.0 {
        Some(Number::from(value as i64))
    } else {
        Number::from_f64(value)
    }
}
