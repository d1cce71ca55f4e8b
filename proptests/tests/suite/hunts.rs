//! Hunts on the real core, and what makes them repeatable.

use crate::{failures, subject, with_fault};
use itertools::Itertools;
use rampcheck_proptests::{Hunt, Report};
use std::num::NonZero;

#[test]
fn every_invariant_holds_from_a_fresh_seed() {
    let mut hunt = Hunt::new(subject());
    hunt.cases = 1_000;
    let report = hunt.assert_holds(&failures());
    for count in report.tally.counts {
        assert!(count.checked > 0, "seed {:?}: {count:?}", report.seed);
    }
}

fn counts(report: &Report) -> Vec<u64> {
    let mut counts = vec![report.tally.cases];
    counts.extend(report.tally.counts.iter().map(|count| count.checked));
    let coverage = report.coverage.as_ref().unwrap();
    counts.extend(coverage.states().map(|(_, cases)| cases));
    counts
}

#[test]
fn threads_change_neither_the_counts_nor_the_failure() {
    let faulty = with_fault("cancelled-drag-goes-on");
    let run = |seed, jobs| {
        let mut hunt = Hunt::new(faulty.clone());
        hunt.seed = seed;
        hunt.jobs = NonZero::new(jobs).unwrap();
        hunt.run(|_| true)
    };
    // The threads race only if the failure comes after their first cases.
    let mut runs = (0..20).map(|seed| run(seed, 1));
    let alone = runs.find(|alone| alone.tally.cases > 10).unwrap();
    let many = run(alone.seed.unwrap(), 5);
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
        cases: 41,
        ..Hunt::new(subject())
    };
    let shards = ["1/3", "2/3", "3/3"].map(|shard| Hunt {
        shard: shard.parse().unwrap(),
        ..whole.clone()
    });
    assert!(shards.iter().flat_map(Hunt::indices).sorted().eq(0..41));
    let [first, second, third] = shards.map(|shard| counts(&shard.run(|_| true)));
    let sums = itertools::izip!(first, second, third).map(|(a, b, c)| a + b + c);
    assert_eq!(sums.collect_vec(), counts(&whole.run(|_| true)));
}

#[test]
fn a_hunt_that_is_stopped_reports_what_it_has_done() {
    let endless = Hunt {
        seed: 4,
        cases: u64::MAX,
        ..Hunt::new(subject())
    };
    let stopped = endless.run(|done| done < 7);
    assert!(stopped.is_interrupted);
    let short = Hunt {
        cases: 7,
        ..endless
    };
    assert_eq!(counts(&stopped), counts(&short.run(|_| true)));
}
