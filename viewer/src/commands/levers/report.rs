//! All that one run found, and the order in which it is told.

use super::replay::ReplayCommands;
use super::{roles, tables, verdict, wording};
use rampcheck_proptests::levers::{Analysis, Arm, Counterexample, PortScore, Setting};
use rampcheck_proptests::text::{counted, printable, shell_word};
use serde::Serialize;
use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::path::PathBuf;

/// The rest are in the JSON.
const MAX_NOTES: usize = 20;

pub struct LeverReport {
    pub analysis: Analysis,
    /// Whether `--allow` was given.
    pub has_allowances: bool,
    pub port: Option<Port>,
    pub replay: ReplayCommands,
    pub picture: Option<PathBuf>,
    /// Files that could not be written, and the reason why nothing was checked.
    pub errors: Vec<String>,
}

/// The dump that `--port` names, against the baseline.
#[derive(Serialize)]
pub struct Port {
    pub label: String,
    pub kinds: BTreeMap<String, PortScore>,
}

impl LeverReport {
    /// The baseline's seed.
    pub fn seed(&self) -> &Setting {
        &self.analysis.arms[0].seed
    }

    /// The failure that is nearest to the cause.
    pub fn failure(&self) -> Option<&Counterexample> {
        self.analysis.failures.first()
    }

    fn note_lines(&self) -> Vec<String> {
        let notes = &self.analysis.caveats;
        let line = |caveat| format!("Note: {}", wording::caveat(caveat));
        let mut lines: Vec<String> = notes.iter().take(MAX_NOTES).map(line).collect();
        if notes.len() > MAX_NOTES {
            let rest = counted((notes.len() - MAX_NOTES) as u64, "note");
            lines.push(format!("--json has {rest} more."));
        }
        lines
    }

    fn closing_lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        if let Some(failure) = self.failure()
            && failure.shrunk_to.is_some()
        {
            let Arm { seed, region, .. } = &*failure.before;
            let after = &failure.after.label;
            lines.push(format!(
                "Smallest failure: {after}, on seed {seed} and region {region}."
            ));
        }
        if let Some(picture) = &self.picture {
            lines.push(format!("Picture: {}", shell_word(picture.as_os_str())));
        }
        if let Some(command) = &self.replay.from_files {
            lines.push("Replay it from its two arms:".into());
            lines.push(format!("  {command}"));
        }
        if let Some(command) = &self.replay.on_generator {
            lines.push("Replay it on the generator:".into());
            lines.push(format!("  {command}"));
        }
        lines
    }
}

impl Display for LeverReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut paragraphs = vec![
            paragraph(&verdict::sentences(self)),
            tables::effects(&self.analysis),
            paragraph(&self.note_lines()),
        ];
        if self.analysis.sweep.is_none() || self.analysis.questions.is_some() {
            paragraphs.push(paragraph(&[format!("The arms of seed {}:", self.seed())]));
            paragraphs.push(tables::arms(&self.analysis.reports));
            paragraphs.push(paragraph(&roles::lines(&self.analysis)));
        }
        if let Some(port) = &self.port {
            paragraphs.push(tables::port(port));
            paragraphs.push(paragraph(&[format!("Port:      {}", wording::port(port))]));
        }
        paragraphs.push(paragraph(&self.closing_lines()));
        paragraphs.retain(|paragraph| !paragraph.is_empty());
        writeln!(f, "{}", paragraphs.join("\n\n"))
    }
}

/// Any line may hold names from a dump.
fn paragraph(lines: &[String]) -> String {
    let lines: Vec<String> = lines.iter().map(|line| printable(line)).collect();
    lines.join("\n")
}
