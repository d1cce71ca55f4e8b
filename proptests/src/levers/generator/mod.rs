//! Experiments that make their own arms.

mod built_in;
mod case;
mod experiment;
mod parallel;
mod plan;
mod program;
mod shrink;
mod sweep;

pub use built_in::BuiltIn;
pub use case::{Case, Test, Witness};
pub use experiment::{Experiment, Outcome};
pub use plan::Pull;
pub use program::Program;

use super::{Arm, Rect, Settings};
use crate::text::printable;
use serde::Serialize;

/// What a generator is asked for.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Request {
    /// The seed.
    pub seed: u64,
    /// The part of the map to make. A generator that can't make parts gives its own region.
    pub region: Rect,
    /// The controls to override.
    pub controls: Settings,
}

/// A map generator. It is called from several threads at once.
pub trait Generator: Sync {
    /// Makes one arm. Its `label` and `requested` are filled in afterward.
    fn generate(&self, request: &Request) -> Result<Arm, GeneratorError>;
}

/// A generator failed, hung or wrote nonsense.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the generator {cause}\nThe request: {request}{last_output}")]
pub struct GeneratorError {
    /// What it did, as a phrase. It holds no control character.
    pub cause: String,
    /// The request, as JSON.
    pub request: String,
    /// What it printed last, as further lines, or nothing.
    pub last_output: String,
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
