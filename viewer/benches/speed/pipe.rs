//! rampcheck's own share of a frame's round trip to a game in another process.
//!
//! The game here is this executable, and paints nothing: it copies a ready picture to the file that
//! it is asked for. So the whole round trip is an upper bound on rampcheck's share.

use crate::time;
use rampcheck_core::{Frame, Size, View};
use rampcheck_proptests::pipe::connect;
use rampcheck_proptests::seam::Game;
use rampcheck_proptests::text::shell_word;
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{env, fs, io};

/// The first argument that makes this executable the game. The second is its picture.
pub const AS_GAME: &str = "--as-game";
const FRAMES: usize = 501;

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let png = folder.path().join("scene.png");
    let ppm = folder.path().join("scene.ppm");
    for size in [
        Size::clamped(128, 96),
        Size::clamped(320, 240),
        Size::clamped(640, 480),
    ] {
        let view = View::new(size);
        let sides = format!("{}x{}", size.width(), size.height());
        let mut render = Command::new(env!("CARGO_BIN_EXE_rampcheck"));
        render.args(["render", "--size", &sides, "-o"]).arg(&png);
        assert!(render.output().unwrap().status.success());
        let frame = game_showing(&png).frame(&view).unwrap();
        fs::write(&ppm, encode_ppm(&frame)).unwrap();
        println!(
            "{sides}: {:.2} ms as a PNG, {:.2} ms as a PPM",
            round_trip(&png, &view),
            round_trip(&ppm, &view)
        );
    }
}

fn round_trip(picture: &Path, view: &View) -> f64 {
    let mut game = game_showing(picture);
    time(FRAMES, || game.frame(view).unwrap())
}

fn game_showing(picture: &Path) -> Box<dyn Game> {
    let program = shell_word(env::current_exe().unwrap().as_os_str());
    let command = format!("{program} {AS_GAME} {}", shell_word(picture.as_os_str()));
    let subject = connect(&command.parse().unwrap(), Duration::from_secs(30)).unwrap();
    subject.launch().unwrap()
}

fn encode_ppm(frame: &Frame) -> Vec<u8> {
    let size = frame.size();
    let mut bytes = format!("P6 {} {} 255\n", size.width(), size.height()).into_bytes();
    bytes.extend(frame.pixels().iter().flat_map(|pixel| pixel.channels()));
    bytes
}

/// Answers `hello`, and then every request with the same picture.
pub fn act_as_game(picture: &str) {
    let bytes = fs::read(picture).unwrap();
    for line in io::stdin().lines() {
        let request: serde_json::Value = serde_json::from_str(&line.unwrap()).unwrap();
        if let Some(file) = request["file"].as_str() {
            fs::write(file, &bytes).unwrap();
            println!("{{}}");
        } else {
            println!(r#"{{"tile": [80, 40]}}"#);
        }
    }
}
