//! Scenarios at the edges of what the format can say. A hunt's are all far tamer.

use proptest::collection::vec;
use proptest::option;
use proptest::prelude::{Just, Strategy, any};
use proptest::sample::select;
use proptest::{prop_compose, prop_oneof};
use rampcheck_core::terrain::{CONTROL_SCALE, Control, Recipe, Resource, Terrain};
use rampcheck_core::{
    Cell, Gesture, Grid, Ground, Layers, Level, MAX_COORDINATE, MAX_CORNER, MAX_FRAME_SIDE,
    MAX_SIDE, Map, Profile, Region, Rgb, Sandbox, Size, Step, Style, Tile, Tool, Turn, World,
    WorldPixel, Zoom,
};
use rampcheck_proptests::{Camera, Scenario};

fn cell() -> impl Strategy<Value = Cell> {
    let coordinate = || prop_oneof![-3..3, any::<i32>(), Just(i32::MIN)];
    (coordinate(), coordinate()).prop_map(|(x, y)| Cell::new(x, y))
}

pub fn step() -> impl Strategy<Value = Step> {
    let tools = select(&[Tool::Road, Tool::Ramp, Tool::Remove, Tool::Courier]);
    (cell(), cell(), 0..=Scenario::MAX_TICKS, tools).prop_flat_map(|(from, to, count, tool)| {
        select(vec![
            Step::Road { from, to },
            Step::Ramp { from, to },
            Step::Preview { from, to },
            Step::Courier { from, to },
            Step::Remove { at: to },
            Step::Tick { count },
            Step::Release,
            Step::Cancel,
            Step::Save,
            Step::Load,
            Step::Gesture(Gesture::Select(tool)),
            Step::Gesture(Gesture::Press(to)),
            Step::Gesture(Gesture::Move(to)),
            Step::Gesture(Gesture::LetGo),
            Step::Gesture(Gesture::CancelDrag),
        ])
    })
}

prop_compose! {
    fn region()(
        (width, height) in prop_oneof![
            8 => (1..12u32, 1..12u32),
            1 => (Just(MAX_SIDE), 1..=2u32),
            1 => (1..=2u32, Just(MAX_SIDE)),
        ],
        start in prop_oneof![Just(0), -MAX_COORDINATE..MAX_COORDINATE - MAX_SIDE as i32],
    ) -> Region {
        Region::new(Cell::new(start, start / 3), width, height).unwrap()
    }
}

prop_compose! {
    fn recipe()(
        seed in any::<u64>(),
        region in region(),
        values in vec(prop_oneof![0..=6 * CONTROL_SCALE, -1_000_000_000..=1_000_000_000i64], 0..14),
        order in Just(Resource::ALL).prop_shuffle(),
    ) -> Recipe {
        let mut recipe = Recipe::new(seed, region);
        recipe.order = order;
        for (control, value) in Control::all().zip(values) {
            // A control that refuses its value keeps its default.
            recipe.controls.set(control, value).ok();
        }
        recipe
    }
}

prop_compose! {
    fn camera()(
        size in option::of((1..=MAX_FRAME_SIDE, 1..=MAX_FRAME_SIDE)),
        zoom in option::of(25..=800),
        turn in option::of(select(&Turn::ALL)),
        layers in option::of(select(&Layers::ALL)),
        style in option::of(select(&[Style::Profile, Style::BuiltIn])),
        background in option::of(any::<[u8; 3]>()),
        corner in option::of((-MAX_CORNER..=MAX_CORNER, -MAX_CORNER..=MAX_CORNER)),
    ) -> Camera {
        Camera {
            size: size.map(|(width, height)| Size::clamped(width, height)),
            zoom: zoom.map(Zoom::clamped),
            turn,
            layers,
            style,
            background: background.map(Rgb::new),
            corner: corner.map(|(x, y)| WorldPixel { x, y }),
        }
    }
}

prop_compose! {
    /// Few profiles, so that a scenario and its earlier ones often have the same.
    fn art()(masks in select(&[0, 0, 0x0420, 0x8001u16]), red in 0..2u8) -> Profile {
        let tile = Tile::from_fn(|x, y| (x != y).then(|| Rgb::new([red, x as u8, y as u8])));
        Profile::from_fn(|exits| (masks >> exits.bits() & 1 == 1).then(|| tile.clone()))
    }
}

prop_compose! {
    /// A generated map, perhaps with other levels or grounds laid over it, and perhaps played on.
    fn lone_scenario()(
        recipe in recipe(),
        keeps_recipe in any::<bool>(),
        levels in prop_oneof![Just(Vec::new()), vec(any::<i8>(), 1..30)],
        grounds in vec(select(&Ground::ALL), 0..30),
        funds in prop_oneof![Just(10_000), Just(u64::MAX), any::<u64>()],
        is_played in any::<bool>(),
        art in art(),
        steps in vec(step(), 0..80),
        camera in camera(),
        foreign in any::<bool>(),
    ) -> Scenario {
        let generated = Terrain::generate(&recipe).map();
        let mut levels = levels.into_iter().map(Level);
        let mut grounds = grounds.into_iter();
        let level_at = |at| levels.next().unwrap_or(generated.levels()[at]);
        let ground_at = |at| grounds.next().unwrap_or(generated.grounds()[at]);
        let map = Map::new(Grid::from_fn(recipe.region, level_at), ground_at);

        let mut game = Sandbox::new(World::new(map, funds));
        if is_played {
            let at = recipe.region.last();
            game.apply(Step::Road { from: at, to: at }).ok();
            game.apply(Step::Tick { count: 3 }).unwrap();
        }
        Scenario {
            start: game.world().clone(),
            recipe: keeps_recipe.then_some(recipe),
            art,
            steps,
            camera,
            earlier: Vec::new(),
            foreign,
        }
    }
}

prop_compose! {
    pub fn scenario()(last in lone_scenario(), earlier in vec(lone_scenario(), 0..3)) -> Scenario {
        Scenario { earlier, ..last }
    }
}
