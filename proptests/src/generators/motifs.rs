//! Short sequences of steps: breaks, previews, couriers, drags, saves and strays.

use crate::oracle::geometry::Ends;
use proptest::sample::Index;
use rampcheck_core::{Cell, Gesture, Step, Tool};

/// A few steps that belong together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motif {
    /// A ramp loses the road at one end.
    Break,
    BreakAndRepair,
    /// A preview is opened.
    Hover,
    HoverAndCancel,
    HoverAndRelease,
    /// A preview stays open while the roads under and beside it change.
    HoverAndEdit,
    /// A courier crosses a ramp, and stops partway.
    Crossing,
    /// The same, saved there.
    CrossingSaved,
    /// A courier sets out for a ramp that is only previewed.
    Waiting,
    /// A courier goes from one ramp to another.
    Errand,
    Run,
    Save,
    Load,
    Pave,
    Drag,
    /// A step that is likely to be refused.
    Stray,
}

pub const MOTIFS: [Motif; 16] = [
    Motif::Break,
    Motif::BreakAndRepair,
    Motif::Hover,
    Motif::HoverAndCancel,
    Motif::HoverAndRelease,
    Motif::HoverAndEdit,
    Motif::Crossing,
    Motif::CrossingSaved,
    Motif::Waiting,
    Motif::Errand,
    Motif::Run,
    Motif::Save,
    Motif::Load,
    Motif::Pave,
    Motif::Drag,
    Motif::Stray,
];

/// All that a motif leaves open. Each uses only some of it.
pub struct Details {
    /// Any two cells of the map, or just off it.
    pub anywhere: Ends,
    pub ramp: Ends,
    /// A site with roads but no ramp.
    pub gap: Ends,
    /// An end of some other ramp.
    pub elsewhere: Cell,
    /// Which of its forms the motif takes, if it has several.
    pub form: Index,
    pub ticks: u32,
    pub tool: Tool,
    /// Whether a road that is removed under a preview is put back.
    pub repairs: bool,
}

impl Motif {
    pub fn steps(self, details: &Details) -> Vec<Step> {
        let Details {
            anywhere,
            ramp,
            gap,
            elsewhere,
            form,
            ..
        } = *details;
        let tick = Step::Tick {
            count: details.ticks,
        };
        let remove = |at| Step::Remove { at };
        let errand = Ends::new(ramp.from, elsewhere);
        match self {
            Self::Break => vec![remove(ramp.from)],
            Self::BreakAndRepair => {
                let repair = *form.get(&[Ends::at(ramp.from), ramp, errand]);
                vec![remove(repair.from), remove(repair.to), repair.road()]
            }
            Self::Hover => vec![gap.preview()],
            Self::HoverAndCancel => vec![Ends::at(gap.from).preview(), gap.preview(), Step::Cancel],
            Self::HoverAndRelease => vec![gap.preview(), Step::Release],
            Self::HoverAndEdit => {
                let cell = *form.get(&[gap.from, ramp.from]);
                let mut steps = vec![gap.preview(), remove(cell)];
                if details.repairs {
                    steps.push(Ends::at(cell).road());
                }
                steps
            }
            Self::Crossing => vec![ramp.courier(), tick],
            Self::CrossingSaved => vec![ramp.courier(), tick, Step::Save],
            Self::Waiting => {
                let ending = *form.get(&[tick, Step::Release]);
                vec![gap.courier(), gap.preview(), tick, ending]
            }
            Self::Errand => vec![errand.courier(), tick],
            Self::Run => vec![tick],
            Self::Save => vec![Step::Save],
            Self::Load => vec![Step::Load],
            Self::Pave => vec![anywhere.road(), anywhere.courier(), tick],
            Self::Drag => drag(details),
            Self::Stray => vec![stray(details)],
        }
    }
}

/// One of some steps that are likely to be refused, each for another reason.
fn stray(details: &Details) -> Step {
    let Details {
        anywhere,
        ramp,
        gap,
        ..
    } = *details;
    let here = anywhere.from;
    let there = anywhere.to;
    let end = ramp.from;
    let diagonal = Cell::new(end.x + 1, end.y + 1);
    let sideways = Cell::new(end.x + ramp.to.y - end.y, end.y + ramp.to.x - end.x);
    let strays = [
        anywhere.road(),
        Ends::new(end, there).road(),
        ramp.ramp(),
        gap.ramp(),
        Ends::new(gap.from, there).ramp(),
        Ends::new(end, diagonal).ramp(),
        Ends::new(sideways, end).ramp(),
        Ends::new(here, Cell::new(here.x, here.y + 1)).ramp(),
        anywhere.preview(),
        Ends::new(here, end).courier(),
        Ends::at(end).courier(),
        Step::Remove { at: here },
        Step::Release,
        Step::Cancel,
    ];
    *details.form.get(&strays)
}

/// A drag with some tool, which something may interrupt before the button comes up.
fn drag(details: &Details) -> Vec<Step> {
    let Ends { from, to } = match details.tool {
        Tool::Ramp => details.gap,
        Tool::Road => details.anywhere,
        Tool::Remove | Tool::Courier => details.ramp,
    };
    let select = |tool| Step::Gesture(Gesture::Select(tool));
    let press = |cell| Step::Gesture(Gesture::Press(cell));
    let move_to = |cell| Step::Gesture(Gesture::Move(cell));
    let give_up = Step::Gesture(Gesture::CancelDrag);
    let interruptions: [&[Step]; _] = [
        &[],
        &[],
        &[give_up],
        &[give_up, move_to(details.elsewhere)],
        &[move_to(from)],
        &[move_to(details.elsewhere), move_to(to), move_to(to)],
        &[select(Tool::Road)],
        &[press(to)],
        &[Step::Save, Step::Load],
    ];
    let mut steps = vec![select(details.tool), press(from), move_to(to)];
    steps.extend(*details.form.get(&interruptions));
    steps.push(Step::Gesture(Gesture::LetGo));
    steps
}
