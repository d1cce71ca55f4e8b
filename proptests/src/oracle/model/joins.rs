//! Which ramps join: those that are whole, and the same link but for one cell sideways.

use super::Model;
use crate::oracle::geometry::{DIRECTIONS, JoinedSides, ends, neighbour, shifted};
use rampcheck_core::{Cell, Link, RampId};

/// A built or previewed ramp, with the masks that it should have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExpectedRamp {
    /// Its id; for the preview, the id that it would get.
    pub id: RampId,
    pub link: Link,
    /// Its joins without the preview.
    pub committed: JoinedSides,
    /// Its joins with it.
    pub effective: JoinedSides,
    pub is_preview: bool,
}

impl Model {
    /// Every ramp that should be drawn, by id.
    pub fn ramps(&self) -> impl Iterator<Item = ExpectedRamp> {
        let built = (0..self.world.record.ramps.len()).map(|id| self.built_ramp(id));
        built.chain(self.previewed_ramp())
    }

    /// The ramp or preview that ends on a cell.
    pub fn ramp_at(&self, cell: Cell) -> Option<ExpectedRamp> {
        if let Some(id) = self.world.ramp_at(cell) {
            return Some(self.built_ramp(id));
        }
        if ends(self.shown_preview()?.link).contains(cell) {
            return self.previewed_ramp();
        }
        None
    }

    /// The ramps on some cells, and those that lie beside them.
    pub(super) fn ramps_affected_by(&self, cells: &[Cell]) -> Vec<ExpectedRamp> {
        let mut ramps = Vec::new();
        for &cell in cells {
            ramps.extend(self.ramp_at(cell));
            for direction in DIRECTIONS {
                if let Some(ramp) = self.ramp_at(neighbour(cell, direction))
                    && is_beside(ramp.link, cell)
                {
                    ramps.push(ramp);
                }
            }
        }
        ramps.sort_by_key(|ramp| ramp.id);
        ramps.dedup();
        ramps
    }

    fn built_ramp(&self, id: usize) -> ExpectedRamp {
        self.with_masks(id, self.world.link(id))
    }

    fn previewed_ramp(&self) -> Option<ExpectedRamp> {
        let link = self.shown_preview()?.link;
        Some(self.with_masks(self.preview_id(), link))
    }

    fn preview_id(&self) -> usize {
        self.world.record.ramps.len()
    }

    fn with_masks(&self, id: usize, link: Link) -> ExpectedRamp {
        let mut ramp = ExpectedRamp {
            id: RampId(id as u16),
            link,
            committed: JoinedSides::NEITHER,
            effective: JoinedSides::NEITHER,
            is_preview: id == self.preview_id(),
        };
        if self.world.is_broken(link) {
            return ramp;
        }
        let negative = shifted(link, -1);
        let positive = shifted(link, 1);
        ramp.committed = JoinedSides {
            negative: self.is_built_and_whole(negative),
            positive: self.is_built_and_whole(positive),
        };
        let previewed = self.shown_preview().map(|preview| preview.link);
        ramp.effective = JoinedSides {
            negative: ramp.committed.negative || previewed == Some(negative),
            positive: ramp.committed.positive || previewed == Some(positive),
        };
        ramp
    }

    fn is_built_and_whole(&self, link: Link) -> bool {
        let built = self.world.ramp_at(link.a).map(|id| self.world.link(id));
        built == Some(link) && !self.world.is_broken(link)
    }
}

fn is_beside(link: Link, cell: Cell) -> bool {
    ends(shifted(link, -1)).contains(cell) || ends(shifted(link, 1)).contains(cell)
}
