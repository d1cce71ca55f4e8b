//! A game in another process.

use super::connection::Connection;
use super::picture::{byte_limit, read_picture};
use super::request::{Framing, Request};
use super::start::WireMap;
use super::{MAX_SAVE_BYTES, Reply, read_file};
use crate::process::CommandLine;
use crate::seam::{Game, GameError};
use crate::subject::Subject;
use rampcheck_core::{Cell, Frame, Map, ScreenPixel, Step, View};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{fs, io};

/// Many libraries choose a picture's format by its name, and all of them can write this one.
const FRAME_FILE: &str = "frame.png";
const SAVE_FILE: &str = "game.save";

/// The game that a command starts. It has `timeout` to answer each request.
///
/// One copy is started at once, to hear what it declares. The subject starts more as it needs them.
pub fn connect(command: &CommandLine, timeout: Duration) -> Result<Subject, GameError> {
    let mut first = Connection::open(command, timeout)?;
    let declaration = first.greet()?;
    // An engine may take seconds to start, so that copy is put to use.
    let unused = Mutex::new(Some(first));
    let command = command.clone();
    Ok(Subject::new(declaration, move || {
        let first = unused.lock().expect("no thread panics with it").take();
        if let Some(connection) = first {
            return Ok(Box::new(PipedGame { connection }));
        }
        let mut connection = Connection::open(&command, timeout)?;
        connection.greet()?;
        Ok(Box::new(PipedGame { connection }))
    }))
}

/// A game that speaks the protocol. Its process ends when this is dropped.
struct PipedGame {
    connection: Connection,
}

impl PipedGame {
    /// A path with no file at it, so that an old file is never taken for a new one.
    fn fresh_path(&self, name: &str) -> Result<PathBuf, GameError> {
        let path = self.connection.folder().join(name);
        match fs::remove_file(&path) {
            Err(cause) if cause.kind() != io::ErrorKind::NotFound => Err(file_error(&path, cause)),
            _ => Ok(path),
        }
    }

    /// Reads a file that the last request asked for.
    fn read_written(&mut self, path: &Path, limit: u64, what: &str) -> Result<Vec<u8>, GameError> {
        read_file(path, limit, what).map_err(|cause| self.connection.malformed(cause))
    }
}

impl Game for PipedGame {
    fn start(&mut self, map: &Arc<Map>) -> Result<(), GameError> {
        self.connection.perform(&Request::Start(WireMap::of(map)))
    }

    fn frame(&mut self, view: &View) -> Result<Frame, GameError> {
        let file = self.fresh_path(FRAME_FILE)?;
        self.connection.perform(&Request::Frame {
            framing: Framing::of(view),
            background: Some(view.background.to_string()),
            file: file.clone(),
        })?;
        let bytes = self.read_written(&file, byte_limit(view.size), "the picture")?;
        read_picture(&bytes, view).map_err(|cause| self.connection.malformed(cause))
    }

    fn play(&mut self, step: Step) -> Result<(), GameError> {
        let Some(request) = Request::playing(step) else {
            let cause = format!("the protocol has no request for the step {step:?}");
            return Err(GameError::Unusable(cause));
        };
        self.connection.perform(&request)
    }

    fn pick(&mut self, view: &View, at: ScreenPixel) -> Result<Option<Cell>, GameError> {
        let request = Request::Pick {
            framing: Framing::of(view),
            at: [at.x, at.y],
        };
        match self.connection.ask(&request)? {
            Reply::Picked(cell) => Ok(cell),
            _ => Err(self.connection.malformed("`cell` is missing")),
        }
    }

    fn save(&mut self) -> Result<Vec<u8>, GameError> {
        let file = self.fresh_path(SAVE_FILE)?;
        self.connection
            .perform(&Request::Save { file: file.clone() })?;
        self.read_written(&file, MAX_SAVE_BYTES, "the save")
    }

    fn load(&mut self, bytes: &[u8]) -> Result<(), GameError> {
        let file = self.fresh_path(SAVE_FILE)?;
        fs::write(&file, bytes).map_err(|cause| file_error(&file, cause))?;
        self.connection.perform(&Request::Load { file })
    }
}

fn file_error(path: &Path, cause: io::Error) -> GameError {
    GameError::Unusable(format!("{}: {cause}", path.display()))
}
