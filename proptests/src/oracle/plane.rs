//! The plane of a ramp in any declared projection. Its sizes need not divide evenly, so this works
//! in floats, where [`geometry`](super::geometry) is exact.

use super::geometry::TurnedRamp;
use crate::seam::Projection;
use rampcheck_core::{Axis, Cell, WorldPixel};

/// A place on a ramp's plane. Its tread runs from t = 0 to 1, and from s = −½ to ½ where joined.
#[derive(Clone, Copy, Debug)]
pub struct OnPlane {
    pub t: f64,
    pub s: f64,
}

/// A position in world pixels, or the difference of two.
#[derive(Clone, Copy, Debug)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

/// The plane of a ramp that falls toward the viewer.
#[derive(Clone, Copy)]
pub struct Plane {
    /// The position of t = 0, s = 0.
    start: Point,
    /// What the whole of t adds to it.
    along: Point,
    /// What one cell of s adds.
    across: Point,
}

impl Plane {
    pub fn new(projection: &Projection, ramp: TurnedRamp) -> Self {
        let half_width = f64::from(projection.width) / 2.0;
        let half_height = f64::from(projection.height) / 2.0;
        let level = f64::from(projection.level);
        let from = projection.ramp_start;
        let to = projection.ramp_end;
        let forward = match ramp.axis {
            Axis::X => half_width,
            Axis::Y => -half_width,
        };
        let Cell { x, y } = ramp.far;
        let centre = Point {
            x: half_width * f64::from(x - y),
            y: half_height * f64::from(x + y) - level * f64::from(ramp.far_level),
        };
        Self {
            start: Point {
                x: centre.x + from * forward,
                y: centre.y + from * half_height,
            },
            along: Point {
                x: (to - from) * forward,
                y: (to - from) * half_height + level,
            },
            across: Point {
                x: -forward,
                y: half_height,
            },
        }
    }

    /// The position of a place.
    pub fn point(&self, OnPlane { t, s }: OnPlane) -> Point {
        Point {
            x: self.start.x + t * self.along.x + s * self.across.x,
            y: self.start.y + t * self.along.y + s * self.across.y,
        }
    }

    /// The place of a pixel's centre: [`point`](Self::point), solved by Cramer's rule.
    pub fn locate(&self, pixel: WorldPixel) -> OnPlane {
        let x = f64::from(pixel.x) + 0.5 - self.start.x;
        let y = f64::from(pixel.y) + 0.5 - self.start.y;
        let determinant = self.determinant();
        OnPlane {
            t: (x * self.across.y - y * self.across.x) / determinant,
            s: (y * self.along.x - x * self.along.y) / determinant,
        }
    }

    /// The world pixels that the whole of t covers on one cell of s.
    pub fn area(&self) -> f64 {
        self.determinant().abs()
    }

    fn determinant(&self) -> f64 {
        self.along.x * self.across.y - self.along.y * self.across.x
    }
}
