//! Ends a program and its descendants on Windows, however this process ends.
//!
//! They belong to a job object that ends its members when its last handle closes, and only this
//! process holds one.

use std::io;
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};
use win32job::{ExtendedLimitInfo, Job};

/// Keeps the console's Ctrl-C from the program.
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

/// When it is dropped, the program and its descendants end.
#[derive(Debug)]
pub(super) struct Guard {
    _job: Job,
}

impl Guard {
    /// Starts a program under guard. Nothing is left to remove its folder if this process is
    /// killed.
    pub(super) fn spawn(command: &mut Command, _folder: &Path) -> io::Result<(Child, Self)> {
        let mut limits = ExtendedLimitInfo::new();
        limits.limit_kill_on_job_close();
        let job = Job::create_with_limit_info(&limits)?;
        let mut child = command.creation_flags(CREATE_NEW_PROCESS_GROUP).spawn()?;
        if let Err(error) = job.assign_process(child.as_raw_handle() as isize) {
            child.kill()?;
            return Err(error.into());
        }
        Ok((child, Self { _job: job }))
    }
}
