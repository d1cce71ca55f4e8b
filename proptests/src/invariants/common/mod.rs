//! What several invariants have in common.

pub mod rules;
pub mod test_art;
