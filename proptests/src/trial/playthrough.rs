//! Plays a case step by step, on the subject and on the oracle.

use super::audits::AuditBudget;
use super::knowledge::Knowledge;
use super::twins::Twins;
use super::watch::Watch;
use super::{Internals, Twin};
use crate::oracle::geometry::Ends;
use crate::oracle::ledger::Acceptance;
use crate::oracle::model::{Model, ModelPointer, Prediction};
use crate::oracle::relief::{LevelRange, Relief};
use crate::scenario::Scenario;
use crate::seam::{GameError, Projection};
use crate::subject::{Player, Refused, Rig, Subject};
use rampcheck_core::{Frame, Step, View};
use std::cell::{RefCell, RefMut};
use std::rc::Rc;

/// A step that has just been played.
pub(crate) struct Played {
    pub step: Step,
    /// What it comes to. Only a gesture comes to something else, or to nothing.
    pub command: Option<Step>,
    pub answer: Result<(), Refused>,
    /// What the core's rules say of it.
    pub prediction: Prediction,
    /// The cells of the preview that may have been open before it.
    pub preview_before: Option<Ends>,
    /// Whether the whole world is due to be compared.
    pub is_audited: bool,
    /// The watched view just before it.
    pub frame_before: Rc<Frame>,
}

/// A case in the middle of being played.
pub(crate) struct Playthrough<'a> {
    /// The case, with the steps that the check adds.
    pub scenario: &'a Scenario,
    /// How many of the steps are the case's own.
    pub own_steps: usize,
    /// The case's own view.
    pub view: View,
    /// The tool and the drag that the gestures so far should give.
    pub pointer: ModelPointer,
    pub watch: Watch,
    pub twins: Twins,
    pub(super) knowledge: Knowledge,
    rig: &'a Rig,
    player: RefCell<Player>,
    position: usize,
    level_range: LevelRange,
    audit_budget: AuditBudget,
}

impl<'a> Playthrough<'a> {
    /// Starts a case whose camera has a corner.
    pub fn new(rig: &'a Rig, scenario: &'a Scenario, own_steps: usize) -> Result<Self, GameError> {
        let knowledge = Knowledge::new(rig.subject(), &scenario.start);
        let view = rig.subject().view_of(scenario);
        let mut player = rig.player(scenario)?;
        let watch = Watch::new(&mut player, view, scenario.steps.len())?;
        Ok(Self {
            scenario,
            own_steps,
            view,
            pointer: ModelPointer::new(),
            watch,
            twins: Twins::default(),
            level_range: knowledge.level_range(&scenario.start),
            knowledge,
            rig,
            player: player.into(),
            position: 0,
            audit_budget: AuditBudget::default(),
        })
    }

    /// Plays the next step.
    pub fn advance(&mut self) -> Result<Played, GameError> {
        let step = self.scenario.steps[self.position];
        let preview_before = self.preview();

        let player = self.player.get_mut();
        let frame_before = self.watch.frame_before(player)?;
        let answer = player.answer(step)?;
        self.watch.paint(player)?;
        self.position += 1;

        let acceptance = match answer {
            Ok(()) => Acceptance::Accepted,
            Err(_) => Acceptance::Refused,
        };
        if step == Step::Save && answer.is_ok() {
            let frame = Rc::clone(&self.watch.frame);
            self.watch.frame_at_save = preview_before.is_none().then_some(frame);
        }
        let command = self.pointer.command(step);
        self.twins.log(command, acceptance, &self.knowledge);
        let prediction = match command {
            Some(command) => self.knowledge.play(command, acceptance),
            None => Prediction::default(),
        };
        if step == Step::Load && prediction.objections.is_empty() {
            self.pointer.drag = None;
        }

        self.audit_budget.earn_for_step();
        let is_audited = self.is_audit_due(step);
        if is_audited {
            self.audit_budget.spend();
        }
        Ok(Played {
            step,
            command,
            answer,
            prediction,
            preview_before,
            is_audited,
            frame_before,
        })
    }

    fn is_audit_due(&self, step: Step) -> bool {
        let is_last = self.position == self.own_steps || self.position == self.scenario.steps.len();
        let model = self.model();
        let ramps = model.map_or(0, |model| model.world.record.ramps.len());
        // A load costs as much as an audit anyway, and may change anything.
        is_last || step == Step::Load || self.audit_budget.covers(self.scenario.region(), ramps)
    }

    /// How many steps have been played.
    pub fn position(&self) -> usize {
        self.position
    }

    pub fn subject(&self) -> &'a Subject {
        self.rig.subject()
    }

    pub fn projection(&self) -> &'a Projection {
        &self.subject().declaration().projection
    }

    pub fn player(&self) -> RefMut<'_, Player> {
        self.player.borrow_mut()
    }

    /// A twin, once it has caught up with the case.
    pub fn twin(&self, twin: Twin) -> Result<RefMut<'_, Player>, GameError> {
        self.twins.caught_up(twin, self.rig, self.scenario)
    }

    /// The game as the rules give it, if it is the core.
    pub fn model(&self) -> Option<&Model> {
        match &self.knowledge {
            Knowledge::Rules(model) => Some(model),
            Knowledge::Accepted(_) => None,
        }
    }

    pub fn internals(&self) -> Option<Internals<'_>> {
        Some(Internals {
            rig: self.rig,
            model: self.model()?,
            game: self.player.borrow().core()?.clone(),
        })
    }

    /// The terrain as a view sees it, in the game's own projection.
    pub fn relief(&self, view: &View) -> Relief<'a> {
        let map = self.scenario.start.map();
        Relief::new(*self.projection(), map, self.level_range, view)
    }

    /// The cells of the preview that may be open.
    pub fn preview(&self) -> Option<Ends> {
        self.knowledge.preview()
    }

    /// Whether the core should have any road, ramp or courier.
    pub fn has_anything_built(&self) -> bool {
        let Some(model) = self.model() else {
            return false;
        };
        let record = &model.world.record;
        !record.ramps.is_empty()
            || !record.couriers.is_empty()
            || record.roads.values().contains(&true)
    }
}
