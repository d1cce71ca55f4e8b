//! The [seam](crate::seam) as lines of JSON on a pipe, for games in any language.
//!
//! [`connect`] makes a [`Subject`](crate::Subject) of a command, and [`serve`] is the other
//! end. `docs/engines.md` describes the protocol.

mod client;
mod connection;
mod hello;
mod picture;
mod reply;
mod request;
mod server;
mod start;

pub use client::connect;
pub use server::serve;

pub(crate) use hello::read_hello;
pub(crate) use picture::read_picture;
pub(crate) use reply::{Malformed, Reply, read_reply};

use crate::files::{Disk, Folder};
use std::path::Path;

/// The version that `hello` asks for.
const PROTOCOL: u32 = 1;
const MAX_SAVE_BYTES: u64 = 256 << 20;

/// Reads a file that the other end has written.
fn read_file(path: &Path, limit: u64, what: &str) -> Result<Vec<u8>, Malformed> {
    // Opening a named pipe would wait for ever.
    if !path.is_file() {
        return Err(Malformed::new(format!("{what} was not written to `file`")));
    }
    Disk.read_at_most(path, limit, what).map_err(Malformed::new)
}
