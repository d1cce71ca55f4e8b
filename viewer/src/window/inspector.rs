//! The violations of what is being played, and what lies under the pointer.

use rampcheck_core::*;
use rampcheck_proptests::report::{difference, magnified};
use rampcheck_proptests::{Invariant, Rig, Scenario, State, Violation, violations};

/// The frames of a comparison, in the order in which D shows them.
const COMPARED: [&str; 3] = ["expected", "actual", "difference"];

pub struct Inspector {
    invariants: Vec<&'static Invariant>,
    /// The steps that were last checked.
    checked: Option<Vec<Step>>,
    pub violations: Vec<Violation>,
    pub current: usize,
    compared: Option<usize>,
}

impl Inspector {
    pub fn new(invariants: Vec<&'static Invariant>) -> Self {
        Self {
            invariants,
            checked: None,
            violations: Vec::new(),
            current: 0,
            compared: None,
        }
    }

    /// Goes to the next violation, or to the first if the steps have changed.
    pub fn next(&mut self, rig: &Rig, scenario: &Scenario) -> Option<&Violation> {
        (self.current, self.compared) = ((self.current + 1) % self.violations.len().max(1), None);
        if self.checked.replace(scenario.steps.clone()).as_ref() != Some(&scenario.steps) {
            (self.violations, self.current) = (violations(rig, scenario, &self.invariants), 0);
        }
        self.violation()
    }

    /// Drops what was found, since the play has moved on from it.
    pub fn forget(&mut self) {
        (self.checked, self.compared) = (None, None);
        self.violations.clear();
    }

    pub fn violation(&self) -> Option<&Violation> {
        self.violations.get(self.current)
    }

    /// Shows the next frame of a comparison, and after the last, the map again.
    pub fn flip(&mut self) {
        self.compared = Some(self.compared.map_or(0, |index| index + 1))
            .filter(|&index| index < COMPARED.len());
    }

    /// The frame of the comparison that is showing, as large as fits, and its name.
    pub fn comparison(&self, room: Size) -> Option<(&'static str, Frame)> {
        let index = self.compared?;
        let rampcheck_proptests::Comparison {
            expected, actual, ..
        } = self.violation()?.comparison.as_ref()?;
        let factor = (room.width() / actual.size().width())
            .min(room.height() * 3 / 4 / actual.size().height())
            .max(1);
        Some((
            COMPARED[index],
            magnified(
                [expected, actual, &difference(expected, actual)][index],
                factor,
            ),
        ))
    }
}

/// All that is known of one pixel's owner.
pub fn describe(game: &State, view: &View, owner: Owner, pixel: WorldPixel) -> String {
    let map = game.world().map();
    let cell = |cell| {
        format!(
            "level {}, {}",
            map.levels()[cell].0,
            map.grounds()[cell].name()
        )
    };
    let detail = match owner {
        Owner::Background => None,
        Owner::Top(at) | Owner::Face(at, _) => Some(cell(at)),
        Owner::Courier(id) => game
            .world()
            .couriers()
            .get(usize::from(id.0))
            .map(|courier| {
                let progress = courier.hop.map_or(0, |hop| hop.progress);
                format!(
                    "at {}, {progress} ticks into its hop, bound for {}",
                    courier.at, courier.goal
                )
            }),
        Owner::Ramp { id, .. } => {
            let built = game.world().ramps().get(usize::from(id.0));
            built
                .map(|ramp| ramp.link)
                .or_else(|| game.preview()?.verdict.link())
                .map(|link| {
                    let masks = [
                        game.masks(link).committed.bits(),
                        game.masks(link).effective.bits(),
                    ];
                    let state = match built {
                        Some(ramp) if ramp.broken => "broken".into(),
                        Some(_) => format!("mask {} committed, {} effective", masks[0], masks[1]),
                        None => "previewed".into(),
                    };
                    let place = rampcheck_proptests::report::place_on_ramp(link, view, pixel)
                        .map(|[t, s]| format!(", t {t:.2}, s {s:+.2}"))
                        .unwrap_or_default();
                    format!(
                        "{} level {} to {} level {}, {state}{place}",
                        link.a,
                        link.levels[0].0,
                        link.b(),
                        link.levels[1].0
                    )
                })
        }
    };
    format!(
        "({}, {}) {owner}{}",
        pixel.x,
        pixel.y,
        detail
            .map(|detail| format!(": {detail}"))
            .unwrap_or_default()
    )
}
