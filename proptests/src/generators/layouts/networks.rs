//! Real road networks, with couriers who cross them while they are changed far ahead.

use super::Layout;
use super::streets::{StreetPlan, street_plans};
use crate::generators::Draft;
use crate::generators::actions::ticks;
use crate::generators::magnitudes::{count, noise};
use crate::oracle::geometry::Ends;
use crate::scenario::Scenario;
use proptest::collection::vec;
use proptest::prelude::{Just, Strategy, any, prop_compose, prop_oneof};
use proptest::sample::Index;
use rampcheck_core::{Cell, Step, TICKS_PER_EDGE};

prop_compose! {
    pub fn networks()(
        plan in street_plans(),
        laps in prop_oneof![Just(0), 1..5u32],
        first_run in runs(),
        incidents in vec((incidents(), runs()), 0..5),
    ) -> Draft {
        let layout = plan.layout();
        let mut script = layout.script();
        // About the longest way there and back.
        let lap = plan.length * plan.breadth * u32::from(TICKS_PER_EDGE);
        let count = Scenario::MAX_TICKS.min(laps * lap + first_run);
        script.steps.push(Step::Tick { count });
        for (incident, count) in incidents {
            let run = Step::Tick { count };
            script.steps.extend(incident.steps(&plan, &layout, run));
            script.steps.push(run);
        }
        layout.draft(script)
    }
}

/// The ticks between two incidents.
fn runs() -> impl Strategy<Value = u32> {
    prop_oneof![2 => ticks(), 1 => count(10..=1 << 20)]
}

/// Something that happens while the couriers are under way. Each index picks a paved cell.
#[derive(Clone, Copy, Debug)]
enum Incident {
    Remove(Index),
    /// The cell is taken away, and after some ticks put back.
    RemoveAndRestore(Index),
    /// A road through the cell and straight across the map, which may be a short cut.
    Pave(Index),
    Hire {
        from: Index,
        to: Index,
    },
    Save,
    Load,
}

fn incidents() -> impl Strategy<Value = Incident> {
    prop_oneof![
        3 => any::<Index>().prop_map(Incident::Remove),
        2 => any::<Index>().prop_map(Incident::RemoveAndRestore),
        3 => any::<Index>().prop_map(Incident::Pave),
        2 => any::<[Index; 2]>().prop_map(|[from, to]| Incident::Hire { from, to }),
        1 => Just(Incident::Save),
        1 => Just(Incident::Load),
    ]
}

impl Incident {
    fn steps(self, plan: &StreetPlan, layout: &Layout, run: Step) -> Vec<Step> {
        let paved = |pick| paved_cell(layout, pick);
        match self {
            Self::Remove(pick) => vec![Step::Remove { at: paved(pick) }],
            Self::RemoveAndRestore(pick) => {
                let at = paved(pick);
                vec![Step::Remove { at }, run, Ends::at(at).road()]
            }
            Self::Pave(pick) => {
                let along = plan.plot.offset_of(paved(pick)).along;
                vec![plan.alley(along, 0, plan.breadth).reversed().road()]
            }
            Self::Hire { from, to } => vec![Ends::new(paved(from), paved(to)).courier()],
            Self::Save => vec![Step::Save],
            Self::Load => vec![Step::Load],
        }
    }
}

fn paved_cell(layout: &Layout, pick: Index) -> Cell {
    let Ends { from, to } = *pick.get(&layout.roads);
    let key = pick.index(u32::MAX as usize);
    let between = |from: i32, to: i32| from + noise(key, from.abs_diff(to) + 1) as i32;
    Cell::new(between(from.x, to.x), between(from.y, to.y))
}
