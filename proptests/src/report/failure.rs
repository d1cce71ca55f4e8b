//! A failure as files, and as a message that is enough to reproduce it.

use super::pictures;
use crate::files::{Bundle, FileError, write_png};
use crate::text::{counted, printable};
use crate::{Invariant, Rig, Scenario, Violation, shrink};
use itertools::Itertools;
use rampcheck_core::Frame;
use serde_json::{Value, json};
use std::fmt::{self, Display};
use std::path::{Path, PathBuf};

/// The message lists this many pixels, cells or ramps.
const LISTED: usize = 4;
/// A scenario longer than this many lines is not printed.
const PRINTED_LINES: usize = 200;

/// A scenario that breaks an invariant.
#[derive(Debug)]
pub struct Failure {
    /// The scenario.
    pub scenario: Scenario,
    /// What it breaks.
    pub violation: Violation,
    /// The number of the generated case that it came from.
    pub index: Option<u64>,
    /// The steps and cells that it had before it was shrunk.
    pub shrunk_from: Option<(usize, usize)>,
    /// A picture with the violation marked, unless the subject panics when it paints.
    pub picture: Option<Frame>,
    /// Where its file is.
    pub written: Option<Written>,
}

/// The files of a failure.
#[derive(Debug)]
pub struct Written {
    /// The file that fails.
    pub case: PathBuf,
    /// The picture beside it.
    pub picture: Option<PathBuf>,
    /// What `check` and `view` need besides the file.
    pub options: Vec<String>,
}

impl Failure {
    /// A failure as it was found.
    pub fn new(scenario: Scenario, violation: Violation) -> Self {
        Self {
            scenario,
            violation,
            index: None,
            shrunk_from: None,
            picture: None,
            written: None,
        }
    }

    /// A failure of one of `invariants`, made minimal, with its picture.
    pub fn shrunk(
        rig: &Rig,
        invariants: &[&Invariant],
        scenario: Scenario,
        violation: Violation,
    ) -> Self {
        let shrunk_from = Some((scenario.steps.len(), scenario.region().area()));
        let (scenario, violation) = shrink(rig, invariants, scenario, violation);
        let picture =
            crate::trial::caught(|| pictures::of_violation(rig, &scenario, &violation)).ok();
        Self {
            shrunk_from,
            picture,
            ..Self::new(scenario, violation)
        }
    }

    /// Writes the case and its picture into a folder under `out` that is named for the invariant and the case's
    /// contents. `options` go on the printed commands.
    pub fn write(&mut self, out: &Path, options: &[String]) -> Result<(), FileError> {
        let (invariant, bundle) = (self.violation.invariant, self.bundle(options));
        let mut digest = crc32fast::Hasher::new();
        digest.update(bundle.text.as_bytes());
        bundle
            .attachments
            .0
            .values()
            .for_each(|bytes| digest.update(bytes));
        // The same failure gets the same folder, unless someone has edited the case in it.
        let is_free = |folder: &PathBuf| {
            std::fs::read(folder.join("case.toml"))
                .ok()
                .is_none_or(|old| old == bundle.text.as_bytes())
        };
        let digest = digest.finalize();
        let mut folders =
            (0..).map(|more| out.join(format!("{invariant}-{:08x}", digest.wrapping_add(more))));
        let case = bundle.write(&folders.find(is_free).expect("the names never end"))?;
        let path = case.with_extension("png");
        let picture = self
            .picture
            .as_ref()
            .map(|frame| write_png(&path, frame).map(|()| path.clone()))
            .transpose()?;
        self.written = Some(Written {
            case,
            picture,
            options: options.to_vec(),
        });
        Ok(())
    }

    /// The case's files, headed by what it fails and with which options.
    fn bundle(&self, options: &[String]) -> Bundle {
        let mut bundle = Bundle::new(&self.scenario, "case");
        let needs = if options.is_empty() {
            String::new()
        } else {
            format!(" with {}", options.join(" "))
        };
        bundle.text.insert_str(
            0,
            &(printable(&format!("# Fails {}{needs}.", self.violation.invariant)) + "\n"),
        );
        bundle
    }

