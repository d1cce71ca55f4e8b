//! What the window shows, and what each event does to it.

mod saving;

use super::actions::Action;
use super::files::Files;
use super::inspector::Inspector;
use super::picking::cell_at;
use super::timeline::Timeline;
use super::tools::{Tools, closing_step};
use super::viewport::Viewport;
use super::{Event, SessionSettings};
use minifb::MouseButton;
use rampcheck_core::{Cell, Gesture, ScreenPixel, Step};
use rampcheck_proptests::Camera;
use std::error::Error;

/// What the footer says of the last action: news, or an error in red.
pub type Notice = Result<String, Box<dyn Error>>;

pub struct Session {
    pub timeline: Timeline,
    pub viewport: Viewport,
    pub tools: Tools,
    pub inspector: Inspector,
    pub mouse: ScreenPixel,
    pub is_running: bool,
    /// Whether the current violation's exhibit covers the map.
    pub shows_exhibit: bool,
    pub shows_owners: bool,
    pub shows_help: bool,
    /// What came of the last action.
    pub notice: Notice,
    /// Whether the command line chose the view, which the first violation must then not move.
    keeps_view: bool,
    files: Files,
}

impl Session {
    pub fn new(settings: SessionSettings) -> Self {
        let SessionSettings {
            scenario, subject, ..
        } = &settings;
        let view = subject.view_of(&scenario.with_camera(settings.camera.or(scenario.camera)));
        let chosen = Camera {
            size: None,
            ..settings.camera
        };
        let mut session = Self {
            viewport: Viewport::new(view, settings.size(), subject.declaration()),
            tools: Tools::new(subject),
            files: Files::new(&settings.folder, settings.file.as_deref(), scenario),
            timeline: Timeline::new(settings.scenario, settings.subject, settings.renderer),
            inspector: Inspector::new(settings.invariants),
            mouse: ScreenPixel::default(),
            is_running: false,
            shows_exhibit: false,
            shows_owners: false,
            shows_help: false,
            notice: Ok("H lists the keys.".into()),
            keeps_view: false,
        };
        if settings.checks_at_once {
            session.next_violation();
            session.keeps_view = chosen != Camera::default();
        }
        session
    }

    /// Whether anything can happen without an event.
    pub fn is_busy(&self) -> bool {
        self.is_running || self.inspector.is_checking()
    }

    /// Lets the time of one tick go by, and returns whether that changed anything.
    pub fn pass_time(&mut self) -> bool {
        if self.is_running {
            self.tick();
            return true;
        }
        match self.inspector.conclude() {
            None => return false,
            Some(Err(cause)) => self.notice = Err(format!("Not checked: {cause}.").into()),
            Some(Ok(conclusion)) => {
                self.timeline.append(&conclusion.added_steps);
                self.inspector.keep(conclusion.diagnoses);
                self.notice = Ok(conclusion.summary);
                self.show_diagnosis();
            }
        }
        true
    }

    /// Runs the world for one tick. A refusal or a failure of the game pauses it.
    fn tick(&mut self) {
        self.inspector.forget();
        let outcome = self.timeline.add(Step::Tick { count: 1 });
        self.is_running = outcome.is_ok() && self.timeline.player().is_some();
        if let Err(reason) = outcome {
            self.notice = Err(format!("A tick is refused: {reason}.").into());
        }
    }

    pub fn handle(&mut self, event: Event) {
        match event {
            Event::Key(key) => match Action::of(key) {
                Some(action) if action.is_offered(self.timeline.subject()) => self.act(action),
                Some(_) => self.notice = Err("This game does not offer that.".into()),
                None => {}
            },
            Event::Move(at) => {
                self.mouse = at;
                self.viewport.follow(at);
                if self.tools.drag().is_some() {
                    self.point(Gesture::Move);
                }
            }
            // A click on the exhibit must not build on the map behind it.
            Event::Press(_) | Event::Wheel(_) if self.shows_exhibit => self.shows_exhibit = false,
            Event::Press(MouseButton::Left) => self.point(Gesture::Press),
            Event::Release(MouseButton::Left) => self.gesture(Gesture::LetGo),
            Event::Press(MouseButton::Right) if self.tools.drag().is_some() => {
                self.gesture(Gesture::CancelDrag);
            }
            Event::Press(_) => self.viewport.grab(self.mouse),
            Event::Release(_) => self.viewport.let_go(),
            Event::Wheel(notches) => self.viewport.zoom(notches, self.mouse),
            Event::Resize(size) => {
                self.drop_drags();
                self.viewport.resize(size);
            }
            Event::FocusLost => self.drop_drags(),
        }
    }

