//! A second copy of the game's rules, which plays along with the subject.
//!
//! It is told nothing but the start and the steps. After each step it says whether that should
//! have been refused, what the world should now be, and which parts of it changed, so that a check
//! can look at those parts alone.

mod compare;
mod encoding;
mod joins;
mod objections;
mod pointer;
mod routes;
mod world;

pub use compare::Scope;
pub use encoding::encode;
pub use joins::ExpectedRamp;
pub use objections::{RAMP_PRICE, ROAD_PRICE, is_legal};
pub use pointer::ModelPointer;
pub use world::{ModelWorld, entering};

use super::geometry::{DIRECTIONS, ends, neighbour};
use super::relief::LevelRange;
use itertools::Itertools;
use objections::road_batch;
use rampcheck_core::{Cell, Courier, Link, Record, Refusal, Step, World};
use routes::Routes;
use std::collections::HashMap;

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
    pub preview: Option<[Cell; 2]>,
    pub level_range: LevelRange,
    shown_preview: Option<ShownPreview>,
    saved: Option<ModelWorld>,
    routes: Routes,
    /// The couriers that are on or leaving each cell, in the order of their ids.
    couriers_by_cell: HashMap<Cell, Vec<usize>, rustc_hash::FxBuildHasher>,
}

/// Passes if a world keeps every rule, and has rightly worked out all that follows from its record.
pub fn audit(world: &World) -> Result<(), String> {
    let record = world.record();
    if !is_legal(&record) {
        return Err("it breaks a rule".into());
    }
    let compared = Model::new(record).compare(world, Scope::Everything);
    compared.map_err(|difference| difference.phrase)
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
            couriers_by_cell: HashMap::default(),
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
        let released = self.preview;
        match step {
            Step::Preview { from, to } => self.preview = Some([from, to]),
            Step::Release | Step::Cancel => self.preview = None,
            _ => {}
        }
        if prediction.objections.is_empty() {
            let command = match (step, released) {
                (Step::Release, Some([from, to])) => Step::Ramp { from, to },
                _ => step,
            };
            self.carry_out(command, &mut prediction);
        }
        if !prediction.cells.is_empty() {
            self.routes.forget();
        }
        let mut cells = std::mem::take(&mut prediction.cells);
        cells.extend(self.judge_preview());
        prediction.ramps = self.ramps_affected_by(&cells);
        // A ramp gives its own two ends an exit, and leaves the tiles around them alone.
        let repaves = matches!(step, Step::Road { .. } | Step::Remove { .. } | Step::Load);
        prediction.cells = if repaves {
            self.with_retiled_neighbours(cells)
        } else {
            cells.into_iter().sorted().dedup().collect()
        };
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
            Step::Preview { .. } | Step::Release | Step::Cancel | Step::Gesture(_) => {}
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

    /// Judges the preview again. Returns the cells on which it has come, gone or changed colour.
    fn judge_preview(&mut self) -> Vec<Cell> {
        let before = self.shown_preview;
        let allowed = |&[from, to]: &[Cell; 2]| self.world.ramp_objections(from, to).is_empty();
        self.shown_preview = self.preview.filter(allowed).map(|[from, to]| ShownPreview {
            link: self.world.link_between(from, to),
            is_affordable: self.world.record.funds >= RAMP_PRICE,
        });
        if before == self.shown_preview {
            return Vec::new();
        }
        let both = before.into_iter().chain(self.shown_preview);
        both.flat_map(|preview| ends(preview.link)).collect()
    }

    /// A road's tile depends on its neighbours, so those change with it.
    fn with_retiled_neighbours(&self, cells: Vec<Cell>) -> Vec<Cell> {
        let mut all = cells.clone();
        for cell in cells {
            let around = DIRECTIONS.map(|direction| neighbour(cell, direction));
            all.extend(around.into_iter().filter(|&next| self.world.is_paved(next)));
        }
        all.into_iter().sorted().dedup().collect()
    }

    fn index_couriers(&mut self) {
        self.couriers_by_cell.clear();
        for (id, courier) in self.world.record.couriers.iter().enumerate() {
            self.couriers_by_cell
                .entry(courier.at)
                .or_default()
                .push(id);
        }
    }
}
