//! Reads what a program prints, in bounded memory.

use crate::text::printable;
use std::collections::VecDeque;
use std::fmt;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::sync::mpsc::SyncSender;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// A longer line is cut here. No reply comes near it.
const MAX_LINE_BYTES: u64 = 1 << 16;
const TAIL_BYTES: usize = 4096;
const TAIL_LINES: usize = 20;
/// .NET starts its output with this.
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// The last lines of a program's chatter and standard error, made safe for a terminal.
///
/// It prints as further lines to end a message with, or as nothing if there are none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct LastOutput {
    lines: Vec<String>,
}

impl fmt::Display for LastOutput {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.lines.is_empty() {
            write!(f, "\nIts last output:")?;
        }
        for line in &self.lines {
            write!(f, "\n  {line}")?;
        }
        Ok(())
    }
}

/// Keeps the last bytes that were written to it or to its clones.
#[derive(Clone, Debug, Default)]
pub(super) struct Tail(Arc<Mutex<VecDeque<u8>>>);

impl Tail {
    pub(super) fn push(&self, bytes: &[u8]) {
        let mut kept = self.lock();
        kept.extend(bytes);
        let excess = kept.len().saturating_sub(TAIL_BYTES);
        kept.drain(..excess);
    }

    pub(super) fn last_output(&self) -> LastOutput {
        let bytes = Vec::from(self.lock().clone());
        let text = String::from_utf8_lossy(&bytes).replace('\t', "    ");
        let lines = text.lines().filter(|line| !line.trim().is_empty());
        let mut lines: Vec<String> = lines.map(printable).collect();
        let excess = lines.len().saturating_sub(TAIL_LINES);
        lines.drain(..excess);
        LastOutput { lines }
    }

    fn lock(&self) -> MutexGuard<'_, VecDeque<u8>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Write for Tail {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.push(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Sends each line that starts with `{` as a reply, and keeps the others as chatter.
pub(super) fn sort_lines(
    output: impl Read,
    replies: &SyncSender<Vec<u8>>,
    chatter: &Tail,
) -> io::Result<()> {
    let mut output = BufReader::new(output);
    let mut buffer = Vec::new();
    loop {
        buffer.clear();
        let mut limited = output.by_ref().take(MAX_LINE_BYTES);
        if limited.read_until(b'\n', &mut buffer)? == 0 {
            return Ok(());
        }
        let line = buffer.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&buffer);
        let is_reply = line.starts_with(b"{");
        if !is_reply {
            chatter.push(line);
        }
        if !line.ends_with(b"\n") {
            output.skip_until(b'\n')?;
            chatter.push(b"\n");
        }
        if is_reply && replies.send(line.to_vec()).is_err() {
            return Ok(());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{MAX_LINE_BYTES, TAIL_BYTES, TAIL_LINES, Tail, sort_lines};
    use std::sync::mpsc::sync_channel;

    fn sorted(output: &str) -> (Vec<Vec<u8>>, Vec<String>) {
        let (sender, receiver) = sync_channel(8);
        let tail = Tail::default();
        sort_lines(output.as_bytes(), &sender, &tail).unwrap();
        (receiver.try_iter().collect(), tail.last_output().lines)
    }

    #[test]
    fn replies_are_told_from_chatter() {
        let (replies, chatter) = sorted("\u{feff}{1}\nEngine \x1b[1m\r\n\n {2}\n{3}");
        assert_eq!(replies, [&b"{1}\n"[..], b"{3}"]);
        assert_eq!(chatter, ["Engine \\u{1b}[1m", " {2}"]);
    }

    #[test]
    fn the_rest_of_a_long_line_is_not_a_reply() {
        let long = "x".repeat(MAX_LINE_BYTES as usize);
        let (replies, chatter) = sorted(&format!("{long}{{1}}\n{{2}}\n"));
        assert_eq!(replies, [b"{2}\n"]);
        assert!(chatter.concat().len() <= TAIL_BYTES);
    }

    #[test]
    fn only_the_last_lines_are_kept() {
        let flood: String = (0..10_000).map(|line| format!("{line}\n")).collect();
        let (_, chatter) = sorted(&flood);
        assert_eq!(chatter.len(), TAIL_LINES);
        assert_eq!(chatter.last().unwrap(), "9999");
    }
}
