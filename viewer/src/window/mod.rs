//! The window. It only translates input and draws; the game's logic is in `Sandbox`.
//!
//! minifb reports a mouse button's state, not its presses. So that no click falls between two looks, the main thread
//! does nothing but look, and the session runs on another.

mod files;
mod hud;
mod input;
mod inspector;
mod play;
mod session;

use crate::commands::Result;
use input::{Event, Input};
use minifb::{Window, WindowOptions};
use rampcheck_core::{Frame, Size};
use rampcheck_proptests::{Camera, Invariant, Scenario, Subject};
use session::Session;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};

const POLL: Duration = Duration::from_millis(2);
/// While the world runs, a tick takes this long.
const TICK: Duration = Duration::from_millis(50);
/// A shrunk case asks for a tiny frame, but the inspector needs this much room.
const LEAST_SIZE: (u32, u32) = (1024, 640);

/// What the window opens on.
pub struct Launch {
    pub scenario: Scenario,
    pub file: Option<PathBuf>,
    pub subject: Subject,
    pub invariants: Vec<&'static Invariant>,
    /// What the command line chose of the view.
    pub camera: Camera,
    /// Whether to look for violations at once.
    pub inspect: bool,
    /// Whether the subject is the built-in core with nothing planted in it.
    #[expect(dead_code)]
    pub is_sound_core: bool,
}

pub fn open(launch: Launch) -> Result<()> {
    if !launch.subject.has_internals() {
        return Err("the window shows only the built-in core".into());
    }
    let wanted = launch.scenario.camera.view(&launch.scenario.start).size;
    let size = launch.camera.size.unwrap_or(Size::clamped(
        wanted.width().max(LEAST_SIZE.0),
        wanted.height().max(LEAST_SIZE.1),
    ));
    let title = launch.file.as_ref().map_or("rampcheck".into(), |file| {
        format!("rampcheck: {}", file.display())
    });
    let options = WindowOptions {
        resize: true,
        scale_mode: minifb::ScaleMode::UpperLeft,
        ..WindowOptions::default()
    };
    let mut window = Window::new(&title, size.width() as usize, size.height() as usize, options).map_err(|error| {
        format!("no window can be opened ({error}). Without a display, `rampcheck render FILE -o out.png --mark` paints the same scene")
    })?;
    window.set_target_fps(0);
    let ((events, inbox), (outbox, frames)) = (mpsc::channel(), mpsc::sync_channel(0));
    let mut input = Input::new(&mut window, size, events);
    std::thread::Builder::new()
        .name("session".into())
        .spawn(move || serve(Session::new(launch, size), &inbox, &outbox))?;
    while window.is_open() {
        match frames.recv_timeout(POLL) {
            Ok(frame) => window.update_with_buffer(
                frame.words(),
                frame.size().width() as usize,
                frame.size().height() as usize,
            )?,
            Err(RecvTimeoutError::Timeout) => window.update(),
            Err(RecvTimeoutError::Disconnected) => return Err("the subject panicked".into()),
        }
        input.poll(&mut window);
    }
    Ok(())
}

/// Paints once for each batch of events, and not at all while there are none.
fn serve(mut session: Session, inbox: &Receiver<Event>, outbox: &SyncSender<Frame>) {
    let mut next_tick = Instant::now();
    while outbox.send(hud::draw(&session)).is_ok() {
        let wait = if session.running {
            next_tick.saturating_duration_since(Instant::now())
        } else {
            Duration::MAX
        };
        match inbox.recv_timeout(wait) {
            Err(RecvTimeoutError::Disconnected) => return,
            first => first
                .into_iter()
                .chain(inbox.try_iter())
                .for_each(|event| session.handle(event)),
        }
        if session.running && Instant::now() >= next_tick {
            next_tick = Instant::now() + TICK;
            session.tick();
        }
    }
}
