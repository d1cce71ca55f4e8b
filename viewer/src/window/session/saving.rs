//! Saving, loading and exporting.

use super::{Notice, Session};
use rampcheck_core::Step;
use rampcheck_proptests::Player;
use rampcheck_proptests::files::FileError;

impl Session {
    /// Only the core's saves can start a scenario, so only they are written to a file.
    pub(super) fn save(&mut self) -> Notice {
        self.drop_drags();
        if !self.timeline.subject().has_internals() {
            self.record(Step::Save)?;
            return Ok("Saved, until the window closes.".into());
        }
        self.files.save(&self.timeline.ask(Player::save)?)?;
        self.record(Step::Save)?;
        Ok(format!("Saved {}.", self.files.slot.display()))
    }

    pub(super) fn load(&mut self) -> Notice {
        self.drop_drags();
        if !self.timeline.subject().has_internals() {
            self.record(Step::Load)?;
            return Ok("Loaded.".into());
        }
        let bytes = self.files.load()?;
        if self.timeline.has_saved(&bytes) {
            self.record(Step::Load)?;
        } else {
            let started = self.timeline.start_from(&bytes);
            started.map_err(FileError::at(&self.files.slot))?;
            self.inspector.forget();
        }
        Ok(format!("Loaded {}.", self.files.slot.display()))
    }

    pub(super) fn export(&self) -> Notice {
        let scenario = self.timeline.so_far(self.viewport.view());
        let path = self.files.export(&scenario)?;
        Ok(format!("Wrote {}.", path.display()))
    }
}
