//! What a case starts with: ample funds, few, a fortune, or just the price of one of its steps.

use super::magnitudes::magnitude;
use crate::oracle::model::{Model, ModelPointer, RAMP_PRICE};
use crate::scenario::Scenario;
use crate::subject::caught;
use proptest::prelude::{Just, Strategy, any, prop_oneof};
use proptest::sample::Index;
use rampcheck_core::{Record, Step, World};

/// Prices are worked out only on a map this small, since that takes a play of its own.
const MOST_CELLS: usize = 1 << 14;

#[derive(Clone, Copy, Debug)]
pub enum Funds {
    /// What the draft has.
    Ample,
    Fixed(u64),
    /// Enough for one purchase or preview and all before it, give or take `slack`.
    Exact {
        purchase: Index,
        slack: i64,
    },
    /// Ample, in a world whose clock has run this long.
    Late(u64),
}

pub fn funds() -> impl Strategy<Value = Funds> {
    let slack = prop_oneof![2 => Just(0), 2 => Just(-1), 1 => Just(1i64)];
    let exact = (any::<Index>(), slack);
    prop_oneof![
        26 => Just(Funds::Ample),
        2 => (0..260u64).prop_map(Funds::Fixed),
        3 => magnitude(256..=u64::MAX).prop_map(Funds::Fixed),
        8 => exact.prop_map(|(purchase, slack)| Funds::Exact { purchase, slack }),
        2 => magnitude(1..=u64::MAX).prop_map(Funds::Late),
    ]
}

impl Funds {
    pub fn given_to(self, scenario: Scenario) -> Scenario {
        let record = || scenario.start.record();
        let record = match self {
            Self::Ample => return scenario,
            Self::Fixed(funds) => Record { funds, ..record() },
            Self::Late(ticks) => Record { ticks, ..record() },
            Self::Exact { purchase, slack } => {
                let thresholds = spending(&scenario);
                if thresholds.is_empty() {
                    return scenario;
                }
                let funds = purchase.get(&thresholds).saturating_add_signed(slack);
                Record { funds, ..record() }
            }
        };
        match caught(|| World::from_record(record)) {
            Ok(Ok(start)) => Scenario { start, ..scenario },
            _ => scenario,
        }
    }
}

/// For each purchase and each preview in turn, the funds with which it can just be paid for.
pub(crate) fn spending(scenario: &Scenario) -> Vec<u64> {
    if scenario.region().area() > MOST_CELLS {
        return Vec::new();
    }
    let mut model = Model::new(Record {
        funds: u64::MAX,
        ..scenario.start.record()
    });
    let spent = |model: &Model| u64::MAX - model.world.record.funds;
    let mut pointer = ModelPointer::new();
    let mut thresholds = Vec::new();
    for &step in &scenario.steps {
        let Some(command) = pointer.command(step) else {
            continue;
        };
        let spent_before = spent(&model);
        model.play(command);
        if spent(&model) > spent_before {
            thresholds.push(spent(&model));
        } else if matches!(command, Step::Preview { .. }) && model.shown_preview().is_some() {
            thresholds.push(spent(&model) + RAMP_PRICE);
        }
    }
    thresholds
}
