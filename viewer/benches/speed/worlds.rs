//! Whether cost follows the view and the job, and not the map.

use crate::{median, scenes, time};
use rampcheck_core::terrain::{Recipe, Terrain};
use rampcheck_core::*;
use rampcheck_proptests::generators::Site;

/// This many ramps are bought in the timing of purchases.
const BOUGHT: usize = 64;

pub fn run() {
    let [small, mut large] = [228, 4096].map(|side| scenes::town(scenes::gentle(side)));
    let outskirts = scenes::central_sites(&large);
    scenes::build(&mut large, outskirts.iter().rev(), MAX_RAMPS - BOUGHT);
    let purchases = [&small, &large].map(purchases);
    scenes::build(&mut large, outskirts.iter().rev(), MAX_RAMPS);

    // Two corners reach the extremes, so that every column of the view has all 256 levels to search.
    let mut record = large.record();
    let (mut levels, region) = (record.map.levels().clone(), record.map.region());
    (
        levels[Cell::new(region.last().x, 0)],
        levels[Cell::new(0, region.last().y)],
    ) = (Level(i8::MIN), Level(i8::MAX));
    record.map = Map::new(levels, |cell| record.map.grounds()[cell]).into();
    let games = [small, large, World::from_record(record).unwrap()].map(Sandbox::new);
    let (mut painter, mut sprites, mut frame) = (
        Painter::new(&Profile::default()),
        Sprites::new(),
        Frame::default(),
    );
    let mut paint = |game: &Sandbox| {
        let view = scenes::full_hd(game.world());
        painter.paint(&game.scene(&view, &mut sprites), &view, &mut frame);
    };
    let rounds: Vec<_> = (0..9)
        .map(|_| games.each_ref().map(|game| time(31, || paint(game))))
        .collect();
    let ratio = |index: usize| median(rounds.iter().map(|round| round[index] / round[0]));
    println!(
        "frame, 4096² with 65,535 ramps against 228² with 64: {:.2}×",
        ratio(1)
    );
    println!(
        "frame, the same spanning all 256 levels:              {:.2}×",
        ratio(2)
    );
    for (index, name) in ["preview change", "purchase"].into_iter().enumerate() {
        let [small, large] = purchases.map(|times| times[index] * 1e6 / BOUGHT as f64);
        println!(
            "{name}, large against small: {:.2}× ({large:.0} ns against {small:.0} ns)",
            large / small
        );
    }

    let bytes = games[1].world().save();
    let mut load_and_paint = || paint(&Sandbox::new(World::load(&bytes).unwrap()));
    let peak = allocation_counter::measure(&mut load_and_paint).bytes_max as usize + bytes.len();
    println!(
        "large world: save {:.0} ms, load and first frame {:.0} ms",
        time(5, || games[1].world().save()),
        time(5, load_and_paint)
    );
    println!(
        "large world: peak memory of a load, {:.2}× its save of {} MB",
        peak as f64 / bytes.len() as f64,
        bytes.len() / 1_000_000
    );
    for side in [256, 1024, 4096] {
        let time = time(3, || {
            Terrain::generate(&Recipe::new(9, scenes::square(side))).map()
        });
        println!(
            "generate {side}²: {time:.0} ms, {:.0} ns a cell",
            time * 1e6 / f64::from(side * side)
        );
    }
}

/// The time to preview, and to buy, some ramps near the middle.
fn purchases(world: &World) -> [f64; 2] {
    let (mut paved, mut planned) = (world.clone(), world.clone());
    scenes::build(
        &mut planned,
        scenes::central_sites(world).iter(),
        world.ramps().len() + BOUGHT,
    );
    let sites: Vec<_> = planned.ramps()[world.ramps().len()..]
        .iter()
        .map(|ramp| Site {
            a: ramp.link.a,
            axis: ramp.link.axis,
        })
        .collect();
    let drags: Vec<_> = sites
        .iter()
        .map(|site| (site.a, site.a.step(site.axis.forward())))
        .collect();
    for &(from, to) in &drags {
        paved.build_road(from, to).unwrap();
    }
    let rounds: Vec<_> = (0..9)
        .map(|_| {
            let mut game = Sandbox::new(paved.clone());
            let previews = time(9, || {
                drags
                    .iter()
                    .for_each(|&(from, to)| game.apply(Step::Preview { from, to }).unwrap())
            });
            game.apply(Step::Cancel).unwrap();
            let each = drags
                .iter()
                .map(|&(from, to)| time(1, || game.apply(Step::Ramp { from, to }).unwrap()));
            [previews, median(each) * BOUGHT as f64]
        })
        .collect();
    [0, 1].map(|index| median(rounds.iter().map(|round| round[index])))
}
