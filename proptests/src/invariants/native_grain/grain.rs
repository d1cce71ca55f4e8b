//! Where in its tile each pixel of a tread came from, and what may be wrong with that.

use crate::invariants::common::test_art::Address;
use rampcheck_core::{Frame, ScreenPixel, Size};

/// A joined interior is a patchwork of swatches of this size. All come from a rectangle around the
/// tile's anchor that is twice as wide and twice as high.
const SWATCH_WIDTH: i8 = 6;
const SWATCH_HEIGHT: i8 = 4;

/// A direction on the screen, and how long a swatch is that way.
#[derive(Clone, Copy)]
struct Way {
    dx: i8,
    dy: i8,
    swatch: i8,
}

const RIGHT: Way = Way {
    dx: 1,
    dy: 0,
    swatch: SWATCH_WIDTH,
};
const DOWN: Way = Way {
    dx: 0,
    dy: 1,
    swatch: SWATCH_HEIGHT,
};

pub struct Grain {
    addresses: Frame<Option<Address>>,
    /// Those that have an address.
    pixels: Vec<ScreenPixel>,
}

impl Grain {
    pub fn new(size: Size) -> Self {
        Self {
            addresses: Frame::filled(size, None),
            pixels: Vec::new(),
        }
    }

    pub fn add(&mut self, at: ScreenPixel, address: Address) {
        self.addresses[at] = Some(address);
        self.pixels.push(at);
    }

    /// The pixels that come from outside the rectangle.
    pub fn outside_rectangle(&self) -> Vec<ScreenPixel> {
        let is_inside = |address: Address| {
            (-SWATCH_WIDTH..SWATCH_WIDTH).contains(&address.x)
                && (-SWATCH_HEIGHT..SWATCH_HEIGHT).contains(&address.y)
        };
        self.select(|at| !self.addresses[at].is_some_and(is_inside))
    }

    /// The pixels whose neighbour comes from the very same texel.
    pub fn doubled(&self) -> Vec<ScreenPixel> {
        let is_doubled = |at, way| self.ahead(at, way, 1) == self.addresses[at];
        self.select(|at| is_doubled(at, RIGHT) || is_doubled(at, DOWN))
    }

    /// The pixels that end a swatch, where the next one is cut short.
    pub fn before_short_swatches(&self) -> Vec<ScreenPixel> {
        self.select(|at| {
            self.precedes_short_swatch(at, RIGHT) || self.precedes_short_swatch(at, DOWN)
        })
    }

    /// Wherever one swatch ends, the next must run on for its full length or out of sight.
    fn precedes_short_swatch(&self, at: ScreenPixel, way: Way) -> bool {
        if self.runs_on(at, way, 0) != Some(false) {
            return false;
        }
        for steps in 1..way.swatch {
            match self.runs_on(at, way, steps) {
                Some(true) => {}
                Some(false) => return true,
                None => return false,
            }
        }
        false
    }

    /// Whether the pixel some steps on and its next are neighbours in the tile too, if both show.
    fn runs_on(&self, at: ScreenPixel, way: Way, steps: i8) -> Option<bool> {
        let from = self.ahead(at, way, steps)?;
        let to = self.ahead(at, way, steps + 1)?;
        Some(to.x == from.x + way.dx && to.y == from.y + way.dy)
    }

    /// The address some pixels on. A close-up has a margin, so a walk along the tread stays inside
    /// it.
    fn ahead(&self, at: ScreenPixel, way: Way, steps: i8) -> Option<Address> {
        self.addresses[ScreenPixel {
            x: at.x + (way.dx * steps) as u32,
            y: at.y + (way.dy * steps) as u32,
        }]
    }

    fn select(&self, is_wrong: impl Fn(ScreenPixel) -> bool) -> Vec<ScreenPixel> {
        let pixels = self.pixels.iter().copied();
        pixels.filter(|&at| is_wrong(at)).collect()
    }
}
