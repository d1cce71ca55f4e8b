//! A case: a world to start from, road art, steps and a view.

mod camera;
mod steps;

pub use camera::Camera;

pub(crate) use camera::{centre_of, middle_of};
pub(crate) use steps::{cells_of, moved};

use crate::text::counted;
use rampcheck_core::terrain::Recipe;
use rampcheck_core::{Map, Profile, Region, Step, World};
use std::fmt;
use std::sync::Arc;

/// The funds of a scenario that names none.
pub const DEFAULT_FUNDS: u64 = 10_000;

/// All that is needed to play a case and look at it. Any list of steps is valid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scenario {
    /// The world before the first step.
    pub start: World,
    /// The recipe that made the map, if one did.
    pub recipe: Option<Recipe>,
    /// The road art.
    pub art: Profile,
    /// What is played.
    pub steps: Vec<Step>,
    /// How it is looked at.
    pub camera: Camera,
    /// Scenarios whose last frames the same painter paints first, in order. They have no earlier
    /// frames of their own.
    pub earlier: Vec<Scenario>,
    /// Whether it is a failure of another game, and so says nothing about the built-in core.
    pub foreign: bool,
}

impl Scenario {
    /// The most steps in a scenario: enough to build the most ramps one cell at a time.
    pub const MAX_STEPS: usize = 250_000;
    /// The most ticks in one step.
    pub const MAX_TICKS: u32 = 1_000_000_000;

    /// A scenario with no steps and the default art and view.
    pub fn new(start: World) -> Self {
        Self {
            start,
            recipe: None,
            art: Profile::default(),
            steps: Vec::new(),
            camera: Camera::default(),
            earlier: Vec::new(),
            foreign: false,
        }
    }

    /// A scenario on a map with nothing built and the default funds, 10,000.
    pub fn on_map(map: impl Into<Arc<Map>>) -> Self {
        Self::new(World::new(map, DEFAULT_FUNDS))
    }

    /// The cells of the map.
    pub fn region(&self) -> Region {
        self.start.map().region()
    }

    pub(crate) fn size(&self) -> CaseSize {
        CaseSize {
            steps: self.steps.len(),
            cells: self.region().area(),
        }
    }

    /// Whether the start is just a map and funds.
    pub fn starts_bare(&self) -> bool {
        self.start == World::new(self.start.map().clone(), self.start.funds())
    }

    /// The same scenario with other steps.
    pub fn with_steps(&self, steps: Vec<Step>) -> Self {
        Self {
            start: self.start.clone(),
            recipe: self.recipe,
            art: self.art.clone(),
            steps,
            camera: self.camera,
            earlier: self.earlier.clone(),
            foreign: self.foreign,
        }
    }

    /// The same scenario through another camera.
    pub fn with_camera(&self, camera: Camera) -> Self {
        Self {
            camera,
            ..self.clone()
        }
    }
}

/// How large a scenario is, as in `4 steps on 4 cells`.
#[derive(Clone, Copy)]
pub(crate) struct CaseSize {
    steps: usize,
    cells: usize,
}

impl fmt::Display for CaseSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let steps = counted(self.steps as u64, "step");
        let cells = counted(self.cells as u64, "cell");
        write!(f, "{steps} on {cells}")
    }
}
