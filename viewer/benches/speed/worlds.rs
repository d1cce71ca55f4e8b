//! Whether cost follows the view and the job, and not the map.

use crate::{median, scenes, time};
use rampcheck_core::terrain::{Recipe, Terrain};
use rampcheck_core::{
    Cell, Frame, Grid, Ground, Level, MAX_RAMPS, Map, Painter, Profile, Sandbox, Sprites, Step,
    World,
};

/// This many ramps are bought in the timing of purchases.
const BOUGHT: usize = 64;
const ROUNDS: usize = 9;
const NANOSECONDS_PER_MS: f64 = 1e6;

pub fn run() {
    let small = scenes::town(scenes::gentle(228));
    let mut large = scenes::town(scenes::gentle(4096));
    let mut outskirts = scenes::central_sites(&large);
    outskirts.reverse();
    scenes::build(&mut large, &outskirts, MAX_RAMPS - BOUGHT);
    compare_purchases(&small, &large);
    scenes::build(&mut large, &outskirts, MAX_RAMPS);
    compare_frames(&small, &large);
    save_and_load(&large);
    routes();
    generate();
}

/// All that a frame needs besides its game.
struct FrameSetup {
    painter: Painter,
    sprites: Sprites,
    frame: Frame,
}

impl FrameSetup {
    fn new() -> Self {
        Self {
            painter: Painter::new(&Profile::default()),
            sprites: Sprites::new(),
            frame: Frame::default(),
        }
    }

    fn paint(&mut self, game: &Sandbox) {
        let view = scenes::full_hd(game.world());
        let scene = game.scene(&view, &mut self.sprites);
        self.painter.paint(&scene, &view, &mut self.frame);
    }
}

fn compare_frames(small: &World, large: &World) {
    let small = Sandbox::new(small.clone());
    let mut setup = FrameSetup::new();
    let mut against_small = |world: World| {
        let game = Sandbox::new(world);
        median((0..ROUNDS).map(|_| {
            let base = time(31, || setup.paint(&small));
            time(31, || setup.paint(&game)) / base
        }))
    };
    let ratio = against_small(large.clone());
    println!("frame, 4096² with 65,535 ramps against 228² with 64: {ratio:.2}×");
    let ratio = against_small(with_all_levels(large));
    println!("frame, the same spanning all 256 levels: {ratio:.2}×");
}

/// Two far cells reach the extremes, so that every column of a view has 256 levels to search.
fn with_all_levels(world: &World) -> World {
    let map = world.map();
    let last = map.region().last();
    let mut levels = map.levels().clone();
    levels[Cell::new(last.x, 0)] = Level(i8::MIN);
    levels[Cell::new(0, last.y)] = Level(i8::MAX);
    let mut record = world.record();
    record.map = Map::new(levels, |cell| map.grounds()[cell]).into();
    World::from_record(record).unwrap()
}

fn save_and_load(large: &World) {
    let bytes = large.save();
    let mut setup = FrameSetup::new();
    let mut load_and_paint = || setup.paint(&Sandbox::new(World::load(&bytes).unwrap()));
    let save = time(5, || large.save());
    let load = time(5, &mut load_and_paint);
    println!("large world: save {save:.0} ms, load and first frame {load:.0} ms");

    let allocated = allocation_counter::measure(load_and_paint).bytes_max as usize;
    let peak = (allocated + bytes.len()) as f64 / bytes.len() as f64;
    let megabytes = bytes.len() / 1_000_000;
    println!("large world: peak memory of a load, {peak:.2}× its save of {megabytes} MB");
}

/// Couriers cross a paved square, first in the open and then round a wall down its middle.
fn routes() {
    const SIDE: i32 = 400;
    const COURIERS: i32 = 1000;
    let region = scenes::square(SIDE as u32);
    let first = region.origin();
    let last = region.last();
    let map = Map::new(Grid::filled(region, Level(0)), |_| Ground::Land);
    let mut world = World::new(map, u64::MAX);
    for y in first.y..=last.y {
        world
            .build_road(Cell::new(first.x, y), Cell::new(last.x, y))
            .unwrap();
    }
    for index in 0..COURIERS {
        let from = Cell::new(first.x + index / SIDE, first.y + index % SIDE);
        let to = Cell::new(last.x - index % 7, last.y - index % SIDE);
        world.add_courier(from, to).unwrap();
    }
    let open = time(3, || world.clone().tick(1));
    for y in first.y..last.y {
        world.remove_road(Cell::new(0, y)).unwrap();
    }
    let walled = time(3, || world.clone().tick(1));
    println!(
        "{COURIERS} routes across a paved {SIDE}²: {open:.0} ms, or {walled:.0} ms round a wall"
    );
}

fn generate() {
    for side in [256, 1024, 4096] {
        let recipe = Recipe::new(9, scenes::square(side));
        let whole = time(3, || Terrain::generate(&recipe).map());
        let each = whole * NANOSECONDS_PER_MS / f64::from(side * side);
        println!("generate {side}²: {whole:.0} ms, {each:.0} ns a cell");
    }
}

/// The time of one step, in nanoseconds.
struct StepTimes {
    preview: f64,
    purchase: f64,
}

fn compare_purchases(small: &World, large: &World) {
    let small = step_times(small);
    let large = step_times(large);
    let report = |name: &str, small: f64, large: f64| {
        let ratio = large / small;
        println!("{name}, large against small: {ratio:.2}× ({large:.0} ns against {small:.0} ns)");
    };
    report("preview change", small.preview, large.preview);
    report("purchase", small.purchase, large.purchase);
}

/// Previews and then buys some more ramps near the middle.
fn step_times(world: &World) -> StepTimes {
    let built = world.ramps().len();
    let mut planned = world.clone();
    scenes::build(&mut planned, &scenes::central_sites(world), built + BOUGHT);
    let links: Vec<_> = planned.ramps()[built..]
        .iter()
        .map(|ramp| ramp.link)
        .collect();
    let mut paved = world.clone();
    for link in &links {
        paved.build_road(link.a, link.b()).unwrap();
    }

    let mut previews = Vec::new();
    let mut purchases = Vec::new();
    for _ in 0..ROUNDS {
        let mut game = Sandbox::new(paved.clone());
        let all = time(9, || {
            for link in &links {
                let from = link.a;
                let to = link.b();
                game.apply(Step::Preview { from, to }).unwrap();
            }
        });
        previews.push(all / BOUGHT as f64);
        game.apply(Step::Cancel).unwrap();
        for link in &links {
            let step = Step::Ramp {
                from: link.a,
                to: link.b(),
            };
            purchases.push(time(1, || game.apply(step).unwrap()));
        }
    }
    StepTimes {
        preview: median(previews) * NANOSECONDS_PER_MS,
        purchase: median(purchases) * NANOSECONDS_PER_MS,
    }
}
