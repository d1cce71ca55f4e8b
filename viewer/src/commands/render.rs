//! `rampcheck render`.

use super::options::{Look, Setup, Unfit, warn_of_refusals};
use super::{Result, Status, warn};
use rampcheck_core::*;
use rampcheck_proptests::files::{Disk, FileError, Folder, write_png, write_save};
use rampcheck_proptests::{Game, INVARIANTS, Rig, Scenario, report, violations};
use std::path::PathBuf;
use std::time::Instant;

/// Paint the state after the last step into a PNG, with no window
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  rampcheck render -o ramps.png --zoom 200\n  \
                        rampcheck render island.png -o island-iso.png --levels 12 --zoom 25")]
pub struct Arguments {
    /// A scenario (.toml), a save (.rsav) or a heightmap (.png) [default: the four-ramp scene, or a proof sheet of --profile]
    file: Option<PathBuf>,
    /// The picture to write
    #[arg(short, long, value_name = "OUT.png")]
    output: PathBuf,
    /// Stop after this step; 0 is the start
    #[arg(long, value_name = "N")]
    step: Option<usize>,
    /// Run the invariants, and mark what they find
    #[arg(long)]
    mark: bool,
    /// Also write the world as a save
    #[arg(long, value_name = "OUT.rsav")]
    save: Option<PathBuf>,
    /// Paint this many frames, panning a pixel each, and print the median time
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    repeat: Option<u32>,
    #[command(flatten)]
    setup: Setup,
    #[command(flatten)]
    look: Look,
}

pub fn run(Arguments { file, output, step, mark, save, repeat, setup, look }: Arguments) -> Result<Status> {
    let mut scenario = setup.open(file.as_deref(), Unfit::Warn)?;
    let input = file.as_ref().and_then(|path| Disk.resolve(path).ok());
    if let Some(path) = save.iter().chain([&output]).find(|path| input.is_some() && Disk.resolve(path).ok() == input) {
        return Err(FileError::new(path, "this is the file being rendered; name another to write").into());
    }
    if save.as_ref() == Some(&output) {
        return Err(FileError::new(&output, "the picture and the save need different names").into());
    }
    let (rig, count) = (Rig::new(setup.subject()), scenario.steps.len());
    if step.is_some_and(|step| step > count) {
        return Err(format!("--step must be from 0 to {count}, the number of steps").into());
    }
    // Every step of a scenario is seen from where the last is, so that the pictures line up.
    let (mut game, mut results) = scenario.play(&rig.subject, count);
    let mut view = look.camera().or(scenario.camera).view(game.world());
    if let Some(step) = step {
        scenario.steps.truncate(step);
        (game, results) = scenario.play(&rig.subject, step);
    }
    warn_of_refusals(file.as_deref(), &scenario, &results);

    let found = if mark { violations(&rig, &scenario, &INVARIANTS) } else { Vec::new() };
    // Pixels are marked in the turn in which they were found.
    let chosen = look.camera().or(scenario.camera);
    if let Some(own) = found
        .first()
        .and_then(|violation| violation.view)
        .filter(|own| look.camera().turn.is_none() && own.turn != view.turn)
    {
        view = rampcheck_proptests::Camera { turn: Some(own.turn), corner: look.camera().corner, ..chosen }
            .view(game.world());
    }
    let mut frame = rampcheck_proptests::caught(|| rig.paint(&*game, &scenario.art, &view))
        .map_err(|panic| format!("the subject {panic}"))?;
    for violation in &found {
        warn(format_args!("{}: {}", violation.invariant, violation.sentence));
        report::mark(&mut frame, &view, game.world().map(), violation);
    }
    write_png(&output, &frame)?;
    if let Some(path) = save {
        write_save(&path, &game.save())?;
    }
    if let Some(frames) = repeat {
        warn(format_args!("frame: {:.3} ms", median_milliseconds(&rig, &*game, &scenario, view, frames)));
    }
    Ok(Status::of(found.is_empty()))
}

fn median_milliseconds(rig: &Rig, game: &dyn Game, scenario: &Scenario, view: View, frames: u32) -> f64 {
    let mut frame = Frame::filled(view.size, view.background);
    let time = |pan: u32| {
        let (view, started) = (View { corner: view.corner.offset(pan as i32, 0), ..view }, Instant::now());
        rig.with_scene(game, &scenario.art, &view, |painter, scene| painter.paint(scene, &view, &mut frame));
        started.elapsed()
    };
    let mut times: Vec<_> = (0..frames).map(time).collect();
    times.sort_unstable();
    times[times.len() / 2].as_secs_f64() * 1e3
}
