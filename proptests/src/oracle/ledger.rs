//! What can be known of a game that has its own rules: only which steps it accepted.

use super::geometry::{are_neighbours, axis_between, shifted};
use rampcheck_core::{Cell, Link, Map, Step};
use std::sync::Arc;

/// Two cells between which a game may be drawing a ramp.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Works {
    pub ends: [Cell; 2],
    /// Its link, for as long as it is certainly there, whole, and a ramp as the manual means one.
    pub link: Option<Link>,
}

/// What a release would have to buy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purchase {
    Nothing,
    Ramp([Cell; 2]),
    /// Games differ on whether a preview outlives a refused one, another command or a load.
    Unknown,
}

/// The accepted steps of a game, as far as they bear on ramps.
pub struct Ledger {
    map: Arc<Map>,
    works: Vec<Works>,
    saved: Vec<Works>,
    /// Every preview since the last release or cancel. Any of them may be showing.
    previews: Vec<[Cell; 2]>,
    /// The accepted preview, if nothing but ticks has come since.
    fresh_preview: Option<[Cell; 2]>,
}

impl Ledger {
    pub fn new(map: Arc<Map>) -> Self {
        Self {
            map,
            works: Vec::new(),
            saved: Vec::new(),
            previews: Vec::new(),
            fresh_preview: None,
        }
    }

    /// The previews that may be showing.
    pub fn previews(&self) -> &[[Cell; 2]] {
        &self.previews
    }

    /// The ramps that were bought, and the previews.
    pub fn works(&self) -> Vec<Works> {
        let previews = self.previews.iter().map(|&ends| Works { ends, link: None });
        self.works.iter().copied().chain(previews).collect()
    }

    /// Whether a link is certainly a whole ramp.
    pub fn has(&self, link: Link) -> bool {
        self.works.iter().any(|works| works.link == Some(link))
    }

    /// Each whole ramp that is joined by the one on its positive side.
    pub fn joined(&self) -> impl Iterator<Item = Link> {
        let links = self.works.iter().filter_map(|works| works.link);
        links.filter(|&link| self.has(shifted(link, 1)))
    }

    /// What a release that gets this answer amounts to.
    pub fn purchase(&self, is_accepted: bool) -> Purchase {
        match self.fresh_preview {
            Some(ends) => Purchase::Ramp(ends),
            None if is_accepted && !self.previews.is_empty() => Purchase::Unknown,
            None => Purchase::Nothing,
        }
    }

    pub fn note(&mut self, step: Step, is_accepted: bool) {
        if is_accepted {
            self.note_accepted(step);
        }
        match step {
            Step::Preview { from, to } => {
                self.previews.push([from, to]);
                self.fresh_preview = is_accepted.then_some([from, to]);
            }
            Step::Release | Step::Cancel => {
                self.previews.clear();
                self.fresh_preview = None;
            }
            Step::Tick { .. } => {}
            _ => self.fresh_preview = None,
        }
    }

    fn note_accepted(&mut self, step: Step) {
        match step {
            Step::Ramp { from, to } => self.add([from, to], self.link_between(from, to)),
            Step::Release => match self.fresh_preview {
                Some([from, to]) => self.add([from, to], self.link_between(from, to)),
                None => {
                    for ends in self.previews.clone() {
                        self.add(ends, None);
                    }
                }
            },
            Step::Remove { at } => {
                self.stop_judging(at);
            }
            Step::Save => self.saved.clone_from(&self.works),
            Step::Load => self.works.clone_from(&self.saved),
            _ => {}
        }
    }

    /// Nobody can say what two ramps on one cell should look like, so neither is judged.
    fn add(&mut self, ends: [Cell; 2], link: Option<Link>) {
        let overlaps = ends.map(|end| self.stop_judging(end));
        let link = link.filter(|_| overlaps == [false; 2]);
        self.works.push(Works { ends, link });
    }

    /// Returns whether any ramp ends on the cell.
    fn stop_judging(&mut self, cell: Cell) -> bool {
        let mut is_taken = false;
        for works in &mut self.works {
            if works.ends.contains(&cell) {
                works.link = None;
                is_taken = true;
            }
        }
        is_taken
    }

    fn link_between(&self, from: Cell, to: Cell) -> Option<Link> {
        let a = from.min(to);
        let b = from.max(to);
        let levels = [self.map.levels().get(a)?, self.map.levels().get(b)?];
        if !are_neighbours(a, b) || levels[0].0.abs_diff(levels[1].0) != 1 {
            return None;
        }
        let axis = axis_between(a, b);
        Some(Link { a, axis, levels })
    }
}
