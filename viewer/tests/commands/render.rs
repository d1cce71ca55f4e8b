//! `rampcheck render`.

use crate::workdir::{TOWN, Workdir, assert_has};
use rampcheck_core::World;
use std::collections::HashSet;

fn picture(dir: &Workdir, options: &str, status: i32) -> Vec<u8> {
    dir.run(&format!("render {options} -o out.png"), status);
    dir.read("out.png")
}

#[test]
fn a_world_saved_in_one_process_has_the_same_pixels_in_another() {
    let dir = Workdir::new();
    dir.write("town.toml", TOWN);
    let played = picture(&dir, "town.toml --save town.rsav", 0);
    let loaded = picture(&dir, "town.rsav --save again.rsav", 0);
    assert!(played == loaded);
    assert_eq!(dir.read("town.rsav"), dir.read("again.rsav"));

    let world = World::load(&dir.read("again.rsav")).unwrap();
    assert!(world.ramps()[2].broken);
    assert_eq!(world.couriers()[0].hop.unwrap().progress, 5);
}

#[test]
fn each_option_changes_the_picture() {
    let dir = Workdir::new();
    let mut pictures = HashSet::new();
    for options in [
        "--step 13",
        "--step 9",
        "--zoom 173",
        "--turn 1",
        "--corner -300,4500",
        "--layers flat",
        "--background ff00ff",
        "--size 64x48",
        "--fault separate-banks",
    ] {
        assert!(pictures.insert(picture(&dir, options, 0)), "{options}");
    }
    assert!(pictures.insert(picture(&dir, "--fault separate-banks --mark", 1)));
}

#[test]
fn repeat_prints_the_time_of_a_frame() {
    assert_has(
        &Workdir::new().succeeds("render -o out.png --repeat 3").err,
        "frame: ",
    );
}

#[test]
fn options_override_what_a_scenario_says_of_art_and_levels() {
    let dir = Workdir::new();
    dir.succeeds("render -o tile.png --size 78x40");
    dir.write("profile.toml", "[tiles]\n0xa = 'tile.png'");
    dir.write("plain.toml", TOWN);
    dir.write(
        "styled.toml",
        format!("profile = 'gone.toml'\n{TOWN}\n[view]\nstyle = 'built-in'"),
    );
    dir.write(
        "hills.toml",
        "[map]\nheightmap = { file = 'tile.png', range = 'own' }",
    );
    let picture = |options| picture(&dir, options, 0);
    assert!(
        picture("styled.toml --profile profile.toml")
            == picture("plain.toml --profile profile.toml")
    );
    assert!(picture("hills.toml --levels 40") == picture("tile.png --levels 40"));
}

#[test]
fn a_game_that_panics_while_it_is_rendered_fails() {
    let dir = Workdir::new();
    dir.write(
        "low.toml",
        TOWN.replace(
            "[[1, 0], [1, 0], [1, 0]]",
            "[[-127, -128], [-127, -128], [-127, -128]]",
        ),
    );
    let printed = dir.run("render low.toml -o out.png --fault panics-at-the-bottom", 1);
    assert_has(&printed.err, "the game panicked");
}

#[test]
fn a_tile_of_the_wrong_size_is_a_warning_to_render_and_an_error_to_hunt() {
    let dir = Workdir::new();
    dir.succeeds("render -o tile.png --size 100x65");
    dir.write("profile.toml", "[tiles]\n0xa = 'tile.png'");
    let printed = dir.succeeds("render -o sheet.png --profile profile.toml");
    assert_has(&printed.err, "add `diamond");
    dir.refuses("hunt --profile profile.toml", "add `diamond");
}
