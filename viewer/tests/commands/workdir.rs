//! An empty folder in which to run the command, with no display.

use serde_json::Value;
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use tempfile::TempDir;

pub const RAMPCHECK: &str = env!("CARGO_BIN_EXE_rampcheck");

pub const FLAT: &str = "[map]\nlevels = [[0]]";

/// It ends with a courier mid-ramp and a broken ramp.
pub const TOWN: &str = "steps = [
  { do = 'road', from = [0, 0], to = [0, 2] },
  { do = 'road', from = [1, 0], to = [1, 2] },
  { do = 'ramp', from = [0, 0], to = [1, 0] },
  { do = 'ramp', from = [0, 1], to = [1, 1] },
  { do = 'ramp', from = [0, 2], to = [1, 2] },
  { do = 'remove', at = [1, 2] },
  { do = 'load' },
  { do = 'courier', from = [0, 1], to = [1, 1] },
  { do = 'tick', count = 5 },
]
[map]
levels = [[1, 0], [1, 0], [1, 0]]";

pub struct Workdir(TempDir);

/// What a run printed.
pub struct Printed {
    pub out: String,
    pub err: String,
}

impl Workdir {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.0);
        for name in [
            "DISPLAY",
            "WAYLAND_DISPLAY",
            "CARGO_PKG_NAME",
            "GITHUB_ACTIONS",
        ] {
            command.env_remove(name);
        }
        command
    }

    /// Runs rampcheck on the words of `line`. It must end with `status`.
    #[track_caller]
    pub fn run(&self, line: &str, status: i32) -> Printed {
        finish(self.command(RAMPCHECK).args(line.split(' ')), status)
    }

    #[track_caller]
    pub fn json(&self, line: &str, status: i32) -> Value {
        let printed = self.run(&format!("{line} --json"), status);
        serde_json::from_str(&printed.out).unwrap()
    }

    #[track_caller]
    pub fn succeeds(&self, line: &str) -> Printed {
        self.run(line, 0)
    }

    #[track_caller]
    pub fn refuses(&self, line: &str, cause: &str) {
        assert_has(&self.run(line, 2).err, cause);
    }
}

/// Runs a command that must end with `status`, and print no control character but newlines.
#[track_caller]
pub fn finish(command: &mut Command, status: i32) -> Printed {
    let output = command.output().unwrap();
    let out = String::from_utf8(output.stdout).unwrap();
    let err = String::from_utf8(output.stderr).unwrap();
    let both = format!("{out}\n{err}");
    assert_eq!(output.status.code(), Some(status), "{command:?}\n{both}");
    let is_raw = |letter: char| letter.is_control() && letter != '\n';
    assert!(!both.contains(is_raw), "{both:?}");
    Printed { out, err }
}

#[track_caller]
pub fn assert_has(text: &str, expected: &str) {
    assert!(text.contains(expected), "no {expected:?} in:\n{text}");
}
