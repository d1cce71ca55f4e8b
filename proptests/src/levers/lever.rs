//! Tells a dump's lever from what it read back.
//!
//! What was requested can't be trusted for this, since an override may have failed silently. But
//! `read_back` may hold more than controls, such as the time at which the dump was made.

use super::Arm;
use itertools::Itertools;
use std::collections::BTreeSet;

/// The keys that an arm reads back differently from the baseline, apart from `ignored` ones.
pub(super) fn lever(baseline: &Arm, arm: &Arm, ignored: &BTreeSet<String>) -> Vec<String> {
    let keys = baseline.read_back.keys().merge(arm.read_back.keys());
    let mut lever = Vec::new();
    for key in keys.dedup() {
        if baseline.read_back.get(key) != arm.read_back.get(key) && !ignored.contains(key) {
            lever.push(key.clone());
        }
    }
    lever
}

/// The keys that differ between arms though none requested them and they steer nothing. Such a key
/// is no control if it looks like a timestamp, or if the arms all say what they did request.
pub(super) fn not_controls(arms: &[Arm]) -> BTreeSet<String> {
    let baseline = &arms[0];
    let all_give_requests = arms[1..].iter().all(|arm| !arm.requested.is_empty());
    let mut keys = BTreeSet::new();
    for arm in arms {
        for key in lever(baseline, arm, &keys) {
            let value = arm.read_back.get(&key);
            let is_timestamp = value.is_some_and(|value| value.is_timestamp(&key));
            let mut kinds = baseline.kinds.values().chain(arm.kinds.values());
            if (all_give_requests || is_timestamp) && !kinds.any(|kind| kind.is_steered_by(&key)) {
                keys.insert(key);
            }
        }
    }
    keys.retain(|key| !arms.iter().any(|arm| arm.requested.contains_key(key)));
    keys
}
