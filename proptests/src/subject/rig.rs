//! What one thread keeps between cases.

use super::player::Pool;
use super::{CoreGame, Subject};
use crate::oracle::picture::RoadSwatches;
use rampcheck_core::Profile;
use std::cell::RefCell;
use std::rc::Rc;

/// Room for a hunt's pool of art.
const MAX_ROAD_SWATCHES: usize = 12;

/// A subject, with the painters or processes that have been started for it.
pub struct Rig {
    subject: Subject,
    /// Holds the painters, if the subject is the core.
    pub(super) core: Option<CoreGame>,
    pub(super) pool: Pool,
    road_swatches: RefCell<Vec<Rc<RoadSwatches>>>,
}

impl Rig {
    /// A rig with nothing prepared yet.
    pub fn new(subject: Subject) -> Self {
        Self {
            core: subject.has_internals().then(|| CoreGame::alone(&subject)),
            subject,
            pool: Pool::default(),
            road_swatches: RefCell::default(),
        }
    }

    /// What is being checked.
    pub fn subject(&self) -> &Subject {
        &self.subject
    }

    /// The ramps that the painter makes of some road art, if it offers its art.
    pub(crate) fn road_swatches(&self, art: &Profile) -> Option<Rc<RoadSwatches>> {
        self.subject.swatches()?;
        let mut known = self.road_swatches.borrow_mut();
        if let Some(swatches) = known.iter().find(|swatches| swatches.profile == *art) {
            return Some(Rc::clone(swatches));
        }
        let pieces = self.subject.painter(art).pieces()?;
        if known.len() == MAX_ROAD_SWATCHES {
            known.remove(0);
        }
        known.push(RoadSwatches::new(art.clone(), pieces).into());
        known.last().cloned()
    }
}
