//! The files that users write and that rampcheck writes for them. `docs/formats.md` describes each.
//!
//! A [`Reader`] reads from a [`Folder`], so that tests and fuzzers need no disk. [`write_png`],
//! [`write_save`] and [`Bundle::write`] never replace a file that may be someone's work.

mod bundle;
mod document;
mod error;
mod folder;
mod heightmap;
mod png;
mod profile;
mod reader;
mod scenario;
mod scenes;
mod write;

pub use bundle::Bundle;
pub use error::FileError;
pub use folder::{Disk, Folder, Memory};
pub use heightmap::LevelCount;
pub use reader::Reader;
pub use scenes::{four_ramps, proof_sheet};
pub use write::{FileKind, write_png, write_save};

pub(crate) use png::encode_png;
pub(crate) use scenario::MAX_EARLIER;
pub(crate) use write::write_json;
