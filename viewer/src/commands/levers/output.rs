//! The files that a run writes, and the commands that replay its failure.

use super::arguments::{Arguments, DEFAULT_TIMEOUT};
use super::report::Report;
use crate::commands::inputs::Inputs;
use rampcheck_proptests::files::{FileError, FileKind, write_json, write_png};
use rampcheck_proptests::levers::{Arm, Problem, Test, Witness, picture};
use rampcheck_proptests::text::{program, shell_word};
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

const FAILURE_NAMES: [&str; 2] = ["failure-before", "failure-after"];
const MAX_STEM: usize = 80;

/// What was written, and what could not be.
pub struct Files<'a> {
    inputs: &'a Inputs,
    /// The two arms that show the failure.
    failure: Vec<PathBuf>,
    pub picture: Option<PathBuf>,
    pub errors: Vec<FileError>,
}

impl<'a> Files<'a> {
    /// Writes all that the run should leave behind. Each file that fails leaves an error.
    pub fn write(inputs: &'a Inputs, arguments: &Arguments, report: &Report, arms: &[Arm]) -> Self {
        let mut files = Self {
            inputs,
            failure: Vec::new(),
            picture: None,
            errors: Vec::new(),
        };
        let (before, after) = report.analysis.telling_pair();
        let pair = match report.witness() {
            Some(witness) => [&witness.before, &witness.after],
            None => [&arms[before], &arms[after]],
        };
        let fails = report.problem().is_some();
        let is_generated = arguments.files.is_empty();
        if fails && !is_generated {
            files.failure = [before, after]
                .map(|index| arguments.files[index].clone())
                .into();
        }
        let folder = match &arguments.out {
            Some(out) => out.clone(),
            None if fails && is_generated => failure_folder(pair),
            None => return files,
        };
        if let Err(cause) = fs::create_dir_all(&folder) {
            files.errors.push(FileError::new(&folder, cause));
            return files;
        }
        if is_generated && (arguments.out.is_some() || report.witness().is_none()) {
            for (stem, arm) in stems(arms).iter().zip(arms) {
                files.write_arm(&folder, stem, arm);
            }
        }
        if is_generated && fails {
            for (stem, arm) in FAILURE_NAMES.into_iter().zip(pair) {
                let written = files.write_arm(&folder, stem, arm);
                files.failure.extend(written);
            }
        }
        let frame = picture(pair[0], pair[1]);
        let path = folder.join("levers.png");
        files.picture = files.attempt(path, FileKind::Png, |path| write_png(path, &frame));
        files
    }

    fn write_arm(&mut self, folder: &Path, stem: &str, arm: &Arm) -> Option<PathBuf> {
        let path = folder.join(format!("{stem}.json"));
        self.attempt(path, FileKind::Json, |path| {
            write_json(path, &arm.to_json())
        })
    }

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
fn failure_folder(pair: [&Arm; 2]) -> PathBuf {
    let mut checksum = crc32fast::Hasher::new();
    for arm in pair {
        checksum.update(arm.to_json().as_bytes());
    }
    Path::new("failures").join(format!("levers-{:08x}", checksum.finalize()))
}

/// A file name for each arm. Labels come from a generator, so they may hold anything, and may
/// clash.
fn stems(arms: &[Arm]) -> Vec<String> {
    let is_safe = |letter: char| letter.is_ascii_alphanumeric() || "-_.=".contains(letter);
    let mut taken: HashSet<String> = FAILURE_NAMES.map(String::from).into();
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

/// How to see a failure again.
#[derive(Default)]
pub struct Replay {
    /// Its two arms.
    pub files: Vec<PathBuf>,
    pub from_files: Option<String>,
    pub on_generator: Option<String>,
}

impl Replay {
    pub fn new(arguments: &Arguments, report: &Report, files: &Files) -> Self {
        // Two arms can't show that a sum is wrong.
        let needs_more_arms = report
            .problem()
            .is_some_and(|shown| matches!(shown.problem, Problem::NotAdditive { .. }));
        let mut replay = Self::default();
        if let [before, after] = &files.failure[..]
            && !needs_more_arms
        {
            let words = [before, after].map(|path| shell_word(path.as_os_str()));
            replay.from_files = Some(command(arguments, words.into()));
            replay.files = files.failure.clone();
        }
        replay.on_generator = report.witness().map(|witness| rerun(arguments, witness));
        replay
    }
}

fn rerun(arguments: &Arguments, witness: &Witness) -> String {
    let case = &witness.case;
    let mut words = Vec::new();
    if let Some(generator) = &arguments.generator {
        words.push(option("generator", &generator.to_string()));
        let seconds = arguments.timeout.as_secs_f64();
        if Ok(seconds) != DEFAULT_TIMEOUT.parse() {
            words.push(format!("--timeout {seconds}"));
        }
    }
    let sides = case.region.sides().map(|side| side.to_string());
    words.push(format!("--seed {} --seeds 1", case.seed));
    words.push(format!("--region {}", sides.join(",")));
    if let Test::Pull(pull) = &case.test {
        words.push(option("set", &pull.label));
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
