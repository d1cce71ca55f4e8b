//! A failure as an annotation on a run of GitHub Actions.

use crate::commands::warn;
use rampcheck_proptests::Failure;
use rampcheck_proptests::text::printable;

/// Under GitHub Actions, a line of this form becomes an annotation on the run.
pub fn annotate(failure: &Failure) {
    if std::env::var_os("GITHUB_ACTIONS").is_none_or(|value| value != "true") {
        return;
    }
    let data = |text: &str| {
        let lines: Vec<_> = text
            .lines()
            .map(|line| printable(line).replace('%', "%25"))
            .collect();
        lines.join("%0A")
    };
    let property = |text: &str| data(text).replace(':', "%3A").replace(',', "%2C");
    let violation = &failure.violation;
    let file = match &failure.case_file {
        Some(path) => format!("file={},", property(&path.to_string_lossy())),
        None => String::new(),
    };
    let title = property(&format!("{} fails", violation.invariant));
    warn(format_args!(
        "::error {file}title={title}::{}",
        data(&violation.sentence)
    ));
}
