//! What one thread keeps between cases.

use super::player::Pool;
use super::{CoreGame, Player, Subject, caught};
use crate::oracle::picture::RoadTextures;
use crate::scenario::Scenario;
use crate::seam::GameError;
use rampcheck_core::Profile;
use std::cell::RefCell;
use std::rc::Rc;

/// Room for a hunt's pool of art.
const MAX_ROAD_TEXTURES: usize = 12;

/// A subject, with the painters or processes that have been started for it.
pub struct Rig {
    subject: Subject,
    /// Holds the painters, if the subject is the core.
    core: Option<CoreGame>,
    pool: Pool,
    road_textures: RefCell<Vec<Rc<RoadTextures>>>,
}

impl Rig {
    /// A rig with nothing prepared yet.
    pub fn new(subject: Subject) -> Self {
        Self {
            core: subject.has_internals().then(|| CoreGame::alone(&subject)),
            subject,
            pool: Pool::default(),
            road_textures: RefCell::default(),
        }
    }

    /// What is being checked.
    pub fn subject(&self) -> &Subject {
        &self.subject
    }

    /// A game at the start of a scenario, after it has painted the scenario's earlier frames.
    pub fn player(&self, scenario: &Scenario) -> Result<Player, GameError> {
        let mut player = self.idle_player(scenario)?;
        for earlier in &scenario.earlier {
            player.restart(earlier)?;
            for &step in &earlier.steps {
                player.answer(step)?.ok();
            }
            player.frame(&self.subject().view_of(earlier))?;
        }
        player.restart(scenario)?;
        Ok(player)
    }

    /// A game in a scenario's art, which has yet to be started.
    pub(crate) fn idle_player(&self, scenario: &Scenario) -> Result<Player, GameError> {
        if let Some(core) = &self.core {
            return Ok(Player::of_core(core.in_art(&scenario.art), &self.pool));
        }
        let pooled = self.pool.borrow_mut().pop();
        let game = match pooled {
            Some(game) => game,
            None => caught(|| self.subject.launch()).map_err(GameError::Unusable)??,
        };
        Ok(Player::of_other(game, &self.pool))
    }

    /// The ramps that the painter makes of some road art, if it offers its art.
    pub(crate) fn road_textures(&self, art: &Profile) -> Option<Rc<RoadTextures>> {
        self.subject.textures()?;
        let mut known = self.road_textures.borrow_mut();
        if let Some(textures) = known.iter().find(|textures| textures.profile == *art) {
            return Some(Rc::clone(textures));
        }
        let pieces = self.subject.painter(art).pieces()?;
        if known.len() == MAX_ROAD_TEXTURES {
            known.remove(0);
        }
        known.push(RoadTextures::new(art.clone(), pieces).into());
        known.last().cloned()
    }
}
