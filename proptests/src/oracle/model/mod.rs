//! A second copy of the game's rules, which plays along with the subject.
//!
//! It is told nothing but the start and the steps. After each step it says whether that should
//! have been refused, what the world should now be, and which parts of it changed, so that a check
//! can look at those parts alone.

mod compare;
mod encoding;
mod joins;
mod legality;
mod objections;
mod pointer;
mod routes;
mod search;
mod world;

pub use compare::Scope;
pub use encoding::{encode, resealed};
pub use joins::ExpectedRamp;
pub use legality::{audit, is_legal};
pub use objections::{RAMP_PRICE, ROAD_PRICE};
pub use pointer::ModelPointer;
pub use world::{ModelWorld, entering};

use super::geometry::{DIRECTIONS, Ends, ends, link_between, neighbour};
use super::relief::LevelRange;
use objections::road_batch;
use rampcheck_core::{Cell, Courier, Link, Record, Refusal, Step};
use routes::Routes;
use rustc_hash::FxHashMap;

/// What one step should have come to.
#[derive(Clone, Debug, Default)]
pub struct Prediction {
    /// Every true reason to refuse it. With none, it must be accepted.
    pub objections: Vec<Refusal>,
    /// The cells whose road, tile, ramp or preview changed.
    pub cells: Vec<Cell>,
    /// The ramps on those cells, and those that could join them.
    pub ramps: Vec<ExpectedRamp>,
    /// The couriers that are new or have moved.
    pub couriers: Vec<usize>,
}

/// A preview that is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShownPreview {
    pub link: Link,
    pub is_affordable: bool,
}

/// The game as the manual describes it.
pub struct Model {
    pub world: ModelWorld,
    /// The cells that a preview is dragged between, refused or not.
    pub preview: Option<Ends>,
    pub level_range: LevelRange,
    shown_preview: Option<ShownPreview>,
    saved: Option<ModelWorld>,
    routes: Routes,
    /// The couriers that are on or leaving each cell, in the order of their ids.
    couriers_by_cell: FxHashMap<Cell, Vec<usize>>,
}

impl Model {
    pub fn new(start: Record) -> Self {
        let mut model = Self {
            level_range: LevelRange::of(&start.map),
            world: ModelWorld::new(start),
            preview: None,
            shown_preview: None,
            saved: None,
            routes: Routes::default(),
            couriers_by_cell: FxHashMap::default(),
        };
        model.index_couriers();
        model
    }

    /// The preview, unless it breaks a rule.
    pub fn shown_preview(&self) -> Option<ShownPreview> {
        self.shown_preview
    }

    /// The couriers that are on or leaving a cell.
    pub fn couriers_at(&self, cell: Cell) -> &[usize] {
        self.couriers_by_cell.get(&cell).map_or(&[], Vec::as_slice)
    }

    /// Plays a step that is not a gesture.
    pub fn play(&mut self, step: Step) -> Prediction {
        let mut prediction = Prediction {
            objections: self.objections(step),
            ..Prediction::default()
        };
        if prediction.objections.is_empty() {
            self.carry_out(step, &mut prediction);
        }
        if !prediction.cells.is_empty() {
            self.routes.forget();
        }

        // The preview follows a step even if that is refused.
        match step {
            Step::Preview { from, to } => self.preview = Some(Ends { from, to }),
            Step::Release | Step::Cancel => self.preview = None,
            _ => {}
        }
        self.show_preview(&mut prediction);

        prediction.ramps = self.ramps_affected_by(&prediction.cells);
        // A ramp gives its own two ends an exit, and leaves the tiles around them alone.
        if matches!(step, Step::Road { .. } | Step::Remove { .. } | Step::Load) {
            let retiled = self.paved_neighbours(&prediction.cells);
            prediction.cells.extend(retiled);
        }
        prediction.cells.sort();
        prediction.cells.dedup();
        prediction
    }

    fn carry_out(&mut self, step: Step, prediction: &mut Prediction) {
        match step {
            Step::Road { from, to } => {
                for cell in road_batch(from, to) {
                    if !self.world.is_paved(cell) {
                        self.world.record.funds -= ROAD_PRICE;
                        self.world.set_road(cell, true);
                        prediction.cells.push(cell);
                    }
                }
            }
            Step::Ramp { from, to } => {
                self.world.record.funds -= RAMP_PRICE;
                self.world.add_ramp(from, to);
                prediction.cells.extend([from, to]);
            }
            Step::Release => {
                if let Some(preview) = self.preview {
                    self.carry_out(preview.ramp(), prediction);
                }
            }
            Step::Remove { at } => {
                self.world.set_road(at, false);
                prediction.cells.push(at);
            }
            Step::Courier { from, to } => {
                let id = self.world.record.couriers.len();
                self.world.record.couriers.push(Courier {
                    at: from,
                    hop: None,
                    goal: to,
                    home: from,
                });
                self.couriers_by_cell.entry(from).or_default().push(id);
                prediction.couriers.push(id);
            }
            Step::Tick { count } => self.tick(count, prediction),
            Step::Save => self.saved = Some(self.world.clone()),
            Step::Load => self.load(prediction),
            Step::Preview { .. } | Step::Cancel | Step::Gesture(_) => {}
        }
    }

    fn tick(&mut self, count: u32, prediction: &mut Prediction) {
        self.world.record.ticks = self.world.record.ticks.wrapping_add(count.into());
        for id in 0..self.world.record.couriers.len() {
            let walked = self.routes.walk(&self.world, id, count);
            if walked != self.world.record.couriers[id] {
                self.world.record.couriers[id] = walked;
                prediction.couriers.push(id);
            }
        }
        if !prediction.couriers.is_empty() {
            self.index_couriers();
        }
    }

    fn load(&mut self, prediction: &mut Prediction) {
        let Some(saved) = self.saved.clone() else {
            return;
        };
        let played = std::mem::replace(&mut self.world, saved);
        self.preview = None;
        prediction.cells = self.world.cells_unlike(&played);
        for (id, courier) in self.world.record.couriers.iter().enumerate() {
            if played.record.couriers.get(id) != Some(courier) {
                prediction.couriers.push(id);
            }
        }
        self.routes.forget();
        self.index_couriers();
    }

    /// Judges the preview again, and notes the cells on which it has come, gone or changed colour.
    fn show_preview(&mut self, prediction: &mut Prediction) {
        let before = self.shown_preview;
        let after = self.judged_preview();
        if before != after {
            for preview in before.into_iter().chain(after) {
                prediction.cells.extend(ends(preview.link));
            }
        }
        self.shown_preview = after;
    }

    fn judged_preview(&self) -> Option<ShownPreview> {
        let Ends { from, to } = self.preview?;
        if !self.world.ramp_objections(from, to).is_empty() {
            return None;
        }
        Some(ShownPreview {
            link: link_between(&self.world.record.map, from, to),
            is_affordable: self.world.record.funds >= RAMP_PRICE,
        })
    }

    fn paved_neighbours(&self, cells: &[Cell]) -> Vec<Cell> {
        let mut paved = Vec::new();
        for &cell in cells {
            for direction in DIRECTIONS {
                let next = neighbour(cell, direction);
                if self.world.is_paved(next) {
                    paved.push(next);
                }
            }
        }
        paved
    }

    fn index_couriers(&mut self) {
        self.couriers_by_cell.clear();
        for (id, courier) in self.world.record.couriers.iter().enumerate() {
            let here = self.couriers_by_cell.entry(courier.at).or_default();
            here.push(id);
        }
    }
}
