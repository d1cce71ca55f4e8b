//! Runs every contrast of an experiment, and adds up what they show.
//!
//! Seeds are taken a few at a time: first their baselines, and then all their other arms. An arm is
//! dropped once it has been compared, unless it shows the failure that will be reported.

use super::contrast::{Contrast, FailingContrast, Outcome, Variation};
use super::totals::Totals;
use super::{Experiment, GeneratorError};
use crate::levers::Arm;
use crate::levers::effect::record;
use crate::parallel::try_map;
use itertools::Itertools;
use std::sync::{Arc, Mutex};

/// Large maps get fewer threads, so that the baselines in hand have about this many entities.
const ENTITIES_AT_ONCE: usize = 4_000_000;
/// Reports are added up after this many contrasts, so that they don't pile up.
const CONTRASTS_AT_ONCE: usize = 512;

/// `first` is the baseline of the first seed.
pub(super) fn sweep(experiment: &Experiment, first: &Arc<Arm>) -> Result<Totals, GeneratorError> {
    let room = ENTITIES_AT_ONCE / first.count().max(1);
    let jobs = experiment.jobs.get().min(room.max(1));
    let baseline_of = |&seed: &u64| {
        if seed == experiment.seed {
            return Ok(Arc::clone(first));
        }
        Ok(Arc::new(
            experiment.generator.baseline(seed, experiment.region)?,
        ))
    };
    let seed_count = experiment.seeds.get();
    let seeds = (0..seed_count).map(|index| experiment.seed.wrapping_add(index.into()));
    let best = Mutex::new(None);
    let mut totals = Totals::default();
    for batch in &seeds.chunks(jobs) {
        let batch: Vec<u64> = batch.collect();
        let baselines = try_map(&batch, jobs, baseline_of)?;
        let mut tasks = Vec::new();
        for (&seed, baseline) in batch.iter().zip(&baselines) {
            tasks.extend(tasks_of(experiment, seed, baseline));
        }
        for tasks in tasks.chunks(CONTRASTS_AT_ONCE) {
            let outcomes = try_map(tasks, jobs, |task| task.run(&best))?;
            for (task, outcome) in tasks.iter().zip(outcomes) {
                task.add_to(&mut totals, outcome);
            }
        }
    }
    totals.sweep.seeds = seed_count;
    totals.note_ineffective_treatments();
    let best = best.into_inner().expect("no thread has panicked");
    totals.failing = best.map(|best| best.failing);
    Ok(totals)
}

/// The order in which failures are preferred.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    priority: Priority,
    seed_index: u64,
    variation_index: usize,
}

/// A generator that does not repeat itself seems to have every other problem too, and one whose
/// kinds share a random stream can seldom make a part.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Priority {
    Repeat,
    Treatment,
    Part,
}

impl Priority {
    fn of(variation: &Variation) -> Self {
        match variation {
            Variation::Repeat => Self::Repeat,
            Variation::Treatment(_) => Self::Treatment,
            Variation::Part => Self::Part,
        }
    }
}

struct RankedFailure {
    rank: Rank,
    failing: FailingContrast,
}

struct Task<'a> {
    experiment: &'a Experiment,
    contrast: Contrast,
    baseline: &'a Arc<Arm>,
    rank: Rank,
}

fn tasks_of<'a>(experiment: &'a Experiment, seed: u64, baseline: &'a Arc<Arm>) -> Vec<Task<'a>> {
    let mut variations = vec![Variation::Repeat, Variation::Part];
    for treatment in experiment.treatments(baseline) {
        variations.push(Variation::Treatment(treatment));
    }
    let mut tasks = Vec::new();
    for (variation_index, variation) in variations.into_iter().enumerate() {
        let rank = Rank {
            priority: Priority::of(&variation),
            seed_index: seed.wrapping_sub(experiment.seed),
            variation_index,
        };
        tasks.push(Task {
            experiment,
            contrast: experiment.contrast(seed, variation),
            baseline,
            rank,
        });
    }
    tasks
}

impl Task<'_> {
    /// Judges the contrast. A failure takes the place of `best` if it ranks before it.
    fn run(&self, best: &Mutex<Option<RankedFailure>>) -> Result<Outcome, GeneratorError> {
        let judgement = self.contrast.judge(self.experiment, self.baseline)?;
        if let Some(failing) = judgement.failing {
            let rank = self.rank;
            let mut best = best.lock().expect("no thread has panicked");
            if best.as_ref().is_none_or(|best| rank < best.rank) {
                *best = Some(RankedFailure { rank, failing });
            }
        }
        Ok(judgement.outcome)
    }

    fn add_to(&self, totals: &mut Totals, outcome: Outcome) {
        if matches!(self.contrast.variation, Variation::Treatment(_)) {
            totals.sweep.treatments += 1;
        }
        match outcome {
            Outcome::LeftOut(caveat) => totals.add_caveat(caveat),
            Outcome::Repeated => totals.sweep.repeats += usize::from(!self.baseline.is_empty()),
            Outcome::Part { differs } => {
                totals.sweep.parts += 1;
                totals.sweep.differing_parts += usize::from(differs);
            }
            Outcome::Tried(tried) => {
                let seed = &self.baseline.seed;
                let allowed = &self.experiment.allowed;
                record(&mut totals.effects, &tried.report, seed, allowed);
                totals.add_treatment(&tried);
                if self.rank.seed_index == 0 {
                    totals.first_seed.push(tried);
                }
            }
        }
    }
}