    fn act(&mut self, action: Action) {
        // Every key leaves the exhibit, so that its effect on the map shows.
        let showed_exhibit = self.shows_exhibit;
        self.shows_exhibit = false;
        let middle = self.viewport.view().middle();
        match action {
            Action::SelectTool(tool) => self.tools.in_hand = Some(tool),
            Action::Cancel if self.shows_help || showed_exhibit => self.shows_help = false,
            Action::Cancel => {
                self.drop_drags();
                if let Some(step) = closing_step(&self.timeline) {
                    self.notice = self.record(step);
                }
            }
            Action::RunOrPause if self.is_running => self.is_running = false,
            Action::RunOrPause => {
                // A tick in the middle of the steps would drop those still to come.
                self.timeline.seek_to_end();
                self.inspector.forget();
                self.notice = Ok(String::new());
                self.is_running = true;
            }
            Action::Pan { x, y } => self.viewport.pan(x, y),
            Action::Zoom(steps) => self.viewport.zoom(steps, middle),
            Action::CycleZoom => self.viewport.cycle_zoom(),
            Action::Turn(quarters) => self.viewport.turn(quarters, self.timeline.map()),
            Action::CycleStyle => self.viewport.cycle_style(),
            Action::CycleLayers => self.viewport.cycle_layers(self.timeline.map()),
            Action::Save => self.notice = self.save(),
            Action::Load => self.notice = self.load(),
            Action::Export => self.notice = self.export(),
            Action::Seek(steps) => self.seek(self.timeline.position().saturating_add_signed(steps)),
            Action::NextViolation => self.next_violation(),
            Action::ToggleExhibit if self.inspector.diagnosis().is_none() => {
                self.notice = Err("There is no violation to show. V checks the play.".into());
            }
            Action::ToggleExhibit => self.shows_exhibit = !showed_exhibit,
            Action::ToggleOwners => self.shows_owners = !self.shows_owners,
            Action::ToggleHelp => self.shows_help = !self.shows_help,
        }
    }

    /// Makes a gesture at the cell under the pointer, if there is one.
    fn point(&mut self, gesture: fn(Cell) -> Gesture) {
        if let Some(cell) = cell_at(&mut self.timeline, &self.viewport.view(), self.mouse) {
            self.gesture(gesture(cell));
        }
    }

    fn gesture(&mut self, gesture: Gesture) {
        for step in self.tools.follow(gesture, &self.timeline) {
            self.notice = self.record(step);
        }
    }

    fn drop_drags(&mut self) {
        self.gesture(Gesture::CancelDrag);
        self.viewport.let_go();
    }

    /// Plays a new step, after which the last check no longer applies.
    fn record(&mut self, step: Step) -> Notice {
        self.inspector.forget();
        self.shows_exhibit = false;
        match self.timeline.add(step) {
            Ok(()) => Ok(String::new()),
            Err(reason) => Err(format!("Refused: {reason}.").into()),
        }
    }

    fn seek(&mut self, position: usize) {
        self.tools.forget_drag();
        self.is_running = false;
        self.timeline.seek(position);
        let number = self.timeline.position();
        self.notice = match self.timeline.refusal(number) {
            Some(reason) => Err(format!("Step {number} is refused: {reason}.").into()),
            None => Ok(String::new()),
        };
    }

    fn next_violation(&mut self) {
        self.keeps_view = false;
        if self.inspector.diagnosis().is_some() {
            self.inspector.advance();
            self.show_diagnosis();
        } else if !self.inspector.is_checking() {
            self.is_running = false;
            let subject = self.timeline.subject().clone();
            let scenario = self.timeline.scenario().clone();
            self.inspector.start(subject, scenario);
        }
    }

    fn show_diagnosis(&mut self) {
        let Some(diagnosis) = self.inspector.diagnosis() else {
            return;
        };
        if let Some(view) = diagnosis.exhibit.view
            && !self.keeps_view
        {
            self.viewport.inspect(view);
        }
        self.seek(diagnosis.violation.step);
        self.shows_exhibit = true;
    }
}
