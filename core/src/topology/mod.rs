//! Which links join. This is derived from the links alone and is never saved.

mod link;
#[cfg(test)]
mod tests;

pub use link::{Link, Mask, Side, Site};

use rustc_hash::FxHashMap;

/// A link's mask without and with the preview.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Masks {
    /// Counts built links only.
    pub committed: Mask,
    /// Counts an accepted preview too. This is what is drawn.
    pub effective: Mask,
}

/// The masks of a set of eligible links and at most one preview. Every operation is O(1).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Topology {
    committed: FxHashMap<Link, Mask>,
    preview: Option<Link>,
}

impl Topology {
    /// The topology of these eligible links, whatever their order.
    pub(crate) fn new(eligible: impl IntoIterator<Item = Link>) -> Self {
        let mut topology = Self::default();
        for link in eligible {
            topology.set_eligible(link, true);
        }
        topology
    }

    /// Lets a link join its neighbours, or stops it. At most three committed masks change.
    pub(crate) fn set_eligible(&mut self, link: Link, eligible: bool) {
        for side in Side::ALL {
            if let Some(mask) = self.committed.get_mut(&link.beside(side)) {
                *mask = mask.with(side.opposite(), eligible);
            }
        }
        if eligible {
            self.committed.insert(link, self.neighbours(link));
        } else {
            self.committed.remove(&link);
        }
    }

    /// Shows an accepted preview, or none.
    pub(crate) fn set_preview(&mut self, preview: Option<Link>) {
        self.preview = preview;
    }

    /// The preview that is shown.
    pub fn preview(&self) -> Option<Link> {
        self.preview
    }

    /// The masks of a built link. One that is not eligible stands alone.
    pub fn masks(&self, link: Link) -> Masks {
        let Some(&committed) = self.committed.get(&link) else {
            return Masks::default();
        };
        let previewed = |side| self.preview == Some(link.beside(side));
        Masks {
            committed,
            effective: Mask::from_fn(|side| committed.has(side) || previewed(side)),
        }
    }

    /// The sides on which a link would join built ones. That is the mask of a preview.
    pub fn neighbours(&self, link: Link) -> Mask {
        Mask::from_fn(|side| self.committed.contains_key(&link.beside(side)))
    }
}
