//! Hunts on the real core, and what makes them repeatable.

use crate::{failures, subject};
use itertools::Itertools;
use rampcheck_proptests::generators::STATES;
use rampcheck_proptests::{Fault, Hunt, Report};
use std::num::NonZero;

#[test]
fn every_invariant_holds_from_a_fresh_seed() {
    let report = Hunt::new(subject()).assert_holds(failures());
    for count in report.tally.counts {
        assert!(
            count.checked > 0,
            "seed {:?}: {} checked nothing",
            report.seed,
            count.invariant.name
        );
    }
}

#[test]
fn cases_reach_every_state_at_least_as_often_as_its_floor() {
    let tally = Hunt {
        seed: 11,
        cases: 10_000,
        invariants: Vec::new(),
        ..Hunt::new(subject())
    }
    .run(|_| true)
    .tally;
    for (state, reached) in STATES.iter().zip(tally.states) {
        assert!(
            reached * 1_000 >= state.floor * tally.cases,
            "{}: {reached} of {}",
            state.name,
            tally.cases
        );
    }
}

fn counts(report: &Report) -> Vec<u64> {
    report
        .tally
        .counts
        .iter()
        .map(|count| count.checked)
        .chain(report.tally.states)
        .chain([report.tally.cases])
        .collect()
}

#[test]
fn threads_change_neither_the_counts_nor_the_failure() {
    let faulty = Fault::named("stale-after-repair-and-load")
        .unwrap()
        .plant(subject());
    let hunt = |seed, jobs| {
        Hunt {
            seed,
            jobs: NonZero::new(jobs).unwrap(),
            ..Hunt::new(faulty.clone())
        }
        .run(|_| true)
    };
    // The threads race only if the failure comes after their first cases.
    let (seed, alone) = (0..20)
        .map(|seed| (seed, hunt(seed, 1)))
        .find(|(_, alone)| alone.tally.cases > 10)
        .unwrap();
    let many = hunt(seed, 5);
    assert_eq!(counts(&alone), counts(&many));
    assert_eq!(
        alone.failure.unwrap().to_string(),
        many.failure.unwrap().to_string()
    );
}

#[test]
fn shards_split_the_cases_exactly() {
    let whole = Hunt {
        seed: 3,
        cases: 101,
        ..Hunt::new(subject())
    };
    let shards = ["1/3", "2/3", "3/3"].map(|shard| Hunt {
        shard: shard.parse().unwrap(),
        ..whole.clone()
    });
    assert!(shards.iter().flat_map(Hunt::indices).sorted().eq(0..101));
    let parts = shards.iter().map(|shard| counts(&shard.run(|_| true)));
    let sums = parts.reduce(|sum, more| sum.iter().zip(more).map(|(a, b)| a + b).collect());
    assert_eq!(sums, Some(counts(&whole.run(|_| true))));
}

#[test]
fn a_hunt_that_is_stopped_reports_what_it_has_done() {
    let hunt = Hunt {
        seed: 4,
        cases: u64::MAX,
        ..Hunt::new(subject())
    };
    assert_eq!(
        counts(&hunt.run(|done| done < 7)),
        counts(&Hunt { cases: 7, ..hunt }.run(|_| true))
    );
}
