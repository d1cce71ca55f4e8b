//! Requests to a game's process, and the errors that its replies become.

use super::request::Request;
use super::{PROTOCOL, Reply, read_hello, read_reply};
use crate::process::{CommandLine, Process};
use crate::seam::{Declaration, GameError};
use crate::text::printable;
use serde::Deserialize;
use std::fmt::Display;
use std::path::Path;
use std::time::Duration;

/// How much of a request or reply an error shows.
const QUOTED_CHARS: usize = 400;

/// The process, with the last exchange for errors to quote.
pub(super) struct Connection {
    process: Process,
    timeout: Duration,
    request: String,
    reply: Vec<u8>,
}

impl Connection {
    /// Starts the game's process.
    pub fn open(command: &CommandLine, timeout: Duration) -> Result<Self, GameError> {
        let process = Process::start(command).map_err(|error| {
            let command = quoted(&command.to_string());
            GameError::Unusable(format!("the game `{command}` {error}"))
        })?;
        Ok(Self {
            process,
            timeout,
            request: String::new(),
            reply: Vec::new(),
        })
    }

    /// The folder for the files that requests name.
    pub fn folder(&self) -> &Path {
        self.process.folder()
    }

    /// Says `hello`, which must be the first request.
    pub fn greet(&mut self) -> Result<Declaration, GameError> {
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
    pub fn perform(&mut self, request: &Request) -> Result<(), GameError> {
        self.ask(request)?;
        Ok(())
    }

    /// Makes a request. A refusal or an error from the game is an `Err`.
    pub fn ask(&mut self, request: &Request) -> Result<Reply, GameError> {
        if let Some(extra) = self.process.unasked_reply() {
            self.reply = extra;
            return Err(self.malformed("it is a second reply to one request"));
        }
        self.request = line_of(request)?;
        let answer = self.process.ask(&self.request, self.timeout);
        self.reply = answer.map_err(|error| {
            let name = self.request_name();
            GameError::Failed(format!("{} on `{name}`{}", error.cause, error.output))
        })?;
        match read_reply(&self.reply) {
            Err(cause) => Err(self.malformed(cause)),
            Ok(Reply::Error(message)) => Err(self.reported(&message)),
            Ok(Reply::Refused(reason)) if request.may_be_refused() => {
                Err(GameError::Refused(quoted(&reason)))
            }
            Ok(Reply::Refused(_)) => Err(self.malformed(format!(
                "`{}` can't be refused; `hello` says what the game takes",
                self.request_name()
            ))),
            Ok(reply) => Ok(reply),
        }
    }

    /// The `do` of the last request.
    fn request_name(&self) -> String {
        #[derive(Deserialize)]
        struct Tag {
            r#do: String,
        }
        let tag: Tag = serde_json::from_str(&self.request).expect("every request has a `do`");
        tag.r#do
    }

    /// The game's own error. Its message may be a whole stack trace.
    fn reported(&mut self, message: &str) -> GameError {
        const MAX_LINES: usize = 30;
        let lines: Vec<_> = message.trim().lines().take(MAX_LINES).map(quoted).collect();
        let message = lines.join("\n  ");
        let name = self.request_name();
        let output = self.process.hang_up();
        GameError::Failed(format!("reported an error on `{name}`: {message}{output}"))
    }

    /// Hangs up, and blames the last reply.
    pub fn malformed(&mut self, cause: impl Display) -> GameError {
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

/// The start of a text, made safe for a terminal.
fn quoted(text: &str) -> String {
    match text.char_indices().nth(QUOTED_CHARS) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}
