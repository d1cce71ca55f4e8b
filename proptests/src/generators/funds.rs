//! What a case starts with: ample funds, few, a fortune, or just the price of one of its steps.

use super::magnitudes::magnitude;
use crate::Scenario;
use crate::oracle::model::{Model, ModelPointer};
use crate::subject::caught;
use proptest::prelude::{Just, Strategy, any, prop_oneof};
use proptest::sample::Index;
use rampcheck_core::{Record, Step, World};

const RAMP_PRICE: u64 = 40;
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

impl Funds {
    pub fn any() -> impl Strategy<Value = Self> {
        let exact = (
            any::<Index>(),
            prop_oneof![2 => Just(0), 2 => Just(-1), 1 => Just(1i64)],
        );
        prop_oneof![
            26 => Just(Self::Ample),
            2 => (0..260u64).prop_map(Self::Fixed),
            3 => magnitude(256..=u64::MAX).prop_map(Self::Fixed),
            8 => exact.prop_map(|(purchase, slack)| Self::Exact { purchase, slack }),
            2 => magnitude(1..=u64::MAX).prop_map(Self::Late),
        ]
    }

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
    let mut pointer = ModelPointer::new();
    let mut thresholds = Vec::new();
    for command in scenario
        .steps
        .iter()
        .filter_map(|&step| pointer.command(step))
    {
        let before = model.world.record.funds;
        model.play(command);
        let funds = model.world.record.funds;
        if funds < before {
            thresholds.push(u64::MAX - funds);
        } else if matches!(command, Step::Preview { .. }) && model.shown_preview().is_some() {
            thresholds.push(u64::MAX - funds + RAMP_PRICE);
        }
    }
    thresholds
}
