//! The commands that show a failure again.

use super::arguments::{Arguments, DEFAULT_TIMEOUT};
use rampcheck_proptests::levers::{Analysis, ArmRequest, Problem};
use rampcheck_proptests::text::{program, shell_word};
use std::path::PathBuf;

#[derive(Default)]
pub struct ReplayCommands {
    /// The failure's two arms.
    pub files: Vec<PathBuf>,
    pub from_files: Option<String>,
    pub on_generator: Option<String>,
}

impl ReplayCommands {
    /// `files` are those of the failure's two arms that could be written.
    pub fn new(arguments: &Arguments, analysis: &Analysis, files: Vec<PathBuf>) -> Self {
        let mut replay = Self::default();
        let Some(failure) = analysis.failures.first() else {
            return replay;
        };
        // Two arms can't show that a sum is wrong.
        let needs_more_arms = matches!(failure.problem, Problem::NotAdditive { .. });
        if files.len() == 2 && !needs_more_arms {
            let words = files.iter().map(|path| shell_word(path.as_os_str()));
            replay.from_files = Some(command(arguments, words.collect()));
            replay.files = files;
        }
        if let Some(request) = &failure.shrunk_to {
            replay.on_generator = Some(rerun(arguments, request, &failure.after.label));
        }
        replay
    }
}

/// If the request has controls, the label of its arm gives them as `--set` takes them.
fn rerun(arguments: &Arguments, request: &ArmRequest, label: &str) -> String {
    let mut words = Vec::new();
    if let Some(generator) = &arguments.generator {
        words.push(option("generator", &generator.to_string()));
        let seconds = arguments.timeout.as_secs_f64();
        if Ok(seconds) != DEFAULT_TIMEOUT.parse() {
            words.push(format!("--timeout {seconds}"));
        }
    }
    let sides = request.region.sides().map(|side| side.to_string());
    words.push(format!("--seed {} --seeds 1", request.seed));
    words.push(format!("--region {}", sides.join(",")));
    if !request.controls.is_empty() {
        words.push(option("set", label));
    }
    command(arguments, words)
}

fn command(arguments: &Arguments, mut words: Vec<String>) -> String {
    words.extend(arguments.allow.iter().map(|pair| option("allow", pair)));
    format!("{} levers {}", program(), words.join(" "))
}

/// An option and its value, which may start with a dash.
fn option(name: &str, value: &str) -> String {
    if value.starts_with('-') {
        format!("--{name}{}", shell_word(format!("={value}").as_ref()))
    } else {
        format!("--{name} {}", shell_word(value.as_ref()))
    }
}
