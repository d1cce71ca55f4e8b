//! The shapes of ramps and couriers, measured from the painter under test. They are data, not logic.

use super::geometry::Seen;
use crate::Painter;
use itertools::{Itertools, iproduct};
use rampcheck_core::*;
use std::ops::Range;
use std::sync::OnceLock;

const REACH: i32 = Outline::REACH.end;

/// What is wrong with a shape, and at which offsets.
type Flaw = (&'static str, Vec<(i32, i32)>);

/// The pixels that a shape covers, counted from its anchor.
pub struct Outline {
    /// The columns that it may cover.
    pub xs: Range<i32>,
    /// The rows that it may cover.
    pub ys: Range<i32>,
    claims: Vec<Option<Claim>>,
    /// The verdict of `exterior-intact`, which is the same in every case.
    pub(crate) flaw: OnceLock<Option<Flaw>>,
}

impl Outline {
    /// How far from its anchor a shape is looked for.
    pub const REACH: Range<i32> = -72..72;

    fn measure(claim: impl Fn(i32, i32) -> Option<Claim>) -> Self {
        let covered = iproduct!(Self::REACH, Self::REACH)
            .filter(|&(x, y)| claim(x, y).is_some())
            .collect_vec();
        let span = |part: fn(&(i32, i32)) -> i32| {
            covered
                .iter()
                .map(part)
                .minmax()
                .into_option()
                .map_or(0..0, |(least, most)| least..most + 1)
        };
        let (xs, ys) = (span(|at| at.0), span(|at| at.1));
        Self {
            claims: iproduct!(ys.clone(), xs.clone())
                .map(|(y, x)| claim(x, y))
                .collect(),
            xs,
            ys,
            flaw: OnceLock::new(),
        }
    }

    /// What covers the pixel at an offset from the anchor.
    #[inline]
    pub fn at(&self, x: i32, y: i32) -> Option<Claim> {
        let index = (y - self.ys.start) * (self.xs.end - self.xs.start) + x - self.xs.start;
        (self.xs.contains(&x) && self.ys.contains(&y)).then(|| self.claims[index as usize])?
    }

    /// Every covered pixel.
    pub fn pixels(&self) -> impl Iterator<Item = (i32, i32, Claim)> {
        iproduct!(self.ys.clone(), self.xs.clone())
            .filter_map(|(y, x)| Some((x, y, self.at(x, y)?)))
    }
}

/// Every shape that a painter draws.
pub struct Silhouettes {
    ramps: Vec<Outline>,
    /// A courier, anchored at its feet.
    pub courier: Outline,
}

impl Silhouettes {
    /// Asks the painter about one ramp of each shape at the origin, and has it paint one courier.
    pub fn measure(painter: &mut dyn Painter) -> Self {
        let shapes = iproduct!(Axis::ALL, [-1, 1], Mask::ALL);
        let ramps = shapes.map(|(axis, gradient, mask)| {
            let link = Link {
                a: Cell::default(),
                axis,
                levels: [Level(0), Level(gradient)],
            };
            let ramp = SceneRamp {
                id: RampId(0),
                link,
                mask,
                phase: Phase::default(),
                look: Look::Built,
            };
            Outline::measure(|x, y| {
                painter.covers(
                    &ramp,
                    Turn::default(),
                    ExactPoint {
                        x: 16 * x + 8,
                        y: 16 * y + 8,
                    },
                )
            })
        });
        let ramps = ramps.collect();
        let region = Region::new(Cell::default(), 1, 1).expect("one cell is a region");
        let map = &Map::new(Grid::filled(region, Level(0)), |_| Ground::Land);
        let couriers = vec![SceneCourier {
            id: CourierId(0),
            at: Cell::default(),
            hop: None,
        }];
        let sprites = &Sprites {
            couriers,
            ..Sprites::default()
        };
        let size = Size::clamped(2 * REACH as u32, 2 * REACH as u32);
        let view = View {
            corner: WorldPixel {
                x: -REACH,
                y: -REACH,
            },
            ..View::new(size)
        };
        let mut owners = Frame::default();
        painter.paint_owners(
            &Scene {
                map,
                roads: None,
                sprites,
            },
            &view,
            &mut owners,
        );
        let courier = Outline::measure(|x, y| {
            let owner = owners[ScreenPixel {
                x: (x + REACH) as u32,
                y: (y + REACH) as u32,
            }];
            matches!(owner, Owner::Courier(_)).then_some((Half::First, Slot::Back))
        });
        Self { ramps, courier }
    }

    /// The outline of a ramp, anchored at the centre of its far end.
    pub fn ramp(&self, seen: Seen) -> &Outline {
        let bits = [
            seen.axis == Axis::Y,
            !seen.faces_viewer(),
            seen.joined[1],
            seen.joined[0],
        ];
        &self.ramps[bits
            .into_iter()
            .fold(0, |index, bit| 2 * index + usize::from(bit))]
    }
}
