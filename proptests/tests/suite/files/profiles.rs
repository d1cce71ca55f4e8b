//! Road profiles.

use super::{folder, png};
use image::{Rgba, RgbaImage};
use rampcheck_core::{Exits, Rgb};
use rampcheck_proptests::files::Reader;
use std::path::Path;

#[test]
fn a_tile_is_cut_from_its_diamond_and_an_unfit_one_is_left_out() {
    let large = RgbaImage::from_fn(200, 100, |x, y| {
        let alpha = if x < 60 { 127 } else { 128 };
        Rgba([(x / 2) as u8, (y / 2) as u8, 7, alpha])
    });
    let manifest = b"diamond = [20, 10, 156, 80]
        [tiles]
        0xA = 'large.png'
        0x5 = 'large.png'
        0x1 = 'small.png'";
    let files = folder(&[
        ("profile.toml", manifest),
        ("large.png", &png(large)),
        ("small.png", &png(RgbaImage::new(4, 4))),
    ]);
    let mut reader = Reader::new(&files);
    let art = reader.profile(Path::new("profile.toml")).unwrap();
    let tile = |mask| art.tile(Exits::new(mask).unwrap());

    let straight = tile(0xa).unwrap();
    assert_eq!(straight.get(0, 0), Some(Rgb::new([49, 25, 7])));
    assert_eq!(straight.get(-19, 1), Some(Rgb::new([30, 26, 7])));
    assert_eq!(straight.get(-20, 1), None);
    assert_eq!(tile(0x5), Some(straight));
    assert_eq!(tile(0x1), None);
    assert_eq!(reader.unfit.len(), 1);
    assert_eq!(reader.unfit[0].line, Some(5));
}

#[test]
fn art_of_which_nothing_shows_is_refused_and_one_clear_tile_is_noted() {
    // The corners of the image lie outside the cell's top, so this pixel is never drawn.
    let mut clear = RgbaImage::new(78, 40);
    clear.put_pixel(0, 0, Rgba([255; 4]));
    let solid = RgbaImage::from_pixel(78, 40, Rgba([255; 4]));
    let files = folder(&[
        (
            "none.toml",
            b"[tiles]\n0x0 = 'clear.png'\n0x5 = 'clear.png'",
        ),
        (
            "some.toml",
            b"[tiles]\n0x0 = 'clear.png'\n0x5 = 'solid.png'",
        ),
        ("clear.png", &png(clear)),
        ("solid.png", &png(solid)),
    ]);
    let mut reader = Reader::new(&files);
    let refusal = reader.profile(Path::new("none.toml")).unwrap_err();
    assert!(refusal.cause.contains("wholly transparent"));
    reader.profile(Path::new("some.toml")).unwrap();
    assert_eq!(
        reader.notes,
        ["some.toml: the art for 0x0 is wholly transparent"]
    );
}

#[cfg(unix)]
#[test]
fn a_link_may_not_lead_out_of_a_profiles_folder() {
    use rampcheck_proptests::files::Disk;
    use std::fs;

    let place = tempfile::tempdir().unwrap();
    let path = |name| place.path().join(name);
    fs::create_dir(path("art")).unwrap();
    fs::write(path("outside.png"), png(RgbaImage::new(78, 40))).unwrap();
    fs::write(path("art/profile.toml"), "[tiles]\n0x0 = 'link.png'").unwrap();
    std::os::unix::fs::symlink(path("outside.png"), path("art/link.png")).unwrap();
    let refusal = Reader::new(&Disk).profile(&path("art/profile.toml"));
    assert_eq!(
        refusal.unwrap_err().cause,
        "link.png leaves the profile's folder"
    );
}
