//! `rampcheck levers`, as users and their scripts call it.

mod built_in;
mod dumps;
#[cfg(unix)]
mod programs;

use serde_json::Value;
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use tempfile::TempDir;

const RAMPCHECK: &str = env!("CARGO_BIN_EXE_rampcheck");

/// An empty folder to work in.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// Standard output and standard error of a command that must end with `status`.
    #[track_caller]
    fn output(&self, command: &mut Command, status: i32) -> [String; 2] {
        command.current_dir(&self.0).env_remove("CARGO_PKG_NAME");
        let output = command.output().unwrap();
        let texts = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        let both = texts.concat();
        assert_eq!(output.status.code(), Some(status), "{command:?}\n{both}");
        let is_raw = |letter: char| letter.is_control() && letter != '\n';
        assert!(!both.contains(is_raw), "{both:?}");
        texts
    }

    /// All that `levers` prints.
    #[track_caller]
    fn text(&self, arguments: &[&str], status: i32) -> String {
        let mut command = Command::new(RAMPCHECK);
        self.output(command.arg("levers").args(arguments), status)
            .concat()
    }

    #[track_caller]
    fn json(&self, arguments: &[&str], status: i32) -> Value {
        let mut command = Command::new(RAMPCHECK);
        let [json, _] = self.output(command.args(["levers", "--json"]).args(arguments), status);
        serde_json::from_str(&json).unwrap()
    }
}

#[track_caller]
fn assert_has(text: &str, expected: &str) {
    assert!(text.contains(expected), "no {expected:?} in:\n{text}");
}
