//! What the executable does with users' files.

use crate::desk::Desk;
use std::fs;

#[test]
fn a_command_replaces_what_it_wrote_before() {
    let desk = Desk::new();
    desk.write("out.png", "");
    desk.succeeds("render --size 90x90 -o out.png --save slot.rsav --step 0");
    let picture = desk.read("out.png");
    let save = desk.read("slot.rsav");

    desk.succeeds("render --size 90x90 -o out.png --save slot.rsav");
    assert_ne!(desk.read("out.png"), picture);
    assert_ne!(desk.read("slot.rsav"), save);
}

#[test]
fn a_users_own_files_are_kept() {
    let desk = Desk::new();
    for name in ["notes.md", "photo.png", "game.rsav"] {
        desk.write(name, "mine");
    }
    desk.refuses("render -o notes.md", "is a .png file");
    desk.refuses("render -o photo.png", "not replaced");
    desk.refuses("render -o out.png --save game.rsav", "not replaced");
    for name in ["notes.md", "photo.png", "game.rsav"] {
        assert_eq!(desk.read(name), b"mine");
    }
    assert!(!desk.path("out.png").exists(), "the work had started");
}

#[test]
fn an_edited_picture_is_kept() {
    let desk = Desk::new();
    desk.succeeds("render --size 9x9 -o out.png");
    let mut edited = desk.read("out.png");
    edited[50] ^= 1;
    desk.write("out.png", &edited);
    desk.refuses("render --size 9x9 -o out.png", "not replaced");
    assert_eq!(desk.read("out.png"), edited);
}

#[test]
fn a_file_that_is_being_read_is_kept() {
    let desk = Desk::new();
    desk.succeeds("render --size 9x9 -o hills.png --save town.rsav");
    desk.write("town.toml", "[map]\nsave = 'town.rsav'");
    desk.refuses("render hills.png -o ./hills.png", "is being read");
    desk.refuses(
        "render town.toml -o a.png --save town.rsav",
        "is being read",
    );
}

#[test]
fn an_outputs_extension_is_the_kind_that_is_written() {
    let desk = Desk::new();
    desk.refuses("render -o out", "is a .png file");
    desk.refuses("render -o out.jpg", "is a .png file");
    desk.refuses("render -o out.png --save out.png", "is a .rsav file");
    assert_eq!(desk.path(".").read_dir().unwrap().count(), 0);
    desk.succeeds("render --size 1x1 -o OUT.PNG");
}

#[cfg(unix)]
#[test]
fn links_are_followed_even_to_where_no_file_is_yet() {
    use std::os::unix::fs::symlink;

    let desk = Desk::new();
    fs::create_dir(desk.path("store")).unwrap();
    symlink("store/middle.png", desk.path("latest.png")).unwrap();
    symlink("real.png", desk.path("store/middle.png")).unwrap();
    desk.succeeds("render --size 1x1 -o latest.png");
    assert!(desk.path("latest.png").is_symlink());
    assert!(desk.read("store/real.png").starts_with(b"\x89PNG"));
    desk.refuses("render store/real.png -o latest.png", "is being read");

    symlink("notes.md", desk.path("misleading.png")).unwrap();
    desk.refuses("render -o misleading.png", "is a link to");
    symlink("circle.png", desk.path("circle.png")).unwrap();
    desk.refuses("render -o circle.png", "in a circle");
}

#[cfg(unix)]
#[test]
fn a_picture_can_go_to_a_device() {
    let desk = Desk::new();
    desk.succeeds("render --size 9x9 -o out.png --save /dev/null");
    let mut render = desk.command(crate::desk::RAMPCHECK);
    render.args(["render", "--size", "9x9", "-o", "/dev/stdout"]);
    assert_eq!(render.output().unwrap().stdout, desk.read("out.png"));

    render.stdout(fs::File::create(desk.path("redirected")).unwrap());
    assert!(render.status().unwrap().success());
    assert_eq!(desk.read("redirected"), desk.read("out.png"));
}

#[test]
fn a_read_only_file_is_kept() {
    let desk = Desk::new();
    desk.succeeds("render -o locked.png --size 1x1");
    let picture = desk.read("locked.png");
    let mut permissions = fs::metadata(desk.path("locked.png")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(desk.path("locked.png"), permissions).unwrap();
    desk.refuses("render -o locked.png", "locked.png");
    assert_eq!(desk.read("locked.png"), picture);
}
