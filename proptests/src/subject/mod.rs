//! What is being checked: any game behind the [seam](crate::seam), or the built-in core.
//!
//! The core speaks the seam like any other game, and offers its internals on top of that: its
//! world, its masks and the owner of each pixel. It still does with a [`Painter`] of one's own.
//!
//! A [`Subject`] is shared by all threads, and says how to start a game. Each thread has a [`Rig`],
//! which keeps painters and processes from case to case, and hands out a [`Player`] for each game.

mod admission;
mod conclusions;
mod core_game;
mod framing;
mod measured;
mod painter;
mod painters;
mod panics;
mod player;
mod rig;
mod state;

pub use painter::Painter;
pub use panics::caught;
pub use player::Player;
pub use rig::Rig;
pub use state::State;

pub(crate) use conclusions::{Facts, ShapeFlaw};
pub(crate) use core_game::CoreGame;
pub(crate) use player::Refused;
pub(crate) use state::Simulation;

use crate::oracle::picture::Textures;
use crate::oracle::terrain::{Generate, Generated};
use crate::scenario::Scenario;
use crate::seam::{Declaration, Game, GameError};
use measured::Measured;
use rampcheck_core::{Cell, Grid, Ground, Level, Map, Profile, Refusal, Region, Sandbox, World};
use std::sync::Arc;

type AllocationCounter = fn(&mut dyn FnMut()) -> u64;
type Launch = dyn Fn() -> Result<Box<dyn Game>, GameError> + Send + Sync;
type Simulate = dyn Fn(World) -> Box<dyn Simulation> + Send + Sync;
type Prepare = dyn Fn(&Profile) -> Box<dyn Painter> + Send + Sync;

/// What is being checked. The default is rampcheck's own core.
#[derive(Clone)]
pub struct Subject {
    declaration: Arc<Declaration>,
    /// Makes a game that offers only the seam. With none, the parts below are the game.
    launch: Option<Arc<Launch>>,
    is_foreign: bool,
    pub(crate) simulate: Arc<Simulate>,
    prepare: Arc<Prepare>,
    pub(crate) generate: Arc<Generate<'static>>,
    pub(crate) allocations: Option<AllocationCounter>,
    /// Lets a planted fault be in the art itself.
    pub(crate) retouch_art: Option<fn(&mut Textures)>,
    measured: Arc<Measured>,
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

    /// Lets `pure-frames` count allocations. `counter` runs its argument, and returns how many that
    /// made on this thread. Only an executable can install the allocator that this needs.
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

    /// Whether it offers the core's world, masks and owners.
    pub fn has_internals(&self) -> bool {
        self.launch.is_none()
    }

    /// Whether it runs a user's code, so that the `rampcheck` command can't replay it alone.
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
}

impl Scenario {
    /// The core's game after the first `count` steps, and the result of each.
    pub fn play(&self, subject: &Subject, count: usize) -> (State, Vec<Result<(), Refusal>>) {
        let mut state = subject.start(self.start.clone());
        let mut results = Vec::new();
        for &step in self.steps.iter().take(count) {
            results.push(state.apply(step));
        }
        (state, results)
    }
}

/// One cell of land at the origin, on level 0.
fn one_cell_map() -> Map {
    let region = Region::new(Cell::default(), 1, 1).expect("one cell is a region");
    Map::new(Grid::filled(region, Level(0)), |_| Ground::Land)
}
