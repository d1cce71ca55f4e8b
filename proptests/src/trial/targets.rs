//! What is looked at: after a step, all that it changed; at the end, everything built.

use super::knowledge::Knowledge;
use super::{Played, Playthrough, tiles};
use crate::oracle::geometry::{ends, shifted};
use crate::oracle::ledger::Ledger;
use crate::oracle::model::{ExpectedRamp, Model};
use crate::scenario::{Scenario, cells_of};
use itertools::{Itertools, iproduct};
use rampcheck_core::{Cell, Link, Step, Turn, View};

/// What a shot will show. A long list of these is cheap, where one of shots is not.
#[derive(Clone, Copy)]
pub(crate) enum Target {
    Own(View),
    Cell(Cell),
    Ramp(ExpectedRamp),
    /// A link, and the one that is joined to its positive side.
    Pair(Link),
    Courier(usize, Turn),
}

/// How many of a case's targets are looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Thoroughness {
    Everything,
    /// A few of each kind, spread evenly, which keeps a hunt's large cases cheap.
    Spread,
    /// Two of each kind at most, where a crowd of couriers makes every frame slow.
    Sparse,
    /// The case's own view, and no other.
    OwnView,
}

/// How many targets of each kind are "a few", after a step and at the end.
const FEW_CHANGES: usize = 1;
const FEW_MOVED_COURIERS: usize = 2;
const FEW_RAMPS: usize = 10;
const FEW_COURIERS: usize = 16;
/// Another game's frames are slow.
const FEW_PAIRS_OF_ANOTHER_GAME: usize = 3;

impl Thoroughness {
    /// What a hunt looks at in a case.
    pub fn of_hunt(scenario: &Scenario) -> Self {
        const CROWD: usize = 256;
        let is_courier = |step: &&Step| matches!(step, Step::Courier { .. });
        let added = scenario.steps.iter().filter(is_courier).count();
        if scenario.start.couriers().len() + added > CROWD {
            Self::Sparse
        } else {
            Self::Spread
        }
    }

    /// The targets of no more than about this many steps are looked at.
    fn most_steps(self) -> usize {
        match self {
            Self::Everything => usize::MAX,
            Self::Spread => 32,
            Self::Sparse | Self::OwnView => 3,
        }
    }

    /// All of some targets, or at most `few` of them, the last included.
    fn choose(self, targets: impl Iterator<Item = Target>, few: usize) -> Vec<Target> {
        let targets = targets.collect_vec();
        let most = match self {
            Self::Everything => usize::MAX,
            Self::Spread => few,
            Self::Sparse => few.min(2),
            Self::OwnView => return Vec::new(),
        };
        if targets.len() <= most {
            return targets;
        }
        // An odd stride can't fall into step with a pattern that repeats at a power of two.
        let stride = targets.len().div_ceil(most) | 1;
        targets.into_iter().rev().step_by(stride).collect()
    }
}

impl Playthrough<'_> {
    /// All that a step should have changed.
    pub fn targets_after(&self, played: &Played, thoroughness: Thoroughness) -> Vec<Target> {
        let steps = self.scenario.steps.len();
        let stride = steps.div_ceil(thoroughness.most_steps());
        if !self.position().is_multiple_of(stride) {
            return Vec::new();
        }
        let model = match &self.knowledge {
            Knowledge::Rules(model) => model,
            Knowledge::Accepted(ledger) => {
                return thoroughness.choose(pairs_touched(ledger, played), FEW_CHANGES);
            }
        };
        let changed = &played.prediction;
        let cells = changed.cells.iter().copied().map(Target::Cell);
        let mut targets = thoroughness.choose(cells, FEW_CHANGES);
        // When the case's own steps end, `all_targets` is about to give the ramps anyway.
        if self.position() != self.own_steps {
            let ramps = || changed.ramps.iter().copied();
            targets.extend(thoroughness.choose(ramps().map(Target::Ramp), FEW_CHANGES));
            targets.extend(thoroughness.choose(pairs(ramps()), FEW_CHANGES));
        }
        let moved = distinct_couriers(model, changed.couriers.iter().copied());
        let couriers = moved.map(|id| Target::Courier(id, self.view.turn));
        targets.extend(thoroughness.choose(couriers, FEW_MOVED_COURIERS));
        targets
    }

    /// The case's own view, and every ramp, joined pair and courier.
    pub fn all_targets(&self, thoroughness: Thoroughness) -> Vec<Target> {
        let own = tiles(self.judged_view());
        let mut targets = own.into_iter().map(Target::Own).collect_vec();
        let model = match &self.knowledge {
            Knowledge::Rules(model) => model,
            Knowledge::Accepted(ledger) => {
                let pairs = ledger.joined().map(Target::Pair);
                targets.extend(thoroughness.choose(pairs, FEW_PAIRS_OF_ANOTHER_GAME));
                return targets;
            }
        };
        let ids = distinct_couriers(model, 0..model.world.record.couriers.len());
        let couriers = iproduct!(ids, Turn::ALL).map(|(id, turn)| Target::Courier(id, turn));
        targets.extend(thoroughness.choose(model.ramps().map(Target::Ramp), FEW_RAMPS));
        targets.extend(thoroughness.choose(pairs(model.ramps()), FEW_RAMPS));
        targets.extend(thoroughness.choose(couriers, FEW_COURIERS));
        // A profile must be drawn even if the roads came with a save, and lie outside the view.
        if thoroughness == Thoroughness::Everything && !self.scenario.art.is_empty() {
            targets.extend(first_road_of_each_tile(model).map(Target::Cell));
        }
        targets
    }
}

/// A pair for each ramp that is joined on its positive side.
fn pairs(ramps: impl Iterator<Item = ExpectedRamp>) -> impl Iterator<Item = Target> {
    let joined = ramps.filter(|ramp| ramp.effective.positive);
    joined.map(|ramp| Target::Pair(ramp.link))
}

/// Another game's pairs that end on a cell of the step, or of the preview before it.
fn pairs_touched(ledger: &Ledger, played: &Played) -> impl Iterator<Item = Target> {
    let previewed = played.preview_before.into_iter().flatten();
    let named = previewed.chain(cells_of(played.step)).collect_vec();
    let is_touched = move |&link: &Link| {
        let mut cells = ends(link).into_iter().chain(ends(shifted(link, 1)));
        cells.any(|cell| named.contains(&cell))
    };
    ledger.joined().filter(is_touched).map(Target::Pair)
}

/// Couriers in the very same place would get the very same view, which shows the last of them.
fn distinct_couriers(
    model: &Model,
    ids: impl DoubleEndedIterator<Item = usize>,
) -> impl Iterator<Item = usize> {
    ids.rev().unique_by(|&id| {
        let courier = model.world.record.couriers[id];
        let hop = courier.hop.map(|hop| (hop.direction, hop.progress));
        (courier.at, hop)
    })
}

fn first_road_of_each_tile(model: &Model) -> impl Iterator<Item = Cell> {
    let mut first_by_mask = [None; 16];
    for cell in model.world.record.map.region().cells() {
        if model.world.is_paved(cell) {
            let mask = model.world.exits()[cell];
            first_by_mask[usize::from(mask)].get_or_insert(cell);
        }
    }
    first_by_mask.into_iter().flatten()
}
