//! The options that say what is tested.

use super::Result;
use super::parse::seconds;
use crate::renderer::Renderer;
use clap::Args;
use clap::builder::PossibleValuesParser;
use rampcheck_core::Profile;
use rampcheck_proptests::process::CommandLine;
use rampcheck_proptests::{Fault, Subject, faults, pipe};
use std::ffi::OsString;
use std::time::Duration;

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(30);

/// A bug to plant in the built-in core.
#[derive(Args)]
pub struct FaultOption {
    /// Plant this fault; `rampcheck faults` lists them
    #[arg(long, value_name = "NAME", hide_possible_values = true)]
    #[arg(value_parser = PossibleValuesParser::new(faults().map(|fault| fault.name)))]
    fault: Option<String>,
}

impl FaultOption {
    /// The built-in core, with the fault if there is one.
    pub fn subject(&self) -> Subject {
        let counter = |work: &mut dyn FnMut()| allocation_counter::measure(work).count_total;
        let sound = Subject::default().counting_allocations(counter);
        match self.fault.as_deref().and_then(Fault::named) {
            Some(fault) => fault.plant(sound),
            None => sound,
        }
    }
}

#[derive(Args)]
pub struct SubjectOptions {
    /// Test the game that this command starts, in place of the built-in core
    #[arg(long, value_name = "COMMAND", conflicts_with_all = ["fault", "profile"])]
    game: Option<CommandLine>,
    /// How long the game may take over one answer [default: 30]
    #[arg(long, value_name = "SECONDS", requires = "game", value_parser = seconds)]
    timeout: Option<Duration>,
    #[command(flatten)]
    core: FaultOption,
}

impl SubjectOptions {
    /// What is tested. Another game is started here, to hear what it declares.
    pub fn start(&self) -> Result<Subject> {
        let Some(command) = &self.game else {
            return Ok(self.core.subject());
        };
        let timeout = self.timeout.unwrap_or(DEFAULT_TIMEOUT);
        Ok(pipe::connect(command, timeout)?)
    }

    /// Whether the subject is the built-in core with nothing planted in it.
    pub fn is_sound_core(&self) -> bool {
        self.game.is_none() && self.core.fault.is_none()
    }

    /// The fastest way to paint the subject that still shows its bugs.
    pub fn renderer(&self, art: &Profile) -> Renderer {
        if self.is_sound_core() {
            Renderer::parallel(art)
        } else {
            Renderer::Game
        }
    }

    /// These options as they are typed, for a command that replays a failure.
    pub fn words(&self) -> Vec<OsString> {
        let mut words = Vec::new();
        if let Some(fault) = &self.core.fault {
            words.extend(["--fault".into(), fault.into()]);
        }
        if let Some(command) = &self.game {
            words.extend(["--game".into(), command.to_string().into()]);
        }
        if let Some(timeout) = self.timeout {
            let seconds = timeout.as_secs_f64().to_string();
            words.extend(["--timeout".into(), seconds.into()]);
        }
        words
    }
}
