//! `rampcheck render`.

use crate::desk::{Desk, TOWN, assert_has};
use rampcheck_core::World;
use std::collections::HashSet;

fn picture(desk: &Desk, options: &str, status: i32) -> Vec<u8> {
    desk.run(&format!("render {options} -o out.png"), status);
    desk.read("out.png")
}

#[test]
fn a_world_saved_in_one_process_has_the_same_pixels_in_another() {
    let desk = Desk::new();
    desk.write("town.toml", TOWN);
    let played = picture(&desk, "town.toml --save town.rsav", 0);
    let loaded = picture(&desk, "town.rsav --save again.rsav", 0);
    assert!(played == loaded);
    assert_eq!(desk.read("town.rsav"), desk.read("again.rsav"));

    let world = World::load(&desk.read("again.rsav")).unwrap();
    assert!(world.ramps()[2].broken);
    assert_eq!(world.couriers()[0].hop.unwrap().progress, 5);
}

#[test]
fn each_option_changes_the_picture() {
    let desk = Desk::new();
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
        assert!(pictures.insert(picture(&desk, options, 0)), "{options}");
    }
    assert!(pictures.insert(picture(&desk, "--fault separate-banks --mark", 1)));
}

#[test]
fn repeat_prints_the_time_of_a_frame() {
    assert_has(
        &Desk::new().succeeds("render -o out.png --repeat 3").err,
        "frame: ",
    );
}

#[test]
fn options_override_what_a_scenario_says_of_art_and_levels() {
    let desk = Desk::new();
    desk.succeeds("render -o tile.png --size 78x40");
    desk.write("profile.toml", "[tiles]\n0xa = 'tile.png'");
    desk.write("plain.toml", TOWN);
    desk.write(
        "styled.toml",
        format!("profile = 'gone.toml'\n{TOWN}\n[view]\nstyle = 'built-in'"),
    );
    desk.write(
        "hills.toml",
        "[map]\nheightmap = { file = 'tile.png', range = 'own' }",
    );
    let picture = |options| picture(&desk, options, 0);
    assert!(
        picture("styled.toml --profile profile.toml")
            == picture("plain.toml --profile profile.toml")
    );
    assert!(picture("hills.toml --levels 40") == picture("tile.png --levels 40"));
}

#[test]
fn a_game_that_panics_while_it_is_rendered_fails() {
    let desk = Desk::new();
    desk.write(
        "low.toml",
        TOWN.replace(
            "[[1, 0], [1, 0], [1, 0]]",
            "[[-127, -128], [-127, -128], [-127, -128]]",
        ),
    );
    let printed = desk.run("render low.toml -o out.png --fault panics-at-the-bottom", 1);
    assert_has(&printed.err, "the game panicked");
}

#[test]
fn a_tile_of_the_wrong_size_is_a_warning_to_render_and_an_error_to_hunt() {
    let desk = Desk::new();
    desk.succeeds("render -o tile.png --size 100x65");
    desk.write("profile.toml", "[tiles]\n0xa = 'tile.png'");
    let printed = desk.succeeds("render -o sheet.png --profile profile.toml");
    assert_has(&printed.err, "add `diamond");
    desk.refuses("hunt --profile profile.toml", "add `diamond");
}
