//! A picture of a frame of owners.

use rampcheck_core::{Frame, Owner, Rgb};
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

/// How far an owner's colour may be from that of its kind.
const VARIATION: u32 = 0x7f7f7f;

/// Each owner in a colour of its own: tops green, faces blue, ramps warm and couriers white.
pub fn owner_colours(owners: &Frame<Owner>) -> Frame {
    Frame::from_fn(owners.size(), |at| {
        let of_kind = match owners[at] {
            Owner::Background => return Rgb(0),
            Owner::Top(_) => 0x107010,
            Owner::Face(..) => 0x101070,
            Owner::Ramp { .. } => 0x804000,
            Owner::Courier(_) => 0x808080,
        };
        let hash = FxBuildHasher.hash_one(owners[at]);
        Rgb(of_kind + (hash as u32 & VARIATION))
    })
}
