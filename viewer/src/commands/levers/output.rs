//! The files that a run writes.

use crate::commands::inputs::Inputs;
use rampcheck_proptests::files::{FileError, FileKind, write_png};
use rampcheck_proptests::levers::{Analysis, Arm, Counterexample};
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const FAILURE_STEMS: [&str; 2] = ["failure-before", "failure-after"];
const MAX_STEM: usize = 80;

/// What was written, and what could not be.
pub struct Output<'a> {
    inputs: &'a Inputs,
    /// The files of the two arms that show the failure. Dumps have theirs already.
    pub failure: Vec<PathBuf>,
    pub picture: Option<PathBuf>,
    pub errors: Vec<FileError>,
}

impl<'a> Output<'a> {
    /// Writes all that the run should leave behind. Each file that fails leaves an error.
    pub fn write(analysis: &Analysis, out: Option<&Path>, inputs: &'a Inputs) -> Self {
        let mut output = Self {
            inputs,
            failure: Vec::new(),
            picture: None,
            errors: Vec::new(),
        };
        let failure = analysis.failures.first();
        if let Some(failure) = failure {
            output.failure.extend(failure.before.file.clone());
            output.failure.extend(failure.after.file.clone());
        }
        let is_generated = analysis.sweep.is_some();
        let folder = match (out, failure) {
            (Some(out), _) => out.to_owned(),
            (None, Some(failure)) if is_generated => failure_folder(failure),
            (None, _) => return output,
        };
        if let Err(cause) = fs::create_dir_all(&folder) {
            output.errors.push(FileError::new(&folder, cause));
            return output;
        }
        if is_generated {
            // A shrunk failure needs only its own two arms.
            let is_shrunk = failure.is_some_and(|failure| failure.shrunk_to.is_some());
            if out.is_some() || !is_shrunk {
                output.write_arms(&folder, &analysis.arms);
            }
            if let Some(failure) = failure {
                output.write_failure(&folder, failure);
            }
        }
        let frame = analysis.picture();
        let path = folder.join("levers.png");
        output.picture = output.attempt(path, FileKind::Png, |path| write_png(path, &frame));
        output
    }

    fn write_arms(&mut self, folder: &Path, arms: &[Arc<Arm>]) {
        for (stem, arm) in stems(arms).iter().zip(arms) {
            self.write_arm(folder, stem, arm);
        }
    }

    fn write_failure(&mut self, folder: &Path, failure: &Counterexample) {
        for (stem, arm) in FAILURE_STEMS.iter().zip([&failure.before, &failure.after]) {
            let written = self.write_arm(folder, stem, arm);
            self.failure.extend(written);
        }
    }

    fn write_arm(&mut self, folder: &Path, stem: &str, arm: &Arm) -> Option<PathBuf> {
        let path = folder.join(format!("{stem}.json"));
        self.attempt(path, FileKind::Json, |path| arm.write(path))
    }

    /// Returns the path if it was written, and keeps the error if not.
    fn attempt(
        &mut self,
        path: PathBuf,
        kind: FileKind,
        write: impl FnOnce(&Path) -> Result<(), FileError>,
    ) -> Option<PathBuf> {
        let checked = self.inputs.check_output(&path, kind);
        match checked.and_then(|()| write(&path)) {
            Ok(()) => Some(path),
            Err(error) => {
                self.errors.push(error);
                None
            }
        }
    }
}

/// The same failure always gets the same folder.
fn failure_folder(failure: &Counterexample) -> PathBuf {
    let mut checksum = crc32fast::Hasher::new();
    checksum.update(failure.before.to_json().as_bytes());
    checksum.update(failure.after.to_json().as_bytes());
    Path::new("failures").join(format!("levers-{:08x}", checksum.finalize()))
}

/// A file name for each arm. Labels come from a generator, so they may hold anything, and may
/// clash.
fn stems(arms: &[Arc<Arm>]) -> Vec<String> {
    let is_safe = |letter: char| letter.is_ascii_alphanumeric() || "-_.=".contains(letter);
    let mut taken: HashSet<String> = FAILURE_STEMS.map(String::from).into();
    let mut stems = Vec::new();
    for (index, arm) in arms.iter().enumerate() {
        let mut stem = arm.label.replace(|letter| !is_safe(letter), "_");
        stem.truncate(MAX_STEM);
        while !taken.insert(stem.to_lowercase()) {
            stem = format!("{index}-{stem}");
        }
        stems.push(stem);
    }
    stems
}
