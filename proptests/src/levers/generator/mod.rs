//! Experiments that make their own arms.

mod built_in;
mod contrast;
mod experiment;
mod plan;
mod program;
mod shrink;
mod sweep;
mod totals;

pub use experiment::Experiment;
pub use totals::Sweep;

use super::{Arm, Rect, Settings};
use crate::text::printable;
use plan::Treatment;
use serde::Serialize;

/// What a generator is asked for.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ArmRequest {
    /// The seed.
    pub seed: u64,
    /// The part of the map to make. A generator that can't make parts gives its own region.
    pub region: Rect,
    /// The controls to override.
    pub controls: Settings,
}

impl ArmRequest {
    fn baseline(seed: u64, region: Rect) -> Self {
        Self {
            seed,
            region,
            controls: Settings::new(),
        }
    }
}

type MakeArm = dyn Fn(&ArmRequest) -> Result<Arm, GeneratorError> + Sync;

/// A map generator: the [built-in](Self::built_in) one, or a [program](Self::program).
pub struct Generator {
    make_arm: Box<MakeArm>,
    /// The arms to report on. With none, they are chosen from those that were tried.
    showcase: Vec<Treatment>,
}

impl Generator {
    pub(super) fn new(
        make_arm: impl Fn(&ArmRequest) -> Result<Arm, GeneratorError> + Sync + 'static,
    ) -> Self {
        Self {
            make_arm: Box::new(make_arm),
            showcase: Vec::new(),
        }
    }

    fn ask(&self, request: &ArmRequest, label: &str) -> Result<Arm, GeneratorError> {
        let mut arm = (self.make_arm)(request)?;
        arm.label = label.into();
        arm.file = None;
        arm.requested = request.controls.clone();
        Ok(arm)
    }

    fn baseline(&self, seed: u64, region: Rect) -> Result<Arm, GeneratorError> {
        self.ask(&ArmRequest::baseline(seed, region), "all-on")
    }
}

/// A generator failed, hung or wrote nonsense. The message is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the generator {cause}\nThe request: {request}{last_output}")]
pub struct GeneratorError {
    /// What it did, as a phrase.
    cause: String,
    /// The request, as JSON.
    request: String,
    /// What it printed last, as further lines, or nothing.
    last_output: String,
}

impl GeneratorError {
    fn new(request: &impl Serialize, cause: &str) -> Self {
        let request = serde_json::to_string(request).unwrap_or_default();
        Self {
            cause: printable(cause),
            request: printable(&request),
            last_output: String::new(),
        }
    }
}
