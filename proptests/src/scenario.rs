//! A case: a world to start from, road art, steps and a view.

use crate::{Game, Subject};
use itertools::Itertools;
use rampcheck_core::terrain::Recipe;
use rampcheck_core::*;

/// The funds of a scenario that names none.
pub const DEFAULT_FUNDS: u64 = 10_000;
/// The most steps in a scenario: enough to build the most ramps one cell at a time.
pub const MAX_STEPS: usize = 250_000;
/// The most ticks in one step.
pub const MAX_TICKS: u32 = 1_000_000_000;

/// All that is needed to play a case and look at it. Any list of steps is valid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scenario {
    /// The world before the first step.
    pub start: World,
    /// The recipe that made the map, if one did.
    pub recipe: Option<Recipe>,
    /// The road art.
    pub art: Profile,
    /// What is played.
    pub steps: Vec<Step>,
    /// How it is looked at.
    pub camera: Camera,
    /// Scenarios whose last frames the same painter paints first, in order. They have no earlier
    /// frames of their own.
    pub earlier: Vec<Scenario>,
    /// Whether it is a failure of another game, and so says nothing about the built-in core.
    pub foreign: bool,
}

impl Scenario {
    /// A scenario with no steps and the default art and view.
    pub fn new(start: World) -> Self {
        Self {
            start,
            recipe: None,
            art: Profile::default(),
            steps: Vec::new(),
            camera: Camera::default(),
            earlier: Vec::new(),
            foreign: false,
        }
    }

    /// The cells of the map.
    pub fn region(&self) -> Region {
        self.start.map().region()
    }

    /// Whether the start is just a map and funds.
    pub fn starts_bare(&self) -> bool {
        self.start == World::new(self.start.map().clone(), self.start.funds())
    }

    /// The game after the first `count` steps, and the result of each.
    pub fn play(
        &self,
        subject: &Subject,
        count: usize,
    ) -> (Box<dyn Game>, Vec<Result<(), Refusal>>) {
        let mut game = subject.game(self.start.clone());
        let results = self
            .steps
            .iter()
            .take(count)
            .map(|&step| game.apply(step))
            .collect();
        (game, results)
    }
}

/// The parts of a view that were chosen. The rest take their defaults.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Camera {
    /// By default, 1280×720.
    pub size: Option<Size>,
    /// By default, 100%.
    pub zoom: Option<Zoom>,
    /// By default, none.
    pub turn: Option<Turn>,
    /// By default, all.
    pub layers: Option<Layers>,
    /// By default, the profile's.
    pub style: Option<Style>,
    /// By default, dark blue.
    pub background: Option<Rgb>,
    /// By default, centred on the built ramps, or else on the map.
    pub corner: Option<WorldPixel>,
}

impl Camera {
    /// These choices, and those of `base` where there are none.
    pub fn or(self, base: Self) -> Self {
        Self {
            size: self.size.or(base.size),
            zoom: self.zoom.or(base.zoom),
            turn: self.turn.or(base.turn),
            layers: self.layers.or(base.layers),
            style: self.style.or(base.style),
            background: self.background.or(base.background),
            corner: self.corner.or(base.corner),
        }
    }

    /// The view of `world`.
    pub fn view(self, world: &World) -> View {
        let plain = View::new(self.size.unwrap_or(Size::clamped(1280, 720)));
        let view = View {
            zoom: self.zoom.unwrap_or(plain.zoom),
            turn: self.turn.unwrap_or(plain.turn),
            layers: self.layers.unwrap_or(plain.layers),
            style: self.style.unwrap_or(plain.style),
            background: self.background.unwrap_or(plain.background),
            ..plain
        };
        if let Some(corner) = self.corner {
            return View { corner, ..view };
        }
        let (map, region) = (world.map(), world.map().region());
        let middle = |side: u32| [(side - 1) / 2, side / 2].map(|offset| offset as i32);
        let middle = middle(region.width())
            .into_iter()
            .zip(middle(region.height()));
        let middle = middle.map(|(x, y)| Cell::new(region.origin().x + x, region.origin().y + y));
        let ends = world
            .ramps()
            .iter()
            .flat_map(|ramp| [ramp.link.a, ramp.link.b()]);
        let cells = if world.ramps().is_empty() {
            middle.collect_vec()
        } else {
            ends.collect_vec()
        };
        view.centred_on(
            middle_of(cells.iter().map(|&cell| view.centre_of(map, cell))).unwrap_or_default(),
        )
    }
}

impl From<View> for Camera {
    fn from(
        View {
            size,
            corner,
            zoom,
            turn,
            layers,
            style,
            background,
        }: View,
    ) -> Self {
        Self {
            size: Some(size),
            zoom: Some(zoom),
            turn: Some(turn),
            layers: Some(layers),
            style: Some(style),
            background: Some(background),
            corner: Some(corner),
        }
    }
}

/// The middle of the box around some pixels.
pub(crate) fn middle_of(pixels: impl Iterator<Item = WorldPixel> + Clone) -> Option<WorldPixel> {
    let (left, right) = pixels.clone().map(|pixel| pixel.x).minmax().into_option()?;
    let (top, bottom) = pixels.map(|pixel| pixel.y).minmax().into_option()?;
    Some(WorldPixel {
        x: left.midpoint(right),
        y: top.midpoint(bottom),
    })
}

/// The step with each of its cells passed through `place`.
pub(crate) fn moved(step: Step, mut place: impl FnMut(Cell) -> Cell) -> Step {
    match step {
        Step::Road { from, to } => Step::Road {
            from: place(from),
            to: place(to),
        },
        Step::Ramp { from, to } => Step::Ramp {
            from: place(from),
            to: place(to),
        },
        Step::Preview { from, to } => Step::Preview {
            from: place(from),
            to: place(to),
        },
        Step::Courier { from, to } => Step::Courier {
            from: place(from),
            to: place(to),
        },
        Step::Remove { at } => Step::Remove { at: place(at) },
        other => other,
    }
}

/// The cells that a step names.
pub(crate) fn cells_of(step: Step) -> impl Iterator<Item = Cell> {
    let cells = match step {
        Step::Road { from, to }
        | Step::Ramp { from, to }
        | Step::Preview { from, to }
        | Step::Courier { from, to } => [Some(from), Some(to)],
        Step::Remove { at } => [Some(at), None],
        _ => [None, None],
    };
    cells.into_iter().flatten()
}
