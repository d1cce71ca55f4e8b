//! Ends a program and its descendants on Unix, however this process ends.
//!
//! No code of ours runs after a SIGKILL, but the kernel still closes our pipes. So a watchdog, a
//! few lines of shell, waits on a pipe from us and then ends the program's process group. Each of
//! the two has a group of its own, which also keeps the terminal's Ctrl-C from them.
//!
//! A daemon escapes: a process that has left the group, and whose parent is gone.

use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};

const NEW_GROUP: i32 = 0;

/// When it is dropped, the program and its descendants end.
#[derive(Debug)]
pub(super) struct Guard {
    watchdog: Child,
}

impl Guard {
    /// Starts a program under guard. Its `folder` is removed after it.
    pub(super) fn spawn(command: &mut Command, folder: &Path) -> io::Result<(Child, Self)> {
        let watchdog = Command::new("/bin/sh")
            .args(["-c", include_str!("watchdog.sh"), "rampcheck-watchdog"])
            .arg(folder)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(NEW_GROUP)
            .spawn()?;
        let mut guard = Self { watchdog };
        let child = command.process_group(NEW_GROUP).spawn()?;
        guard.tell(&format!("{}\n", child.id()))?;
        Ok((child, guard))
    }

    fn tell(&mut self, line: &str) -> io::Result<()> {
        let pipe = self.watchdog.stdin.as_mut().expect("its input is piped");
        pipe.write_all(line.as_bytes())
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        // These fail only if someone has killed the watchdog, and then there is no one to tell.
        let _ = self.tell("\n");
        let _ = self.watchdog.wait();
    }
}
