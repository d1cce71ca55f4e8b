//! The [seam](crate::seam) as lines of JSON on a pipe, for games in any language.
//!
//! [`connect`] makes a [`Game`](crate::seam::Game) of a command, and [`serve`] is the other
//! end. `docs/engines.md` describes the protocol.

mod client;
mod hello;
mod picture;
mod reply;
mod request;
mod server;
mod start;

pub use client::{PipedGame, connect};
pub use hello::read_hello;
pub use picture::read_picture;
pub use reply::{Malformed, Reply, read_reply};
pub use server::{serve, serve_game};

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
