//! What several invariants have in common.

pub mod frames;
pub mod rules;
pub mod test_art;
