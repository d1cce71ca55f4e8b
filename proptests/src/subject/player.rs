//! One game being played, whichever tier it offers.

use super::{CoreGame, Painter, Rig, State, caught};
use crate::Scenario;
use crate::seam::{Game, GameError};
use rampcheck_core::{Cell, Frame, Owner, Refusal, Scene, ScreenPixel, Step, View};
use std::cell::RefCell;
use std::rc::Rc;

/// Games that offer only the seam, and are not in use. Such a game is slow to launch.
pub(super) type Pool = Rc<RefCell<Vec<Box<dyn Game>>>>;

/// Why a game refused a step.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refused {
    /// One of the core's rules.
    #[error(transparent)]
    Rule(Refusal),
    /// Another game's own words.
    #[error("{0}")]
    Said(String),
}

/// A game that was started on a scenario's map. A panic in it comes back as an error.
pub struct Player {
    /// It is gone once the game has failed.
    game: Option<Tier>,
    /// The last save of a game that offers only the seam. The core has a slot of its own.
    slot: Option<Vec<u8>>,
    frames: u64,
    pool: Pool,
}

enum Tier {
    Core(Box<CoreGame>),
    SeamOnly(Box<dyn Game>),
}

impl Rig {
    /// A game at the start of a scenario, after it has painted the scenario's earlier frames.
    pub fn player(&self, scenario: &Scenario) -> Result<Player, GameError> {
        let mut player = self.idle_player(scenario)?;
        for earlier in &scenario.earlier {
            player.restart(earlier)?;
            for &step in &earlier.steps {
                player.play(step)?.ok();
            }
            player.frame(&self.subject().view_of(earlier))?;
        }
        player.restart(scenario)?;
        Ok(player)
    }

    /// A game in a scenario's art, which has yet to be started.
    pub(crate) fn idle_player(&self, scenario: &Scenario) -> Result<Player, GameError> {
        let pooled = self.pool.borrow_mut().pop();
        let game = match (&self.core, pooled) {
            (Some(core), _) => Tier::Core(core.in_art(&scenario.art).into()),
            (None, Some(game)) => Tier::SeamOnly(game),
            (None, None) => {
                let launched = caught(|| self.subject().launch());
                Tier::SeamOnly(launched.map_err(GameError::Unusable)??)
            }
        };
        Ok(Player {
            game: Some(game),
            slot: None,
            frames: 0,
            pool: Rc::clone(&self.pool),
        })
    }
}

impl Player {
    /// Goes back to the start of a scenario, with the same process or painter.
    pub fn restart(&mut self, scenario: &Scenario) -> Result<(), GameError> {
        self.slot = None;
        self.ask(|game| match game {
            Tier::Core(core) => {
                core.state = core.easel.subject.start(scenario.start.clone()).into();
                Ok(())
            }
            Tier::SeamOnly(game) => game.start(scenario.start.map()),
        })
    }

    /// Plays a step. The inner result says whether the game accepted it.
    pub fn play(&mut self, step: Step) -> Result<Result<(), String>, GameError> {
        Ok(self.answer(step)?.map_err(|reason| reason.to_string()))
    }

    pub(crate) fn answer(&mut self, step: Step) -> Result<Result<(), Refused>, GameError> {
        if self.core().is_some() {
            return self.ask(|game| match game {
                Tier::Core(core) => Ok(core.state_mut().apply(step).map_err(Refused::Rule)),
                Tier::SeamOnly(_) => unreachable!("it is the core"),
            });
        }
        let answer = match (step, self.slot.clone()) {
            (Step::Save, _) => self.save().map(|bytes| self.slot = Some(bytes)),
            (Step::Load, Some(bytes)) => self.load(&bytes),
            (Step::Load, None) => Err(GameError::Refused(Refusal::NoSave.to_string())),
            _ => self.ask(|game| game.seam().play(step)),
        };
        match answer {
            Err(GameError::Refused(reason)) => Ok(Err(Refused::Said(reason))),
            other => other.map(Ok),
        }
    }

    /// Paints a frame.
    pub fn frame(&mut self, view: &View) -> Result<Frame, GameError> {
        self.frames += 1;
        let frame = self.ask(|game| game.seam().frame(view))?;
        if frame.size() == view.size {
            return Ok(frame);
        }
        let [wanted, painted] = [view.size, frame.size()].map(|it| (it.width(), it.height()));
        Err(GameError::Unusable(format!(
            "the game was asked for a frame of {}×{}, and painted one of {}×{}",
            wanted.0, wanted.1, painted.0, painted.1
        )))
    }

    /// The cell that a pixel shows.
    pub fn pick(&mut self, view: &View, at: ScreenPixel) -> Result<Option<Cell>, GameError> {
        self.ask(|game| game.seam().pick(view, at))
    }

    /// The bytes of a save.
    pub fn save(&mut self) -> Result<Vec<u8>, GameError> {
        self.ask(|game| game.seam().save())
    }

    /// Replaces the game with a saved one.
    pub fn load(&mut self, bytes: &[u8]) -> Result<(), GameError> {
        self.ask(|game| game.seam().load(bytes))
    }

    /// The core's state, if the game offers the second tier.
    pub fn state(&self) -> Option<&State> {
        self.core().map(|core| &*core.state)
    }

    /// The owner of each pixel, if the game offers the second tier and does not panic.
    pub fn owners(&self, view: &View) -> Option<Frame<Owner>> {
        let core = self.core()?;
        caught(|| core.paint_owners(view)).ok()
    }

    /// Lends the painter and the scene of a view, on the same terms.
    pub fn with_scene<T>(
        &self,
        view: &View,
        work: impl FnOnce(&mut dyn Painter, &Scene) -> T,
    ) -> Option<T> {
        let core = self.core()?;
        caught(|| core.with_scene(view, work)).ok()
    }

    pub(crate) fn core(&self) -> Option<&CoreGame> {
        match &self.game {
            Some(Tier::Core(core)) => Some(core),
            _ => None,
        }
    }

    /// The bytes that the last `save` step wrote, unless the game is the core.
    pub(crate) fn slot(&self) -> Option<&[u8]> {
        self.slot.as_deref()
    }

    /// How many frames it has been asked for.
    pub(crate) fn frames(&self) -> u64 {
        self.frames
    }

    fn ask<T>(
        &mut self,
        request: impl FnOnce(&mut Tier) -> Result<T, GameError>,
    ) -> Result<T, GameError> {
        let Some(game) = &mut self.game else {
            return Err(GameError::Failed("had already failed".into()));
        };
        let answer = caught(|| request(game)).unwrap_or_else(|panic| Err(GameError::Failed(panic)));
        let has_failed = matches!(answer, Err(GameError::Failed(_) | GameError::Unusable(_)));
        if has_failed && matches!(game, Tier::SeamOnly(_)) {
            self.game = None;
        }
        answer
    }
}

impl Tier {
    fn seam(&mut self) -> &mut dyn Game {
        match self {
            Self::Core(core) => &mut **core,
            Self::SeamOnly(game) => &mut **game,
        }
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        if let Some(Tier::SeamOnly(game)) = self.game.take() {
            self.pool.borrow_mut().push(game);
        }
    }
}
