//! Integers to bytes and back. This is the only file that knows of bincode.

use bincode::config::legacy;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Appends a value's fields in order, each little-endian and of its type's own width.
pub fn put(bytes: &mut Vec<u8>, value: impl Serialize) {
    bincode::serde::encode_into_std_write(value, bytes, legacy())
        .expect("integers can be written to memory");
}

/// Takes a value off the front of `rest`, unless too few bytes are left.
pub fn take<T: DeserializeOwned>(rest: &mut &[u8]) -> Option<T> {
    bincode::serde::decode_from_std_read(rest, legacy()).ok()
}
