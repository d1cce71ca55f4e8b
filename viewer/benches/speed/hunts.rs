//! How fast cases are checked, and faults found.

use crate::median;
use rampcheck_proptests::report::table;
use rampcheck_proptests::{Hunt, Invariant, Maps, Subject};
use std::num::NonZero;

/// The uniform generators are given up on after this many cases, which is then what they count for.
const UNIFORM_CASES: u64 = 2_000;

fn hunt(seed: u64, jobs: usize) -> Hunt {
    let subject = Subject::default()
        .counting_allocations(|work| allocation_counter::measure(work).count_total);
    Hunt {
        seed,
        jobs: NonZero::new(jobs).unwrap(),
        ..Hunt::new(subject)
    }
}

pub fn run() {
    let rate = |seed, jobs| {
        let report = hunt(seed, jobs).run(|_| true);
        report.tally.cases as f64 / report.seconds
    };
    let rounds: Vec<_> = (101..104)
        .map(|seed| [rate(seed, 1), rate(seed, 2)])
        .collect();
    println!(
        "one core: {:.0} cases a second",
        median(rounds.iter().map(|round| round[0]))
    );
    println!(
        "two cores: {:.2}× that",
        median(rounds.iter().map(|round| round[1] / round[0]))
    );
}

/// For ten seeds: the cases and the time, on one thread, until each fault is found by its own invariant and shrunk.
pub fn faults() {
    let (mut rows, mut all_times, mut savings, mut worst) =
        (Vec::new(), Vec::new(), Vec::new(), 0.0f64);
    for fault in rampcheck_proptests::faults() {
        let run = |seed, maps, cases| {
            let usual = hunt(seed, 1);
            let invariants = Vec::from_iter(Invariant::named(fault.invariant));
            Hunt {
                subject: fault.plant(usual.subject.clone()),
                invariants,
                maps,
                cases,
                ..usual
            }
            .run(|_| true)
        };
        let aimed: Vec<_> = (1..=10)
            .map(|seed| run(seed, Maps::Generated, 500))
            .collect();
        assert!(
            aimed.iter().all(|report| report.failure.is_some()),
            "{} got through 500 cases",
            fault.name
        );
        let (cases, times) = (
            aimed.iter().map(|it| it.tally.cases as f64),
            aimed.iter().map(|it| it.seconds),
        );
        let uniform =
            median((1..=3).map(|seed| run(seed, Maps::Uniform, UNIFORM_CASES).tally.cases as f64));
        let (most, slowest) = (
            cases.clone().fold(0.0, f64::max),
            times.clone().fold(0.0, f64::max),
        );
        let capped = if uniform == UNIFORM_CASES as f64 {
            "≥"
        } else {
            ""
        };
        let (usual, usual_time) = (median(cases), median(times.clone()));
        let figures = [
            usual.to_string(),
            most.to_string(),
            format!("{capped}{uniform}"),
            format!("{usual_time:.3}"),
            format!("{slowest:.3}"),
        ];
        rows.push([fault.name.into()].into_iter().chain(figures).collect());
        all_times.extend(times);
        savings.push(uniform / usual);
        worst = worst.max(most);
    }
    println!(
        "{}",
        table(
            &[
                "fault",
                "median cases",
                "most",
                "uniform",
                "median s",
                "slowest"
            ],
            1..6,
            rows.into_iter()
        )
    );
    let slowest = all_times.iter().copied().fold(0.0, f64::max);
    println!(
        "\nmost cases {worst}; median {:.3} s, slowest {slowest:.3} s",
        median(all_times)
    );
    println!(
        "uniform generators need at least {:.0}× the cases at the median",
        median(savings)
    );
}
