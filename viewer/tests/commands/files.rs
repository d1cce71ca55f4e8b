//! What the executable does with users' files.

use crate::workdir::Workdir;
use std::fs;

#[test]
fn a_command_replaces_what_it_wrote_before() {
    let dir = Workdir::new();
    dir.write("out.png", "");
    dir.succeeds("render --size 90x90 -o out.png --save slot.rsav --step 0");
    let picture = dir.read("out.png");
    let save = dir.read("slot.rsav");

    dir.succeeds("render --size 90x90 -o out.png --save slot.rsav");
    assert_ne!(dir.read("out.png"), picture);
    assert_ne!(dir.read("slot.rsav"), save);
}

#[test]
fn a_users_own_files_are_kept() {
    let dir = Workdir::new();
    for name in ["notes.md", "photo.png", "game.rsav"] {
        dir.write(name, "mine");
    }
    dir.refuses("render -o notes.md", "is a .png file");
    dir.refuses("render -o photo.png", "not replaced");
    dir.refuses("render -o out.png --save game.rsav", "not replaced");
    for name in ["notes.md", "photo.png", "game.rsav"] {
        assert_eq!(dir.read(name), b"mine");
    }
    assert!(!dir.path("out.png").exists(), "the work had started");
}

#[test]
fn an_edited_picture_is_kept() {
    let dir = Workdir::new();
    dir.succeeds("render --size 9x9 -o out.png");
    let mut edited = dir.read("out.png");
    edited[50] ^= 1;
    dir.write("out.png", &edited);
    dir.refuses("render --size 9x9 -o out.png", "not replaced");
    assert_eq!(dir.read("out.png"), edited);
}

#[test]
fn a_file_that_is_being_read_is_kept() {
    let dir = Workdir::new();
    dir.succeeds("render --size 9x9 -o hills.png --save town.rsav");
    dir.write("town.toml", "[map]\nsave = 'town.rsav'");
    dir.refuses("render hills.png -o ./hills.png", "is being read");
    dir.refuses(
        "render town.toml -o a.png --save town.rsav",
        "is being read",
    );
}

#[test]
fn an_outputs_extension_is_the_kind_that_is_written() {
    let dir = Workdir::new();
    dir.refuses("render -o out", "is a .png file");
    dir.refuses("render -o out.jpg", "is a .png file");
    dir.refuses("render -o out.png --save out.png", "is a .rsav file");
    assert_eq!(dir.path(".").read_dir().unwrap().count(), 0);
    dir.succeeds("render --size 1x1 -o OUT.PNG");
}

#[cfg(unix)]
#[test]
fn links_are_followed_even_to_where_no_file_is_yet() {
    use std::os::unix::fs::symlink;

    let dir = Workdir::new();
    fs::create_dir(dir.path("store")).unwrap();
    symlink("store/middle.png", dir.path("latest.png")).unwrap();
    symlink("real.png", dir.path("store/middle.png")).unwrap();
    dir.succeeds("render --size 1x1 -o latest.png");
    assert!(dir.path("latest.png").is_symlink());
    assert!(dir.read("store/real.png").starts_with(b"\x89PNG"));
    dir.refuses("render store/real.png -o latest.png", "is being read");

    symlink("notes.md", dir.path("misleading.png")).unwrap();
    dir.refuses("render -o misleading.png", "is a link to");
    symlink("circle.png", dir.path("circle.png")).unwrap();
    dir.refuses("render -o circle.png", "in a circle");
}

#[cfg(unix)]
#[test]
fn a_picture_can_go_to_a_device() {
    let dir = Workdir::new();
    dir.succeeds("render --size 9x9 -o out.png --save /dev/null");
    let mut render = dir.command(crate::workdir::RAMPCHECK);
    render.args(["render", "--size", "9x9", "-o", "/dev/stdout"]);
    assert_eq!(render.output().unwrap().stdout, dir.read("out.png"));

    render.stdout(fs::File::create(dir.path("redirected")).unwrap());
    assert!(render.status().unwrap().success());
    assert_eq!(dir.read("redirected"), dir.read("out.png"));
}

#[test]
fn a_read_only_file_is_kept() {
    let dir = Workdir::new();
    dir.succeeds("render -o locked.png --size 1x1");
    let picture = dir.read("locked.png");
    let mut permissions = fs::metadata(dir.path("locked.png")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(dir.path("locked.png"), permissions).unwrap();
    dir.refuses("render -o locked.png", "locked.png");
    assert_eq!(dir.read("locked.png"), picture);
}
