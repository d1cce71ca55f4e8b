//! Maps from images.

use super::{folder, png, read_case};
use image::{DynamicImage, GrayAlphaImage, GrayImage, ImageBuffer, Luma, Rgb, RgbImage};
use proptest::collection::vec;
use proptest::prelude::any;
use proptest::{prop_assert, prop_assert_eq, proptest};
use rampcheck_core::{Cell, Ground, Level, Map, Region};
use rampcheck_proptests::files::{LevelCount, Reader};
use std::path::Path;

/// What comes of an image that is named on the command line.
struct Opened {
    map: Map,
    note: String,
}

fn open(image: impl Into<DynamicImage>, levels: i64) -> Opened {
    let files = folder(&[("a.png", &png(image))]);
    let mut reader = Reader::new(&files);
    reader.levels = LevelCount::try_from(levels).unwrap();
    let scenario = reader.open(Path::new("a.png")).unwrap();
    Opened {
        map: Map::clone(scenario.start.map()),
        note: reader.notes.join("\n"),
    }
}

fn in_scenario(image: impl Into<DynamicImage>, keys: &str) -> Map {
    let text = format!("[map]\nheightmap = {{ file = 'a.png', {keys} }}");
    let files = folder(&[("case.toml", text.as_bytes()), ("a.png", &png(image))]);
    Map::clone(read_case(&files).unwrap().start.map())
}

fn row_of_16_bits(greys: &[u16]) -> ImageBuffer<Luma<u16>, Vec<u16>> {
    ImageBuffer::from_raw(greys.len() as u32, 1, greys.to_vec()).unwrap()
}

proptest! {
    #[test]
    fn by_default_a_scenario_cuts_from_black_to_white(
        greys in vec(any::<u16>(), 1..40),
        count in 1..=128u32,
    ) {
        let map = in_scenario(row_of_16_bits(&greys), &format!("levels = {count}"));
        for (&grey, level) in greys.iter().zip(map.levels().values()) {
            prop_assert_eq!(level.0 as u32, u32::from(grey) * count / 65536);
        }
    }

    #[test]
    fn a_lone_image_reaches_the_lowest_and_the_highest_level_in_order(
        mut greys in vec(any::<u16>(), 2..40),
        count in 1..=128i64,
    ) {
        greys.sort_unstable();
        let is_flat = greys.first() == greys.last();
        let map = open(row_of_16_bits(&greys), count).map;
        prop_assert!(map.levels().values().is_sorted());
        prop_assert_eq!(map.lowest(), Level(0));
        prop_assert_eq!(i64::from(map.highest().0), if is_flat { 0 } else { count - 1 });
    }

    #[test]
    fn a_scenario_can_say_what_the_command_line_does(pixels in vec(any::<[u8; 2]>(), 1..40)) {
        let image = GrayAlphaImage::from_raw(pixels.len() as u32, 1, pixels.concat()).unwrap();
        let said = in_scenario(image.clone(), "range = 'own', transparent = 'water'");
        prop_assert_eq!(said, open(image, 8).map);
    }
}

#[test]
fn elevation_in_metres_is_not_a_plain() {
    let opened = open(row_of_16_bits(&[200, 490, 510, 1410, 2600]), 8);
    assert_eq!(opened.map.levels().values(), [0, 0, 1, 4, 7].map(Level));
    assert_eq!(
        opened.note,
        "a.png: read as a heightmap; greys 200 to 2600 are cut into 8 levels"
    );
}

#[test]
fn transparent_pixels_are_water_and_no_part_of_the_range() {
    let pixels = vec![255, 127, 10, 128, 20, 255];
    let opened = open(GrayAlphaImage::from_raw(3, 1, pixels).unwrap(), 4);
    assert_eq!(opened.map.levels().values(), [0, 0, 3].map(Level));
    assert_eq!(
        opened.map.grounds().values(),
        [Ground::Water, Ground::Land, Ground::Land]
    );
    let expected = "greys 10 to 20 are cut into 4 levels, and 1 transparent pixel became water";
    assert!(opened.note.ends_with(expected), "{}", opened.note);
}

#[test]
fn the_note_says_when_colours_were_taken_as_brightness() {
    let grey = RgbImage::from_pixel(2, 1, Rgb([9, 9, 9]));
    let mut coloured = grey.clone();
    coloured.put_pixel(1, 0, Rgb([9, 10, 9]));
    assert!(
        open(coloured, 8)
            .note
            .contains("colours taken as brightness")
    );
    assert!(!open(grey, 8).note.contains("colours"));
}

#[test]
fn a_range_counts_as_the_image_does_and_holds_what_lies_outside_it() {
    let image = GrayImage::from_raw(5, 1, vec![0, 100, 149, 151, 255]).unwrap();
    let map = in_scenario(image, "levels = 2, range = [100, 200]");
    assert_eq!(map.levels().values(), [0, 0, 0, 1, 1].map(Level));
}

#[test]
fn a_heightmap_is_the_right_way_round_in_every_encoding() {
    let grey = GrayImage::from_raw(3, 2, vec![0, 31, 32, 128, 224, 255]).unwrap();
    let grey = DynamicImage::from(grey);
    let mut clear = grey.to_rgba8();
    for pixel in clear.pixels_mut() {
        pixel[3] = 0;
    }
    for bytes in [
        png(grey.to_luma16()),
        png(grey.to_rgb8()),
        png(grey.to_rgb16()),
        png(clear),
        png(grey),
    ] {
        let text = b"[map]\norigin = [-7, 4]\nheightmap = { file = 'maps\\a.png' }";
        let files = folder(&[("here/case.toml", text), ("here/maps/a.png", &bytes)]);
        let scenario = Reader::new(&files).scenario(Path::new("here/case.toml"));
        let map = scenario.unwrap().start.map().clone();
        assert_eq!(map.region(), Region::new(Cell::new(-7, 4), 3, 2).unwrap());
        assert_eq!(map.levels().values(), [0, 0, 1, 4, 7, 7].map(Level));
    }
}
