//! The space around a ramp or preview, in which a game may draw anything but for the tread.

use crate::oracle::geometry::{CellBox, JoinedSides, TurnedRamp, ends, shifted};
use crate::oracle::ledger::{Ledger, PossibleRamp};
use crate::oracle::plane::{OnPlane, Plane};
use crate::oracle::relief::Relief;
use rampcheck_core::{Axis, Cell, Link, Turn, WorldPixel};

/// How far from its middle line a tread is certain, in cells, on a joined side.
const JOINED_REACH: f64 = 0.5;
/// The same on an exterior side.
const EXTERIOR_REACH: f64 = 0.25;

pub struct RampBox {
    /// The least and the greatest cell that it stands on.
    first: Cell,
    last: Cell,
    /// The heights between which it lies.
    bottom: i64,
    top: i64,
    /// Only if the ramp is certainly whole.
    link: Option<Link>,
    /// Only if it also falls toward the viewer.
    tread: Option<Tread>,
}

struct Tread {
    slope: TurnedRamp,
    plane: Plane,
}

impl Tread {
    fn new(relief: &Relief, ledger: &Ledger, link: Link) -> Option<Self> {
        let joined = JoinedSides {
            negative: ledger.has(shifted(link, -1)),
            positive: ledger.has(shifted(link, 1)),
        };
        let slope = TurnedRamp::new(link, joined, Turn::default());
        let plane = Plane::new(&relief.projection, slope);
        slope.faces_viewer().then_some(Self { slope, plane })
    }
}

impl RampBox {
    /// There is none if both ends are off the map.
    pub fn new(relief: &Relief, ledger: &Ledger, ramp: PossibleRamp) -> Option<Self> {
        let CellBox { first, last } = CellBox::around(ramp.ends);
        let levels = ramp.ends.cells().map(|end| relief.level(end));
        let low = levels.into_iter().flatten().min()?;
        let high = levels.into_iter().flatten().max()?;
        let room_for_rails = relief.cell_length() / 2;
        Some(Self {
            first,
            last,
            bottom: relief.height_of(low),
            top: relief.height_of(high) + room_for_rails,
            link: ramp.link,
            tread: ramp.link.and_then(|link| Tread::new(relief, ledger, link)),
        })
    }

    /// Whether a pixel's ray passes through it.
    pub fn is_at(&self, relief: &Relief, pixel: WorldPixel) -> bool {
        let over = relief.ray(pixel).heights_over(self.first, self.last);
        over.start.max(self.bottom) <= over.end.min(self.top)
    }

    pub fn has_tread_at(&self, pixel: WorldPixel) -> bool {
        let Some(Tread { slope, plane }) = &self.tread else {
            return false;
        };
        let OnPlane { t, s } = plane.locate(pixel);
        let is_joined = if s < 0.0 {
            slope.joins_far
        } else {
            slope.joins_near
        };
        let reach = if is_joined {
            JOINED_REACH
        } else {
            EXTERIOR_REACH
        };
        (0.0..1.0).contains(&t) && s.abs() <= reach
    }

    /// Whether a cell can't hide the tread: it is behind, or the next ramp of the row cuts it away.
    pub fn is_clear_of_terrain(&self, cell: Cell) -> bool {
        if let Some(link) = self.link
            && let Some(tread) = &self.tread
            && tread.slope.joins_near
            && ends(shifted(link, 1)).contains(cell)
        {
            return true;
        }
        self.is_in_front_of(cell)
    }

    /// Whether another ramp can't hide the tread: it is whole, and behind or in the same row.
    pub fn is_clear_of(&self, other: &Self) -> bool {
        let Some(other_link) = other.link else {
            return false;
        };
        self.is_in_front_of(other.last) || self.is_in_row_with(other_link)
    }

    fn is_in_front_of(&self, cell: Cell) -> bool {
        cell.x <= self.last.x && cell.y <= self.last.y
    }

    fn is_in_row_with(&self, other: Link) -> bool {
        let Some(own) = self.link else {
            return false;
        };
        let across = match own.axis {
            Axis::X => other.a.y - own.a.y,
            Axis::Y => other.a.x - own.a.x,
        };
        shifted(own, across) == other
    }
}
