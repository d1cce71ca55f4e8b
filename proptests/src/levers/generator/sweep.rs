//! Runs every case of an experiment, and adds up what they show.
//!
//! Seeds are taken a few at a time: first their baselines, and then all their other arms. An arm is
//! dropped once it has been compared, unless it shows the failure that will be reported.

use super::case::{Reply, Verdict, baseline};
use super::parallel::try_map;
use super::{Case, Experiment, GeneratorError, Outcome, Pull, Test, Witness, plan};
use crate::levers::{Arm, ArmReport, Note, Settings};
use itertools::Itertools;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Mutex;

/// Large maps get fewer threads, so that the baselines in hand have about this many entities.
const ENTITIES_AT_ONCE: usize = 4_000_000;
/// Reports are added up after this many cases, so that they don't pile up.
const CASES_AT_ONCE: usize = 512;

/// Gives an outcome with no showcase and an unshrunk witness, and the pulls of the first seed.
pub(super) fn sweep(
    experiment: &Experiment,
    first: &Arm,
) -> Result<(Outcome, Vec<(Pull, ArmReport)>), GeneratorError> {
    let room = ENTITIES_AT_ONCE / first.count().max(1);
    let jobs = experiment.jobs.get().min(room.max(1));
    let first_seed = experiment.seed;
    let seeds = (0..experiment.seeds.get()).map(|index| first_seed.wrapping_add(index.into()));
    let failure = FirstFailure::default();
    let mut tally = Tally::default();
    for batch in &seeds.chunks(jobs) {
        let batch: Vec<u64> = batch.collect();
        let baselines = try_map(&batch, jobs, |&seed| {
            if seed == first_seed {
                Ok(first.clone())
            } else {
                baseline(experiment.generator, seed, experiment.region)
            }
        })?;
        let mut tasks = Vec::new();
        for (&seed, baseline) in batch.iter().zip(&baselines) {
            tasks.extend(tasks_of(experiment, seed, baseline));
        }
        for tasks in tasks.chunks(CASES_AT_ONCE) {
            let results = try_map(tasks, jobs, |task| task.run(experiment, &failure))?;
            for (task, result) in tasks.iter().zip(results) {
                tally.add(task, result);
            }
        }
    }
    let mut outcome = tally.outcome;
    tally.pulled.retain(|label, _| !tally.felt.contains(label));
    outcome
        .notes
        .extend(tally.pulled.into_values().map(Note::ChangedNothing));
    let failure = failure.into_inner().expect("no thread has panicked");
    outcome.witness = failure.map(|(_, witness)| witness);
    Ok((outcome, tally.first_pulls))
}

/// The order in which failures are preferred.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    urgency: Urgency,
    seed_index: u64,
    test_index: usize,
}

/// A generator that does not repeat itself seems to have every other problem too, and one whose
/// kinds share a random stream can seldom make a part.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    Repeat,
    Pull,
    Part,
}

type FirstFailure = Mutex<Option<(Rank, Witness)>>;

struct Task<'a> {
    case: Case,
    baseline: &'a Arm,
    rank: Rank,
}

enum Done {
    Compared(Verdict),
    LeftOut(Note),
}

fn tasks_of<'a>(experiment: &Experiment, seed: u64, baseline: &'a Arm) -> Vec<Task<'a>> {
    let mut pulls = experiment.pulls.clone();
    if pulls.is_empty() {
        pulls = plan::each_control(baseline);
    }
    let mut tests = vec![(Urgency::Repeat, Test::Repeat), (Urgency::Part, Test::Part)];
    tests.extend(
        pulls
            .into_iter()
            .map(|pull| (Urgency::Pull, Test::Pull(pull))),
    );
    let task = |(test_index, (urgency, test))| Task {
        case: experiment.case(seed, test),
        baseline,
        rank: Rank {
            urgency,
            seed_index: seed.wrapping_sub(experiment.seed),
            test_index,
        },
    };
    tests.into_iter().enumerate().map(task).collect()
}

impl Task<'_> {
    fn run(&self, experiment: &Experiment, first: &FirstFailure) -> Result<Done, GeneratorError> {
        let arm = match self.case.reply(experiment.generator, self.baseline)? {
            Reply::Usable(arm) => *arm,
            Reply::LeftOut(note) => return Ok(Done::LeftOut(note)),
        };
        let verdict = self.case.judge(self.baseline, &arm, experiment.allowed);
        if let Some(problem) = &verdict.problem {
            let mut first = first.lock().expect("no thread has panicked");
            if first.as_ref().is_none_or(|(rank, _)| self.rank < *rank) {
                let witness = Witness {
                    case: self.case.clone(),
                    problem: problem.clone(),
                    before: self.baseline.clone(),
                    after: arm,
                };
                *first = Some((self.rank, witness));
            }
        }
        Ok(Done::Compared(verdict))
    }
}

#[derive(Default)]
struct Tally {
    outcome: Outcome,
    first_pulls: Vec<(Pull, ArmReport)>,
    /// The pulls that were read back, by label.
    pulled: BTreeMap<String, Settings>,
    /// The labels of those that changed something, on any seed.
    felt: BTreeSet<String>,
}

impl Tally {
    fn add(&mut self, task: &Task, done: Done) {
        let outcome = &mut self.outcome;
        outcome.pulls += usize::from(matches!(task.case.test, Test::Pull(_)));
        let verdict = match done {
            Done::Compared(verdict) => verdict,
            Done::LeftOut(note) => {
                if !outcome.notes.contains(&note) {
                    outcome.notes.push(note);
                }
                return;
            }
        };
        match (&task.case.test, verdict.report) {
            (Test::Pull(pull), Some(report)) => self.add_pull(task, pull, report),
            (Test::Part, _) => {
                outcome.parts += 1;
                outcome.differing_parts += usize::from(verdict.problem.is_some());
            }
            _ => outcome.repeats += usize::from(!task.baseline.is_empty()),
        }
    }

    fn add_pull(&mut self, task: &Task, pull: &Pull, report: ArmReport) {
        self.outcome.effects.add(&task.baseline.seed, &report);
        self.outcome.checks += usize::from(report.is_a_check());
        self.pulled
            .insert(pull.label.clone(), pull.controls.clone());
        if report.is_changed() {
            self.felt.insert(pull.label.clone());
        }
        if task.rank.seed_index == 0 {
            self.first_pulls.push((pull.clone(), report));
        }
    }
}
