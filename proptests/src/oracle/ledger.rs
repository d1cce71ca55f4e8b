//! What can be known of a game that has its own rules: only which steps it accepted.

use super::geometry::{Ends, are_neighbours, link_between, shifted};
use rampcheck_core::{Cell, Link, Map, Step};
use std::sync::Arc;

/// Two cells between which a game may be drawing a ramp.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PossibleRamp {
    pub ends: Ends,
    /// Its link, for as long as it is certainly there, whole, and a ramp as the manual means one.
    pub link: Option<Link>,
}

/// What a game made of a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Acceptance {
    Accepted,
    Refused,
}

/// What a release would have to buy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purchase {
    Nothing,
    Ramp(Ends),
    /// Games differ on whether a preview outlives a refused one, another command or a load.
    Unknown,
}

/// The accepted steps of a game, as far as they bear on ramps.
pub struct Ledger {
    map: Arc<Map>,
    ramps: Vec<PossibleRamp>,
    saved: Vec<PossibleRamp>,
    /// Every preview since the last release or cancel. Any of them may be showing.
    previews: Vec<Ends>,
    /// The accepted preview, if nothing but ticks has come since.
    fresh_preview: Option<Ends>,
}

impl Ledger {
    pub fn new(map: Arc<Map>) -> Self {
        Self {
            map,
            ramps: Vec::new(),
            saved: Vec::new(),
            previews: Vec::new(),
            fresh_preview: None,
        }
    }

    /// The previews that may be showing.
    pub fn previews(&self) -> &[Ends] {
        &self.previews
    }

    /// The ramps that were bought, and the previews.
    pub fn possible_ramps(&self) -> Vec<PossibleRamp> {
        let mut ramps = self.ramps.clone();
        for &ends in &self.previews {
            ramps.push(PossibleRamp { ends, link: None });
        }
        ramps
    }

    /// Whether a link is certainly a whole ramp.
    pub fn has(&self, link: Link) -> bool {
        self.ramps.iter().any(|ramp| ramp.link == Some(link))
    }

    /// Each whole ramp that is joined by the one on its positive side.
    pub fn joined(&self) -> impl Iterator<Item = Link> {
        let links = self.ramps.iter().filter_map(|ramp| ramp.link);
        links.filter(|&link| self.has(shifted(link, 1)))
    }

    /// What a release that gets this answer amounts to.
    pub fn purchase(&self, acceptance: Acceptance) -> Purchase {
        let is_accepted = acceptance == Acceptance::Accepted;
        match self.fresh_preview {
            Some(ends) => Purchase::Ramp(ends),
            None if is_accepted && !self.previews.is_empty() => Purchase::Unknown,
            None => Purchase::Nothing,
        }
    }

    pub fn note(&mut self, step: Step, acceptance: Acceptance) {
        let is_accepted = acceptance == Acceptance::Accepted;
        if is_accepted {
            self.note_accepted(step);
        }
        match step {
            Step::Preview { from, to } => {
                let ends = Ends { from, to };
                self.previews.push(ends);
                self.fresh_preview = is_accepted.then_some(ends);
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
            Step::Ramp { from, to } => self.add_bought(Ends { from, to }),
            Step::Release => self.add_released(),
            Step::Remove { at } => self.stop_judging(at),
            Step::Save => self.saved.clone_from(&self.ramps),
            Step::Load => self.ramps.clone_from(&self.saved),
            _ => {}
        }
    }

    fn add_released(&mut self) {
        if let Some(ends) = self.fresh_preview {
            self.add_bought(ends);
            return;
        }
        // The release may have bought any of them.
        for ends in self.previews.clone() {
            self.add(ends, None);
        }
    }

    fn add_bought(&mut self, ends: Ends) {
        let Ends { from, to } = ends;
        let is_taken = |cell| self.ramps.iter().any(|ramp| ramp.ends.contains(cell));
        let is_judged = self.is_one_level_up_or_down(from, to) && !is_taken(from) && !is_taken(to);
        let link = is_judged.then(|| link_between(&self.map, from, to));
        self.add(ends, link);
    }

    fn add(&mut self, ends: Ends, link: Option<Link>) {
        // Nobody can say what two ramps on one cell should look like, so neither is judged.
        for end in ends {
            self.stop_judging(end);
        }
        self.ramps.push(PossibleRamp { ends, link });
    }

    fn stop_judging(&mut self, cell: Cell) {
        for ramp in &mut self.ramps {
            if ramp.ends.contains(cell) {
                ramp.link = None;
            }
        }
    }

    fn is_one_level_up_or_down(&self, from: Cell, to: Cell) -> bool {
        let levels = self.map.levels();
        let (Some(start), Some(end)) = (levels.get(from), levels.get(to)) else {
            return false;
        };
        are_neighbours(from, to) && start.0.abs_diff(end.0) == 1
    }
}
