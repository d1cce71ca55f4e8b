//! Paints a game's frames as fast as it can be done.

use crate::strips::StripPainter;
use rampcheck_core::{Frame, Profile, Sprites, View};
use rampcheck_proptests::Player;
use rampcheck_proptests::seam::GameError;

pub enum Renderer {
    /// The game paints for itself, so that its bugs show.
    Game,
    /// The sound core's scene is painted on all cores.
    Parallel {
        painter: StripPainter,
        sprites: Sprites,
    },
}

impl Renderer {
    pub fn parallel(art: &Profile) -> Self {
        Self::Parallel {
            painter: StripPainter::new(art),
            sprites: Sprites::default(),
        }
    }

    pub fn paint(
        &mut self,
        player: &mut Player,
        view: &View,
        frame: &mut Frame,
    ) -> Result<(), GameError> {
        if let Self::Parallel { painter, sprites } = self
            && let Some(state) = player.state()
        {
            painter.paint(&state.scene(view, sprites), view, frame);
        } else {
            *frame = player.frame(view)?;
        }
        Ok(())
    }
}
