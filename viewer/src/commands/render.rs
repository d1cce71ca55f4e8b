//! `rampcheck render`.

use super::scene::SceneOptions;
use super::summary::warn_of_refusals;
use super::terminal::warn;
use super::{Result, Status};
use crate::renderer::Renderer;
use rampcheck_core::{Frame, View};
use rampcheck_proptests::files::{FileError, FileKind, write_png, write_save};
use rampcheck_proptests::report::Marker;
use rampcheck_proptests::seam::GameError;
use rampcheck_proptests::text::printable;
use rampcheck_proptests::{Camera, INVARIANTS, Player, Rig, Scenario, Subject, Violation, check};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::{Duration, Instant};

const EXAMPLES: &str = "\
Examples:
  rampcheck render -o ramps.png --zoom 200
  rampcheck render island.png -o island-iso.png --levels 12 --zoom 25";

/// Paint the state after the last step into a PNG, with no window
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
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
    #[arg(long, value_name = "OUT.rsav", conflicts_with = "game")]
    save: Option<PathBuf>,
    /// Paint this many frames, panning a pixel each, and print the median time
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    repeat: Option<u32>,
    #[command(flatten)]
    scene: SceneOptions,
}

pub fn run(arguments: Arguments) -> Result<Status> {
    let rig = Rig::new(arguments.scene.subject.start()?);
    let whole = arguments.scenario(rig.subject())?;
    let scenario = arguments.up_to_step(&whole, rig.subject())?;
    let violations = if arguments.mark {
        find_violations(&rig, &scenario)?
    } else {
        Vec::new()
    };
    let marker = Marker {
        view: arguments.view_for(&violations, &whole, rig.subject()),
        projection: rig.subject().declaration().projection,
        map: scenario.start.map(),
    };

    let mut frame = Frame::default();
    let mut player = match arguments.paint(&rig, &scenario, marker.view, &mut frame) {
        Ok(player) => player,
        Err(GameError::Failed(phrase)) => {
            warn(format_args!("No picture was written: the game {phrase}"));
            return Ok(Status::Fails);
        }
        Err(error) => return Err(error.into()),
    };
    for violation in &violations {
        marker.outline_violation(&mut frame, violation);
    }
    write_png(&arguments.output, &frame)?;
    if let Some(path) = &arguments.save {
        write_save(path, &player.save()?)?;
    }
    Ok(Status::of(violations.is_empty()))
}

impl Arguments {
    /// The scenario through the asked-for camera, once it is known that the outputs can be written.
    fn scenario(&self, subject: &Subject) -> Result<Scenario> {
        let loader = self.scene.loader()?;
        let mut scenario = self.scene.scenario(&loader, subject)?;
        scenario.camera = self.scene.view.camera().or(scenario.camera);
        let accepted = if self.mark {
            subject.can_check(&scenario)
        } else {
            subject.can_show(&scenario)
        };
        accepted.map_err(FileError::at(self.scene.name()))?;
        loader.inputs.check_output(&self.output, FileKind::Png)?;
        if let Some(path) = &self.save {
            loader.inputs.check_output(path, FileKind::Save)?;
        }
        Ok(scenario)
    }

    /// The steps up to `--step`. They keep the view of the whole, so that the pictures of
    /// different steps line up.
    fn up_to_step(&self, whole: &Scenario, subject: &Subject) -> Result<Scenario> {
        let count = whole.steps.len();
        let Some(steps) = whole.steps.get(..self.step.unwrap_or(count)) else {
            return Err(format!("--step must be from 0 to {count}, the number of steps").into());
        };
        Ok(Scenario {
            camera: subject.view_of(whole).into(),
            ..whole.with_steps(steps.to_vec())
        })
    }

    /// The scenario's view. Pixels can only be marked in the turn in which they were found, so it
    /// takes that turn, unless `--turn` is given.
    fn view_for(&self, violations: &[Violation], whole: &Scenario, subject: &Subject) -> View {
        let own = subject.view_of(whole);
        let asked = self.scene.view.camera();
        let found_in = violations.iter().find_map(|violation| violation.view);
        let turn = asked.turn.unwrap_or(found_in.unwrap_or(own).turn);
        if turn == own.turn {
            return own;
        }
        // The scenario's own corner means nothing in another turn.
        subject.view_of(&whole.with_camera(Camera {
            turn: Some(turn),
            corner: asked.corner,
            ..whole.camera
        }))
    }

    /// Plays every step, paints the frame, and returns the game.
    fn paint(
        &self,
        rig: &Rig,
        scenario: &Scenario,
        view: View,
        frame: &mut Frame,
    ) -> Result<Player, GameError> {
        let mut player = rig.player(scenario)?;
        let mut refusals = BTreeMap::new();
        for (&step, number) in scenario.steps.iter().zip(1..) {
            if let Err(reason) = player.play(step)? {
                refusals.insert(number, reason);
            }
        }
        warn_of_refusals(self.scene.name(), scenario, &refusals);
        let mut renderer = self.scene.subject.renderer(&scenario.art);
        renderer.paint(&mut player, &view, frame)?;
        if let Some(frames) = self.repeat {
            let time = median_frame_time(&mut renderer, &mut player, view, frames)?;
            warn(format_args!("frame: {:.3} ms", time.as_secs_f64() * 1e3));
        }
        Ok(player)
    }
}

/// Each frame is panned by a pixel, so that no game can reuse the last.
fn median_frame_time(
    renderer: &mut Renderer,
    player: &mut Player,
    mut view: View,
    frames: u32,
) -> Result<Duration, GameError> {
    let mut frame = Frame::filled(view.size, view.background);
    let mut times = Vec::new();
    for _ in 0..frames {
        let started = Instant::now();
        renderer.paint(player, &view, &mut frame)?;
        times.push(started.elapsed());
        view.corner.x += 1;
    }
    times.sort_unstable();
    Ok(times[times.len() / 2])
}

/// Runs every invariant, and prints what each finds.
fn find_violations(rig: &Rig, scenario: &Scenario) -> Result<Vec<Violation>> {
    let violations = check(rig, scenario, &INVARIANTS, |_| true)?.violations;
    for violation in &violations {
        let invariant = violation.invariant;
        let step = violation.step;
        let sentence = printable(&violation.sentence);
        warn(format_args!("{invariant}, after step {step}: {sentence}"));
    }
    Ok(violations)
}
