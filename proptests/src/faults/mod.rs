//! Planted faults: realistic bugs, wrapped around a subject at one of its seams. Invariants can't tell whether one is on.

mod game;
mod game_wrapper;
mod painter;
mod painter_wrapper;
mod scene;
mod terrain;

use crate::Subject;
use crate::oracle::terrain::{Generate, Generated};
use game_wrapper::{GameBug, Tampered};
use painter_wrapper::{PainterBug, Smudged};
use rampcheck_core::terrain::Recipe;

/// One named bug.
pub struct Fault {
    /// Its name on the command line.
    pub name: &'static str,
    /// The invariant that catches it, even alone.
    pub invariant: &'static str,
    /// What it does.
    pub story: &'static str,
    bug: Bug,
}

#[derive(Clone, Copy)]
enum Bug {
    Game(GameBug),
    Painter(PainterBug),
    /// Stands in for the terrain function, and may call the real one.
    Terrain(fn(&Generate, &Recipe) -> Generated),
}

/// Every fault.
pub fn faults() -> impl Iterator<Item = &'static Fault> {
    [
        scene::FAULTS,
        game::FAULTS,
        painter::FAULTS,
        terrain::FAULTS,
    ]
    .into_iter()
    .flatten()
}

impl Fault {
    /// The fault with this name.
    pub fn named(name: &str) -> Option<&'static Self> {
        faults().find(|fault| fault.name == name)
    }

    /// The subject with this bug in it.
    pub fn plant(&self, subject: Subject) -> Subject {
        let sound = subject.clone();
        match self.bug {
            Bug::Game(bug) => {
                subject.with_game(move |world| Box::new(Tampered::new(sound.game(world), bug)))
            }
            Bug::Painter(bug) => {
                subject.with_painter_fn(move |art| Box::new(Smudged::new(&sound, art, bug)))
            }
            Bug::Terrain(bug) => {
                subject.with_terrain(move |recipe| bug(&|recipe| sound.terrain(recipe), recipe))
            }
        }
    }
}
