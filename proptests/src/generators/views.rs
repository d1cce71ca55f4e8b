//! The view of a case for the core, and the frames that are painted before it.

use super::aims::{Aim, aims};
use super::magnitudes::{count, signed};
use super::maps::clamped_level;
use crate::scenario::Scenario;
use crate::seam::Projection;
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::{Just, Strategy, any, prop_compose, prop_oneof};
use proptest::sample::{Index, select};
use rampcheck_core::{
    Cell, Grid, Layers, MAX_CORNER, MAX_FRAME_SIDE, Map, Rgb, Size, Style, Turn, View, World,
    WorldPixel, Zoom,
};

/// An earlier frame needs a copy of the world, which on a larger map is not worth its cost.
const MOST_CELLS_TO_COPY: usize = 1 << 12;

prop_compose! {
    fn views()(
        size in sizes(),
        zoom in zooms(),
        turn in select(&Turn::ALL[..]),
        layers in prop_oneof![2 => Just(Layers::All), 1 => select(&Layers::ALL[..])],
        style in prop_oneof![5 => Just(Style::Profile), 1 => Just(Style::BuiltIn)],
        background in backgrounds(),
    ) -> View {
        View { zoom, turn, layers, style, background, ..View::new(size) }
    }
}

fn sizes() -> impl Strategy<Value = Size> {
    let long = || count(128..=MAX_FRAME_SIDE);
    // A long frame is thin, so that its area stays that of a few small ones.
    let across = |long: u32| (65_536 / long).clamp(8, 64);
    let sides = prop_oneof![
        200 => (64..128u32, 48..96u32),
        20 => (1..48u32, 1..48u32),
        30 => long().prop_map(move |width| (width, across(width))),
        20 => long().prop_map(move |height| (across(height), height)),
        10 => (128..400u32, 96..300u32),
        1 => (count(256..=1_920), count(256..=1_080)),
    ];
    sides.prop_map(|(width, height)| Size::clamped(width, height))
}

fn zooms() -> impl Strategy<Value = Zoom> {
    let percent = prop_oneof![
        4 => Just(100),
        2 => 25..100,
        2 => 101..250,
        1 => 25..=800,
        3 => select(&[25, 25, 26, 49, 50, 50, 51, 99, 101, 200, 400, 800][..]),
    ];
    percent.prop_map(Zoom::clamped)
}

pub fn backgrounds() -> impl Strategy<Value = Rgb> {
    prop_oneof![8 => 0..1u32 << 24, 1 => Just(0), 1 => Just(0xff_ffff)].prop_map(Rgb)
}

/// How a case is looked at.
#[derive(Clone, Debug)]
pub struct Viewing {
    aim: Aim,
    /// Overrides the aim, and is likely to be far from any map.
    corner: Option<WorldPixel>,
    earlier: Vec<EarlierFrame>,
}

prop_compose! {
    pub fn viewings()(
        aim in aims(views()),
        corner in option::weighted(0.01, far_corners()),
        earlier in prop_oneof![5 => Just(Vec::new()), 1 => vec(earlier_frames(), 1..3)],
    ) -> Viewing {
        Viewing { aim, corner, earlier }
    }
}

fn far_corners() -> impl Strategy<Value = WorldPixel> {
    let far = || signed(MAX_CORNER as u32);
    (far(), far()).prop_map(|(x, y)| WorldPixel { x, y })
}

/// A frame of a related scene, which the painter paints before the case.
#[derive(Clone, Copy, Debug)]
struct EarlierFrame {
    /// With none, it has the case's own view.
    aim: Option<Aim>,
    /// Picks how many of the case's steps have been played.
    played: Index,
    /// Whether it is of another map in the same place.
    is_upside_down: bool,
}

prop_compose! {
    fn earlier_frames()(
        aim in option::of(aims(views())),
        played in any::<Index>(),
        is_upside_down in any::<bool>(),
    ) -> EarlierFrame {
        EarlierFrame { aim, played, is_upside_down }
    }
}

impl Viewing {
    pub fn given_to(self, mut scenario: Scenario, landmarks: &[Cell]) -> Scenario {
        let map = scenario.start.map().clone();
        let aimed = |aim: Aim| aim.at(&Projection::CORE, &map, landmarks);
        let mut view = aimed(self.aim);
        if let Some(corner) = self.corner {
            view.corner = corner;
        }
        scenario.camera = view.into();
        if map.region().area() > MOST_CELLS_TO_COPY {
            return scenario;
        }
        for frame in self.earlier {
            let played = frame.played.index(scenario.steps.len() + 1);
            let start = if frame.is_upside_down {
                upside_down(&scenario.start)
            } else {
                scenario.start.clone()
            };
            scenario.earlier.push(Scenario {
                steps: scenario.steps[..played].to_vec(),
                camera: frame.aim.map_or(view, aimed).into(),
                ..Scenario::new(start)
            });
        }
        scenario
    }
}

/// A bare world on the same cells and in the same range of levels, but high where it was low.
fn upside_down(world: &World) -> World {
    let map = world.map();
    let sum = map.lowest().wide() + map.highest().wide();
    let levels = Grid::from_fn(map.region(), |cell| {
        clamped_level(sum - map.levels()[cell].wide())
    });
    World::new(Map::new(levels, |cell| map.grounds()[cell]), world.funds())
}
