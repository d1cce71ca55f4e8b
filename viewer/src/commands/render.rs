//! `rampcheck render`.

use super::options::ViewOptions;
use super::setup::Setup;
use super::summary::warn_of_refusals;
use super::{Result, Status, warn};
use crate::painting::Painting;
use rampcheck_core::{Frame, View};
use rampcheck_proptests::files::{FileError, FileKind, write_png, write_save};
use rampcheck_proptests::report::Marker;
use rampcheck_proptests::seam::GameError;
use rampcheck_proptests::text::printable;
use rampcheck_proptests::{Camera, INVARIANTS, Player, Rig, Scenario, Violation, check};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Instant;

const EXAMPLES: &str = "\
Examples:
  rampcheck render -o ramps.png --zoom 200
  rampcheck render island.png -o island-iso.png --levels 12 --zoom 25";

/// Paint the state after the last step into a PNG, with no window
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A scenario (.toml), a save (.rsav) or a heightmap (.png) [default: the four-ramp scene, or a
    /// proof sheet of --profile]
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
    #[arg(long, value_name = "OUT.rsav", conflicts_with = "game")]
    save: Option<PathBuf>,
    /// Paint this many frames, panning a pixel each, and print the median time
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    repeat: Option<u32>,
    #[command(flatten)]
    setup: Setup,
    #[command(flatten)]
    view: ViewOptions,
}

pub fn run(arguments: Arguments) -> Result<Status> {
    let rig = Rig::new(arguments.setup.subject()?);
    let whole = arguments.scenario(&rig)?;
    let count = whole.steps.len();
    let step = arguments.step.unwrap_or(count);
    let Some(steps) = whole.steps.get(..step) else {
        return Err(format!("--step must be from 0 to {count}, the number of steps").into());
    };
    // Every step of a scenario is seen from where the last is, so that the pictures line up.
    let mut view = rig.subject().view_of(&whole);
    let scenario = Scenario {
        camera: view.into(),
        ..whole.with_steps(steps.to_vec())
    };
    let found = if arguments.mark {
        violations(&rig, &scenario)?
    } else {
        Vec::new()
    };
    // Pixels are marked in the turn in which they were found.
    let asked = arguments.view.camera();
    let turn = asked.turn.or(found
        .iter()
        .find_map(|violation| violation.view)
        .map(|view| view.turn));
    if turn.is_some_and(|turn| turn != view.turn) {
        view = rig.subject().view_of(&whole.with_camera(Camera {
            turn,
            corner: asked.corner,
            ..whole.camera
        }));
    }
    let (mut player, mut frame) = match arguments.paint(&rig, &scenario, view) {
        Err(GameError::Failed(phrase)) => {
            warn(format_args!("No picture was written: the game {phrase}"));
            return Ok(Status::Fails);
        }
        painted => painted?,
    };
    let marker = Marker {
        view,
        projection: rig.subject().declaration().projection,
        map: scenario.start.map(),
    };
    for violation in &found {
        marker.outline_violation(&mut frame, violation);
    }
    write_png(&arguments.output, &frame)?;
    if let Some(path) = &arguments.save {
        write_save(path, &player.save()?)?;
    }
    Ok(Status::of(found.is_empty()))
}

impl Arguments {
    /// The scenario through the asked-for camera, once it is known that the outputs can be written.
    fn scenario(&self, rig: &Rig) -> Result<Scenario> {
        let mut scenario = self.setup.scene(self.file.as_deref(), rig.subject())?;
        scenario.camera = self.view.camera().or(scenario.camera);
        let subject = rig.subject();
        let taken = if self.mark {
            subject.can_check(&scenario)
        } else {
            subject.can_show(&scenario)
        };
        taken.map_err(FileError::at(
            self.file.as_deref().unwrap_or(Path::new("the scene")),
        ))?;
        self.setup
            .inputs
            .check_output(&self.output, FileKind::Png)?;
        if let Some(path) = &self.save {
            self.setup.inputs.check_output(path, FileKind::Save)?;
        }
        Ok(scenario)
    }

    fn paint(
        &self,
        rig: &Rig,
        scenario: &Scenario,
        view: View,
    ) -> std::result::Result<(Player, Frame), GameError> {
        let mut player = rig.player(scenario)?;
        let mut refusals = BTreeMap::new();
        for (&step, number) in scenario.steps.iter().zip(1..) {
            refusals.extend(player.play(step)?.err().map(|reason| (number, reason)));
        }
        warn_of_refusals(self.file.as_deref(), scenario, &refusals);
        let mut painting = Painting::new(self.setup.is_sound_core(), &scenario.art);
        let mut frame = Frame::default();
        painting.paint(&mut player, &view, &mut frame)?;
        if let Some(frames) = self.repeat {
            let mut spare = frame.clone();
            let mut times = Vec::new();
            for pan in 0..frames {
                let panned = View {
                    corner: view.corner.offset(pan as i32, 0),
                    ..view
                };
                let started = Instant::now();
                painting.paint(&mut player, &panned, &mut spare)?;
                times.push(started.elapsed());
            }
            times.sort_unstable();
            warn(format_args!(
                "frame: {:.3} ms",
                times[times.len() / 2].as_secs_f64() * 1e3
            ));
        }
        Ok((player, frame))
    }
}

fn violations(rig: &Rig, scenario: &Scenario) -> Result<Vec<Violation>> {
    let found = check(rig, scenario, &INVARIANTS, |_| true)?.violations;
    for violation in &found {
        warn(format_args!(
            "{}, after step {}: {}",
            violation.invariant,
            violation.step,
            printable(&violation.sentence)
        ));
    }
    Ok(found)
}
