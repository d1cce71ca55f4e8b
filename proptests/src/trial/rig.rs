//! What one thread keeps between cases.

use crate::{Game, Painter, Subject};
use rampcheck_core::*;
use std::cell::RefCell;

/// Room for a hunt's pool of art and the invariants' own.
const MAX_PAINTERS: usize = 24;

/// A subject, and painters that are already prepared.
pub struct Rig {
    /// What is being checked.
    pub subject: Subject,
    /// How many times `pure-frames` paints a frame again.
    pub repeats: u32,
    painters: RefCell<Vec<(Profile, Box<dyn Painter>)>>,
    sprites: RefCell<Sprites>,
}

impl Rig {
    /// A rig with nothing prepared yet.
    pub fn new(subject: Subject) -> Self {
        Self {
            subject,
            repeats: 2,
            painters: RefCell::default(),
            sprites: Sprites::new().into(),
        }
    }

    /// Lends the painter of some art, and a list for scenes.
    pub fn with_painter<T>(
        &self,
        art: &Profile,
        work: impl FnOnce(&mut dyn Painter, &mut Sprites) -> T,
    ) -> T {
        let mut painters = self.painters.borrow_mut();
        // Taken out while it works, so that a painter which panics is not used again.
        let (art, mut painter) = match painters.iter().rposition(|(prepared, _)| prepared == art) {
            Some(index) => painters.remove(index),
            None => (art.clone(), self.subject.painter(art)),
        };
        let result = work(&mut *painter, &mut self.sprites.borrow_mut());
        if painters.len() == MAX_PAINTERS {
            painters.remove(0);
        }
        painters.push((art, painter));
        result
    }

    /// Lends the painter of some art, and a game's scene.
    pub fn with_scene<T>(
        &self,
        game: &dyn Game,
        art: &Profile,
        view: &View,
        work: impl FnOnce(&mut dyn Painter, &Scene) -> T,
    ) -> T {
        self.with_painter(art, |painter, sprites| {
            work(painter, &game.scene(view, sprites))
        })
    }

    /// Paints a game in some art.
    pub fn paint(&self, game: &dyn Game, art: &Profile, view: &View) -> Frame {
        let mut frame = Frame::default();
        self.with_scene(game, art, view, |painter, scene| {
            painter.paint(scene, view, &mut frame)
        });
        frame
    }
}
