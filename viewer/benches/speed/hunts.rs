//! How fast cases are checked, and faults found.

use crate::median;
use crate::table::table;
use rampcheck_proptests::{Hunt, Report, Subject, faults as all_faults};
use std::num::NonZero;

const SEEDS: [u64; 3] = [101, 102, 103];

fn core() -> Subject {
    Subject::default().counting_allocations(|work| allocation_counter::measure(work).count_total)
}

fn hunt(subject: Subject, seed: u64, jobs: usize) -> Report {
    let jobs = NonZero::new(jobs).unwrap();
    Hunt {
        seed,
        jobs,
        ..Hunt::new(subject)
    }
    .run(|_| true)
}

pub fn run() {
    let rounds = SEEDS.map(|seed| [1, 2].map(|jobs| hunt(core(), seed, jobs).seconds));
    let on_one = median(rounds.map(|[one, _]| one));
    let on_two = median(rounds.map(|[_, two]| two));
    println!("a default hunt: {on_one:.1} s on one core, {on_two:.1} s on two");
    println!(
        "two cores against one: {:.2}×",
        median(rounds.map(|[one, two]| one / two))
    );
}

/// The cases and the time, with every invariant on two threads, until each fault is found and
/// shrunk.
pub fn faults() {
    let mut rows = Vec::new();
    let mut times = Vec::new();
    let mut misnamed = 0;
    for fault in all_faults() {
        let reports = SEEDS.map(|seed| hunt(fault.plant(core()), seed, 2));
        let named = |report: &Report| {
            report
                .failure
                .as_ref()
                .map(|failure| failure.violation.invariant)
        };
        let others: Vec<_> = reports
            .iter()
            .map(named)
            .filter(|&name| name != Some(fault.invariant))
            .collect();
        let most_cases = reports
            .iter()
            .map(|report| report.tally.cases)
            .max()
            .unwrap_or_default();
        let seconds = reports.each_ref().map(|report| report.seconds);
        misnamed += others.len();
        times.extend(seconds);
        rows.push(vec![
            fault.name.into(),
            most_cases.to_string(),
            format!("{:.2}", median(seconds)),
            format!("{:.2}", seconds.into_iter().fold(0.0, f64::max)),
            others
                .iter()
                .map(|name| name.unwrap_or("MISSED"))
                .collect::<Vec<_>>()
                .join(" "),
        ]);
    }
    println!(
        "{}",
        table(
            &[
                "fault",
                "most cases",
                "median s",
                "slowest",
                "reported as another"
            ],
            1..4,
            rows.into_iter()
        )
    );
    let slowest = times.iter().copied().fold(0.0, f64::max);
    let slow = times.iter().filter(|&&time| time >= 1.0).count();
    println!(
        "\n{} hunts, {misnamed} of them under another name, {slow} of a second or more",
        times.len()
    );
    println!("median {:.2} s, slowest {slowest:.2} s", median(times));
}
