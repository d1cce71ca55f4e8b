//! The window's logic, driven by events with no display.

mod examples;
mod properties;

use super::session::Session;
use super::{Event, SessionSettings, screen};
use crate::renderer::Renderer;
use minifb::{Key, MouseButton};
use rampcheck_core::{Cell, Frame, ScreenPixel, Size, Step, View, Zoom};
use rampcheck_proptests::files::{Disk, Reader, four_ramps};
use rampcheck_proptests::seam::{Ability, Declaration};
use rampcheck_proptests::{Camera, INVARIANTS, Scenario, Subject};
use std::time::Duration;
use tempfile::TempDir;

const WIDTH: u32 = 320;
const HEIGHT: u32 = 240;

/// A session, and the folder that it writes into.
struct Driver {
    session: Session,
    folder: TempDir,
}

impl Driver {
    fn new(subject: Subject, scenario: Scenario) -> Self {
        let folder = TempDir::new().unwrap();
        let session = Session::new(SessionSettings {
            scenario,
            file: None,
            folder: folder.path().into(),
            subject,
            renderer: Renderer::Game,
            invariants: INVARIANTS.to_vec(),
            camera: Camera {
                size: Some(Size::clamped(WIDTH, HEIGHT)),
                ..Camera::default()
            },
            checks_at_once: false,
        });
        Self { session, folder }
    }

    /// Handles an event, and draws the window as the event loop would.
    fn send(&mut self, event: Event) {
        self.session.handle(event);
        assert_eq!(self.window().size(), self.view().size);
    }

    fn press(&mut self, key: Key) {
        self.send(Event::Key(key));
    }

    fn drag(&mut self, from: Cell, to: Cell) {
        self.drag_pixels(self.pixel_of(from), self.pixel_of(to));
    }

    fn drag_pixels(&mut self, from: ScreenPixel, to: ScreenPixel) {
        self.send(Event::Move(from));
        self.send(Event::Press(MouseButton::Left));
        self.send(Event::Move(to));
        self.send(Event::Release(MouseButton::Left));
    }

    /// Presses V, and waits for the check.
    fn check(&mut self) {
        self.press(Key::V);
        while !self.session.pass_time() {
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    /// Where a cell's centre is, at 100%.
    fn pixel_of(&self, cell: Cell) -> ScreenPixel {
        let view = self.view();
        let centre = view.centre_of(self.session.timeline.map(), cell);
        ScreenPixel {
            x: (centre.x - view.corner.x).try_into().unwrap(),
            y: (centre.y - view.corner.y).try_into().unwrap(),
        }
    }

    fn view(&self) -> View {
        self.session.viewport.view()
    }

    fn steps(&self) -> &[Step] {
        &self.session.timeline.scenario().steps
    }

    fn window(&mut self) -> Frame {
        screen::draw(&mut self.session)
    }

    /// The game's own frame of a view, with no text or marks.
    fn frame(&mut self, view: &View) -> Frame {
        self.session.timeline.frame(view).unwrap().clone()
    }

    fn notice(&self) -> Result<String, String> {
        match &self.session.notice {
            Ok(news) => Ok(news.clone()),
            Err(complaint) => Err(complaint.to_string()),
        }
    }

    /// Presses F2, and reads what that wrote.
    fn export(&mut self) -> Scenario {
        self.press(Key::F2);
        let news = self.notice().unwrap();
        let path = news.strip_prefix("Wrote ").unwrap().trim_end_matches('.');
        Reader::new(&Disk).open(path.as_ref()).unwrap()
    }
}

/// The core as another game would be: behind the seam, with three zooms and only these abilities.
fn other_game(abilities: &[Ability]) -> Subject {
    let declaration = Declaration {
        zooms: [50, 100, 125].map(Zoom::clamped).into(),
        abilities: abilities.iter().copied().collect(),
        ..Declaration::core()
    };
    Subject::new(declaration, || Subject::default().launch())
}

/// The four-ramp scene, without the steps that a game can't take.
fn scene_for(subject: &Subject) -> Scenario {
    let mut scene = four_ramps();
    let can = |ability| subject.declaration().can(ability);
    scene
        .steps
        .retain(|&step| Ability::needed_for(step).is_some_and(can));
    scene.camera = Camera::default();
    scene
}
