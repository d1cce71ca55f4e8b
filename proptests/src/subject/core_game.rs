//! The built-in core, behind the seam.

use super::painters::Painters;
use super::{Painter, State, Subject, one_cell_map};
use crate::seam::{Game, GameError};
use rampcheck_core::{
    Cell, Frame, Map, Owner, Profile, Scene, ScreenPixel, Sprites, Step, View, World,
};
use std::rc::Rc;
use std::sync::Arc;

/// More than any play can spend.
const AMPLE_FUNDS: u64 = 1 << 40;

/// A game of the core in some road art. A clone is cheap: it shares its art and its painters, and
/// its state until either plays.
#[derive(Clone)]
pub struct CoreGame {
    pub state: Rc<State>,
    pub art: Rc<Profile>,
    painters: Rc<Painters>,
}

impl CoreGame {
    /// A game with painters of its own, on a single cell until it is started.
    pub(super) fn alone(subject: &Subject) -> Self {
        Self {
            state: subject.start(World::new(one_cell_map(), 0)).into(),
            art: Rc::default(),
            painters: Painters::new(subject.clone()).into(),
        }
    }

    /// The same game, for a painter that has painted nothing yet.
    pub fn with_new_painter(&self) -> Self {
        Self {
            painters: Painters::new(self.painters.subject.clone()).into(),
            ..self.clone()
        }
    }

    /// The same game in other road art.
    pub fn in_art(&self, art: &Profile) -> Self {
        Self {
            art: art.clone().into(),
            ..self.clone()
        }
    }

    pub(super) fn start_from(&mut self, world: World) {
        self.state = self.painters.subject.start(world).into();
    }

    /// Another game for the same painter.
    pub fn with_state(&self, state: State) -> Self {
        Self {
            state: state.into(),
            ..self.clone()
        }
    }

    pub fn state_mut(&mut self) -> &mut State {
        Rc::make_mut(&mut self.state)
    }

    pub fn with_painter<T>(&self, work: impl FnOnce(&mut dyn Painter, &mut Sprites) -> T) -> T {
        self.painters.lend(&self.art, work)
    }

    pub fn with_scene<T>(
        &self,
        view: &View,
        work: impl FnOnce(&mut dyn Painter, &Scene) -> T,
    ) -> T {
        self.with_painter(|painter, sprites| work(painter, &self.state.scene(view, sprites)))
    }

    pub fn paint(&self, view: &View) -> Frame {
        let mut frame = Frame::default();
        self.with_scene(view, |painter, scene| {
            painter.paint(scene, view, &mut frame)
        });
        frame
    }

    pub fn paint_owners(&self, view: &View) -> Frame<Owner> {
        let mut frame = Frame::default();
        self.with_scene(view, |painter, scene| {
            painter.paint_owners(scene, view, &mut frame)
        });
        frame
    }

    pub fn pick_owner(&self, view: &View, at: ScreenPixel) -> Owner {
        self.with_scene(view, |painter, scene| painter.pick(scene, view, at))
    }
}

fn refused(reason: impl ToString) -> GameError {
    GameError::Refused(reason.to_string())
}

impl Game for CoreGame {
    fn start(&mut self, map: &Arc<Map>) -> Result<(), GameError> {
        self.start_from(World::new(Arc::clone(map), AMPLE_FUNDS));
        Ok(())
    }

    fn frame(&mut self, view: &View) -> Result<Frame, GameError> {
        Ok(self.paint(view))
    }

    fn play(&mut self, step: Step) -> Result<(), GameError> {
        self.state_mut().apply(step).map_err(refused)
    }

    fn pick(&mut self, view: &View, at: ScreenPixel) -> Result<Option<Cell>, GameError> {
        match self.pick_owner(view, at) {
            Owner::Top(cell) | Owner::Face(cell, _) => Ok(Some(cell)),
            _ => Ok(None),
        }
    }

    fn save(&mut self) -> Result<Vec<u8>, GameError> {
        Ok(self.state.save())
    }

    fn load(&mut self, bytes: &[u8]) -> Result<(), GameError> {
        self.state_mut().load(bytes).map_err(refused)
    }
}
