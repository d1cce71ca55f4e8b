//! The fields in which two games of the core differ, since many of them have no pixels.

use crate::subject::State;
use rampcheck_core::{Courier, Ramp};
use std::fmt::Display;

/// One cause can change every courier.
const MOST_FIELDS: usize = 4;

/// A phrase for each of the first few fields that differ.
pub fn differences(expected: &State, actual: &State) -> Vec<String> {
    let mut fields = Fields::default();
    let right = expected.world();
    let wrong = actual.world();
    fields.compare("funds", right.funds(), wrong.funds());
    fields.compare("ticks", right.ticks(), wrong.ticks());
    fields.compare("ramps", right.ramps().len(), wrong.ramps().len());
    fields.compare("couriers", right.couriers().len(), wrong.couriers().len());
    fields.compare("preview", preview(expected), preview(actual));
    fields.compare("drag", drag(expected), drag(actual));
    for (id, (right, wrong)) in right.ramps().iter().zip(wrong.ramps()).enumerate() {
        let name = format_args!("ramp {id}");
        fields.compare(name, ramp(expected, right), ramp(actual, wrong));
    }
    for (id, (right, wrong)) in right.couriers().iter().zip(wrong.couriers()).enumerate() {
        fields.compare(format_args!("courier {id}"), courier(right), courier(wrong));
    }
    fields.phrases
}

#[derive(Default)]
struct Fields {
    phrases: Vec<String>,
}

impl Fields {
    fn compare<T: Display + PartialEq>(&mut self, name: impl Display, expected: T, actual: T) {
        if expected != actual && self.phrases.len() < MOST_FIELDS {
            let phrase = format!("{name}: expected {expected}; actual {actual}");
            self.phrases.push(phrase);
        }
    }
}

fn preview(state: &State) -> String {
    match state.preview() {
        Some(preview) => format!("{} to {}", preview.from, preview.to),
        None => "none".into(),
    }
}

fn drag(state: &State) -> String {
    match state.drag() {
        Some(drag) => format!("{} to {}", drag.from, drag.to),
        None => "none".into(),
    }
}

fn ramp(state: &State, ramp: &Ramp) -> String {
    if ramp.broken {
        return "broken".into();
    }
    let masks = state.masks(ramp.link);
    let committed = masks.committed.bits();
    let effective = masks.effective.bits();
    format!("mask {committed} committed, {effective} effective")
}

fn courier(courier: &Courier) -> String {
    let Courier { at, goal, .. } = courier;
    let progress = courier.hop.map_or(0, |hop| hop.progress);
    format!("at {at} with progress {progress}, bound for {goal}")
}
