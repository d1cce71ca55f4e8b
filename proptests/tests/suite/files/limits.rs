//! Input within the limits opens, and input past them is refused, both in little memory.

use super::{folder, png, read_case};
use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, GrayImage, ImageEncoder};
use rampcheck_proptests::Scenario;
use rampcheck_proptests::files::{Disk, FileError, Folder, Reader};
use std::path::Path;

const MAP: &str = "[map]\nlevels = [[0]]\n";

/// Opens a file, and fails if that ever takes this many MiB.
#[track_caller]
fn open_within(mebibytes: u64, folder: &dyn Folder, path: &Path) -> Result<Scenario, FileError> {
    let mut result = None;
    let memory = allocation_counter::measure(|| result = Some(Reader::new(folder).open(path)));
    assert!(memory.bytes_max < mebibytes << 20, "{memory:?}");
    result.unwrap()
}

#[track_caller]
fn open_bytes_within(mebibytes: u64, name: &str, bytes: &[u8]) -> Result<Scenario, FileError> {
    open_within(mebibytes, &folder(&[(name, bytes)]), Path::new(name))
}

fn with_steps(count: usize) -> String {
    let step = "{ do = 'road', from = [0, 0], to = [0, 0] },\n";
    format!("steps = [{}]\n{MAP}", step.repeat(count))
}

#[test]
fn the_most_steps_open_and_one_more_is_refused() {
    let most = open_bytes_within(128, "a.toml", with_steps(Scenario::MAX_STEPS).as_bytes());
    assert_eq!(most.unwrap().steps.len(), Scenario::MAX_STEPS);
    let more = open_bytes_within(
        128,
        "a.toml",
        with_steps(Scenario::MAX_STEPS + 1).as_bytes(),
    );
    assert!(more.unwrap_err().cause.contains("at most 250000 steps"));
}

#[test]
fn a_long_list_of_levels_takes_about_ten_times_its_text() {
    let row = format!("[{}],\n", "0,".repeat(1024));
    let text = format!("[map]\nlevels = [{}]", row.repeat(1024));
    let scenario = open_bytes_within(24, "a.toml", text.as_bytes());
    assert_eq!(scenario.unwrap().region().area(), 1 << 20);
}

#[test]
fn text_whose_tree_would_fill_the_memory_is_refused_before_it_is_parsed() {
    let dotted = format!("{}a = 1\n", "a.".repeat(50)).repeat(40_000);
    let dotted_in_a_list = format!("steps = [1, {{ {} }}]", dotted.replace('\n', ","));
    let nested = "a = [[[[[[[[[[[[[[[[0]]]]]]]]]]]]]]]]\n".repeat(200_000);
    let braced = "a = {a={a={a={a={a={a={a={a=0}}}}}}}}\n".repeat(100_000);
    for text in [dotted, dotted_in_a_list, nested, braced] {
        let refusal = open_bytes_within(32, "a.toml", text.as_bytes()).unwrap_err();
        assert!(refusal.cause.contains("has use for"), "{refusal}");
    }
}

#[test]
fn a_message_does_not_quote_megabytes() {
    let text = format!("{} = 1", "ß".repeat(1 << 20));
    let refusal = open_bytes_within(32, "a.toml", format!("funds = '{text}'").as_bytes());
    assert!(refusal.unwrap_err().cause.len() < 2000);
}

#[test]
fn earlier_scenarios_share_one_limit() {
    let text = format!("earlier = [{}]\n{MAP}", "'wide.toml', ".repeat(256));
    let files = folder(&[
        ("case.toml", text.as_bytes()),
        ("wide.toml", b"map.heightmap.file = 'wide.png'"),
        ("wide.png", &png(GrayImage::new(600, 600))),
    ]);
    let refusal = read_case(&files).unwrap_err();
    assert!(refusal.cause.contains("together"), "{refusal}");
}

#[test]
fn an_image_that_claims_to_be_huge_is_refused() {
    let mut bytes = png(GrayImage::new(1, 1));
    // The header's width, height and checksum.
    bytes[16..20].copy_from_slice(&60_000u32.to_be_bytes());
    bytes[20..24].copy_from_slice(&60_000u32.to_be_bytes());
    let checksum = crc32fast::hash(&bytes[12..29]);
    bytes[29..33].copy_from_slice(&checksum.to_be_bytes());
    let refusal = open_bytes_within(1, "a.png", &bytes).unwrap_err();
    assert!(refusal.cause.contains("60000×60000"));
}

#[test]
fn a_colour_profile_is_not_inflated_without_end() {
    let mut bytes = Vec::new();
    let mut encoder = PngEncoder::new(&mut bytes);
    encoder.set_icc_profile(vec![0; 100 << 20]).unwrap();
    let grey = ExtendedColorType::L8;
    encoder.write_image(&[0, 255], 2, 1, grey).unwrap();
    let scenario = open_bytes_within(64, "a.png", &bytes).unwrap();
    assert_eq!(scenario.region().area(), 2);
}

#[test]
fn a_file_that_is_too_long_is_not_read() {
    let place = tempfile::tempdir().unwrap();
    let path = place.path().join("vast.rsav");
    let file = std::fs::File::create(&path).unwrap();
    file.set_len(64 << 20).unwrap();
    let refusal = open_within(1, &Disk, &path).unwrap_err();
    assert!(refusal.cause.contains("too large"));
}
