//! Painters that are already prepared.

use super::{Painter, Subject};
use rampcheck_core::{Profile, Sprites};
use std::cell::RefCell;

/// Room for a hunt's pool of art and the invariants' own.
const MAX_PAINTERS: usize = 16;

/// A subject's painters, one for each road art that has been asked for.
pub struct Easel {
    pub subject: Subject,
    /// The one that was used last comes last.
    painters: RefCell<Vec<(Profile, Box<dyn Painter>)>>,
    sprites: RefCell<Sprites>,
}

impl Easel {
    pub fn new(subject: Subject) -> Self {
        Self {
            subject,
            painters: RefCell::default(),
            sprites: Sprites::new().into(),
        }
    }

    /// Lends the painter of some art, and a list for scenes.
    pub fn lend<T>(
        &self,
        art: &Profile,
        work: impl FnOnce(&mut dyn Painter, &mut Sprites) -> T,
    ) -> T {
        let mut painters = self.painters.borrow_mut();
        // It is taken out while it works, so that a painter which panics is not used again.
        let known = painters.iter().rposition(|(prepared, _)| prepared == art);
        let (art, mut painter) = match known {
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
}
