//! Which views are looked at: after a step, all that it changed; at the end, everything built.

use super::playthrough::middle_of_view;
use super::{Closeup, Focus, Knowledge, Played, Playthrough, Seam, Shot};
use crate::oracle::geometry::{TurnedRamp, ends, facing_turn, project, shifted, shown, turn_cell};
use crate::oracle::model::{ExpectedRamp, Model};
use crate::oracle::picture::Stance;
use crate::scenario::{Scenario, centre_of, middle_of};
use itertools::{Itertools, iproduct};
use rampcheck_core::{
    Axis, Cell, Exits, Layers, Link, ScreenPixel, Size, Step, Style, Turn, View, WorldPixel, Zoom,
};

/// A view with more pixels than this is looked at tile by tile, to bound the memory.
const MOST_PIXELS: usize = 1 << 22;
/// About the side of such a tile.
const TILE_SIDE: u32 = 1_024;

/// How much of a case's picture is looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Coverage {
    Everything,
    /// A few views of each kind, spread evenly, which keeps a hunt's large cases cheap.
    Spread,
    /// Two of each kind, where a crowd makes every frame slow.
    Sparse,
}

/// What a view will show. A long list of these is cheap, where one of views is not.
#[derive(Clone, Copy)]
pub(crate) enum Target {
    Own(View),
    Cell(Cell),
    Ramp(ExpectedRamp),
    /// The seam on the positive side of a link.
    Seam(Link),
    Courier(usize, Turn),
}

impl Coverage {
    /// What a hunt looks at in a case.
    pub fn of_hunt(scenario: &Scenario) -> Self {
        const CROWD: usize = 256;
        let hires = scenario
            .steps
            .iter()
            .filter(|step| matches!(step, Step::Courier { .. }));
        if scenario.start.couriers().len() + hires.count() > CROWD {
            Self::Sparse
        } else {
            Self::Spread
        }
    }

    /// The pictures of no more than about this many steps are looked at.
    fn most_steps(self) -> usize {
        match self {
            Self::Everything => usize::MAX,
            Self::Spread => 32,
            Self::Sparse => 3,
        }
    }

    /// All of some targets, or at most `few` of them, the last included.
    fn choose(self, targets: impl Iterator<Item = Target>, few: usize) -> Vec<Target> {
        let mut targets = targets.collect_vec();
        let few = match self {
            Self::Everything => usize::MAX,
            Self::Spread => few,
            Self::Sparse => few.min(2),
        };
        if targets.len() > few {
            // An odd stride is in step with no power of two.
            let stride = targets.len().div_ceil(few) | 1;
            targets = targets.into_iter().rev().step_by(stride).collect();
        }
        targets
    }
}

