//! `rampcheck render`.

use super::options::{Look, Setup, Unfit, warn_of_refusals};
use super::{Result, Status, warn};
use rampcheck_core::*;
use rampcheck_proptests::files::{FileKind, write_png, write_save};
use rampcheck_proptests::{Camera, Game, INVARIANTS, Rig, Scenario, caught, report, violations};
use std::path::PathBuf;
use std::time::Instant;

/// Paint the state after the last step into a PNG, with no window
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  rampcheck render -o ramps.png --zoom 200\n  \
                        rampcheck render island.png -o island-iso.png --levels 12 --zoom 25"
)]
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

pub fn run(
    Arguments {
        file,
        output,
        step,
        mark,
        save,
        repeat,
        setup,
        look,
    }: Arguments,
) -> Result<Status> {
    let mut scenario = setup.scenario(file.as_deref(), Unfit::Warn)?;
    setup.inputs.check_output(&output, FileKind::Png)?;
    if let Some(path) = &save {
        setup.inputs.check_output(path, FileKind::Save)?;
    }
    let (rig, count) = (Rig::new(setup.subject()), scenario.steps.len());
    if step.is_some_and(|step| step > count) {
        return Err(format!("--step must be from 0 to {count}, the number of steps").into());
    }
    // Every step of a scenario is seen from where the last is, so that the pictures line up.
    let (mut game, mut results) = scenario.play(&rig.subject, count);
    let (asked, chosen) = (look.camera(), look.camera().or(scenario.camera));
    let mut view = chosen.view(game.world());
    if let Some(step) = step {
        scenario.steps.truncate(step);
        (game, results) = scenario.play(&rig.subject, step);
    }
    warn_of_refusals(file.as_deref(), &scenario, &results);

    let found = if mark {
        violations(&rig, &scenario, &INVARIANTS)
    } else {
        Vec::new()
    };
    found.iter().for_each(|violation| {
        warn(format_args!(
            "{}: {}",
            violation.invariant, violation.sentence
        ))
    });
    // Pixels are marked in the turn in which they were found.
    let turn = asked.turn.or_else(|| Some(found.first()?.view?.turn));
    if turn.is_some_and(|turn| turn != view.turn) {
        view = Camera {
            turn,
            corner: asked.corner,
            ..chosen
        }
        .view(game.world());
    }
    let mut frame = match caught(|| rig.paint(&*game, &scenario.art, &view)) {
        Ok(frame) => frame,
        Err(panic) => {
            warn(format_args!("No picture was written: the subject {panic}."));
            return Ok(Status::Fails);
        }
    };
    found
        .iter()
        .for_each(|violation| report::mark(&mut frame, &view, game.world().map(), violation));
    write_png(&output, &frame)?;
    if let Some(path) = save {
        write_save(&path, &game.save())?;
    }
    if let Some(frames) = repeat {
        warn(format_args!(
            "frame: {:.3} ms",
            median_milliseconds(&rig, &*game, &scenario, view, frames)
        ));
    }
    Ok(Status::of(found.is_empty()))
}

fn median_milliseconds(
    rig: &Rig,
    game: &dyn Game,
    scenario: &Scenario,
    view: View,
    frames: u32,
) -> f64 {
    let mut frame = Frame::filled(view.size, view.background);
    let time = |pan: u32| {
        let (view, started) = (
            View {
                corner: view.corner.offset(pan as i32, 0),
                ..view
            },
            Instant::now(),
        );
        rig.with_scene(game, &scenario.art, &view, |painter, scene| {
            painter.paint(scene, &view, &mut frame)
        });
        started.elapsed()
    };
    let mut times: Vec<_> = (0..frames).map(time).collect();
    times.sort_unstable();
    times[times.len() / 2].as_secs_f64() * 1e3
}
