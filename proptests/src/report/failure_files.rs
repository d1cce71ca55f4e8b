//! A failure as files: its case, and a picture of it.

use super::Exhibit;
use crate::files::{Bundle, FileError, write_png};
use crate::hunt::Failure;
use crate::subject::Rig;
use crate::text::{printable, shell_word};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// How many names are tried for a failure's folder.
const FOLDER_NAMES: u32 = 100;

impl Failure {
    /// Writes the case and its picture into a folder under `out` that is named for the invariant
    /// and the case's contents. `options` go on the printed commands, each followed by its value.
    pub fn write(&mut self, out: &Path, options: &[OsString]) -> Result<(), FileError> {
        let bundle = self.bundle(options);
        let case_file = bundle.write(&self.folder(out, &bundle))?;
        self.refer_to(&case_file, options);

        let rig = Rig::new(self.subject.clone());
        let exhibit = Exhibit::new(&rig, &self.scenario, &self.violation);
        let picture_file = case_file.with_extension("png");
        write_png(&picture_file, &exhibit.picture)?;
        self.picture_file = Some(picture_file);
        Ok(())
    }

    /// Has the printed commands name a file that holds the case already, with these options.
    pub fn refer_to(&mut self, case_file: &Path, options: &[OsString]) {
        self.case_file = Some(case_file.into());
        self.picture_file = None;
        self.options = options.to_vec();
    }

    /// The case's files, headed by what it fails and with which options.
    pub(super) fn bundle(&self, options: &[OsString]) -> Bundle {
        let invariant = self.violation.invariant;
        let heading = if options.is_empty() {
            format!("# Fails {invariant}.\n")
        } else {
            format!("# Fails {invariant} with {}.\n", shell_words(options))
        };
        let mut bundle = Bundle::new(&self.scenario, "case");
        bundle.text.insert_str(0, &heading);
        bundle
    }

    /// The same failure gets the same folder, unless someone has edited the case in it.
    fn folder(&self, out: &Path, bundle: &Bundle) -> PathBuf {
        let digest = digest(bundle);
        let folder = |attempt: u32| {
            let number = digest.wrapping_add(attempt);
            out.join(format!("{}-{number:08x}", self.violation.invariant))
        };
        let free = (0..FOLDER_NAMES).map(folder).find(|it| bundle.fits(it));
        free.unwrap_or_else(|| folder(0))
    }
}

fn digest(bundle: &Bundle) -> u32 {
    let mut digest = crc32fast::Hasher::new();
    digest.update(bundle.text.as_bytes());
    for bytes in bundle.attachments.0.values() {
        digest.update(bytes);
    }
    digest.finalize()
}

/// Options, each of which is followed by its value, as a shell would need them.
pub(super) fn shell_words(options: &[OsString]) -> String {
    let mut words = Vec::new();
    for (place, word) in options.iter().enumerate() {
        let is_value = place % 2 == 1;
        words.push(if is_value {
            shell_word(word)
        } else {
            printable(&word.to_string_lossy())
        });
    }
    words.join(" ")
}
