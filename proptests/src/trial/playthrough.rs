//! Plays a case step by step, on the subject and on the oracle.

use super::twins::{Companion, Entry};
use super::{Internals, Occasion, Trial};
use crate::oracle::ledger::{Ledger, Purchase};
use crate::oracle::model::{Model, ModelPointer, Prediction};
use crate::oracle::relief::{LevelRange, Relief};
use crate::seam::GameError;
use crate::subject::{Player, Refused};
use crate::{Rig, Scenario};
use rampcheck_core::{Cell, Frame, Size, Step, View};
use std::cell::RefCell;
use std::rc::Rc;

/// The frames that are compared from step to step have at most this many pixels in all.
const WATCHED_PIXELS: usize = 32 << 20;
/// Each step pays for comparing this much of the whole world; see [`Playthrough::weight`].
const AUDIT_ALLOWANCE: usize = 2_048;

/// What the oracle knows of the game.
pub(crate) enum Knowledge {
    /// The core's rules.
    Rules(Box<Model>),
    /// Only which steps were accepted.
    Accepted(Ledger),
}

/// A step that has just been played.
pub(crate) struct Played {
    pub step: Step,
    /// What it comes to. Only a gesture comes to something else, or to nothing.
    pub command: Option<Step>,
    pub answer: Result<(), Refused>,
    /// What the core's rules say of it.
    pub prediction: Prediction,
    /// The cells of the preview that may have been open before it.
    pub preview_before: Option<[Cell; 2]>,
    /// Whether the whole world is due to be compared.
    pub is_audited: bool,
    /// The watched view just before it.
    pub frame_before: Rc<Frame>,
}

/// A case in the middle of being played.
pub(crate) struct Playthrough<'a> {
    pub rig: &'a Rig,
    /// The case, with the steps that the check adds.
    pub scenario: &'a Scenario,
    /// How many of the steps are the case's own.
    pub own_steps: usize,
    pub view: View,
    pub player: RefCell<Player>,
    pub knowledge: Knowledge,
    pub pointer: ModelPointer,
    /// The middle of the view, or all of it if the play is short. It is painted around each step.
    pub watched: View,
    /// The watched view, just after the latest step.
    pub frame: Rc<Frame>,
    /// The watched view at the last save, unless a preview was open.
    pub frame_at_save: Option<Rc<Frame>>,
    /// Whether it is known what each release so far has bought.
    pub knows_purchases: bool,
    pub(super) level_range: LevelRange,
    pub(super) log: Vec<Entry>,
    pub(super) runs_on_from_reload: bool,
    pub(super) companions: RefCell<Vec<Companion>>,
    frames_when_watched: u64,
    follows_save: bool,
    audit_credit: usize,
}

impl<'a> Playthrough<'a> {
    /// Starts a case whose camera has a corner.
    pub fn new(rig: &'a Rig, scenario: &'a Scenario, own_steps: usize) -> Result<Self, GameError> {
        let map = scenario.start.map();
        let knowledge = if rig.subject().has_internals() {
            Knowledge::Rules(Model::new(scenario.start.record()).into())
        } else {
            Knowledge::Accepted(Ledger::new(map.clone()))
        };
        let view = rig.subject().view_of(scenario);
        let watched = middle_of_view(view, WATCHED_PIXELS / (scenario.steps.len() + 8));
        let mut player = rig.player(scenario)?;
        Ok(Self {
            rig,
            scenario,
            own_steps,
            view,
            frame: player.frame(&watched)?.into(),
            frames_when_watched: player.frames(),
            player: player.into(),
            level_range: match &knowledge {
                Knowledge::Rules(model) => model.level_range,
                Knowledge::Accepted(_) => LevelRange::of(map),
            },
            knowledge,
            pointer: ModelPointer::new(),
            watched,
            frame_at_save: None,
            knows_purchases: true,
            log: Vec::new(),
            runs_on_from_reload: false,
            companions: RefCell::default(),
            follows_save: false,
            audit_credit: 0,
        })
    }

    /// How many steps have been played.
    pub fn position(&self) -> usize {
        self.log.len()
    }

    pub fn trial<'b>(&'b self, occasion: Occasion<'b>) -> Trial<'b> {
        Trial {
            play: self,
            occasion,
            omitted: None.into(),
        }
    }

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

