//! One view of the game, and the frames of it that invariants share.

use super::knowledge::Knowledge;
use super::{Internals, Playthrough, Stop, Violation};
use crate::oracle::geometry::shown;
use crate::oracle::picture::Picture;
use crate::oracle::relief::Relief;
use crate::oracle::sketch::Sketch;
use rampcheck_core::{Frame, Owner, ScreenPixel, View};
use std::cell::OnceCell;

/// A view of the game as it stands. Each of its frames is made when it is first asked for.
pub(crate) struct Shot<'a> {
    pub view: View,
    pub(super) play: &'a Playthrough<'a>,
    colours: OnceCell<Frame>,
    owners: OnceCell<Frame<Owner>>,
    reference: OnceCell<Picture>,
    sketch: OnceCell<Sketch>,
}

impl<'a> Shot<'a> {
    pub(super) fn new(play: &'a Playthrough<'a>, view: View) -> Self {
        Self {
            view,
            play,
            colours: OnceCell::new(),
            owners: OnceCell::new(),
            reference: OnceCell::new(),
            sketch: OnceCell::new(),
        }
    }

    /// The game's colours.
    pub fn colours(&self) -> Result<&Frame, Stop> {
        if let Some(frame) = self.colours.get() {
            return Ok(frame);
        }
        let frame = self.play.player().frame(&self.view)?;
        Ok(self.colours.get_or_init(|| frame))
    }

    pub(super) fn was_painted(&self) -> bool {
        self.colours.get().is_some()
    }

    /// The game's owners.
    pub fn owners(&self, core: &Internals) -> &Frame<Owner> {
        let paint = || core.game.paint_owners(&self.view);
        self.owners.get_or_init(paint)
    }

    /// What the core should show, by its rules.
    pub fn reference(&self, core: &Internals) -> &Picture {
        self.reference.get_or_init(|| core.reference(self.view))
    }

    /// What another game must show, whatever its art. There is none for the core.
    pub fn sketch(&self) -> Option<&Sketch> {
        let Knowledge::Accepted(ledger) = &self.play.knowledge else {
            return None;
        };
        let sketch = || Sketch::new(&self.relief(), ledger, self.view);
        Some(self.sketch.get_or_init(sketch))
    }

    /// The terrain as the view sees it.
    pub fn relief(&self) -> Relief<'a> {
        self.play.relief(&self.view)
    }

    /// What a pixel should show. Of another game, only the terrain is known.
    pub fn expected_owner(&self, at: ScreenPixel) -> Owner {
        if let Some(core) = self.play.internals() {
            return self.reference(&core).owners[at];
        }
        let relief = self.relief();
        relief.owner(relief.hit(shown(&self.view, at)))
    }

    /// A violation that marks some pixels.
    pub fn marked(
        &self,
        sentence: impl Into<String>,
        pixels: impl IntoIterator<Item = ScreenPixel>,
    ) -> Result<Violation, Stop> {
        let violation = Violation::new(self.play.position(), sentence);
        Ok(violation.marking(self.view, self.colours()?, pixels))
    }

    /// The same, which also blames whatever the first of the pixels should show.
    pub fn violation(
        &self,
        sentence: impl Into<String>,
        pixels: Vec<ScreenPixel>,
    ) -> Result<Violation, Stop> {
        let owner = pixels.first().map(|&first| self.expected_owner(first));
        let violation = self.marked(sentence, pixels)?;
        Ok(violation.blaming(owner.unwrap_or_default()))
    }
}
