//! The play that follows the building. It is drawn before the map is known, as indices that are
//! turned into cells once it is.

use super::heading::{Heading, headings};
use super::magnitudes::count;
use super::motifs::{Details, MOTIFS, Motif};
use super::script::Script;
use crate::oracle::geometry::Ends;
use crate::scenario::Scenario;
use proptest::collection::vec;
use proptest::prelude::{Strategy, any, prop_compose, prop_oneof};
use proptest::sample::{Index, select};
use rampcheck_core::{Cell, Region, Site, Step, Tool};

/// The tools of drags, with the ramp tool twice as likely as each other.
const TOOLS: &[Tool] = &[
    Tool::Road,
    Tool::Ramp,
    Tool::Ramp,
    Tool::Remove,
    Tool::Courier,
];

/// Some actions, from a random part of the motifs. Leaving kinds of step out lets the rest go
/// deeper.
#[derive(Clone, Debug)]
pub struct Actions {
    motifs: Vec<Motif>,
    choices: Vec<MotifChoice>,
}

prop_compose! {
    pub fn actions()(bits in 1..=u16::MAX, choices in vec(choices(), 0..8)) -> Actions {
        let mut motifs = Vec::new();
        for (bit, motif) in MOTIFS.into_iter().enumerate() {
            if bits & (1 << bit) != 0 {
                motifs.push(motif);
            }
        }
        Actions { motifs, choices }
    }
}

impl Actions {
    pub fn perform(&self, script: &mut Script) {
        for choice in &self.choices {
            let motif = choice.motif.get(&self.motifs);
            let details = choice.details(script);
            script.steps.extend(motif.steps(&details));
            if choice.reloads && self.motifs.contains(&Motif::Load) {
                script.steps.extend([Step::Save, Step::Load]);
            }
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct MotifChoice {
    motif: Index,
    form: Index,
    /// Picks a ramp, and a cell.
    first: Index,
    /// Picks a gap, another ramp and another cell.
    second: Index,
    heading: Heading,
    ticks: u32,
    tool: Tool,
    /// Whether a save and a load follow at once, which rebuilds whatever the motif has just
    /// changed.
    reloads: bool,
}

prop_compose! {
    fn choices()(
        motif in any::<Index>(),
        form in any::<Index>(),
        first in any::<Index>(),
        second in any::<Index>(),
        heading in headings(),
        ticks in ticks(),
        tool in select(TOOLS),
        reloads in proptest::bool::weighted(0.25),
    ) -> MotifChoice {
        MotifChoice { motif, form, first, second, heading, ticks, tool, reloads }
    }
}

pub fn ticks() -> impl Strategy<Value = u32> {
    prop_oneof![6 => 1..10u32, 3 => 0..60u32, 1 => count(0..=Scenario::MAX_TICKS)]
}

impl MotifChoice {
    /// Where the script has no ramp or no gap, any cells stand in.
    fn details(&self, script: &Script) -> Details {
        let anywhere = Ends {
            from: any_cell(script.region, self.first),
            to: any_cell(script.region, self.second),
        };
        let ramp = self.among(&script.built, self.first).unwrap_or(anywhere);
        let other_ramp = self.among(&script.built, self.second).unwrap_or(anywhere);
        let gap = self.among(&script.gaps, self.second);
        Details {
            anywhere,
            ramp,
            gap: gap.unwrap_or(Ends::new(ramp.from, anywhere.to)),
            elsewhere: other_ramp.to,
            form: self.form,
            ticks: self.ticks,
            tool: self.tool,
            // Any coin would do, and this one is already drawn.
            repairs: self.heading == Heading::Backward,
        }
    }

    fn among(&self, sites: &[Site], pick: Index) -> Option<Ends> {
        if sites.is_empty() {
            return None;
        }
        Some(self.heading.along(*pick.get(sites)))
    }
}

/// A cell of the region, or of the column just past it.
fn any_cell(region: Region, pick: Index) -> Cell {
    let columns = region.width() as usize + 1;
    let index = pick.index(columns * region.height() as usize);
    let x = region.origin().x + (index % columns) as i32;
    let y = region.origin().y + (index / columns) as i32;
    Cell::new(x, y)
}
