//! A failure as files, and as a message that is enough to reproduce it.

use super::Exhibit;
use crate::files::{Bundle, FileError, write_png};
use crate::shrink::Replay;
use crate::text::{counted, printable, program, shell_word};
use crate::{Failure, Invariant, Rig, Written};
use itertools::Itertools;
use std::ffi::{OsStr, OsString};
use std::fmt::{self, Display};
use std::path::Path;

/// The message lists this many pixels, cells or ramps.
const LISTED: usize = 4;
/// A scenario longer than this is not printed.
const PRINTED_LINES: usize = 200;
const PRINTED_BYTES: usize = 16_000;

impl Failure {
    /// Writes the case and its picture into a folder under `out` that is named for the invariant
    /// and the case's contents. `options` go on the printed commands.
    pub fn write(&mut self, out: &Path, options: &[OsString]) -> Result<(), FileError> {
        let bundle = self.bundle(options);
        let mut digest = crc32fast::Hasher::new();
        digest.update(bundle.text.as_bytes());
        for bytes in bundle.attachments.0.values() {
            digest.update(bytes);
        }
        // The same failure gets the same folder, unless someone has edited the case in it.
        let digest = digest.finalize();
        let name = |more: u32| {
            format!(
                "{}-{:08x}",
                self.violation.invariant,
                digest.wrapping_add(more)
            )
        };
        let mut folders = (0..100).map(|more| out.join(name(more)));
        let folder = folders
            .find(|folder| bundle.fits(folder))
            .unwrap_or_else(|| out.join(name(0)));
        let case = bundle.write(&folder)?;
        let picture = case.with_extension("png");
        let written = self.written.insert(Written {
            case,
            picture: None,
            options: options.to_vec(),
        });
        let rig = Rig::new(self.subject.clone());
        let exhibit = Exhibit::new(&rig, &self.scenario, &self.violation);
        write_png(&picture, &exhibit.picture)?;
        written.picture = Some(picture);
        Ok(())
    }

    /// The case's files, headed by what it fails and with which options.
    fn bundle(&self, options: &[OsString]) -> Bundle {
        let mut bundle = Bundle::new(&self.scenario, "case");
        let needs = if options.is_empty() {
            String::new()
        } else {
            format!(" with {}", words(options))
        };
        bundle.text.insert_str(
            0,
            &format!("# Fails {}{needs}.\n", self.violation.invariant),
        );
        bundle
    }

    fn write_evidence(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let violation = &self.violation;
        let origin = self
            .index
            .map(|index| format!(" in case {index}"))
            .unwrap_or_default();
        writeln!(
            f,
            "{} failed{origin}, after step {}:",
            violation.invariant, violation.step
        )?;
        for line in violation.sentence.lines() {
            writeln!(f, "  {}", printable(line))?;
        }
        let pixels = violation
            .pixels
            .iter()
            .map(|mark| format!("({}, {}) #{}", mark.at.x, mark.at.y, mark.colour));
        list(f, "pixels:", pixels)?;
        let turn = violation
            .view
            .iter()
            .map(|view| format!("{}, at {}%", view.turn.quarters(), view.zoom.percent()));
        list(f, "turn:", turn)?;
        list(f, "cells:", violation.cells.iter())?;
        list(f, "ramps:", violation.ramps.iter())?;
        if !self.others.is_empty() {
            writeln!(
                f,
                "\nFurther from the cause, the case also broke {}.",
                self.others.join(", ")
            )?;
        }
        Ok(())
    }

    fn write_case(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((steps, cells)) = self.shrunk_from else {
            return Ok(());
        };
        let size = |steps: usize, cells: usize| {
            format!(
                "{} on {}",
                counted(steps as u64, "step"),
                counted(cells as u64, "cell")
            )
        };
        let before = size(steps, cells);
        let after = size(self.scenario.steps.len(), self.scenario.region().area());
        match self.replay {
            Replay::Erratic => writeln!(
                f,
                "\nThe subject is not deterministic: on a new game this case does not always fail, even after the \
                 frames that came before it. So it was not shrunk, and has {after}:"
            )?,
            Replay::Misread => writeln!(
                f,
                "\nShrunk from {before} to {after}. The core does not read this case's start back \
                 as it was written, so the file may not fail in the same way:"
            )?,
            Replay::Unfinished => writeln!(
                f,
                "\nShrunk from {before} to {after}, until the time for that ran out:"
            )?,
            Replay::Minimal | Replay::Untried => writeln!(f, "\nShrunk from {before} to {after}:")?,
        }
        let options = self
            .written
            .as_ref()
            .map_or(&[][..], |written| &written.options);
        let text = self.bundle(options).text;
        let is_short = text.lines().count() <= PRINTED_LINES && text.len() <= PRINTED_BYTES;
        writeln!(
            f,
            "\n{}",
            if is_short {
                text.trim_end()
            } else {
                "(too long to print)"
            }
        )?;
        if !self.scenario.earlier.is_empty() {
            let frames = counted(self.scenario.earlier.len() as u64, "earlier frame");
            writeln!(f, "\nIt needs {frames}, which the files beside it hold.")?;
        }
        Ok(())
    }

    fn write_commands(&self, f: &mut fmt::Formatter<'_>, written: &Written) -> fmt::Result {
        if let Some(picture) = &written.picture {
            writeln!(f, "\nPicture: {}", printable(&picture.to_string_lossy()))?;
        }
        let program = program();
        let mut arguments = vec![shell_word(written.case.as_os_str())];
        arguments.extend(Some(words(&written.options)).filter(|words| !words.is_empty()));
        let names_game = written.options.iter().any(|option| option == "--game");
        if self.scenario.foreign && !names_game {
            // The command has only the built-in core, which would say nothing of this failure.
            writeln!(
                f,
                "\nReplay it in Rust with `violations`. To look at it, call `pipe::serve` in a program:"
            )?;
            return writeln!(
                f,
                "\n  {program} view {} --game PROGRAM",
                arguments.join(" ")
            );
        }
        if self
            .only
            .is_some_and(|name| Invariant::named(name).is_none())
        {
            writeln!(
                f,
                "\nOnly your own test knows what it breaks. To look at it:"
            )?;
            return writeln!(f, "\n  {program} view {}", arguments.join(" "));
        }
        arguments.extend(self.only.map(|name| format!("--only {name}")));
        let arguments = arguments.join(" ");
        writeln!(
            f,
            "\n  {program} check {arguments}\n  {program} view {arguments}"
        )
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_evidence(f)?;
        self.write_case(f)?;
        match &self.written {
            Some(written) => self.write_commands(f, written),
            None => Ok(()),
        }
    }
}

fn list<T: Display>(
    f: &mut fmt::Formatter<'_>,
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

/// Options, each of which is followed by its value, as a shell would need them.
fn words(options: &[OsString]) -> String {
    let word = |(place, word): (usize, &OsString)| match place % 2 {
        0 => printable(&word.to_string_lossy()),
        _ => shell_word(OsStr::new(word)),
    };
    options.iter().enumerate().map(word).join(" ")
}