impl Playthrough<'_> {
    /// All that a step should have changed.
    pub fn targets_after(&self, played: &Played, coverage: Coverage) -> Vec<Target> {
        let stride = self.scenario.steps.len().div_ceil(coverage.most_steps());
        if !self.position().is_multiple_of(stride) {
            return Vec::new();
        }
        let model = match &self.knowledge {
            Knowledge::Rules(model) => model,
            Knowledge::Accepted(ledger) => {
                let named = played.preview_before.into_iter().flatten();
                let named = named
                    .chain(crate::scenario::cells_of(played.step))
                    .collect_vec();
                let is_new = |&link: &Link| {
                    let cells = [ends(link), ends(shifted(link, 1))];
                    cells.as_flattened().iter().any(|cell| named.contains(cell))
                };
                let seams = ledger.joined().filter(is_new).map(Target::Seam);
                return coverage.choose(seams, 1);
            }
        };
        let changed = &played.prediction;
        let cells = changed.cells.iter().map(|&cell| Target::Cell(cell));
        let ramps = changed.ramps.iter().copied();
        let turn = self.view.turn;
        let couriers = distinct_couriers(model, changed.couriers.iter().copied());
        let mut targets = coverage.choose(cells, 1);
        // The sweep at the end of the case's own steps is about to look at every ramp.
        if self.position() != self.own_steps {
            targets.extend(coverage.choose(ramps.clone().map(Target::Ramp), 1));
            targets.extend(coverage.choose(seams(ramps), 1));
        }
        targets.extend(coverage.choose(couriers.map(|id| Target::Courier(id, turn)), 2));
        targets
    }

    /// The case's own view, and every ramp, seam and courier.
    pub fn all_targets(&self, coverage: Coverage) -> Vec<Target> {
        let mut targets = tiles(self.judged_view())
            .into_iter()
            .map(Target::Own)
            .collect_vec();
        let model = match &self.knowledge {
            Knowledge::Rules(model) => model,
            Knowledge::Accepted(ledger) => {
                targets.extend(coverage.choose(ledger.joined().map(Target::Seam), 3));
                return targets;
            }
        };
        let couriers = distinct_couriers(model, 0..model.world.record.couriers.len());
        let couriers = iproduct!(couriers, Turn::ALL).map(|(id, turn)| Target::Courier(id, turn));
        targets.extend(coverage.choose(model.ramps().map(Target::Ramp), 10));
        targets.extend(coverage.choose(seams(model.ramps()), 10));
        targets.extend(coverage.choose(couriers, 16));
        if coverage == Coverage::Everything {
            targets.extend(self.one_road_for_each_tile(model).map(Target::Cell));
        }
        targets
    }

    /// The view for a target, unless it can't be judged.
    pub fn shot(&self, target: Target) -> Option<Shot> {
        let zoom = self.rig.subject().declaration().plainest_zoom();
        let like = View {
            zoom,
            ..self.judged_view()
        };
        // Layer `terrain` would hide all that a step can change.
        let layers = if like.layers == Layers::Terrain {
            Layers::All
        } else {
            like.layers
        };
        let like = View { layers, ..like };
        match target {
            Target::Own(view) => Some(Shot::new(view, Focus::Own)),
            Target::Ramp(ramp) => Some(Closeup::shot(ramp, like)),
            Target::Seam(link) => self.seam_shot(link, like),
            Target::Cell(cell) => {
                let turned = turn_cell(cell, like.turn.quarters());
                let centre = project(turned, self.relief(&like).level(turned)?);
                let view = View {
                    size: Size::clamped(80, 40),
                    corner: centre.offset(-40, -20),
                    ..like
                };
                Some(Shot::new(view, Focus::Cell(cell)))
            }
            Target::Courier(id, turn) => self.courier_shot(id, View { turn, ..like }),
        }
    }

    /// Whether a view shows a tile of the case's own road art.
    pub fn shows_own_art(&self, shot: &Shot) -> bool {
        let mask = match (&shot.focus, self.model()) {
            (Focus::Ramp(closeup), _) => tile_of(closeup.slope),
            (&Focus::Cell(cell), Some(model)) if model.world.is_paved(cell) => {
                model.world.tile_mask(cell, shot.view.turn.quarters())
            }
            _ => return false,
        };
        let tile = Exits::new(mask).and_then(|exits| self.scenario.art.tile(exits));
        tile.is_some() && shot.view.style == Style::Profile
    }

    /// A view of two cells and their neighbours, turned so that a ramp between them would show.
    pub fn view_around(&self, cells: [Cell; 2]) -> Option<View> {
        let map = self.scenario.start.map();
        if cells.iter().any(|&cell| !map.region().contains(cell)) {
            return None;
        }
        let declaration = self.rig.subject().declaration();
        let projection = &declaration.projection;
        let link = self
            .model()
            .map(|model| model.world.link_between(cells[0], cells[1]));
        let zoom = declaration.plainest_zoom();
        let on_screen = |world: i32| (world * zoom.percent() / 100) as u32;
        let view = View {
            size: Size::clamped(
                on_screen(2 * projection.width),
                on_screen(2 * projection.height + projection.level),
            ),
            zoom,
            turn: link.map_or(self.view.turn, |link| facing_turn(link, self.view.turn)),
            layers: Layers::All,
            ..self.view
        };
        let centres = cells.map(|cell| centre_of(projection, map, &view, cell));
        Some(view.centred_on(middle_of(centres.into_iter())?))
    }

    /// The case's own view, cut down to its middle if it is huge.
    pub fn modest_view(&self) -> View {
        middle_of_view(self.view, MOST_PIXELS)
    }

    /// The case's own view. A painter with art of its own is judged in layer `all` only.
    fn judged_view(&self) -> View {
        let subject = self.rig.subject();
        if subject.has_internals() && subject.swatches().is_some() {
            return self.view;
        }
        View {
            layers: Layers::All,
            ..self.view
        }
    }

    fn seam_shot(&self, link: Link, like: View) -> Option<Shot> {
        let links = [link, shifted(link, 1)];
        let projection = &self.rig.subject().declaration().projection;
        let Some(model) = self.model() else {
            let is_facing = TurnedRamp::new(link, 0, like.turn).faces_viewer();
            let is_judged = is_facing && self.preview().is_none();
            return is_judged.then(|| Seam::shot(projection, links, None, like));
        };
        let ramps = [model.ramp_at(links[0].a)?, model.ramp_at(links[1].a)?];
        let turn = facing_turn(link, like.turn);
        Some(Seam::shot(
            projection,
            links,
            Some(ramps),
            View { turn, ..like },
        ))
    }

    fn courier_shot(&self, id: usize, like: View) -> Option<Shot> {
        /// Room for a figure that is drawn a tick or two from its place.
        const MARGIN: i32 = 6;
        let model = self.model()?;
        let figure = &self.rig.subject().silhouettes().courier;
        let courier = &model.world.record.couriers[id];
        let stance = Stance::of(courier, model, &self.relief(&like), like.turn);
        let side = |length: usize| length as u32 + 2 * MARGIN as u32;
        let view = View {
            size: Size::clamped(side(figure.xs.len()), side(figure.ys.len())),
            corner: stance
                .feet
                .offset(figure.xs.start - MARGIN, figure.ys.start - MARGIN),
            zoom: Zoom::NATIVE,
            ..like
        };
        Some(Shot::new(view, Focus::Courier(id)))
    }

    /// So that a profile is drawn even if the roads came with a save, and lie outside the view.
    fn one_road_for_each_tile(&self, model: &Model) -> impl Iterator<Item = Cell> {
        let mut firsts = [None; 16];
        if !self.scenario.art.is_empty() {
            for cell in self.scenario.region().cells() {
                if model.world.is_paved(cell) {
                    firsts[usize::from(model.world.exits()[cell])].get_or_insert(cell);
                }
            }
        }
        firsts.into_iter().flatten()
    }
}

