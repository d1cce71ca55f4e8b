//! Views, aimed at something worth seeing, and the frames that come before them.

use super::magnitudes::{count, signed};
use super::maps::level;
use crate::Scenario;
use crate::scenario::centre_of;
use crate::seam::Projection;
use proptest::collection::vec;
use proptest::prelude::{Just, Strategy, any, prop_oneof};
use proptest::sample::{Index, select};
use rampcheck_core::{
    Cell, Grid, Layers, MAX_CORNER, MAX_FRAME_SIDE, Map, Rgb, ScreenPixel, Size, Style, Turn, View,
    World, WorldPixel, Zoom,
};

/// Where along one side of the frame the sight falls.
#[derive(Clone, Copy, Debug)]
enum Placement {
    Middle,
    Anywhere(Index),
    Start,
    End,
}

/// A view that has not been aimed yet.
#[derive(Clone, Copy, Debug)]
pub struct Aim {
    view: View,
    sight: Index,
    placement: [Placement; 2],
    /// How far off the sight it looks.
    miss: WorldPixel,
}

impl Aim {
    /// Aims with any of these views.
    pub fn with(views: impl Strategy<Value = View>) -> impl Strategy<Value = Self> {
        let placement = || {
            prop_oneof![
                3 => Just(Placement::Middle),
                2 => any::<Index>().prop_map(Placement::Anywhere),
                1 => Just(Placement::Start),
                2 => Just(Placement::End),
            ]
        };
        // Some miss by enough that a sprite only just reaches into the frame.
        let miss = || prop_oneof![3 => -20..20, 1 => -90..90];
        (
            views,
            any::<Index>(),
            [placement(), placement()],
            miss(),
            miss(),
        )
            .prop_map(|(view, sight, placement, x, y)| Self {
                view,
                sight,
                placement,
                miss: WorldPixel { x, y },
            })
    }

    pub fn at(self, projection: &Projection, map: &Map, sights: &[Cell]) -> View {
        let place = |placement, side: u32| match placement {
            Placement::Middle => side / 2,
            Placement::Anywhere(pick) => pick.index(side as usize) as u32,
            Placement::Start => 0,
            Placement::End => side - 1,
        };
        let at = ScreenPixel {
            x: place(self.placement[0], self.view.size.width()),
            y: place(self.placement[1], self.view.size.height()),
        };
        let sight = centre_of(projection, map, &self.view, *self.sight.get(sights));
        self.view
            .showing(sight.offset(self.miss.x, self.miss.y), at)
    }
}

pub fn backgrounds() -> impl Strategy<Value = Rgb> {
    prop_oneof![8 => 0..1u32 << 24, 1 => Just(0), 1 => Just(0xff_ffff)].prop_map(Rgb)
}

fn views() -> impl Strategy<Value = View> {
    let long = || count(128..=MAX_FRAME_SIDE);
    // A long frame is thin, so that its area stays that of a few small ones.
    let across = |long: u32| (65_536 / long).clamp(8, 64);
    let size = prop_oneof![
        200 => (64..128u32, 48..96u32),
        20 => (1..48u32, 1..48u32),
        30 => long().prop_map(move |width| (width, across(width))),
        20 => long().prop_map(move |height| (across(height), height)),
        10 => (128..400u32, 96..300u32),
        1 => (count(256..=1_920), count(256..=1_080)),
    ];
    let zoom = prop_oneof![
        4 => Just(100),
        2 => 25..100,
        2 => 101..250,
        1 => 25..=800,
        3 => select(&[25, 25, 26, 49, 50, 50, 51, 99, 101, 200, 400, 800][..]),
    ];
    let layers = prop_oneof![2 => Just(Layers::All), 1 => select(&Layers::ALL[..])];
    let style = prop_oneof![5 => Just(Style::Profile), 1 => Just(Style::BuiltIn)];
    (
        size,
        zoom,
        select(&Turn::ALL[..]),
        layers,
        style,
        backgrounds(),
    )
        .prop_map(
            |((width, height), zoom, turn, layers, style, background)| View {
                zoom: Zoom::clamped(zoom),
                turn,
                layers,
                style,
                background,
                ..View::new(Size::clamped(width, height))
            },
        )
}

/// A frame of a related scene, which the painter paints before the case.
#[derive(Clone, Copy, Debug)]
struct Precursor {
    /// With none, it is the case's own view.
    aim: Option<Aim>,
    steps: Index,
    /// Whether it is of another map in the same place.
    is_upside_down: bool,
}

/// How a case is looked at.
#[derive(Clone, Debug)]
pub struct Viewing {
    aim: Aim,
    /// Stands in for the aim, and is likely to be far from any map.
    corner: Option<WorldPixel>,
    precursors: Vec<Precursor>,
}

pub fn viewings() -> impl Strategy<Value = Viewing> {
    let far = || signed(MAX_CORNER as u32);
    let corner =
        proptest::option::weighted(0.01, (far(), far()).prop_map(|(x, y)| WorldPixel { x, y }));
    let precursor = (
        proptest::option::of(Aim::with(views())),
        any::<(Index, bool)>(),
    )
        .prop_map(|(aim, (steps, is_upside_down))| Precursor {
            aim,
            steps,
            is_upside_down,
        });
    let precursors = prop_oneof![5 => Just(Vec::new()), 1 => vec(precursor, 1..3)];
    (Aim::with(views()), corner, precursors).prop_map(|(aim, corner, precursors)| Viewing {
        aim,
        corner,
        precursors,
    })
}

impl Viewing {
    pub fn of(self, mut scenario: Scenario, sights: &[Cell]) -> Scenario {
        /// A copy of a larger world is not worth its cost.
        const MOST_CELLS: usize = 1 << 12;
        let map = scenario.start.map().clone();
        let aimed = |aim: Aim| aim.at(&Projection::CORE, &map, sights);
        let mut view = aimed(self.aim);
        view.corner = self.corner.unwrap_or(view.corner);
        scenario.camera = view.into();
        for precursor in self
            .precursors
            .iter()
            .filter(|_| map.region().area() <= MOST_CELLS)
        {
            let steps = scenario.steps[..precursor.steps.index(scenario.steps.len() + 1)].to_vec();
            let start = if precursor.is_upside_down {
                upside_down(&scenario.start)
            } else {
                scenario.start.clone()
            };
            scenario.earlier.push(Scenario {
                steps,
                camera: precursor.aim.map_or(view, aimed).into(),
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
    let levels = Grid::from_fn(map.region(), |cell| level(sum - map.levels()[cell].wide()));
    World::new(Map::new(levels, |cell| map.grounds()[cell]), world.funds())
}
