//! A failure as an annotation on a run of GitHub Actions.

use crate::commands::terminal::warn;
use itertools::Itertools;
use rampcheck_proptests::Failure;
use rampcheck_proptests::text::printable;

/// Does nothing elsewhere.
pub fn annotate(failure: &Failure) {
    if std::env::var_os("GITHUB_ACTIONS").is_none_or(|value| value != "true") {
        return;
    }
    let violation = &failure.violation;
    let file = match &failure.case_file {
        Some(path) => format!("file={},", escape_property(&path.to_string_lossy())),
        None => String::new(),
    };
    let title = escape_property(&format!("{} fails", violation.invariant));
    let message = escape_message(&violation.sentence);
    warn(format_args!("::error {file}title={title}::{message}"));
}

fn escape_message(text: &str) -> String {
    let escape_line = |line| printable(line).replace('%', "%25");
    text.lines().map(escape_line).join("%0A")
}

fn escape_property(text: &str) -> String {
    escape_message(text).replace(':', "%3A").replace(',', "%2C")
}
