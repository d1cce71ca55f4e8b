//! A program that has been started.
//!
//! A pipe can't be read or written with a timeout, so each of the three has a thread, and the
//! caller waits only on channels. The threads end when the pipes close.

use super::CommandLine;
use super::error::{Cause, ProcessError};
use super::guard::Guard;
use super::output::{LastOutput, Tail, sort_lines};
use std::io::{self, Write};
use std::path::Path;
use std::process::{Child, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// How long a program has to exit by itself once its input is closed.
const GRACE: Duration = Duration::from_secs(1);
/// How long the output of a program that has exited is awaited. Its children may hold the pipes.
const DRAIN: Duration = Duration::from_millis(200);
/// How often a wait checks whether the program has exited.
const POLL: Duration = Duration::from_millis(2);

/// A running program. It and its descendants end when this is dropped, or when this process ends.
#[derive(Debug)]
pub(crate) struct Process {
    child: Child,
    /// Gone once the program's input is closed.
    input: Option<Sender<String>>,
    replies: Receiver<Vec<u8>>,
    tail: Tail,
    readers: [JoinHandle<io::Result<()>>; 2],
    /// A program that has hung once is not waited for again.
    timed_out: bool,
    guard: Option<Guard>,
    folder: TempDir,
}

impl Process {
    /// Starts a program in the current directory.
    pub fn start(command: &CommandLine) -> Result<Self, ProcessError> {
        let folder = tempfile::Builder::new().prefix("rampcheck-").tempdir()?;
        let mut command = command.to_command();
        command.stdin(Stdio::piped());
        command.stdout(Stdio::piped());
        command.stderr(Stdio::piped());
        let (mut child, guard) = Guard::spawn(&mut command, folder.path())?;

        let mut stdin = child.stdin.take().expect("it is piped");
        let (input, lines) = mpsc::channel::<String>();
        in_background(move || {
            for line in lines {
                stdin.write_all(line.as_bytes())?;
            }
            Ok(())
        })?;

        let tail = Tail::default();
        let stdout = child.stdout.take().expect("it is piped");
        let chatter = tail.clone();
        // With room for one reply, a flood of them blocks the program and takes no memory.
        let (sender, replies) = mpsc::sync_channel(1);
        let stdout_reader = in_background(move || sort_lines(stdout, &sender, &chatter))?;

        let mut stderr = child.stderr.take().expect("it is piped");
        let mut errors = tail.clone();
        let stderr_reader = in_background(move || io::copy(&mut stderr, &mut errors).map(drop))?;

        Ok(Self {
            child,
            input: Some(input),
            replies,
            tail,
            readers: [stdout_reader, stderr_reader],
            timed_out: false,
            guard: Some(guard),
            folder,
        })
    }

    /// A folder of its own, for files to exchange with the program. It is removed with the program.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// What the program has printed lately, replies aside.
    pub fn last_output(&self) -> LastOutput {
        self.tail.last_output()
    }

    /// Writes a line, and waits for the next line of output that starts with `{`.
    pub fn ask(&mut self, line: &str, timeout: Duration) -> Result<Vec<u8>, ProcessError> {
        self.send(line);
        let started = Instant::now();
        while started.elapsed() < timeout {
            if let Some(reply) = self.poll_reply() {
                return Ok(reply);
            }
            if let Some(status) = self.child.try_wait()? {
                self.drain_output();
                // It may have answered just before it left.
                let reply = self.unasked_reply();
                return reply.ok_or_else(|| self.error(Cause::Ended(status)));
            }
        }
        self.timed_out = true;
        Err(self.error(Cause::Silent(timeout)))
    }

    /// A reply that has come although none was awaited.
    pub fn unasked_reply(&mut self) -> Option<Vec<u8>> {
        self.replies.try_recv().ok()
    }

    /// Writes a line, closes the input, and waits for the program to exit with status 0.
    ///
    /// What it wrote to its [`folder`](Self::folder) stays until this value is dropped.
    pub fn finish(&mut self, line: &str, timeout: Duration) -> Result<(), ProcessError> {
        self.send(line);
        let Some(status) = self.close_and_wait(timeout)? else {
            self.timed_out = true;
            return Err(self.error(Cause::Unfinished(timeout)));
        };
        self.drain_output();
        if status.success() {
            Ok(())
        } else {
            Err(self.error(Cause::Ended(status)))
        }
    }

    /// Closes the input and gives the program a moment to exit, so that all it has printed is in.
    pub fn hang_up(&mut self) -> LastOutput {
        if !self.timed_out {
            let exited = matches!(self.close_and_wait(GRACE), Ok(Some(_)));
            self.timed_out = !exited;
        }
        if !self.timed_out {
            self.drain_output();
        }
        self.last_output()
    }

    fn send(&self, line: &str) {
        if let Some(input) = &self.input {
            // A program that no longer reads is reported by its exit or its silence.
            let _ = input.send(format!("{line}\n"));
        }
    }

    /// Waits a moment for a reply.
    fn poll_reply(&self) -> Option<Vec<u8>> {
        let received = self.replies.recv_timeout(POLL);
        if received == Err(RecvTimeoutError::Disconnected) {
            thread::sleep(POLL);
        }
        received.ok()
    }

    fn close_and_wait(&mut self, timeout: Duration) -> io::Result<Option<ExitStatus>> {
        self.input = None;
        let started = Instant::now();
        loop {
            let status = self.child.try_wait()?;
            if status.is_some() || started.elapsed() >= timeout {
                return Ok(status);
            }
            // No reply is due any more, so whatever looks like one is chatter.
            if let Some(line) = self.poll_reply() {
                self.tail.push(&line);
            }
        }
    }

    fn drain_output(&self) {
        let started = Instant::now();
        while started.elapsed() < DRAIN && !self.readers.iter().all(JoinHandle::is_finished) {
            thread::sleep(POLL);
        }
    }

    fn error(&self, cause: Cause) -> ProcessError {
        ProcessError {
            cause,
            output: self.last_output(),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // An error here means that the program is gone already.
        if !self.timed_out {
            let _ = self.close_and_wait(GRACE);
        }
        self.guard = None;
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn in_background(
    work: impl FnOnce() -> io::Result<()> + Send + 'static,
) -> io::Result<JoinHandle<io::Result<()>>> {
    thread::Builder::new().spawn(work)
}
