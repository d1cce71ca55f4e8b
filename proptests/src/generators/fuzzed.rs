//! Scenarios from a fuzzer's bytes.

use super::{art_pool, draw, scenarios};
use crate::Scenario;
use arbitrary::{Arbitrary, Result, Unstructured};
use proptest::strategy::BoxedStrategy;
use rampcheck_core::*;

/// With more, a run is slow and no more revealing.
const MAX_EDITS: usize = 32;

/// The first bytes pick a generated case and the rest edit it, so a small change of input is a small change of case.
impl<'a> Arbitrary<'a> for Scenario {
    fn arbitrary(input: &mut Unstructured<'a>) -> Result<Self> {
        thread_local!(static CASES: BoxedStrategy<Scenario> = scenarios(art_pool(0)));
        let index = u32::arbitrary(input)?;
        let mut case = CASES.with(|cases| draw(cases, 0, index.into()));
        for _ in 0..MAX_EDITS {
            if !input.is_empty() {
                edit(&mut case, input)?;
            }
        }
        Ok(case)
    }
}

fn edit(case: &mut Scenario, input: &mut Unstructured) -> Result<()> {
    let (first, last) = (case.region().origin(), case.region().last());
    let mut cell = || {
        Ok(Cell::new(
            input.int_in_range(first.x - 1..=last.x + 1)?,
            input.int_in_range(first.y - 1..=last.y + 1)?,
        ))
    };
    let (from, to) = (cell()?, cell()?);
    let (place, amount) = (
        input.choose_index(case.steps.len() + 1)?,
        i8::arbitrary(input)?,
    );
    let (map, camera) = (case.start.map(), &mut case.camera);
    match input.choose_index(16)? {
        10 => case.steps.truncate(place),
        11 => camera.zoom = Some(Zoom::clamped(input.int_in_range(25..=800)?)),
        12 => {
            camera.corner = camera
                .corner
                .map(|corner| corner.offset(amount.into(), to.x - from.x))
        }
        13 => {
            *camera = crate::Camera {
                turn: Some(Turn::default().plus(amount)),
                corner: None,
                ..*camera
            }
        }
        kind @ (14 | 15) => {
            let lift = |at| if at == from && kind == 14 { amount } else { 0 };
            let levels = Grid::from_fn(map.region(), |at| {
                Level(map.levels()[at].0.wrapping_add(lift(at)))
            });
            let ground = *input.choose(&Ground::ALL)?;
            let edited = Map::new(levels, |at| {
                if at == from && kind == 15 {
                    ground
                } else {
                    map.grounds()[at]
                }
            });
            (case.start, case.recipe) = (World::new(edited, case.start.funds()), None);
        }
        kind => case.steps.insert(
            place,
            any_step(kind, from, to, amount.unsigned_abs().into()),
        ),
    }
    Ok(())
}

fn any_step(kind: usize, from: Cell, to: Cell, count: u32) -> Step {
    use Step::*;
    let placed = [
        Road { from, to },
        Ramp { from, to },
        Preview { from, to },
        Courier { from, to },
        Remove { at: from },
    ];
    [placed, [Tick { count }, Release, Cancel, Save, Load]].as_flattened()[kind]
}
