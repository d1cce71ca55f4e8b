//! The first bytes of a save, which tell a damaged file from a whole one of any version.

use super::wire::{put, take};
use super::{SAVE_VERSION, SaveError};

const MAGIC: [u8; 4] = *b"RSAV";
/// The magic number, version, length and checksum.
pub const BYTES: usize = 16;

/// Writes the envelope into the room that was left for it at the start of a save.
pub fn seal(save: &mut [u8]) {
    let mut envelope = Vec::with_capacity(BYTES);
    put(&mut envelope, MAGIC);
    put(&mut envelope, SAVE_VERSION);
    put(&mut envelope, save.len() as u32);
    put(&mut envelope, crc32fast::hash(&save[BYTES..]));
    save[..BYTES].copy_from_slice(&envelope);
}

/// Checks magic number, version, length and checksum, in that order, and returns what they wrap.
pub fn open(save: &[u8]) -> Result<&[u8], SaveError> {
    // A file that ends inside the magic number is a save that was cut short.
    let (start, mut rest) = save.split_at(MAGIC.len().min(save.len()));
    if !MAGIC.starts_with(start) {
        return Err(SaveError::NotASave);
    }
    let version: u32 = take(&mut rest).ok_or(SaveError::Truncated)?;
    if version != SAVE_VERSION {
        return Err(SaveError::Version(version));
    }
    let length: u32 = take(&mut rest).ok_or(SaveError::Truncated)?;
    let checksum: u32 = take(&mut rest).ok_or(SaveError::Truncated)?;
    let length = length as usize;
    if save.len() < length {
        return Err(SaveError::Truncated);
    }
    if save.len() > length {
        return Err(SaveError::Trailing(save.len() - length));
    }
    if crc32fast::hash(rest) != checksum {
        return Err(SaveError::Checksum);
    }
    Ok(rest)
}
