//! Planted faults: realistic bugs, wrapped around the core. Invariants can't tell whether one is
//! on.
//!
//! They show that each invariant can fail, and what its failure looks like. They are no measure of
//! what the suite finds, since they were written with the invariants in sight.

mod game;
mod painter;
mod terrain;

use crate::oracle::terrain::{Generate, Generated};
use crate::subject::Subject;
use game::{FaultyGame, GameBug};
use painter::{FaultyPainter, PainterBug};
use rampcheck_core::terrain::Recipe;
use std::sync::Arc;

/// One named bug.
pub struct Fault {
    /// Its name on the command line.
    pub name: &'static str,
    /// The invariant that it is reported under, and that catches it even alone.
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
    let groups = [
        game::scene::FAULTS,
        game::steps::FAULTS,
        game::saves::FAULTS,
        game::masks::FAULTS,
        painter::coverage::FAULTS,
        painter::placement::FAULTS,
        painter::art::FAULTS,
        painter::frames::FAULTS,
        terrain::FAULTS,
    ];
    groups.into_iter().flatten()
}

impl Fault {
    /// The fault with this name.
    pub fn named(name: &str) -> Option<&'static Self> {
        faults().find(|fault| fault.name == name)
    }

    /// The subject with this bug in it.
    ///
    /// # Panics
    /// If the subject is not built on the core, since nothing would be planted.
    pub fn plant(&self, mut subject: Subject) -> Subject {
        assert!(
            subject.has_internals(),
            "a fault can be planted only in the core"
        );
        let sound = subject.clone();
        match self.bug {
            Bug::Game(bug) => {
                subject.simulate =
                    Arc::new(move |world| Box::new(FaultyGame::new(sound.start(world), bug)));
            }
            Bug::Painter(bug) => {
                subject =
                    subject.preparing(move |art| Box::new(FaultyPainter::new(&sound, art, bug)));
                subject.retouch_art = bug.art;
            }
            Bug::Terrain(bug) => {
                subject.generate = Arc::new(move |recipe| bug(&*sound.generate, recipe));
            }
        }
        subject
    }
}
