//! The window: it plays a scenario on any subject, and shows what the invariants find.
//!
//! Only this file and `input` open or touch a window. The rest turns [`Event`]s into frames, and
//! is tested with no display.
//!
//! minifb reports a mouse button's state, not its presses. So that no click falls between two
//! polls, the main thread does nothing but poll and present, and the session runs on another.

mod actions;
mod files;
mod hover;
mod hud;
mod input;
mod inspector;
mod picking;
mod screen;
mod session;
mod text_box;
mod timeline;
mod tools;
mod viewport;
mod wheel;

#[cfg(test)]
mod tests;

use crate::renderer::Renderer;
use input::{Event, Input};
use minifb::{ScaleMode, Window, WindowOptions};
use rampcheck_core::{Frame, Size};
use rampcheck_proptests::draw::Pen;
use rampcheck_proptests::{Camera, Invariant, Scenario, Subject};
use session::Session;
use std::error::Error;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};

/// How often the mouse is polled.
const POLL: Duration = Duration::from_millis(2);
/// On X11 minifb never hears that the window was uncovered, so the frame is presented this often.
const REFRESH: Duration = Duration::from_millis(250);
/// While the world runs, a tick takes this long.
const TICK: Duration = Duration::from_millis(50);
/// A shrunk case asks for a tiny frame, but its exhibit needs this much room.
const LEAST_WIDTH: u32 = 1280;
const LEAST_HEIGHT: u32 = 780;

/// What the window opens on.
pub struct SessionSettings {
    pub scenario: Scenario,
    /// Where the scenario came from.
    pub file: Option<PathBuf>,
    /// Where saves and exports go.
    pub folder: PathBuf,
    pub subject: Subject,
    pub renderer: Renderer,
    pub invariants: Vec<&'static Invariant>,
    /// What the command line chose of the view.
    pub camera: Camera,
    /// Whether to look for violations at once.
    pub checks_at_once: bool,
}

impl SessionSettings {
    fn size(&self) -> Size {
        let own = self.scenario.camera.size.unwrap_or(Size::PIXEL);
        let roomy = Size::clamped(own.width().max(LEAST_WIDTH), own.height().max(LEAST_HEIGHT));
        self.camera.size.unwrap_or(roomy)
    }

    fn title(&self) -> String {
        match &self.file {
            Some(file) => format!("rampcheck: {}", file.display()),
            None => "rampcheck".into(),
        }
    }
}

/// Opens the window, and returns when it is closed.
pub fn open(settings: SessionSettings) -> Result<(), Box<dyn Error>> {
    let size = settings.size();
    // Windows reads the presented frame again at each repaint, so it must outlive the window.
    let mut shown = Frame::filled(size, Pen::PAPER);
    let mut window = new_window(&settings.title(), size)?;
    let (event_sender, events) = mpsc::channel();
    let (frame_sender, frames) = mpsc::sync_channel(0);
    let mut input = Input::new(&mut window, size, event_sender);
    std::thread::Builder::new()
        .name("session".into())
        .spawn(move || run_session(Session::new(settings), &events, &frame_sender))?;

    let mut next_refresh = Instant::now();
    while window.is_open() {
        // Both `present` and `update` consume the waiting input, so each pass calls just one.
        match frames.recv_timeout(POLL) {
            Ok(frame) => {
                present(&mut window, &frame)?;
                shown = frame;
            }
            Err(RecvTimeoutError::Timeout) if Instant::now() >= next_refresh => {
                present(&mut window, &shown)?;
                next_refresh = Instant::now() + REFRESH;
            }
            Err(RecvTimeoutError::Timeout) => window.update(),
            Err(RecvTimeoutError::Disconnected) => return Err("the viewer panicked".into()),
        }
        input.poll(&mut window);
    }
    Ok(())
}

fn new_window(title: &str, size: Size) -> Result<Window, String> {
    let options = WindowOptions {
        resize: true,
        scale_mode: ScaleMode::UpperLeft,
        ..WindowOptions::default()
    };
    let width = size.width() as usize;
    let height = size.height() as usize;
    let mut window = Window::new(title, width, height, options).map_err(|error| {
        format!(
            "no window can be opened ({error}). Without a display, \
             `rampcheck render FILE -o out.png --mark` paints the same scene"
        )
    })?;
    window.set_target_fps(0);
    Ok(window)
}

fn present(window: &mut Window, frame: &Frame) -> minifb::Result<()> {
    let width = frame.size().width() as usize;
    let height = frame.size().height() as usize;
    window.update_with_buffer(frame.words(), width, height)
}

/// Paints once for each batch of events, and not at all while nothing happens.
fn run_session(mut session: Session, events: &Receiver<Event>, frames: &SyncSender<Frame>) {
    let mut next_tick = Instant::now();
    let mut has_changed = true;
    loop {
        if has_changed && frames.send(screen::draw(&mut session)).is_err() {
            return;
        }
        let wait = if session.is_busy() {
            next_tick.saturating_duration_since(Instant::now())
        } else {
            Duration::MAX
        };
        let first = match events.recv_timeout(wait) {
            Ok(event) => Some(event),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => return,
        };
        has_changed = first.is_some();
        for event in first.into_iter().chain(events.try_iter()) {
            session.handle(event);
        }
        if Instant::now() >= next_tick {
            next_tick = Instant::now() + TICK;
            has_changed |= session.pass_time();
        }
    }
}
