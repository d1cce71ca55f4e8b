//! Frames, against the peers and `memcpy`.

use crate::{median, scenes, sprites, time};
use rampcheck_core::*;
use rampcheck_proptests::report::table;
use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;

const ROUNDS: usize = 3;
const FRAMES: usize = 31;

pub fn run() {
    let maps = [
        ("gentle", Some(scenes::gentle(512))),
        ("rugged", Some(scenes::rugged(512))),
        ("heightmap", scenes::heightmap()),
    ];
    let (mut rows, mut leads) = (Vec::new(), Vec::new());
    for (scene, map) in maps
        .into_iter()
        .filter_map(|(name, map)| Some((name, map?)))
    {
        let game = Sandbox::new(scenes::town(map));
        let usual = scenes::full_hd(game.world());
        let middle = usual.world_pixel(usual.middle());
        let zoomed = [100, 25, 50, 173, 400].map(|zoom| {
            (
                format!("{zoom}%"),
                View {
                    zoom: Zoom::clamped(zoom),
                    ..usual
                }
                .centred_on(middle),
            )
        });
        let turned = View {
            turn: Turn::ALL[3],
            ..usual
        };
        let turned = turned.centred_on(
            turned
                .centre_of(game.world().map(), game.world().ramps()[0].link.a)
                .offset(-13, 7),
        );
        let large = View {
            size: Size::clamped(3840, 2160),
            ..usual
        }
        .centred_on(middle);
        for (name, view) in zoomed
            .into_iter()
            .chain([("turn 3".into(), turned), ("3840×2160".into(), large)])
        {
            let mut times = race(&game, &view);
            let [ours, copy] = ["rampcheck", "memcpy"].map(|name| times.remove(name).unwrap());
            let mut row = vec![
                scene.into(),
                name.clone(),
                format!("{ours:.2}"),
                format!("{:.2}", ours / copy),
            ];
            if let Some((peer, theirs)) = times.iter().min_by(|a, b| a.1.total_cmp(b.1)) {
                row.extend([format!("{:.2}", theirs / ours), peer.clone()]);
                row.push(
                    times
                        .iter()
                        .map(|(peer, time)| format!("{peer} {time:.2}"))
                        .collect::<Vec<_>>()
                        .join(", "),
                );
                leads.extend((name == "100%").then_some(theirs / ours));
            }
            rows.push(row);
        }
    }
    println!(
        "{}",
        table(
            &[
                "scene",
                "view",
                "ms",
                "× memcpy",
                "lead",
                "fastest peer",
                "all peers, ms"
            ],
            2..5,
            rows.into_iter()
        )
    );
    if !leads.is_empty() {
        println!(
            "\nLead at 100%, geometric mean: {:.2}",
            leads.iter().product::<f64>().powf(1.0 / leads.len() as f64)
        );
    }
}

/// Times everyone in turn, several times over. A peer whose pixels differ from ours fails the run.
fn race(game: &Sandbox, view: &View) -> BTreeMap<String, f64> {
    let (mut painter, mut list) = (Painter::new(&Profile::default()), Sprites::new());
    let mut frame = Frame::filled(view.size, view.background);
    let (file, mut copy) = (tempfile::NamedTempFile::new().unwrap(), frame.clone());
    std::fs::write(&file, sprites::scene_file(game, view)).unwrap();
    let mut times = BTreeMap::<String, Vec<f64>>::new();
    for _ in 0..ROUNDS {
        let ours = time(FRAMES, || {
            painter.paint(&game.scene(view, &mut list), view, &mut frame)
        });
        let copied = time(FRAMES, || {
            std::hint::black_box(copy.pixels_mut()).copy_from_slice(frame.pixels())
        });
        let peers = std::env::var("RAMPCHECK_PEERS").unwrap_or_default();
        let peers = peers
            .split_whitespace()
            .flat_map(|peer| ask(peer, file.path()));
        for (name, time) in [("rampcheck".into(), ours), ("memcpy".into(), copied)]
            .into_iter()
            .chain(peers)
        {
            times.entry(name).or_default().push(time);
        }
    }
    times
        .into_iter()
        .map(|(name, times)| (name, median(times)))
        .collect()
}

fn ask(peer: &str, scene: &Path) -> Vec<(String, f64)> {
    let output = Command::new(peer)
        .arg(scene)
        .arg(FRAMES.to_string())
        .output()
        .unwrap();
    assert!(
        output.status.success(),
        "{peer}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    let text = String::from_utf8(output.stdout).unwrap();
    text.lines()
        .filter_map(|line| line.split_once(' '))
        .map(|(name, time)| (name.into(), time.parse().unwrap()))
        .collect()
}
