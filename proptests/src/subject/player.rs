//! One game being played, be it the core or any other.

use super::{CoreGame, Painter, State, caught};
use crate::scenario::Scenario;
use crate::seam::{Game, GameError};
use rampcheck_core::{Cell, Frame, Owner, Refusal, Scene, ScreenPixel, Size, Step, View};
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
    /// A game that offers only the seam is gone once it has failed.
    game: Option<AnyGame>,
    frames_painted: u64,
    /// Where such a game goes when the player is dropped.
    pool: Pool,
}

enum AnyGame {
    Core(CoreGame),
    Other(OtherGame),
}

/// A game that offers only the seam.
struct OtherGame {
    game: Box<dyn Game>,
    /// What the last `save` step wrote. The core keeps that itself.
    slot: Option<Vec<u8>>,
}

impl AnyGame {
    fn seam(&mut self) -> &mut dyn Game {
        match self {
            Self::Core(core) => core,
            Self::Other(other) => &mut *other.game,
        }
    }
}

impl OtherGame {
    fn play(&mut self, step: Step) -> Result<(), GameError> {
        match (step, &self.slot) {
            (Step::Save, _) => {
                self.slot = Some(self.game.save()?);
                Ok(())
            }
            (Step::Load, Some(bytes)) => self.game.load(bytes),
            (Step::Load, None) => Err(GameError::Refused(Refusal::NoSave.to_string())),
            _ => self.game.play(step),
        }
    }
}

impl Player {
    pub(super) fn of_core(core: CoreGame, pool: &Pool) -> Self {
        Self::new(AnyGame::Core(core), pool)
    }

    pub(super) fn of_other(game: Box<dyn Game>, pool: &Pool) -> Self {
        Self::new(AnyGame::Other(OtherGame { game, slot: None }), pool)
    }

    fn new(game: AnyGame, pool: &Pool) -> Self {
        Self {
            game: Some(game),
            frames_painted: 0,
            pool: Rc::clone(pool),
        }
    }

    /// Goes back to the start of a scenario, with the same process or painter.
    pub fn restart(&mut self, scenario: &Scenario) -> Result<(), GameError> {
        self.ask(|game| match game {
            AnyGame::Core(core) => {
                core.start_from(scenario.start.clone());
                Ok(())
            }
            AnyGame::Other(other) => {
                other.slot = None;
                other.game.start(scenario.start.map())
            }
        })
    }

    /// Plays a step. The inner result says whether the game accepted it.
    pub fn play(&mut self, step: Step) -> Result<Result<(), String>, GameError> {
        Ok(self.answer(step)?.map_err(|reason| reason.to_string()))
    }

    /// The same, with a refusal of the core's kept as a value.
    pub(crate) fn answer(&mut self, step: Step) -> Result<Result<(), Refused>, GameError> {
        self.ask(|game| match game {
            AnyGame::Core(core) => Ok(core.state_mut().apply(step).map_err(Refused::Rule)),
            AnyGame::Other(other) => match other.play(step) {
                Ok(()) => Ok(Ok(())),
                Err(GameError::Refused(reason)) => Ok(Err(Refused::Said(reason))),
                Err(error) => Err(error),
            },
        })
    }

    /// Paints a frame.
    pub fn frame(&mut self, view: &View) -> Result<Frame, GameError> {
        self.frames_painted += 1;
        let frame = self.ask(|game| game.seam().frame(view))?;
        if frame.size() == view.size {
            return Ok(frame);
        }
        let text = |size: Size| format!("{}×{}", size.width(), size.height());
        Err(GameError::Unusable(format!(
            "the game was asked for a frame of {}, and painted one of {}",
            text(view.size),
            text(frame.size())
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

    /// The core's state, if the game is the core.
    pub fn state(&self) -> Option<&State> {
        self.core().map(|core| &*core.state)
    }

    /// The owner of each pixel, if the game is the core and does not panic.
    pub fn owners(&self, view: &View) -> Option<Frame<Owner>> {
        let core = self.core()?;
        caught(|| core.paint_owners(view)).ok()
    }

    /// Lends the painter and the scene of a view, if the game is the core and does not panic.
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
            Some(AnyGame::Core(core)) => Some(core),
            _ => None,
        }
    }

    /// The bytes that the last `save` step wrote, unless the game is the core.
    pub(crate) fn slot(&self) -> Option<&[u8]> {
        match &self.game {
            Some(AnyGame::Other(other)) => other.slot.as_deref(),
            _ => None,
        }
    }

    pub(crate) fn frames_painted(&self) -> u64 {
        self.frames_painted
    }

    fn ask<T>(
        &mut self,
        request: impl FnOnce(&mut AnyGame) -> Result<T, GameError>,
    ) -> Result<T, GameError> {
        let Some(game) = &mut self.game else {
            return Err(GameError::Failed("had already failed".into()));
        };
        let answer = caught(|| request(game))
            .map_err(GameError::Failed)
            .flatten();
        let has_failed = matches!(answer, Err(GameError::Failed(_) | GameError::Unusable(_)));
        if has_failed && matches!(game, AnyGame::Other(_)) {
            self.game = None;
        }
        answer
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        if let Some(AnyGame::Other(other)) = self.game.take() {
            self.pool.borrow_mut().push(other.game);
        }
    }
}
