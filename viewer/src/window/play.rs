//! A scenario that can be walked through and added to.

use rampcheck_core::{SaveError, Step, View, World};
use rampcheck_proptests::files::MAX_TICKS;
use rampcheck_proptests::{Player, Refused, Rig, Scenario, State, Subject};

pub struct Play {
    pub scenario: Scenario,
    /// The game after the steps that have been played.
    pub player: Player,
    /// What came of each of those.
    pub results: Vec<Result<(), Refused>>,
}

impl Play {
    /// Plays every step.
    pub fn new(scenario: Scenario, subject: Subject) -> Self {
        let player = Rig::new(subject)
            .player(&scenario)
            .expect("the core starts");
        let mut play = Self {
            scenario,
            player,
            results: Vec::new(),
        };
        play.seek(usize::MAX);
        play
    }

    pub fn game(&self) -> &State {
        self.player.state().expect("the subject is the core")
    }

    /// How many steps have been played.
    pub fn position(&self) -> usize {
        self.results.len()
    }

    pub fn seek(&mut self, position: usize) {
        if position < self.position() {
            self.player
                .restart(&self.scenario)
                .expect("the core starts");
            self.results.clear();
        }
        for &step in self
            .scenario
            .steps
            .iter()
            .take(position)
            .skip(self.results.len())
        {
            self.results
                .push(self.player.play(step).expect("the core plays"));
        }
    }

    /// Plays a new step in place of those still to come. A run of ticks is kept as one step.
    pub fn add(&mut self, step: Step) -> Result<(), Refused> {
        self.scenario.steps.truncate(self.position());
        let result = self.player.play(step).expect("the core plays");
        match (self.scenario.steps.last_mut(), step) {
            (Some(Step::Tick { count }), Step::Tick { count: more })
                if *count + more <= MAX_TICKS =>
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
        let start = World::load(bytes)?;
        let mut rewound = self.game().clone();
        if rewound.apply(Step::Load).is_ok() && *rewound.world() == start {
            self.add(Step::Load).ok();
        } else {
            self.scenario = Scenario {
                start,
                recipe: None,
                ..self.scenario.with_steps(Vec::new())
            };
            self.player
                .restart(&self.scenario)
                .expect("the core starts");
            self.results.clear();
        }
        Ok(())
    }

    /// The steps that have been played, as a scenario that shows `view`.
    pub fn so_far(&self, view: View) -> Scenario {
        Scenario {
            camera: view.into(),
            ..self
                .scenario
                .with_steps(self.scenario.steps[..self.position()].to_vec())
        }
    }
}