    pub fn relief(&self, view: &View) -> Relief<'a> {
        let projection = self.rig.subject().declaration().projection;
        Relief::new(
            projection,
            self.scenario.start.map(),
            self.level_range,
            view,
        )
    }

    /// Whether anything is built before the first step.
    pub fn starts_built(&self) -> bool {
        self.model().is_some_and(|model| {
            let record = &model.world.record;
            !record.ramps.is_empty()
                || !record.couriers.is_empty()
                || record.roads.values().contains(&true)
        })
    }

    /// The cells of the preview that may be open.
    pub fn preview(&self) -> Option<[Cell; 2]> {
        match &self.knowledge {
            Knowledge::Rules(model) => model.preview,
            Knowledge::Accepted(ledger) => ledger.previews().last().copied(),
        }
    }

    /// Plays the next step.
    pub fn advance(&mut self) -> Result<Played, GameError> {
        let step = self.scenario.steps[self.position()];
        let preview_before = self.preview();
        // A game that keeps its last frame is caught only if the same view comes on both sides.
        if self.player.get_mut().frames() != self.frames_when_watched {
            self.watch()?;
        }
        let frame_before = Rc::clone(&self.frame);
        let answer = self.player.get_mut().answer(step)?;
        self.watch()?;
        let command = self.pointer.command(step);
        self.note(command, answer.is_ok());
        let prediction = match (&mut self.knowledge, command) {
            (Knowledge::Rules(model), Some(command)) => model.play(command),
            (Knowledge::Accepted(ledger), Some(command)) => {
                ledger.note(command, answer.is_ok());
                Prediction::default()
            }
            (_, None) => Prediction::default(),
        };
        if step == Step::Load && prediction.objections.is_empty() {
            self.pointer.drag = None;
        }
        Ok(Played {
            step,
            command,
            answer,
            prediction,
            preview_before,
            is_audited: self.is_audit_due(step),
            frame_before,
        })
    }

    fn watch(&mut self) -> Result<(), GameError> {
        let player = self.player.get_mut();
        self.frame = player.frame(&self.watched)?.into();
        self.frames_when_watched = player.frames();
        Ok(())
    }

    /// Notes a command for the second games, before the oracle has played it.
    fn note(&mut self, command: Option<Step>, is_accepted: bool) {
        let is_previewing = self.preview().is_some();
        let outright = match command {
            Some(Step::Preview { .. } | Step::Cancel) => None,
            Some(Step::Release) => self.bought_outright(is_accepted),
            other => other,
        };
        let is_reload = self.follows_save && command == Some(Step::Load) && is_accepted;
        let is_save = command == Some(Step::Save) && is_accepted;
        if is_save {
            self.frame_at_save = (!is_previewing).then(|| Rc::clone(&self.frame));
        }
        self.follows_save = is_save && !is_previewing;
        if !matches!(command, Some(Step::Tick { .. })) {
            self.runs_on_from_reload = is_reload;
        }
        self.log.push(Entry {
            command,
            outright,
            is_reload,
        });
    }

    fn bought_outright(&mut self, is_accepted: bool) -> Option<Step> {
        let purchase = match &self.knowledge {
            Knowledge::Rules(model) => model.preview.map_or(Purchase::Nothing, Purchase::Ramp),
            Knowledge::Accepted(ledger) => ledger.purchase(is_accepted),
        };
        match purchase {
            Purchase::Ramp([from, to]) => return Some(Step::Ramp { from, to }),
            Purchase::Unknown => self.knows_purchases = false,
            Purchase::Nothing => {}
        }
        None
    }

    /// A load costs as much as an audit anyway, and may change anything.
    fn is_audit_due(&mut self, step: Step) -> bool {
        self.audit_credit += AUDIT_ALLOWANCE;
        let is_last = [self.own_steps, self.scenario.steps.len()].contains(&self.position());
        let is_due = is_last || step == Step::Load || self.audit_credit >= self.weight();
        if is_due {
            self.audit_credit = 0;
        }
        is_due
    }

    /// About what comparing the whole world costs. Cells are compared many at a time.
    fn weight(&self) -> usize {
        let ramps = self
            .model()
            .map_or(0, |model| model.world.record.ramps.len());
        self.scenario.region().area() / 8 + 16 * ramps
    }
}

/// The middle of a view, with no more than about `pixels` pixels.
pub(super) fn middle_of_view(view: View, pixels: usize) -> View {
    const LEAST_SIDE: u32 = 32;
    let mut width = view.size.width();
    let mut height = view.size.height();
    while width as usize * height as usize > pixels && width.max(height) >= 2 * LEAST_SIDE {
        if width > height {
            width /= 2;
        } else {
            height /= 2;
        }
    }
    let size = Size::clamped(width, height);
    if size == view.size {
        return view;
    }
    View { size, ..view }.centred_on(view.world_pixel(view.middle()))
}
