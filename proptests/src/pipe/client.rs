//! A game in another process.

use super::picture::{byte_limit, read_picture};
use super::request::{Lens, Request};
use super::start::Start;
use super::{MAX_SAVE_BYTES, PROTOCOL, Reply, read_file, read_hello, read_reply};
use crate::process::{CommandLine, Process};
use crate::seam::{Declaration, Game, GameError};
use crate::text::printable;
use rampcheck_core::{Cell, Frame, Map, ScreenPixel, Step, View};
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use std::{fs, io};

/// Many libraries choose a picture's format by its name, and all of them can write this one.
const FRAME_FILE: &str = "frame.png";
const SAVE_FILE: &str = "game.save";
/// How much of a request or reply an error shows.
const QUOTED_CHARS: usize = 400;

/// Starts a game and says `hello`. It has `timeout` for this and for every later request.
pub fn connect(command: &CommandLine, timeout: Duration) -> Result<PipedGame, GameError> {
    let process = Process::start(command).map_err(|error| {
        let command = quoted(&command.to_string());
        GameError::Unusable(format!("the game `{command}` {error}"))
    })?;
    let mut wire = Wire {
        process,
        timeout,
        request: String::new(),
        reply: Vec::new(),
    };
    let declaration = wire.greet()?;
    Ok(PipedGame { wire, declaration })
}

/// A game that speaks the protocol. Its process ends when this is dropped.
#[derive(Debug)]
pub struct PipedGame {
    wire: Wire,
    declaration: Declaration,
}

impl PipedGame {
    /// What the game answered to `hello`.
    pub fn declaration(&self) -> &Declaration {
        &self.declaration
    }

    /// A path with no file at it, so that an old file is never taken for a new one.
    fn vacant(&self, name: &str) -> Result<PathBuf, GameError> {
        let path = self.wire.process.folder().join(name);
        match fs::remove_file(&path) {
            Err(cause) if cause.kind() != io::ErrorKind::NotFound => Err(file_error(&path, cause)),
            _ => Ok(path),
        }
    }

    /// Reads a file that the last request asked for.
    fn written(&mut self, path: &Path, limit: u64, what: &str) -> Result<Vec<u8>, GameError> {
        read_file(path, limit, what).map_err(|cause| self.wire.malformed(cause))
    }
}

impl Game for PipedGame {
    fn start(&mut self, map: &Arc<Map>) -> Result<(), GameError> {
        self.wire.order(&Request::Start(Start::of(map)))
    }

    fn frame(&mut self, view: &View) -> Result<Frame, GameError> {
        let file = self.vacant(FRAME_FILE)?;
        self.wire.order(&Request::Frame {
            lens: Lens::of(view),
            background: Some(view.background.to_string()),
            file: file.clone(),
        })?;
        let bytes = self.written(&file, byte_limit(view.size), "the picture")?;
        read_picture(&bytes, view).map_err(|cause| self.wire.malformed(cause))
    }

    fn play(&mut self, step: Step) -> Result<(), GameError> {
        let Some(request) = Request::playing(step) else {
            let cause = format!("the protocol has no request for the step {step:?}");
            return Err(GameError::Unusable(cause));
        };
        self.wire.order(&request)
    }

    fn pick(&mut self, view: &View, at: ScreenPixel) -> Result<Option<Cell>, GameError> {
        let request = Request::Pick {
            lens: Lens::of(view),
            at: [at.x, at.y],
        };
        match self.wire.ask(&request)? {
            Reply::Picked(cell) => Ok(cell),
            _ => Err(self.wire.malformed("`cell` is missing")),
        }
    }

    fn save(&mut self) -> Result<Vec<u8>, GameError> {
        let file = self.vacant(SAVE_FILE)?;
        self.wire.order(&Request::Save { file: file.clone() })?;
        self.written(&file, MAX_SAVE_BYTES, "the save")
    }

    fn load(&mut self, bytes: &[u8]) -> Result<(), GameError> {
        let file = self.vacant(SAVE_FILE)?;
        fs::write(&file, bytes).map_err(|cause| file_error(&file, cause))?;
        self.wire.order(&Request::Load { file })
    }
}

/// The process, with the last exchange for errors to quote.
#[derive(Debug)]
struct Wire {
    process: Process,
    timeout: Duration,
    request: String,
    reply: Vec<u8>,
}

impl Wire {
    fn greet(&mut self) -> Result<Declaration, GameError> {
        self.request = line_of(&Request::Hello { protocol: PROTOCOL })?;
        match self.process.ask(&self.request, self.timeout) {
            Ok(reply) => self.reply = reply,
            Err(error) => {
                return Err(GameError::Unusable(format!(
                    "the game {}, before any reply to `hello`; \
                     a reply is one line that starts with `{{`, and is flushed\nRequest: {}{}",
                    error.cause, self.request, error.output
                )));
            }
        }
        read_hello(&self.reply).map_err(|cause| self.malformed(cause))
    }

    /// Makes a request whose reply holds nothing.
    fn order(&mut self, request: &Request) -> Result<(), GameError> {
        self.ask(request).map(drop)
    }

    /// Makes a request. A refusal or an error from the game is an `Err`.
    fn ask(&mut self, request: &Request) -> Result<Reply, GameError> {
        if let Some(extra) = self.process.unasked_reply() {
            self.reply = extra;
            return Err(self.malformed("it is a second reply to one request"));
        }
        let name = request.name();
        self.request = line_of(request)?;
        let answer = self.process.ask(&self.request, self.timeout);
        self.reply = answer.map_err(|error| {
            GameError::Failed(format!("{} on `{name}`{}", error.cause, error.output))
        })?;
        match read_reply(&self.reply) {
            Err(cause) => Err(self.malformed(cause)),
            Ok(Reply::Error(message)) => Err(self.reported(name, &message)),
            Ok(Reply::Refused(reason)) if request.may_be_refused() => {
                Err(GameError::Refused(quoted(&reason)))
            }
            Ok(Reply::Refused(_)) => Err(self.malformed(format!(
                "`{name}` can't be refused; `hello` says what the game takes"
            ))),
            Ok(reply) => Ok(reply),
        }
    }

    /// The game's own error. Its message may be a whole stack trace.
    fn reported(&mut self, name: &str, message: &str) -> GameError {
        const MAX_LINES: usize = 30;
        let lines: Vec<_> = message.trim().lines().take(MAX_LINES).map(quoted).collect();
        let message = lines.join("\n  ");
        let output = self.process.hang_up();
        GameError::Failed(format!("reported an error on `{name}`: {message}{output}"))
    }

    fn malformed(&mut self, cause: impl Display) -> GameError {
        GameError::Unusable(format!(
            "the game's reply can't be used: {}\nRequest: {}\nReply: {}{}",
            quoted(&cause.to_string()),
            quoted(&self.request),
            quoted(String::from_utf8_lossy(&self.reply).trim_end()),
            self.process.hang_up()
        ))
    }
}

fn line_of(request: &Request) -> Result<String, GameError> {
    serde_json::to_string(request).map_err(|cause| {
        GameError::Unusable(format!("the temporary folder can't be named: {cause}"))
    })
}

fn file_error(path: &Path, cause: io::Error) -> GameError {
    GameError::Unusable(format!("{}: {cause}", path.display()))
}

/// The start of a text, made safe for a terminal.
fn quoted(text: &str) -> String {
    match text.char_indices().nth(QUOTED_CHARS) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}
