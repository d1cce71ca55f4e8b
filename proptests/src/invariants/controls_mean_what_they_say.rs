//! Each control of the generator does what the manual says.

use super::{Finding, Invariant};
use crate::Trial;
use crate::oracle::terrain::controls_mean_what_they_say;

pub const INVARIANT: Invariant = Invariant {
    name: "controls-mean-what-they-say",
    unit: "cells",
    idle: "no map is generated",
    check,
};

fn check(trial: &Trial) -> Finding {
    let Some(recipe) = &trial.scenario.recipe else {
        return Ok(0);
    };
    let subject = &trial.rig.subject;
    controls_mean_what_they_say(&|recipe| subject.terrain(recipe), recipe)
        .map_err(|flaw| trial.violation(flaw.sentence).at_cells(flaw.cells).into())
}
