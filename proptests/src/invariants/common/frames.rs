//! Compares two frames that must be the same.

use crate::invariants::Finding;
use crate::oracle::geometry::Ends;
use crate::trial::{Stop, Trial, Twin, Violation, differing};
use rampcheck_core::{Frame, View};

/// Two frames of one view.
pub struct FramePair<'a> {
    pub view: View,
    /// Where the expected one came from, as a caption for it.
    pub source: &'static str,
    pub expected: &'a Frame,
    pub actual: &'a Frame,
}

impl FramePair<'_> {
    /// The violation, if they differ.
    pub fn mismatch(&self, trial: &Trial, sentence: &str) -> Option<Violation> {
        if self.expected.words() == self.actual.words() {
            return None;
        }
        let violation = trial
            .violation(sentence)
            .marking(
                self.view,
                self.actual,
                differing(self.expected, self.actual),
            )
            .comparing(self.source, self.expected, self.actual);
        Some(violation)
    }

    /// Counts the pixels, if they are the same.
    pub fn must_match(&self, trial: &Trial, sentence: &str) -> Finding {
        match self.mismatch(trial, sentence) {
            Some(violation) => Err(violation.into()),
            None => Ok(self.view.size.area() as u64),
        }
    }
}

/// The game looks as one that never previewed does: around the preview, and in the watched view.
pub fn looks_as_without_previews(
    trial: &Trial,
    preview: Ends,
    source: &'static str,
    sentence: &str,
) -> Result<(), Stop> {
    let play = trial.play;
    if play.twins.has_unknown_purchase {
        return Err(Stop::Skip("it is not known what an earlier release bought"));
    }
    let compare = |view: View, actual: &Frame| -> Result<(), Stop> {
        let frames = FramePair {
            view,
            source,
            expected: &play.twin(Twin::WithoutPreviews)?.frame(&view)?,
            actual,
        };
        match frames.mismatch(trial, sentence) {
            Some(violation) => Err(violation.at_cells(preview).into()),
            None => Ok(()),
        }
    };
    if let Some(view) = play.view_around(preview) {
        compare(view, &trial.frame(&view)?)?;
    }
    compare(play.watch.view, &play.watch.frame)
}
