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
    let mut hunt = Hunt::new(subject);
    hunt.seed = seed;
    hunt.jobs = NonZero::new(jobs).unwrap();
    hunt.run(|_| true)
}

pub fn run() {
    let mut on_one = Vec::new();
    let mut on_two = Vec::new();
    for seed in SEEDS {
        on_one.push(hunt(core(), seed, 1).seconds);
        on_two.push(hunt(core(), seed, 2).seconds);
    }
    let speedup = median(on_one.iter().zip(&on_two).map(|(one, two)| one / two));
    let on_one = median(on_one);
    let on_two = median(on_two);
    println!("a default hunt: {on_one:.1} s on one core, {on_two:.1} s on two");
    println!("two cores against one: {speedup:.2}×");
}

/// The cases and the time, with every invariant on two threads, until each fault is found and
/// shrunk.
pub fn faults() {
    let mut rows = Vec::new();
    let mut times = Vec::new();
    let mut misnamed = 0;
    for fault in all_faults() {
        let reports = SEEDS.map(|seed| hunt(fault.plant(core()), seed, 2));
        let mut other_names = Vec::from_iter(reports.iter().map(reported_name));
        other_names.retain(|&name| name != fault.invariant);
        let most_cases = reports.iter().map(|report| report.tally.cases).max();
        let seconds = reports.each_ref().map(|report| report.seconds);
        misnamed += other_names.len();
        times.extend(seconds);
        rows.push(vec![
            fault.name.into(),
            most_cases.unwrap_or_default().to_string(),
            format!("{:.2}", median(seconds)),
            format!("{:.2}", slowest(&seconds)),
            other_names.join(" "),
        ]);
    }
    let header = [
        "fault",
        "most cases",
        "median s",
        "slowest",
        "reported as another",
    ];
    println!("{}", table(&header, 1..4, rows.into_iter()));

    let hunts = times.len();
    let slow = times.iter().filter(|&&time| time >= 1.0).count();
    let slowest = slowest(&times);
    println!("\n{hunts} hunts, {misnamed} of them under another name, {slow} of a second or more");
    println!("median {:.2} s, slowest {slowest:.2} s", median(times));
}

fn reported_name(report: &Report) -> &'static str {
    match &report.failure {
        Some(failure) => failure.violation.invariant,
        None => "MISSED",
    }
}

fn slowest(times: &[f64]) -> f64 {
    times.iter().copied().fold(0.0, f64::max)
}
