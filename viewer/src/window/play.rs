//! A scenario that can be walked through and added to.

use rampcheck_core::*;
use rampcheck_proptests::{Game, Scenario, Subject};

pub struct Play {
    pub scenario: Scenario,
    /// The game after the steps that have been played.
    pub game: Box<dyn Game>,
    /// What came of each of those.
    pub results: Vec<Result<(), Refusal>>,
    subject: Subject,
}

impl Play {
    /// Plays every step.
    pub fn new(scenario: Scenario, subject: Subject) -> Self {
        let (game, results) = scenario.play(&subject, usize::MAX);
        Self {
            scenario,
            game,
            results,
            subject,
        }
    }

    /// How many steps have been played.
    pub fn position(&self) -> usize {
        self.results.len()
    }

    pub fn seek(&mut self, position: usize) {
        if position < self.position() {
            (self.game, self.results) = self.scenario.play(&self.subject, position);
        }
        for &step in self
            .scenario
            .steps
            .iter()
            .take(position)
            .skip(self.results.len())
        {
            self.results.push(self.game.apply(step));
        }
    }

    /// Plays a new step in place of those still to come. A run of ticks is kept as one step.
    pub fn add(&mut self, step: Step) -> Result<(), Refusal> {
        self.scenario.steps.truncate(self.position());
        let result = self.game.apply(step);
        match (self.scenario.steps.last_mut(), step) {
            (Some(Step::Tick { count }), Step::Tick { count: more })
                if *count + more <= rampcheck_proptests::files::MAX_TICKS =>
            {
                *count += more
            }
            _ => {
                self.scenario.steps.push(step);
                self.results.push(result.clone());
            }
        }
        result
    }

    /// Goes on from a save. Unless this play made it, the steps so far no longer lead anywhere, and are dropped.
    pub fn load(&mut self, bytes: &[u8]) -> Result<(), SaveError> {
        let (start, mut rewound) = (World::load(bytes)?, self.game.fork());
        let mut loaded = self.subject.game(start.clone());
        loaded.load(bytes)?;
        if rewound.apply(Step::Load).is_ok() && rewound.world() == loaded.world() {
            self.add(Step::Load).ok();
        } else {
            let scenario = Scenario {
                start,
                recipe: None,
                steps: Vec::new(),
                ..self.scenario.clone()
            };
            *self = Self::new(scenario, self.subject.clone());
        }
        Ok(())
    }

    /// The steps that have been played, as a scenario that shows `view`.
    pub fn so_far(&self, view: View) -> Scenario {
        Scenario {
            steps: self.scenario.steps[..self.position()].to_vec(),
            camera: view.into(),
            ..self.scenario.clone()
        }
    }
}
