//! All that one run found, and the order in which it is told.

use super::output::Replay;
use super::{roles, tables, verdict, wording};
use rampcheck_proptests::levers::{
    Allowed, Analysis, Arm, Effects, Note, Outcome, Port, Problem, Setting, Witness,
};
use rampcheck_proptests::text::{counted, printable, shell_word};
use std::fmt::{self, Display};
use std::path::PathBuf;

/// The rest are in the JSON.
const MAX_NOTES: usize = 20;

pub struct Report {
    /// The baseline's seed.
    pub seed: Setting,
    /// Of the dumps, or of a generator's showcase.
    pub analysis: Analysis,
    pub sweep: Option<Sweep>,
    pub allowed: Allowed,
    pub port: Option<Port>,
    pub replay: Replay,
    pub picture: Option<PathBuf>,
    /// Files that could not be written, and the reason why nothing was checked.
    pub errors: Vec<String>,
}

/// What a generator was put through.
pub struct Sweep {
    pub seeds: u32,
    pub outcome: Outcome,
}

/// A problem, with the labels of the two arms that show it.
pub struct Shown<'a> {
    pub problem: &'a Problem,
    pub before: &'a str,
    pub after: &'a str,
}

impl Report {
    pub fn new(baseline: &Arm, analysis: Analysis, allowed: Allowed) -> Self {
        Self {
            seed: baseline.seed.clone(),
            analysis,
            sweep: None,
            allowed,
            port: None,
            replay: Replay::default(),
            picture: None,
            errors: Vec::new(),
        }
    }

    pub fn effects(&self) -> &Effects {
        match &self.sweep {
            Some(sweep) => &sweep.outcome.effects,
            None => &self.analysis.effects,
        }
    }

    pub fn notes(&self) -> &[Note] {
        match &self.sweep {
            Some(sweep) => &sweep.outcome.notes,
            None => &self.analysis.notes,
        }
    }

    pub fn witness(&self) -> Option<&Witness> {
        self.sweep.as_ref()?.outcome.witness.as_ref()
    }

    /// The problem that is nearest to the cause.
    pub fn problem(&self) -> Option<Shown<'_>> {
        if let Some(witness) = self.witness() {
            return Some(Shown {
                problem: &witness.problem,
                before: &witness.before.label,
                after: &witness.after.label,
            });
        }
        let failure = self.analysis.failures.first()?;
        Some(Shown {
            problem: &failure.problem,
            before: &self.analysis.arms[failure.before].label,
            after: &self.analysis.arms[failure.after].label,
        })
    }

    fn note_lines(&self) -> Vec<String> {
        let notes = self.notes();
        let line = |note| format!("Note: {}", wording::note(note));
        let mut lines: Vec<String> = notes.iter().take(MAX_NOTES).map(line).collect();
        if notes.len() > MAX_NOTES {
            lines.push(format!(
                "--json has {} more.",
                counted((notes.len() - MAX_NOTES) as u64, "note")
            ));
        }
        lines
    }

    fn closing_lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        if let Some(witness) = self.witness() {
            let Arm { seed, region, .. } = &witness.before;
            let after = &witness.after.label;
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

impl Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut paragraphs = vec![
            paragraph(&verdict::sentences(self)),
            tables::effects(self.effects(), &self.allowed),
            paragraph(&self.note_lines()),
        ];
        if self.sweep.is_none() || self.analysis.questions.is_some() {
            paragraphs.push(paragraph(&[format!("The arms of seed {}:", self.seed)]));
            paragraphs.push(tables::arms(&self.analysis.arms));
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
