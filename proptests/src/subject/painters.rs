//! A cache of painters, since one is slow to prepare.

use super::{Painter, Subject};
use rampcheck_core::{Profile, Sprites};
use std::cell::RefCell;

/// Room for a hunt's pool of art and the invariants' own.
const CAPACITY: usize = 16;

struct Prepared {
    art: Profile,
    painter: Box<dyn Painter>,
}

/// A subject's painters, one for each road art that has been asked for.
pub struct Painters {
    pub subject: Subject,
    /// The least recently used comes first.
    prepared: RefCell<Vec<Prepared>>,
    sprites: RefCell<Sprites>,
}

impl Painters {
    pub fn new(subject: Subject) -> Self {
        Self {
            subject,
            prepared: RefCell::default(),
            sprites: Sprites::new().into(),
        }
    }

    /// Lends the painter of some art, and a buffer for the sprites of its scenes.
    pub fn lend<T>(
        &self,
        art: &Profile,
        work: impl FnOnce(&mut dyn Painter, &mut Sprites) -> T,
    ) -> T {
        let mut prepared = self.prepared.borrow_mut();
        // It is taken out while it works, so that a painter which panics is not used again.
        let mut lent = match prepared.iter().rposition(|known| known.art == *art) {
            Some(index) => prepared.remove(index),
            None => Prepared {
                art: art.clone(),
                painter: self.subject.painter(art),
            },
        };
        let result = work(&mut *lent.painter, &mut self.sprites.borrow_mut());
        if prepared.len() == CAPACITY {
            prepared.remove(0);
        }
        prepared.push(lent);
        result
    }
}
