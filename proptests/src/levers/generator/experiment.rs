//! Pulls each lever of a generator, over many seeds.

use super::case::{Reply, baseline};
use super::sweep::sweep;
use super::{Case, Generator, GeneratorError, Pull, Request, Test, Witness, plan};
use crate::levers::analysis::MAX_ARMS_TIMES_KINDS;
use crate::levers::{Allowed, Arm, Effects, Note, Rect, Settings, check_size};
use std::num::NonZero;

/// What to ask of a generator.
pub struct Experiment<'a> {
    /// The generator.
    pub generator: &'a dyn Generator,
    /// The first seed. The others follow it.
    pub seed: u64,
    /// How many seeds to try.
    pub seeds: NonZero<u32>,
    /// The region to ask for.
    pub region: Rect,
    /// The arms to ask for. With none, each numeric control is tried at zero and at twice its
    /// value.
    pub pulls: Vec<Pull>,
    /// The arms to keep for the first seed. With none, they are chosen from those that were tried.
    pub showcase: Vec<Pull>,
    /// The pairs that may disturb each other.
    pub allowed: &'a Allowed,
    /// How many arms to make at once.
    pub jobs: NonZero<usize>,
}

/// What an experiment found.
#[derive(Clone, Debug, Default)]
pub struct Outcome {
    /// The worst effect of each lever on each kind. It is empty if a request is not repeatable.
    pub effects: Effects,
    /// The failure that is nearest to the cause, made small.
    pub witness: Option<Witness>,
    /// What limits the result.
    pub notes: Vec<Note>,
    /// The first seed's baseline, and the arms that are worth an
    /// [`Analysis`](crate::levers::Analysis).
    pub showcase: Vec<Arm>,
    /// How many pulls were asked for, over all seeds.
    pub pulls: usize,
    /// How many of them could have shown a reshuffle.
    pub checks: usize,
    /// How many seeds gave a map that is not empty, and so could be held to a second one.
    pub repeats: usize,
    /// How many parts were held to their cut from the whole.
    pub parts: usize,
    /// How many of those differed from it.
    pub differing_parts: usize,
}

impl Experiment<'_> {
    /// Runs the experiment. The outcome does not depend on the number of jobs.
    pub fn run(&self) -> Result<Outcome, GeneratorError> {
        let first = baseline(self.generator, self.seed, self.region)?;
        self.check_table_size(&first)?;
        let (mut outcome, tried) = sweep(self, &first)?;

        let not_numeric = plan::not_numeric(&first);
        if self.pulls.is_empty() && !not_numeric.is_empty() {
            outcome.notes.push(Note::NotNumeric(not_numeric));
        }
        outcome.notes.extend(Note::of_repeat(&first));

        let is_unrepeatable = |witness: &Witness| witness.case.test == Test::Repeat;
        let shown = if outcome.witness.as_ref().is_some_and(is_unrepeatable) {
            outcome.effects = Effects::default();
            Vec::new()
        } else if !self.pulls.is_empty() {
            self.pulls.clone()
        } else if !self.showcase.is_empty() {
            self.showcase.clone()
        } else {
            plan::showcase(&tried)
        };
        outcome.showcase = self.arms(first, shown)?;

        let can_make_parts = outcome.parts > 0;
        let shrink =
            |witness: Witness| witness.shrink(self.generator, self.allowed, can_make_parts);
        outcome.witness = outcome.witness.map(shrink);
        Ok(outcome)
    }

    pub(super) fn case(&self, seed: u64, test: Test) -> Case {
        Case {
            seed,
            region: self.region,
            test,
        }
    }

    fn check_table_size(&self, first: &Arm) -> Result<(), GeneratorError> {
        let pairs = first.read_back.len() * first.kinds.len();
        if pairs <= MAX_ARMS_TIMES_KINDS || !self.pulls.is_empty() {
            return Ok(());
        }
        let request = Request {
            seed: self.seed,
            region: self.region,
            controls: Settings::new(),
        };
        let cause = format!("has over {MAX_ARMS_TIMES_KINDS} pairs of a control and a kind");
        Err(GeneratorError::new(&request, &cause))
    }

    /// The baseline, and as many of some pulls as can be analysed together.
    fn arms(&self, first: Arm, pulls: Vec<Pull>) -> Result<Vec<Arm>, GeneratorError> {
        let mut arms = vec![first];
        for pull in pulls {
            let case = self.case(self.seed, Test::Pull(pull));
            if let Reply::Usable(arm) = case.reply(self.generator, &arms[0])? {
                arms.push(*arm);
            }
            if check_size(&arms).is_err() {
                arms.pop();
                break;
            }
        }
        Ok(arms)
    }
}
