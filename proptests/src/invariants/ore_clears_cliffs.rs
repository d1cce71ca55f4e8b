//! Ore clears exactly the cliffs that it overlaps, and a region equals its cut from a larger one.

use super::{Finding, Invariant};
use crate::Trial;
use crate::oracle::terrain::ore_clears_cliffs;

pub const INVARIANT: Invariant = Invariant {
    name: "ore-clears-cliffs",
    unit: "cliffs",
    idle: "no generated map has a cliff that ore cleared",
    check,
};

fn check(trial: &Trial) -> Finding {
    let Some(recipe) = &trial.scenario.recipe else {
        return Ok(0);
    };
    let subject = &trial.rig.subject;
    ore_clears_cliffs(&|recipe| subject.terrain(recipe), recipe)
        .map_err(|flaw| trial.violation(flaw.sentence).at_cells(flaw.cells).into())
}
