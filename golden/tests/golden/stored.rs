//! Files of each released format. They are never written again, and must open to the same world for ever.

use itertools::Itertools;
use rampcheck_core::terrain::{Recipe, Terrain};
use rampcheck_core::{Cell, Region, World};
use rampcheck_proptests::files::{Bundle, Disk, Reader};
use rampcheck_proptests::{Scenario, Subject};
use std::path::Path;

#[test]
fn version_1() {
    let (folder, mut reader) = (
        Path::new(env!("CARGO_MANIFEST_DIR")).join("stored/v1"),
        Reader::new(&Disk),
    );
    let scenario = reader.scenario(&folder.join("town.toml")).unwrap();
    let mut saved = reader.save(&folder.join("town.rsav")).unwrap();
    assert_eq!(
        scenario.play(&Subject::default(), usize::MAX).0.world(),
        &saved
    );
    assert!(!scenario.art.is_empty() && reader.unfit.is_empty());
    let generated = reader.scenario(&folder.join("generated.toml")).unwrap();
    assert!(generated.start == reader.save(&folder.join("generated.rsav")).unwrap());

    let mut text = format!("{:?}\n", scenario.camera.view(&saved));
    text += &Bundle::new(
        &Scenario::new(World::new(saved.map().clone(), saved.funds())),
        "town",
    )
    .text;
    saved
        .ramps()
        .iter()
        .for_each(|ramp| text += &format!("{ramp:?}\n"));
    // The couriers have equal routes to choose between, so this pins how ties are broken.
    for _ in 0..8 {
        saved
            .couriers()
            .iter()
            .for_each(|courier| text += &format!("tick {}: {courier:?}\n", saved.ticks()));
        saved.tick(10);
    }
    // A scenario's `generate` means the same terrain for ever, down to where each piece of it stands.
    let recipe = Recipe::new(1, Region::new(Cell::new(-64, -64), 128, 128).unwrap());
    let entities = Terrain::generate(&recipe)
        .survey()
        .entities
        .into_iter()
        .sorted();
    let places = entities
        .flat_map(|(_, at)| [at.x, at.y])
        .flat_map(i32::to_le_bytes)
        .collect_vec();
    text += &format!("terrain of seed 1: {:08x}\n", crc32fast::hash(&places));
    crate::assert_text("stored-v1", &text);
}