    pub(super) fn json(&self) -> Value {
        let violation = &self.violation;
        let pixels =
            violation.pixels.iter().take(LISTED).map(
                |mark| json!({"x": mark.at.x, "y": mark.at.y, "rgb": mark.colour.to_string()}),
            );
        json!({
            "invariant": violation.invariant,
            "sentence": violation.sentence,
            "index": self.index,
            "case": self.written.as_ref().map(|written| written.case.to_string_lossy()),
            "picture": self.written.as_ref().and_then(|written| Some(written.picture.as_ref()?.to_string_lossy())),
            "steps": self.scenario.steps.len(),
            "cells": self.scenario.region().area(),
            "step": violation.step,
            "pixels": pixels.collect::<Value>(),
        })
    }
}

fn listed<T: Display>(
    f: &mut fmt::Formatter<'_>,
    title: &str,
    items: impl ExactSizeIterator<Item = T>,
) -> fmt::Result {
    let more = items
        .len()
        .checked_sub(LISTED + 1)
        .map(|more| format!(" and {} more", more + 1))
        .unwrap_or_default();
    if items.len() == 0 {
        Ok(())
    } else {
        writeln!(f, "  {title:<7} {}{more}", items.take(LISTED).format(", "))
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            scenario,
            violation,
            ..
        } = self;
        let origin = self
            .index
            .map(|index| format!(" in case {index}"))
            .unwrap_or_default();
        writeln!(
            f,
            "{} failed{origin}, after step {}:\n  {}",
            violation.invariant, violation.step, violation.sentence
        )?;
        listed(
            f,
            "pixels:",
            violation
                .pixels
                .iter()
                .map(|mark| format!("({}, {}) #{}", mark.at.x, mark.at.y, mark.colour)),
        )?;
        listed(
            f,
            "turn:",
            violation
                .view
                .iter()
                .map(|view| format!("{}, at {}%", view.turn.quarters(), view.zoom.percent())),
        )?;
        listed(f, "cells:", violation.cells.iter())?;
        listed(f, "ramps:", violation.ramps.iter())?;
        if let Some((steps, cells)) = self.shrunk_from {
            let size = |steps: usize, cells: usize| {
                format!(
                    "{} on {}",
                    counted(steps as u64, "step"),
                    counted(cells as u64, "cell")
                )
            };
            writeln!(
                f,
                "\nShrunk from {} to {}:",
                size(steps, cells),
                size(scenario.steps.len(), scenario.region().area())
            )?;
            let text = self
                .bundle(
                    self.written
                        .as_ref()
                        .map_or(&[], |written| &written.options),
                )
                .text;
            writeln!(
                f,
                "\n{}",
                if text.lines().count() <= PRINTED_LINES {
                    text.trim_end()
                } else {
                    "(too long to print)"
                }
            )?;
        }
        let Some(Written {
            case,
            picture,
            options,
        }) = &self.written
        else {
            return Ok(());
        };
        if let Some(picture) = picture {
            writeln!(f, "\nPicture: {}", printable(&picture.to_string_lossy()))?;
        }
        // A path that starts with a dash would be read as an option.
        let case = if case.to_string_lossy().starts_with('-') {
            Path::new(".").join(case)
        } else {
            case.clone()
        };
        let case = case.to_string_lossy();
        let words = [&*case]
            .into_iter()
            .chain(options.iter().map(String::as_str))
            .chain(["--only", violation.invariant]);
        let arguments = printable(
            &shlex::Quoter::new()
                .allow_nul(true)
                .join(words)
                .unwrap_or_default(),
        );
        writeln!(
            f,
            "\n  {0} check {arguments}\n  {0} view {arguments}",
            program()
        )
    }
}

/// How the user starts rampcheck: through cargo, if that is what started this.
fn program() -> &'static str {
    let package = std::env::var("CARGO_PKG_NAME").unwrap_or_default();
    if package.starts_with("rampcheck") {
        "cargo run --release --"
    } else {
        "rampcheck"
    }
}
