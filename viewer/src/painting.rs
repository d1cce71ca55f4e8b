//! Paints a game's frames as fast as it can be done.

use crate::strips::StripPainter;
use rampcheck_core::{Frame, Profile, Sprites, View};
use rampcheck_proptests::Player;
use rampcheck_proptests::seam::GameError;

/// The sound core is painted on all cores. Any other game paints for itself, so that its bugs show.
pub struct Painting {
    strips: Option<StripPainter>,
    sprites: Sprites,
}

impl Painting {
    pub fn new(is_sound_core: bool, art: &Profile) -> Self {
        Self {
            strips: is_sound_core.then(|| StripPainter::new(art)),
            sprites: Sprites::default(),
        }
    }

    pub fn paint(
        &mut self,
        player: &mut Player,
        view: &View,
        frame: &mut Frame,
    ) -> Result<(), GameError> {
        match (&mut self.strips, player.state()) {
            (Some(strips), Some(state)) => {
                strips.paint(&state.scene(view, &mut self.sprites), view, frame)
            }
            _ => *frame = player.frame(view)?,
        }
        Ok(())
    }
}