/// The tile that a ramp is made from: straight on, and out through each joined side.
pub(crate) fn tile_of(slope: TurnedRamp) -> u8 {
    let (straight, far, near) = match slope.axis {
        Axis::X => (0xa, 0x1, 0x4),
        Axis::Y => (0x5, 0x8, 0x2),
    };
    straight + far * u8::from(slope.joins_far) + near * u8::from(slope.joins_near)
}

/// The seam on the positive side of each ramp that is joined there.
fn seams(ramps: impl Iterator<Item = ExpectedRamp>) -> impl Iterator<Item = Target> {
    let joined = ramps.filter(|ramp| ramp.effective & 2 != 0);
    joined.map(|ramp| Target::Seam(ramp.link))
}

/// Couriers in the very same place would get the very same view, which shows the last of them.
fn distinct_couriers(
    model: &Model,
    ids: impl DoubleEndedIterator<Item = usize>,
) -> impl Iterator<Item = usize> {
    ids.rev().unique_by(|&id| {
        let courier = model.world.record.couriers[id];
        (
            courier.at,
            courier.hop.map(|hop| (hop.direction, hop.progress)),
        )
    })
}

/// A view cut into parts that show just the same pixels. All but a huge one is its own only part.
pub(crate) fn tiles(view: View) -> Vec<View> {
    if view.size.area() <= MOST_PIXELS {
        return vec![view];
    }
    // As many screen pixels as the zoom's percentage are a whole number of world pixels.
    let percent = view.zoom.percent() as u32;
    let side = TILE_SIDE / percent * percent;
    let starts = |length: u32| (0..length).step_by(side as usize);
    let tile = |(y, x): (u32, u32)| {
        let first = shown(&view, ScreenPixel::default());
        let WorldPixel { x: left, y: top } = shown(&view, ScreenPixel { x, y });
        View {
            size: Size::clamped(
                side.min(view.size.width() - x),
                side.min(view.size.height() - y),
            ),
            corner: view.corner.offset(left - first.x, top - first.y),
            ..view
        }
    };
    iproduct!(starts(view.size.height()), starts(view.size.width()))
        .map(tile)
        .collect()
}
