//! Small games and views of them, which shrink.

use crate::region;
use proptest::collection::vec;
use proptest::prelude::{Just, Strategy, any, prop_compose, prop_oneof};
use proptest::sample::select;
use rampcheck_core::{
    Cell, Direction, Grid, Ground, Layers, Level, Map, Sandbox, Size, Step, Turn, View, World, Zoom,
};

/// Maps start here, so that they have cells on both sides of zero.
const ORIGIN: Cell = Cell::new(-3, -2);
const MAX_SIDE: u32 = 7;

pub fn turns() -> impl Strategy<Value = Turn> {
    select(&Turn::ALL)
}

pub fn directions() -> impl Strategy<Value = Direction> {
    select(&Direction::ALL)
}

prop_compose! {
    /// Mostly land, on two levels.
    fn maps()(
        width in 1..=MAX_SIDE,
        height in 1..=MAX_SIDE,
        low in i8::MIN..i8::MAX,
        is_high in vec(any::<bool>(), (MAX_SIDE * MAX_SIDE) as usize),
        grounds in vec(grounds(), (MAX_SIDE * MAX_SIDE) as usize),
    ) -> Map {
        let region = region(ORIGIN, width, height);
        let index = |cell| region.index(cell).unwrap();
        let levels = Grid::from_fn(region, |cell| Level(low + i8::from(is_high[index(cell)])));
        Map::new(levels, |cell| grounds[index(cell)])
    }
}

fn grounds() -> impl Strategy<Value = Ground> {
    prop_oneof![5 => Just(Ground::Land), 1 => select(&Ground::ALL)]
}

fn steps(cells: Vec<Cell>) -> impl Strategy<Value = Step> {
    let cell = || select(cells.clone());
    let neighbours = || (cell(), directions()).prop_map(|(from, way)| (from, from.step(way)));
    prop_oneof![
        4 => (cell(), cell()).prop_map(|(from, to)| Step::Road { from, to }),
        4 => neighbours().prop_map(|(from, to)| Step::Ramp { from, to }),
        1 => neighbours().prop_map(|(from, to)| Step::Preview { from, to }),
        2 => (cell(), cell()).prop_map(|(from, to)| Step::Courier { from, to }),
        1 => cell().prop_map(|at| Step::Remove { at }),
        1 => (0..40u32).prop_map(|count| Step::Tick { count }),
    ]
}

/// A map and steps to play on it. Many of them will be refused.
#[derive(Clone, Debug)]
pub struct MapAndSteps {
    map: Map,
    steps: Vec<Step>,
}

impl MapAndSteps {
    pub fn play(&self) -> Sandbox {
        let mut game = Sandbox::new(World::new(self.map.clone(), 1_000));
        for &step in &self.steps {
            game.apply(step).ok();
        }
        game
    }
}

pub fn cases() -> impl Strategy<Value = MapAndSteps> {
    maps().prop_flat_map(|map| {
        let steps = vec(steps(map.region().cells().collect()), 0..80);
        steps.prop_map(move |steps| MapAndSteps {
            map: map.clone(),
            steps,
        })
    })
}

pub fn zooms() -> impl Strategy<Value = Zoom> {
    // Each of these three takes its own path through the painter.
    prop_oneof![select(&[100, 50, 25]), 25..100, 100..=800].prop_map(Zoom::clamped)
}

prop_compose! {
    /// A view whose corner is a small offset, for [`aimed`] to add.
    pub fn views()(
        width in 1..200u32,
        height in 1..200u32,
        dx in -100..100,
        dy in -100..100,
        zoom in zooms(),
        turn in turns(),
        layers in select(&Layers::ALL),
    ) -> View {
        let view = View::new(Size::clamped(width, height));
        View { corner: view.corner.offset(dx, dy), zoom, turn, layers, ..view }
    }
}

/// One of [`views`], moved so that it looks at a map.
pub fn aimed(view: View, map: &Map) -> View {
    let target = view.centre_of(map, map.region().origin());
    view.centred_on(target.offset(view.corner.x, view.corner.y))
}
