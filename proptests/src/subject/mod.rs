//! What is being checked: any game behind the [seam](crate::seam), or the built-in core.
//!
//! The core speaks the seam like any other game, and offers a second tier on top of it: its world,
//! its masks and the owner of each pixel. A [`Painter`] of one's own keeps that second tier.

mod admission;
mod core_game;
mod painter;
mod painters;
mod panics;
mod player;
mod rig;
mod state;

pub use painter::Painter;
pub use panics::caught;
pub use player::Player;
pub(crate) use player::Refused;
pub use rig::Rig;
pub use state::State;

pub(crate) use core_game::CoreGame;
pub(crate) use state::Simulation;

use crate::Scenario;
use crate::oracle::picture::{Silhouettes, Swatches};
use crate::oracle::terrain::Generated;
use crate::scenario::cells_of;
use crate::seam::{Declaration, Game, GameError};
use itertools::Itertools;
use rampcheck_core::terrain::Recipe;
use rampcheck_core::{Profile, Refusal, Sandbox, Step, View, World};
use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

/// Runs its argument and returns how many allocations that made on this thread.
type AllocationCounter = fn(&mut dyn FnMut()) -> u64;

type Launch = dyn Fn() -> Result<Box<dyn Game>, GameError> + Send + Sync;
type Simulate = dyn Fn(World) -> Box<dyn Simulation> + Send + Sync;
type Prepare = dyn Fn(&Profile) -> Box<dyn Painter> + Send + Sync;
type Generate = dyn Fn(&Recipe) -> Generated + Send + Sync;

/// What is being checked. The default is rampcheck's own core.
#[derive(Clone)]
pub struct Subject {
    declaration: Arc<Declaration>,
    /// Makes a game that offers only the seam. With none, the parts below are the game.
    launch: Option<Arc<Launch>>,
    is_foreign: bool,
    pub(crate) simulate: Arc<Simulate>,
    prepare: Arc<Prepare>,
    pub(crate) generate: Arc<Generate>,
    pub(crate) allocations: Option<AllocationCounter>,
    /// Lets a planted fault be in the art itself.
    pub(crate) retouch_art: Option<fn(&mut Swatches)>,
    measured: Arc<Measured>,
}

/// What is the same in every case for one painter.
#[derive(Default)]
struct Measured {
    silhouettes: OnceLock<Silhouettes>,
    swatches: OnceLock<Option<Swatches>>,
    conclusions: Mutex<HashMap<(TypeId, usize), Box<dyn Any + Send>>>,
}

impl Default for Subject {
    fn default() -> Self {
        Self {
            declaration: Declaration::core().into(),
            launch: None,
            is_foreign: false,
            simulate: Arc::new(|world| Box::new(Sandbox::new(world))),
            prepare: Arc::new(|profile| Box::new(rampcheck_core::Painter::new(profile))),
            generate: Arc::new(Generated::by_core),
            allocations: None,
            retouch_art: None,
            measured: Arc::default(),
        }
    }
}

impl Subject {
    /// A game of one's own. `launch` makes a new one; each thread keeps up to two at a time.
    pub fn new(
        declaration: Declaration,
        launch: impl Fn() -> Result<Box<dyn Game>, GameError> + Send + Sync + 'static,
    ) -> Self {
        Self {
            declaration: declaration.into(),
            launch: Some(Arc::new(launch)),
            is_foreign: true,
            ..Self::default()
        }
    }

    /// The core with another painter.
    pub fn with_painter<P: Painter + 'static>(self) -> Self {
        Self {
            is_foreign: true,
            ..self.preparing(|profile| Box::new(P::prepare(profile)))
        }
    }

    /// Lets `pure-frames` count allocations. Only an executable can install the allocator that
    /// this needs.
    pub fn counting_allocations(self, counter: fn(&mut dyn FnMut()) -> u64) -> Self {
        Self {
            allocations: Some(counter),
            ..self
        }
    }

    /// What the game says of itself.
    pub fn declaration(&self) -> &Declaration {
        &self.declaration
    }

    /// Whether it offers the second tier: the core's world, masks and owners.
    pub fn has_internals(&self) -> bool {
        self.launch.is_none()
    }

    /// Whether it has any code that the `rampcheck` command has not.
    pub fn is_foreign(&self) -> bool {
        self.is_foreign
    }

    /// A new game, which shares nothing with any other.
    pub fn launch(&self) -> Result<Box<dyn Game>, GameError> {
        match &self.launch {
            Some(launch) => launch(),
            None => Ok(Box::new(CoreGame::alone(self))),
        }
    }

    /// A scenario's view of this game, with the defaults filled in.
    pub fn view_of(&self, scenario: &Scenario) -> View {
        let camera = scenario.camera;
        let may_build = |step: &&Step| {
            matches!(
                step,
                Step::Ramp { .. } | Step::Preview { .. } | Step::Gesture(_)
            )
        };
        let building = scenario.steps.iter().filter(may_build).collect_vec();
        if !self.has_internals() {
            let cells = building
                .into_iter()
                .flat_map(|&step| cells_of(step))
                .collect_vec();
            let projection = &self.declaration.projection;
            return camera.view_of_cells(projection, scenario.start.map(), &cells);
        }
        if camera.corner.is_some() || building.is_empty() {
            return camera.view(&scenario.start);
        }
        // A subject that panics is reported when the case is played, not when it is framed.
        let played = caught(|| camera.view(scenario.play(self, usize::MAX).0.world()));
        played.unwrap_or_else(|_| camera.view(&scenario.start))
    }

    pub(crate) fn preparing(
        self,
        prepare: impl Fn(&Profile) -> Box<dyn Painter> + Send + Sync + 'static,
    ) -> Self {
        Self {
            prepare: Arc::new(prepare),
            measured: Arc::default(),
            ..self
        }
    }

    pub(crate) fn start(&self, world: World) -> State {
        State((self.simulate)(world))
    }

    pub(crate) fn painter(&self, profile: &Profile) -> Box<dyn Painter> {
        (self.prepare)(profile)
    }

    pub(crate) fn silhouettes(&self) -> &Silhouettes {
        let measure = || painter::measure(&mut *self.painter(&Profile::default()));
        self.measured.silhouettes.get_or_init(measure)
    }

    /// The painter's art, if it offers it.
    pub(crate) fn swatches(&self) -> Option<&Swatches> {
        let fetch = || {
            let mut swatches = Swatches::new(self.painter(&Profile::default()).pieces()?);
            if let Some(retouch) = self.retouch_art {
                retouch(&mut swatches);
            }
            Some(swatches)
        };
        self.measured.swatches.get_or_init(fetch).as_ref()
    }

    /// A conclusion about the painter alone. It is worked out once for each type and key.
    pub(crate) fn once<T: Clone + Send + 'static>(&self, key: usize, work: impl Fn() -> T) -> T {
        let lock = self.measured.conclusions.lock();
        let mut conclusions = lock.unwrap_or_else(PoisonError::into_inner);
        let entry = conclusions.entry((TypeId::of::<T>(), key));
        let known = entry
            .or_insert_with(|| Box::new(work()))
            .downcast_ref::<T>();
        known.expect("the key holds the type").clone()
    }
}

impl Scenario {
    /// The core's game after the first `count` steps, and the result of each.
    pub fn play(&self, subject: &Subject, count: usize) -> (State, Vec<Result<(), Refusal>>) {
        let mut state = subject.start(self.start.clone());
        let steps = self.steps.iter().take(count);
        let results = steps.map(|&step| state.apply(step)).collect();
        (state, results)
    }
}
