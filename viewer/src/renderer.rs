//! Paints a game's frames as fast as it can be done.

use crate::strips::StripPainter;
use rampcheck_core::{Frame, Profile, Sprites, View};
use rampcheck_proptests::Player;
use rampcheck_proptests::seam::GameError;
use std::num::NonZero;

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
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        Self::Parallel {
            painter: StripPainter::new(art, cores),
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

// Not in `strips.rs`, which the benchmarks also compile, with no test harness.
#[cfg(test)]
mod tests {
    use crate::strips::StripPainter;
    use rampcheck_core::terrain::{Recipe, Terrain};
    use rampcheck_core::{
        Cell, Frame, Painter, Profile, Region, Sandbox, Size, Sprites, View, World, Zoom,
    };

    #[test]
    fn any_number_of_threads_paints_what_one_painter_does() {
        let region = Region::new(Cell::new(-40, -40), 80, 80).unwrap();
        let map = Terrain::generate(&Recipe::new(1, region)).map();
        let game = Sandbox::new(World::new(map, 0));
        let profile = Profile::default();
        let mut sprites = Sprites::new();
        let mut expected = Frame::default();
        let mut actual = Frame::default();
        for threads in [0, 1, 2, 3, 7] {
            let mut painter = StripPainter::new(&profile, threads);
            for (width, height, percent) in [(1, 1, 100), (1501, 1003, 173), (8192, 51, 25)] {
                let mut view = View::new(Size::clamped(width, height));
                view.zoom = Zoom::clamped(percent);
                let scene = game.scene(&view, &mut sprites);
                Painter::new(&profile).paint(&scene, &view, &mut expected);
                painter.paint(&scene, &view, &mut actual);
                assert!(actual == expected, "{threads} threads, {view:?}");
            }
        }
    }
}
