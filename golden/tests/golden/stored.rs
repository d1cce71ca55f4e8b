//! Files of each released format. They are never written again, and must mean the same for ever.
//!
//! What they mean is compared with files under `stored/`, never with snapshots, so that no tool
//! that accepts new snapshots can move a promise.

use rampcheck_core::terrain::{Recipe, Terrain};
use rampcheck_core::{
    Cell, Layers, Region, Rgb, Sandbox, Size, Style, Turn, View, World, WorldPixel, Zoom,
};
use rampcheck_proptests::Scenario;
use rampcheck_proptests::files::{Bundle, Disk, Reader};
use std::fs;
use std::path::{Path, PathBuf};

fn stored(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("stored");
    folder.join("v1").join(name)
}

fn open(name: &str) -> Scenario {
    let mut reader = Reader::new(&Disk);
    let scenario = reader.open(&stored(name)).unwrap();
    assert_eq!(reader.unfit, []);
    scenario
}

fn text(name: &str) -> String {
    fs::read_to_string(stored(name)).unwrap()
}

#[test]
fn each_scenario_plays_to_the_bytes_of_its_save() {
    for name in ["town", "generated", "hills"] {
        let scenario = open(&format!("{name}.toml"));
        let mut game = Sandbox::new(scenario.start);
        for step in scenario.steps {
            // A refused step is part of the story.
            game.apply(step).ok();
        }
        let save = format!("{name}.rsav");
        assert!(*game.world() == open(&save).start, "{name}");
        assert!(
            game.world().save() == fs::read(stored(&save)).unwrap(),
            "{name}"
        );
    }
}

#[test]
fn the_town_keeps_its_art_and_its_view() {
    let town = open("town.toml");
    assert!(!town.art.is_empty());
    let expected = View {
        size: Size::clamped(640, 480),
        corner: WorldPixel { x: -180, y: -140 },
        zoom: Zoom::clamped(173),
        turn: Turn::ALL[1],
        layers: Layers::All,
        style: Style::Profile,
        background: Rgb(0x102030),
    };
    assert_eq!(town.camera.view(&open("town.rsav").start), expected);
}

#[test]
fn the_saved_town_keeps_its_map_and_its_funds() {
    let town = open("town.rsav").start;
    let bare = Scenario::new(World::new(town.map().clone(), town.funds()));
    assert_eq!(Bundle::new(&bare, "town").text, text("town-map.txt"));
}

/// The couriers have equal routes to choose between, so this also pins how ties are broken.
#[test]
fn the_saved_town_keeps_its_ramps_and_its_couriers_keep_their_ways() {
    let mut town = open("town.rsav").start;
    let mut story = String::new();
    for ramp in town.ramps() {
        let state = if ramp.broken { "broken" } else { "whole" };
        story += &format!("ramp {} to {}: {state}\n", ramp.link.a, ramp.link.b());
    }
    for _ in 0..8 {
        for courier in town.couriers() {
            let hop = courier.hop.unwrap();
            story += &format!(
                "tick {}: {} ticks from {} toward {}, for {} from {}\n",
                town.ticks(),
                hop.progress,
                courier.at,
                courier.at.step(hop.direction),
                courier.goal,
                courier.home,
            );
        }
        town.tick(10);
    }
    assert_eq!(story, text("town-story.txt"));
}

/// A scenario's `generate` means the same terrain for ever, down to where each piece of it stands.
#[test]
fn a_seed_keeps_its_terrain() {
    let region = Region::new(Cell::new(-64, -64), 128, 128).unwrap();
    let mut entities = Terrain::generate(&Recipe::new(1, region)).survey().entities;
    entities.sort();
    let mut digest = crc32fast::Hasher::new();
    for entity in entities {
        digest.update(&entity.position.x.to_le_bytes());
        digest.update(&entity.position.y.to_le_bytes());
    }
    assert_eq!(digest.finalize(), 0xd8b7_9216);
}
