//! What a write keeps. `viewer/tests/commands/files.rs` holds the commands to the same.

use super::{write_json, write_png, write_save};
use crate::files::{Bundle, Disk, Reader, encode_png, four_ramps};
use proptest::collection::vec;
use proptest::prelude::any;
use proptest::{prop_assert, prop_assert_eq, proptest};
use rampcheck_core::{Frame, Profile};
use std::fs;

proptest! {
    #[test]
    fn no_writer_replaces_a_strangers_bytes(theirs in vec(any::<u8>(), 1..100)) {
        let place = tempfile::tempdir()?;
        let path = |name| place.path().join(name);
        let names = ["a.png", "a.rsav", "a.json", "a.toml"];
        for name in names {
            fs::write(path(name), &theirs)?;
        }
        let scenario = four_ramps();
        prop_assert!(write_png(&path("a.png"), &Frame::default()).is_err());
        prop_assert!(write_save(&path("a.rsav"), &scenario.start.save()).is_err());
        prop_assert!(write_json(&path("a.json"), r#"{"seed":1}"#).is_err(), "JSON");
        prop_assert!(Bundle::new(&scenario, "a").write(place.path()).is_err());
        for name in names {
            prop_assert_eq!(&fs::read(path(name))?, &theirs);
        }
    }
}

#[test]
fn json_is_replaced_until_someone_edits_it() {
    let place = tempfile::tempdir().unwrap();
    let path = place.path().join("arm.json");
    write_json(&path, "{\"seed\":1}\n").unwrap();
    write_json(&path, "{\"seed\":2}\n").unwrap();
    let edited = fs::read_to_string(&path).unwrap().replace(":2,", ":3,");
    fs::write(&path, &edited).unwrap();
    assert!(write_json(&path, "{\"seed\":4}\n").is_err());
    assert_eq!(fs::read_to_string(&path).unwrap(), edited);
}

#[test]
fn a_picture_with_no_seal_gives_way_only_to_itself() {
    let place = tempfile::tempdir().unwrap();
    let path = place.path().join("old.png");
    let mut frame = Frame::default();
    fs::write(&path, encode_png(&frame)).unwrap();
    frame.get_mut(0, 0).unwrap().0 ^= 1;
    assert!(write_png(&path, &frame).is_err());
    write_png(&path, &Frame::default()).unwrap();
}

#[test]
fn a_bundle_is_written_whole_or_not_at_all() {
    let place = tempfile::tempdir().unwrap();
    let mut scenario = four_ramps();
    scenario.art = Profile::built_in().clone();
    scenario.earlier = vec![four_ramps()];
    let bundle = Bundle::new(&scenario, "case");

    fs::write(place.path().join("case.toml"), "# mine").unwrap();
    assert!(!bundle.fits(place.path()));
    assert!(bundle.write(place.path()).is_err());
    assert_eq!(place.path().read_dir().unwrap().count(), 1);

    let fresh = place.path().join("new").join("folder");
    let path = bundle.write(&fresh).unwrap();
    assert!(Reader::new(&Disk).scenario(&path).unwrap() == scenario);
    assert!(bundle.fits(&fresh));
}

#[test]
fn a_save_that_would_not_load_is_not_written() {
    let place = tempfile::tempdir().unwrap();
    let path = place.path().join("slot.rsav");
    let bytes = four_ramps().start.save();
    write_save(&path, &bytes).unwrap();
    let refusal = write_save(&path, &bytes[1..]).unwrap_err();
    assert!(refusal.cause.contains("would not load"));
    assert_eq!(fs::read(&path).unwrap(), bytes);
}

#[cfg(unix)]
#[test]
fn a_write_keeps_links_and_permissions_and_leaves_nothing_behind() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let place = tempfile::tempdir().unwrap();
    let real = place.path().join("real.rsav");
    let link = place.path().join("link.rsav");
    fs::write(&real, "").unwrap();
    fs::set_permissions(&real, PermissionsExt::from_mode(0o640)).unwrap();
    symlink(&real, &link).unwrap();

    let bytes = four_ramps().start.save();
    write_save(&link, &bytes).unwrap();
    assert_eq!(fs::read(&real).unwrap(), bytes);
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    assert!(link.is_symlink());
    assert_eq!(place.path().read_dir().unwrap().count(), 2);
}
