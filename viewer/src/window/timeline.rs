//! A scenario that can be walked through and added to.

use crate::renderer::Renderer;
use rampcheck_core::{Frame, Map, SaveError, Step, View, World};
use rampcheck_proptests::seam::GameError;
use rampcheck_proptests::{Player, Rig, Scenario, State, Subject};

pub struct Timeline {
    scenario: Scenario,
    rig: Rig,
    /// The game after the steps that have been played, or how it failed on the way.
    player: Result<Player, GameError>,
    /// For each of those steps, why it was refused, if it was.
    refusals: Vec<Option<String>>,
    /// The bytes that the core's last `save` step wrote.
    saved: Option<Vec<u8>>,
    renderer: Renderer,
    /// The view of `frame`, unless the game has changed since. Another game may be slow to paint.
    painted: Option<View>,
    frame: Frame,
}

impl Timeline {
    /// Plays every step.
    pub fn new(scenario: Scenario, subject: Subject, renderer: Renderer) -> Self {
        let rig = Rig::new(subject);
        let mut timeline = Self {
            player: rig.player(&scenario),
            renderer,
            scenario,
            rig,
            refusals: Vec::new(),
            saved: None,
            painted: None,
            frame: Frame::default(),
        };
        timeline.seek_to_end();
        timeline
    }

    /// The scenario, with any steps that are still to come.
    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    pub fn subject(&self) -> &Subject {
        self.rig.subject()
    }

    pub fn map(&self) -> &Map {
        self.scenario.start.map()
    }

    /// The game, unless it has failed.
    pub fn player(&self) -> Option<&Player> {
        self.player.as_ref().ok()
    }

    /// The game, if it is the core.
    pub fn state(&self) -> Option<&State> {
        self.player()?.state()
    }

    /// How many steps have been played.
    pub fn position(&self) -> usize {
        self.refusals.len()
    }

    /// The steps that have been played.
    pub fn played(&self) -> &[Step] {
        &self.scenario.steps[..self.position()]
    }

    /// Why the step with this number, counted from 1, was refused.
    pub fn refusal(&self, number: usize) -> Option<&str> {
        self.refusals.get(number.checked_sub(1)?)?.as_deref()
    }

    /// Puts a request to the game. A game that fails is asked no more until it is started again.
    pub fn ask<T>(
        &mut self,
        request: impl FnOnce(&mut Player) -> Result<T, GameError>,
    ) -> Result<T, GameError> {
        let player = self.player.as_mut().map_err(|error| error.clone())?;
        let answer = request(player);
        if let Err(error @ (GameError::Failed(_) | GameError::Unusable(_))) = &answer {
            self.player = Err(error.clone());
        }
        answer
    }

    pub fn frame(&mut self, view: &View) -> Result<&Frame, GameError> {
        let player = self.player.as_mut().map_err(|error| error.clone())?;
        if self.painted != Some(*view) {
            self.painted = None;
            if let Err(error) = self.renderer.paint(player, view, &mut self.frame) {
                self.player = Err(error.clone());
                return Err(error);
            }
            self.painted = Some(*view);
        }
        Ok(&self.frame)
    }

    /// Goes to just after a step. No game can undo, so the way back is from the start.
    pub fn seek(&mut self, position: usize) {
        // A step back from the start goes nowhere, but must still restart a game that has failed.
        let needs_new_game = position == self.position() && self.player.is_err();
        if position < self.position() || needs_new_game {
            self.restart();
        }
        for index in self.position()..position.min(self.scenario.steps.len()) {
            let outcome = self.perform(self.scenario.steps[index]);
            self.refusals.push(outcome.err());
        }
    }

    pub fn seek_to_end(&mut self) {
        self.seek(usize::MAX);
    }

    /// Plays a new step in place of those still to come, or says why it is refused.
    /// A run of ticks is kept as one step.
    pub fn add(&mut self, step: Step) -> Result<(), String> {
        if self.position() >= Scenario::MAX_STEPS {
            let most = Scenario::MAX_STEPS;
            return Err(format!("a scenario has at most {most} steps"));
        }
        self.scenario.steps.truncate(self.position());
        let outcome = self.perform(step);
        if outcome.is_ok()
            && let Step::Tick { count: more } = step
            && let Some(Step::Tick { count }) = self.scenario.steps.last_mut()
            && *count + more <= Scenario::MAX_TICKS
        {
            *count += more;
        } else {
            self.scenario.steps.push(step);
            self.refusals.push(outcome.clone().err());
        }
        outcome
    }

    /// Puts steps after the last, without playing them.
    pub fn append(&mut self, steps: &[Step]) {
        self.scenario.steps.extend(steps);
    }

    /// Whether a `load` step would load just these bytes.
    pub fn has_saved(&self, bytes: &[u8]) -> bool {
        self.saved.as_deref() == Some(bytes)
    }

    /// Goes on from a save of the core. The steps so far do not lead to it, and are dropped.
    pub fn start_from(&mut self, bytes: &[u8]) -> Result<(), SaveError> {
        self.scenario.start = World::load(bytes)?;
        self.scenario.recipe = None;
        self.scenario.steps.clear();
        self.restart();
        Ok(())
    }

    /// The steps that have been played, as a scenario that shows `view`.
    pub fn so_far(&self, view: View) -> Scenario {
        Scenario {
            camera: view.into(),
            ..self.scenario.with_steps(self.played().to_vec())
        }
    }

    fn restart(&mut self) {
        // Letting go of the old game first lets the rig use its process again.
        self.player = Err(GameError::Failed("is being started".into()));
        self.player = self.rig.player(&self.scenario);
        self.refusals.clear();
        self.saved = None;
        self.painted = None;
    }

    /// Sends a step to the game, which may refuse it.
    fn perform(&mut self, step: Step) -> Result<(), String> {
        self.painted = None;
        if step == Step::Save && self.subject().has_internals() {
            self.saved = self.ask(Player::save).ok();
        }
        // A game's failure is no refusal: it is kept, and shown in place of its frames.
        self.ask(|player| player.play(step)).unwrap_or(Ok(()))
    }
}
