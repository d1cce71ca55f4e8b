//! Users' files. The wording of each refusal is held by the golden reports.

use image::{DynamicImage, ImageFormat, Luma, Rgba};
use rampcheck_core::*;
use rampcheck_proptests::files::*;
use rampcheck_proptests::generators::{art_pool, draw, scenarios};
use rampcheck_proptests::{Scenario, Subject};
use std::path::Path;

fn folder(files: &[(&str, &[u8])]) -> Memory {
    Memory(
        files
            .iter()
            .map(|&(name, bytes)| (name.into(), bytes.into()))
            .collect(),
    )
}

fn png(image: impl Into<DynamicImage>) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

fn reread(scenario: &Scenario) -> Scenario {
    let Bundle {
        text,
        attachments: mut folder,
        ..
    } = Bundle::new(scenario, "it's \"odd\"");
    folder.0.insert("case.toml".into(), text.into());
    Reader::new(&folder)
        .scenario(Path::new("case.toml"))
        .unwrap()
}

#[test]
fn generated_scenarios_and_their_saves_print_and_read_back_equal() {
    let cases = scenarios(art_pool(5));
    for scenario in (0..150).map(|index| draw(&cases, 5, index)) {
        assert!(
            reread(&scenario) == scenario,
            "{}",
            Bundle::new(&scenario, "case").text
        );
        let saved = Scenario::new(
            scenario
                .play(&Subject::default(), usize::MAX)
                .0
                .world()
                .clone(),
        );
        assert!(reread(&saved) == saved);
    }
}

#[test]
fn a_scenario_reads_the_same_however_its_text_was_saved() {
    let text = format!("# Größe\n{}", Bundle::new(&four_ramps(), "case").text);
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let wide = |order: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(order).collect();
    let latin: Vec<u8> = text.chars().map(|char| char as u8).collect();
    for bytes in [
        windows.clone().into(),
        wide(u16::to_le_bytes),
        wide(u16::to_be_bytes),
        latin,
    ] {
        let read = Reader::new(&folder(&[("A.TOML", &bytes)])).open(Path::new("A.TOML"));
        assert!(read.unwrap() == four_ramps());
    }
}

#[test]
fn a_heightmap_is_the_right_way_round_in_every_encoding() {
    let grey = image::GrayImage::from_fn(3, 2, |x, y| {
        Luma([[[0, 31, 32], [128, 224, 255]][y as usize][x as usize]])
    });
    let grey = DynamicImage::from(grey);
    let mut clear = grey.to_rgba8();
    clear.pixels_mut().for_each(|pixel| pixel[3] = 0);
    for bytes in [
        png(grey.to_luma16()),
        png(grey.to_rgb8()),
        png(grey.to_rgb16()),
        png(clear),
        png(grey),
    ] {
        let text = b"[map]\norigin = [-7, 4]\nheightmap = { file = 'maps\\a.png' }";
        let files = folder(&[("here/case.toml", text), ("here/maps/a.png", &bytes)]);
        let start = Reader::new(&files)
            .scenario(Path::new("here/case.toml"))
            .unwrap()
            .start;
        assert_eq!(
            start.map().region(),
            Region::new(Cell::new(-7, 4), 3, 2).unwrap()
        );
        assert_eq!(start.map().levels().values(), [0, 0, 1, 4, 7, 7].map(Level));
    }
}

