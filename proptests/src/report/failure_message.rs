//! A failure as a message that is enough to reproduce it.

use super::failure_files::shell_words;
use crate::hunt::Failure;
use crate::invariants::Invariant;
use crate::scenario::CaseSize;
use crate::shrink::Replay;
use crate::text::{counted, printable, program, shell_word};
use itertools::Itertools;
use std::fmt::{self, Display, Formatter};
use std::path::Path;

/// The message lists this many pixels, cells or ramps.
const LISTED: usize = 4;
/// A scenario longer than this is not printed.
const PRINTED_LINES: usize = 200;
const PRINTED_BYTES: usize = 16_000;

impl Display for Failure {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.write_evidence(f)?;
        if let Some(before) = self.shrunk_from {
            self.write_shrinking(f, before)?;
            self.write_case(f)?;
        }
        if let Some(picture) = &self.picture_file {
            writeln!(f, "\nPicture: {}", printable(&picture.to_string_lossy()))?;
        }
        if let Some(case_file) = &self.case_file {
            self.write_commands(f, case_file)?;
        }
        Ok(())
    }
}

impl Failure {
    fn write_evidence(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let violation = &self.violation;
        write!(f, "{} failed", violation.invariant)?;
        if let Some(index) = self.index {
            write!(f, " in case {index}")?;
        }
        writeln!(f, ", after step {}:", violation.step)?;
        for line in violation.sentence.lines() {
            writeln!(f, "  {}", printable(line))?;
        }
        let pixels = violation.pixels.iter();
        let pixels = pixels.map(|mark| format!("({}, {}) #{}", mark.at.x, mark.at.y, mark.colour));
        list(f, "pixels:", pixels)?;
        if let Some(view) = violation.view {
            let turn = view.turn.quarters();
            writeln!(f, "  turn:   {turn}, at {}%", view.zoom.percent())?;
        }
        list(f, "cells:", violation.cells.iter())?;
        list(f, "ramps:", violation.ramps.iter())?;
        if !self.others.is_empty() {
            let others = self.others.join(", ");
            writeln!(f, "\nFurther from the cause, the case also broke {others}.")?;
        }
        Ok(())
    }

    fn write_shrinking(&self, f: &mut Formatter<'_>, before: CaseSize) -> fmt::Result {
        let after = self.scenario.size();
        match self.replay {
            Replay::Erratic => writeln!(
                f,
                "\nThe subject is not deterministic: on a new game this case does not always fail, \
                 even after the frames that came before it. So it was not shrunk, and has {after}:"
            ),
            Replay::Misread => writeln!(
                f,
                "\nShrunk from {before} to {after}. The core does not read this case's start back \
                 as it was written, so the file may not fail in the same way:"
            ),
            Replay::Unfinished => writeln!(
                f,
                "\nShrunk from {before} to {after}, until the time for that ran out:"
            ),
            Replay::Minimal | Replay::Untried => writeln!(f, "\nShrunk from {before} to {after}:"),
        }
    }

    fn write_case(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let text = self.bundle(&self.options).text;
        if text.lines().count() <= PRINTED_LINES && text.len() <= PRINTED_BYTES {
            writeln!(f, "\n{}", text.trim_end())?;
        } else {
            writeln!(f, "\n(too long to print)")?;
        }
        if !self.scenario.earlier.is_empty() {
            let frames = counted(self.scenario.earlier.len() as u64, "earlier frame");
            writeln!(f, "\nIt needs {frames}, which the files beside it hold.")?;
        }
        Ok(())
    }

    fn write_commands(&self, f: &mut Formatter<'_>, case_file: &Path) -> fmt::Result {
        let program = program();
        let mut arguments = shell_word(case_file.as_os_str());
        if !self.options.is_empty() {
            arguments += &format!(" {}", shell_words(&self.options));
        }
        let names_game = self.options.iter().any(|option| option == "--game");
        if self.scenario.foreign && !names_game {
            // The command has only the built-in core, which would say nothing of this failure.
            write!(f, "\nReplay it in Rust with `violations`. ")?;
            writeln!(f, "To look at it, call `pipe::serve` in a program:")?;
            return writeln!(f, "\n  {program} view {arguments} --game PROGRAM");
        }
        if let Some(name) = self.only {
            if Invariant::named(name).is_none() {
                writeln!(
                    f,
                    "\nOnly your own test knows what it breaks. To look at it:"
                )?;
                return writeln!(f, "\n  {program} view {arguments}");
            }
            arguments += &format!(" --only {name}");
        }
        writeln!(f, "\n  {program} check {arguments}")?;
        writeln!(f, "  {program} view {arguments}")
    }
}

fn list<T: Display>(
    f: &mut Formatter<'_>,
    title: &str,
    items: impl ExactSizeIterator<Item = T>,
) -> fmt::Result {
    let more = match items.len() {
        0 => return Ok(()),
        1..=LISTED => String::new(),
        count => format!(" and {} more", count - LISTED),
    };
    writeln!(f, "  {title:<7} {}{more}", items.take(LISTED).format(", "))
}
