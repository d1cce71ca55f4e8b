//! Frames on one thread and on two, against `memcpy` and against the peers, which use one.

#[path = "../../src/strips.rs"]
mod strips;

use crate::table::table;
use crate::{median, scenes, sprites, time};
use rampcheck_core::{Frame, Profile, Sandbox, Size, Sprites, Turn, View, World, Zoom};
use std::collections::BTreeMap;
use std::hint::black_box;
use std::path::Path;
use std::process::Command;
use strips::StripPainter;

/// Everyone is timed in turn this many times, so that a busy moment can't favour one of them.
const ROUNDS: usize = 3;
const FRAMES: usize = 31;
/// The system may take some tens of milliseconds to give a new thread a core of its own.
const OUR_FRAMES: usize = 501;
const NATIVE: &str = "100%";

/// The median times for one view of one scene, in milliseconds.
struct Race {
    scene: &'static str,
    view: String,
    one_thread: f64,
    two_threads: f64,
    memcpy: f64,
    /// By the name of the peer's method.
    peers: BTreeMap<String, f64>,
}

pub fn run() {
    let mut maps = vec![
        ("gentle", scenes::gentle(512)),
        ("rugged", scenes::rugged(512)),
    ];
    maps.extend(scenes::heightmap().map(|map| ("heightmap", map)));
    let mut races = Vec::new();
    for (scene, map) in maps {
        let game = Sandbox::new(scenes::town(map));
        for (name, view) in views(game.world()) {
            races.push(Race::run(scene, name, &game, &view));
        }
    }
    let header = [
        "scene",
        "view",
        "ms",
        "ms on two",
        "× memcpy",
        "lead",
        "lead on two",
        "all peers, ms",
    ];
    println!("{}\n", table(&header, 2..7, races.iter().map(Race::row)));
    summarise("One thread", &races, |race| race.one_thread);
    summarise("Two threads", &races, |race| race.two_threads);
}

fn views(world: &World) -> Vec<(String, View)> {
    let usual = scenes::full_hd(world);
    let middle = usual.world_pixel(usual.middle());
    let mut views = Vec::new();
    for percent in [100, 25, 50, 173, 400] {
        let zoomed = View {
            zoom: Zoom::clamped(percent),
            ..usual
        };
        views.push((format!("{percent}%"), zoomed.centred_on(middle)));
    }

    // An odd corner puts no block on a vector's boundary.
    let turned = View {
        turn: Turn::ALL[3],
        ..usual
    };
    let ramp = turned.centre_of(world.map(), world.ramps()[0].link.a);
    views.push(("turn 3".into(), turned.centred_on(ramp.offset(-13, 7))));

    let large = View {
        size: Size::clamped(3840, 2160),
        ..usual
    };
    views.push(("3840×2160".into(), large.centred_on(middle)));
    views
}

impl Race {
    /// A peer whose pixels differ from ours fails the run.
    fn run(scene: &'static str, name: String, game: &Sandbox, view: &View) -> Self {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, sprites::scene_file(game, view)).unwrap();
        let mut frame = Frame::filled(view.size, view.background);
        let mut copy = frame.clone();

        let mut one_thread = Vec::new();
        let mut two_threads = Vec::new();
        let mut memcpy = Vec::new();
        let mut peers = BTreeMap::<String, Vec<f64>>::new();
        for _ in 0..ROUNDS {
            one_thread.push(time_ours(1, game, view, &mut frame));
            two_threads.push(time_ours(2, game, view, &mut copy));
            assert!(frame == copy, "two threads paint what one does");
            memcpy.push(time(FRAMES, || {
                black_box(copy.pixels_mut()).copy_from_slice(frame.pixels())
            }));
            for (method, time) in time_peers(file.path()) {
                peers.entry(method).or_default().push(time);
            }
        }
        let peers = peers
            .into_iter()
            .map(|(method, times)| (method, median(times)));
        Self {
            scene,
            view: name,
            one_thread: median(one_thread),
            two_threads: median(two_threads),
            memcpy: median(memcpy),
            peers: peers.collect(),
        }
    }

    /// The fastest peer's time over one of ours, if any peer ran.
    fn lead(&self, ours: f64) -> Option<f64> {
        let fastest = self.peers.values().copied().reduce(f64::min)?;
        Some(fastest / ours)
    }

    fn row(&self) -> Vec<String> {
        let figure = |value: f64| format!("{value:.2}");
        let mut peers = Vec::new();
        for (method, time) in &self.peers {
            peers.push(format!("{method} {time:.2}"));
        }
        vec![
            self.scene.into(),
            self.view.clone(),
            figure(self.one_thread),
            figure(self.two_threads),
            figure(self.one_thread / self.memcpy),
            self.lead(self.one_thread).map(figure).unwrap_or_default(),
            self.lead(self.two_threads).map(figure).unwrap_or_default(),
            peers.join(", "),
        ]
    }
}

fn summarise(title: &str, races: &[Race], ours: impl Fn(&Race) -> f64) {
    let mut ahead = 0;
    let mut native_leads = Vec::new();
    for race in races {
        let Some(lead) = race.lead(ours(race)) else {
            return;
        };
        if lead > 1.0 {
            ahead += 1;
        }
        if race.view == NATIVE {
            native_leads.push(lead);
        }
    }
    let product: f64 = native_leads.iter().product();
    let mean = product.powf(1.0 / native_leads.len() as f64);
    let count = races.len();
    println!(
        "{title}: ahead in {ahead} of {count} views; lead at {NATIVE}, geometric mean {mean:.2}"
    );
}

/// Our time includes finding what is in view.
fn time_ours(threads: usize, game: &Sandbox, view: &View, frame: &mut Frame) -> f64 {
    let mut painter = StripPainter::new(&Profile::default(), threads);
    let mut sprites = Sprites::new();
    time(OUR_FRAMES, || {
        let scene = game.scene(view, &mut sprites);
        painter.paint(&scene, view, frame);
    })
}

/// The name and time of each method of each peer.
fn time_peers(scene_file: &Path) -> Vec<(String, f64)> {
    let peers = std::env::var("RAMPCHECK_PEERS").unwrap_or_default();
    let mut times = Vec::new();
    for peer in peers.split_whitespace() {
        let mut command = Command::new(peer);
        let output = command
            .arg(scene_file)
            .arg(FRAMES.to_string())
            .output()
            .unwrap();
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "{peer}: {complaint}");
        for line in String::from_utf8(output.stdout).unwrap().lines() {
            let (method, time) = line.split_once(' ').unwrap();
            times.push((method.into(), time.parse().unwrap()));
        }
    }
    times
}