#[test]
fn a_tile_is_cut_from_its_diamond_and_an_unfit_one_is_left_out() {
    let large = image::RgbaImage::from_fn(200, 100, |x, y| {
        Rgba([
            (x / 2) as u8,
            (y / 2) as u8,
            7,
            if x < 60 { 127 } else { 128 },
        ])
    });
    let small = png(image::RgbaImage::new(4, 4));
    let manifest = b"diamond = [20, 10, 156, 80]\n[tiles]\n0xA = 'large.png'\n0x5 = 'large.png'\n0x1 = 'small.png'";
    let files = folder(&[
        ("profile.toml", manifest),
        ("large.png", &png(large)),
        ("small.png", &small),
    ]);
    let mut reader = Reader::new(&files);
    let art = reader.profile(Path::new("profile.toml")).unwrap();
    let [along_x, along_y, end] = [0xa, 0x5, 0x1].map(|bits| art.tile(Exits::new(bits).unwrap()));
    assert_eq!(
        [(0, 0), (-19, 1), (-20, 1)].map(|(x, y)| along_x.unwrap().get(x, y)),
        [Some([49, 25, 7]), Some([30, 26, 7]), None].map(|it| it.map(Rgb::new))
    );
    assert!(along_x == along_y && end.is_none());
    assert_eq!(
        reader
            .unfit
            .iter()
            .map(|error| error.line)
            .collect::<Vec<_>>(),
        [Some(5)]
    );
}

#[test]
fn what_is_past_a_limit_is_refused_in_little_memory() {
    let mut huge = png(image::GrayImage::new(1, 1));
    huge[16..24].copy_from_slice([60_000u32.to_be_bytes(); 2].as_flattened());
    let checksum = crc32fast::hash(&huge[12..29]);
    huge[29..33].copy_from_slice(&checksum.to_be_bytes());
    let place = tempfile::tempdir().unwrap();
    std::fs::write(place.path().join("huge.png"), huge).unwrap();
    std::fs::write(
        place.path().join("long.toml"),
        "steps = [{ do = 'tick', count = 1_000_000_000_000_000_000 }]\n[map]\nlevels = [[0]]",
    )
    .unwrap();
    std::fs::File::create(place.path().join("vast.rsav"))
        .unwrap()
        .set_len(2 << 30)
        .unwrap();
    for (name, cause) in [
        ("huge.png", "60000×60000"),
        ("long.toml", "from 0 to 1000000000"),
        ("vast.rsav", "too large"),
    ] {
        let mut result = None;
        let memory = allocation_counter::measure(|| {
            result = Reader::new(&Disk).open(&place.path().join(name)).err()
        });
        assert!(
            result.unwrap().cause.contains(cause) && memory.bytes_max < 1 << 20,
            "{name}: {memory:?}"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_link_may_not_lead_out_of_a_profiles_folder() {
    let place = tempfile::tempdir().unwrap();
    let path = |name| place.path().join(name);
    std::fs::create_dir(path("art")).unwrap();
    std::fs::write(path("outside.png"), png(image::RgbaImage::new(78, 40))).unwrap();
    std::fs::write(path("art/profile.toml"), "[tiles]\n0x0 = 'link.png'").unwrap();
    std::os::unix::fs::symlink(path("outside.png"), path("art/link.png")).unwrap();
    assert_eq!(
        Reader::new(&Disk)
            .profile(&path("art/profile.toml"))
            .unwrap_err()
            .cause,
        "link.png leaves the profile's folder"
    );
}

#[cfg(unix)]
#[test]
fn a_write_keeps_links_and_permissions_and_leaves_nothing_behind() {
    use std::os::unix::fs::PermissionsExt;
    let place = tempfile::tempdir().unwrap();
    let (real, link, bytes) = (
        place.path().join("real.rsav"),
        place.path().join("link.rsav"),
        four_ramps().start.save(),
    );
    std::fs::write(&real, "").unwrap();
    std::fs::set_permissions(&real, PermissionsExt::from_mode(0o640)).unwrap();
    std::os::unix::fs::symlink(&real, &link).unwrap();
    assert!(
        write_save(&link, &bytes[1..])
            .unwrap_err()
            .cause
            .contains("would not load")
    );
    assert_eq!(std::fs::read(&real).unwrap(), b"");
    write_save(&link, &bytes).unwrap();
    assert_eq!(
        (
            std::fs::read(&real).unwrap(),
            real.metadata().unwrap().permissions().mode() & 0o777
        ),
        (bytes, 0o640)
    );
    assert_eq!(
        (link.is_symlink(), place.path().read_dir().unwrap().count()),
        (true, 2)
    );
}
