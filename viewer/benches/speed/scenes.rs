//! Worlds to time.

use rampcheck_core::terrain::{Recipe, Terrain};
use rampcheck_core::{Cell, Grid, Ground, Level, Map, Region, Site, Size, View, World};
use rampcheck_proptests::files::{Disk, LevelCount, Reader};
use rampcheck_proptests::sites;
use std::hash::{DefaultHasher, Hash, Hasher};

/// A square around the origin.
pub fn square(side: u32) -> Region {
    let start = -(side as i32) / 2;
    Region::new(Cell::new(start, start), side, side).unwrap()
}

/// The built-in generator's terraces, with lakes, rock and ore.
pub fn gentle(side: u32) -> Map {
    Terrain::generate(&Recipe::new(5, square(side))).map()
}

/// Each cell at one of four levels, at random.
pub fn rugged(side: u32) -> Map {
    let level = |cell: Cell| {
        let mut hasher = DefaultHasher::new();
        cell.hash(&mut hasher);
        Level((hasher.finish() % 4) as i8)
    };
    Map::new(Grid::from_fn(square(side), level), |_| Ground::Land)
}

/// The heightmap that the environment names, in 64 levels.
pub fn heightmap() -> Option<Map> {
    let path = std::env::var_os("RAMPCHECK_HEIGHTMAP").filter(|path| !path.is_empty())?;
    Some(
        Reader::new(&Disk)
            .heightmap(path.as_ref(), LevelCount::try_from(64).unwrap())
            .unwrap(),
    )
}

/// A 1920×1080 view of the middle of a map.
pub fn full_hd(world: &World) -> View {
    let view = View::new(Size::clamped(1920, 1080));
    let region = world.map().region();
    let middle = Cell::new(
        region.origin().x + region.width() as i32 / 2,
        region.origin().y + region.height() as i32 / 2,
    );
    view.centred_on(view.centre_of(world.map(), middle))
}

/// The sites of a map, those nearest the middle of [`full_hd`] first.
pub fn central_sites(world: &World) -> Vec<Site> {
    let view = full_hd(world);
    let mut sites = sites(world.map());
    let middle = view.world_pixel(view.middle());
    sites.sort_by_cached_key(|site| {
        let at = view.centre_of(world.map(), site.a);
        // Sites at one distance lie on a rectangle of the view's own shape, 16 by 9.
        let across = (at.x - middle.x).abs() * 9;
        let down = (at.y - middle.y).abs() * 16;
        across.max(down)
    });
    sites
}

/// Builds on sites, with a road two cells long on each side where that fits, until there are
/// `count` ramps.
pub fn build(world: &mut World, sites: &[Site], count: usize) {
    for &Site { a, axis } in sites {
        if world.ramps().len() == count {
            return;
        }
        let way = axis.forward();
        let b = a.step(way);
        if world
            .build_road(a.step(way.opposite()), b.step(way))
            .is_err()
        {
            world.build_road(a, b).unwrap();
        }
        // A site that shares a cell with an earlier ramp is passed over.
        world.build_ramp(a, b).ok();
    }
    panic!("the map has room for only {} ramps", world.ramps().len());
}

/// A map with roads, 64 ramps around its middle, and a courier halfway across each.
pub fn town(map: Map) -> World {
    let mut world = World::new(map, 10_000_000);
    let sites = central_sites(&world);
    build(&mut world, &sites, 64);
    for ramp in world.ramps().to_vec() {
        world.add_courier(ramp.link.a, ramp.link.b()).unwrap();
    }
    world.tick(5);
    world
}
