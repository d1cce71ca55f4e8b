//! What one step of a case may do. Each function gets the step, and the world after it.

use crate::oracle::geometry::JoinedSides;
use crate::oracle::model::{Model, entering};
use crate::trial::Played;
use rampcheck_core::{Gesture, RAMP_COST, Refusal, Step};

pub fn breaks_a_ramp(played: &Played, after: &Model) -> bool {
    let Step::Remove { at } = played.step else {
        return false;
    };
    played.answer.is_ok() && after.world.ramp_at(at).is_some()
}

pub fn repairs_a_ramp(played: &Played, after: &Model) -> bool {
    let mut changed = played.prediction.ramps.iter();
    matches!(played.step, Step::Road { .. })
        && changed.any(|ramp| !ramp.is_preview && !after.world.is_broken(ramp.link))
}

pub fn previews_in_a_gap(played: &Played, _: &Model) -> bool {
    let mut changed = played.prediction.ramps.iter();
    changed.any(|ramp| ramp.is_preview && ramp.effective == JoinedSides::BOTH)
}

pub fn previews_too_dear(_: &Played, after: &Model) -> bool {
    after.shown_preview().is_some_and(|it| !it.is_affordable)
}

pub fn previews_with_exact_funds(_: &Played, after: &Model) -> bool {
    after.shown_preview().is_some() && after.world.record.funds == RAMP_COST
}

pub fn spends_all(played: &Played, after: &Model) -> bool {
    let has_built = played.answer.is_ok() && !played.prediction.cells.is_empty();
    has_built && after.world.record.funds == 0
}

pub fn is_short_by_one(played: &Played, _: &Model) -> bool {
    let mut objections = played.prediction.objections.iter();
    objections.any(|it| matches!(it, Refusal::Funds { cost, funds } if cost - funds == 1))
}

pub fn is_past_a_limit(played: &Played, _: &Model) -> bool {
    let mut objections = played.prediction.objections.iter();
    objections.any(|it| matches!(it, Refusal::TooManyRamps | Refusal::TooManyCouriers))
}

pub fn is_a_long_tick(played: &Played, _: &Model) -> bool {
    matches!(played.step, Step::Tick { count } if count > 65_536)
}

pub fn completes_a_drag(played: &Played, _: &Model) -> bool {
    played.step == Step::Gesture(Gesture::LetGo) && played.command.is_some()
}

pub fn cancels_a_drag(played: &Played, _: &Model) -> bool {
    played.step == Step::Gesture(Gesture::CancelDrag)
}

pub fn saves_mid_ramp(played: &Played, after: &Model) -> bool {
    let mut couriers = after.world.record.couriers.iter();
    played.step == Step::Save && couriers.any(|it| after.world.climb(it.at, entering(it)) == 1)
}

pub fn loads(played: &Played, _: &Model) -> bool {
    played.step == Step::Load && played.answer.is_ok()
}
