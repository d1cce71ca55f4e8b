//! The play that follows the building: breaks, previews, couriers, drags, saves and strays.

use super::magnitudes::count;
use super::sites::SiteExt;
use crate::scenario::{MAX_TICKS, cells_of};
use proptest::collection::vec;
use proptest::prelude::{Strategy, any, prop_oneof};
use proptest::sample::{Index, select};
use rampcheck_core::{Cell, Gesture, Region, Site, Step, Tool};

/// A few steps that belong together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Motif {
    Break,
    BreakAndRepair,
    Hover,
    HoverAndCancel,
    HoverAndRelease,
    /// A preview stays open while the roads under and beside it change.
    HoverAndEdit,
    /// A courier crosses a place, and stops partway.
    Crossing,
    /// The same, saved there.
    CrossingSaved,
    /// A courier sets out for a place that is only previewed.
    Waiting,
    Errand,
    Run,
    Save,
    Load,
    Pave,
    Drag,
    Stray,
}

const MOTIFS: [Motif; 16] = [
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

#[derive(Clone, Copy, Debug)]
struct Action {
    motif: Index,
    /// Which of its forms the motif takes, if it has several.
    form: Index,
    picks: [Index; 2],
    is_backward: bool,
    ticks: u32,
    tool: Tool,
    /// Whether a save and a load follow at once, which rebuilds whatever the motif has just
    /// changed.
    reloads: bool,
}

/// Some actions, from a random part of the motifs. Leaving kinds of step out lets the rest go
/// deeper.
#[derive(Clone, Debug)]
pub struct Actions {
    motifs: Vec<Motif>,
    actions: Vec<Action>,
}

pub fn ticks() -> impl Strategy<Value = u32> {
    prop_oneof![6 => 1..10u32, 3 => 0..60u32, 1 => count(0..=MAX_TICKS)]
}

impl Actions {
    pub fn any() -> impl Strategy<Value = Self> {
        let tools = select(
            &[
                Tool::Road,
                Tool::Ramp,
                Tool::Ramp,
                Tool::Remove,
                Tool::Courier,
            ][..],
        );
        let parts = (
            any::<(Index, Index, [Index; 2], bool)>(),
            ticks(),
            tools,
            proptest::bool::weighted(0.25),
        );
        let action = parts.prop_map(
            |((motif, form, picks, is_backward), ticks, tool, reloads)| Action {
                motif,
                form,
                picks,
                is_backward,
                ticks,
                tool,
                reloads,
            },
        );
        let motifs = (1..=u16::MAX).prop_map(|bits| {
            let chosen = MOTIFS
                .into_iter()
                .enumerate()
                .filter(|(bit, _)| bits & (1 << bit) != 0);
            chosen.map(|(_, motif)| motif).collect()
        });
        (motifs, vec(action, 0..8)).prop_map(|(motifs, actions)| Self { motifs, actions })
    }
}

/// Steps so far, and the places that they have prepared.
pub struct Script {
    region: Region,
    pub steps: Vec<Step>,
    pub built: Vec<Site>,
    /// Places with roads but no ramp.
    pub gaps: Vec<Site>,
}

/// The cells that one action may use.
struct Cast {
    /// Any two cells of the map, or just off it.
    anywhere: [Cell; 2],
    ramp: [Cell; 2],
    gap: [Cell; 2],
    /// An end of some other ramp.
    elsewhere: Cell,
}

impl Script {
    pub fn new(region: Region) -> Self {
        Self {
            region,
            steps: Vec::new(),
            built: Vec::new(),
            gaps: Vec::new(),
        }
    }

    pub fn has(&self, site: &Site) -> bool {
        self.built.contains(site) || self.gaps.contains(site)
    }

    /// Mostly the ramps, but also the places where the play ends, and the map's corners.
    pub fn sights(&self) -> Vec<Cell> {
        let middle = self.built.get(self.built.len() / 2);
        let ramps = [
            middle,
            middle,
            self.built.first(),
            self.built.last(),
            self.gaps.last(),
        ];
        let named = self.steps.iter().rev().flat_map(|&step| cells_of(step));
        let mut sights: Vec<_> = ramps
            .into_iter()
            .flatten()
            .flat_map(|site| site.ends(false))
            .collect();
        sights.extend(named.filter(|&cell| self.region.contains(cell)).take(6));
        sights.extend([self.region.origin(), self.region.last()]);
        sights
    }

    pub fn perform(&mut self, Actions { motifs, actions }: &Actions) {
        for action in actions {
            let steps = steps_of(*action.motif.get(motifs), action, &self.cast(action));
            self.steps.extend(steps);
            if action.reloads && motifs.contains(&Motif::Load) {
                self.steps.extend([Step::Save, Step::Load]);
            }
        }
    }

    fn cast(&self, action: &Action) -> Cast {
        let origin = self.region.origin();
        // One more column lies just off the map.
        let columns = self.region.width() as usize + 1;
        let anywhere = action.picks.map(|pick| {
            let index = pick.index(columns * self.region.height() as usize);
            Cell::new(
                origin.x + (index % columns) as i32,
                origin.y + (index / columns) as i32,
            )
        });
        let among = |sites: &[Site], pick: Index| {
            (!sites.is_empty()).then(|| pick.get(sites).ends(action.is_backward))
        };
        let ramp = among(&self.built, action.picks[0]).unwrap_or(anywhere);
        Cast {
            anywhere,
            ramp,
            gap: among(&self.gaps, action.picks[1]).unwrap_or([ramp[0], anywhere[1]]),
            elsewhere: among(&self.built, action.picks[1]).unwrap_or(anywhere)[1],
        }
    }
}

fn road([from, to]: [Cell; 2]) -> Step {
    Step::Road { from, to }
}

fn ramp([from, to]: [Cell; 2]) -> Step {
    Step::Ramp { from, to }
}

fn preview([from, to]: [Cell; 2]) -> Step {
    Step::Preview { from, to }
}

fn courier([from, to]: [Cell; 2]) -> Step {
    Step::Courier { from, to }
}

fn steps_of(motif: Motif, action: &Action, cast: &Cast) -> Vec<Step> {
    let tick = Step::Tick {
        count: action.ticks,
    };
    let end = cast.ramp[0];
    let hover = preview(cast.gap);
    match motif {
        Motif::Break => vec![Step::Remove { at: end }],
        Motif::BreakAndRepair => {
            let repair = *action
                .form
                .get(&[[end, end], cast.ramp, [end, cast.elsewhere]]);
            vec![
                Step::Remove { at: end },
                Step::Remove { at: repair[1] },
                road(repair),
            ]
        }
        Motif::Hover => vec![hover],
        Motif::HoverAndCancel => vec![preview([cast.gap[0]; 2]), hover, Step::Cancel],
        Motif::HoverAndRelease => vec![hover, Step::Release],
        Motif::HoverAndEdit => {
            let at = *action.form.get(&[cast.gap[0], end]);
            let mut steps = vec![hover, Step::Remove { at }];
            steps.extend(action.is_backward.then_some(road([at, at])));
            steps
        }
        Motif::Crossing => vec![courier(cast.ramp), tick],
        Motif::CrossingSaved => vec![courier(cast.ramp), tick, Step::Save],
        Motif::Waiting => vec![
            courier(cast.gap),
            hover,
            tick,
            *action.form.get(&[tick, Step::Release]),
        ],
        Motif::Errand => vec![courier([end, cast.elsewhere]), tick],
        Motif::Run => vec![tick],
        Motif::Save => vec![Step::Save],
        Motif::Load => vec![Step::Load],
        Motif::Pave => vec![road(cast.anywhere), courier(cast.anywhere), tick],
        Motif::Drag => drag(action, cast),
        Motif::Stray => vec![*action.form.get(&strays(cast))],
    }
}

/// Steps that are likely to be refused, each for another reason.
fn strays(cast: &Cast) -> [Step; 14] {
    let [here, there] = cast.anywhere;
    let end = cast.ramp[0];
    let diagonal = Cell::new(end.x + 1, end.y + 1);
    let turned = Cell::new(
        end.x + cast.ramp[1].y - end.y,
        end.y + cast.ramp[1].x - end.x,
    );
    [
        road(cast.anywhere),
        road([end, there]),
        ramp(cast.ramp),
        ramp(cast.gap),
        ramp([cast.gap[0], there]),
        ramp([end, diagonal]),
        ramp([turned, end]),
        ramp([here, Cell::new(here.x, here.y + 1)]),
        preview(cast.anywhere),
        courier([here, end]),
        courier([end, end]),
        Step::Remove { at: here },
        Step::Release,
        Step::Cancel,
    ]
}

/// A drag with some tool, which something may interrupt before the button comes up.
fn drag(action: &Action, cast: &Cast) -> Vec<Step> {
    let [from, to] = match action.tool {
        Tool::Ramp => cast.gap,
        Tool::Road => cast.anywhere,
        Tool::Remove | Tool::Courier => cast.ramp,
    };
    let gesture = Step::Gesture;
    let interruptions: [&[Step]; 9] = [
        &[],
        &[],
        &[gesture(Gesture::CancelDrag)],
        &[
            gesture(Gesture::CancelDrag),
            gesture(Gesture::Move(cast.elsewhere)),
        ],
        &[gesture(Gesture::Move(from))],
        &[
            gesture(Gesture::Move(cast.elsewhere)),
            gesture(Gesture::Move(to)),
            gesture(Gesture::Move(to)),
        ],
        &[gesture(Gesture::Select(Tool::Road))],
        &[gesture(Gesture::Press(to))],
        &[Step::Save, Step::Load],
    ];
    let mut steps = vec![
        gesture(Gesture::Select(action.tool)),
        gesture(Gesture::Press(from)),
        gesture(Gesture::Move(to)),
    ];
    steps.extend(*action.form.get(&interruptions));
    steps.push(gesture(Gesture::LetGo));
    steps
}
