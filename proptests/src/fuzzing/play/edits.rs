//! The body of an input: edits that shape the map or add steps.
//!
//! Each is a byte for its kind, two for a cell, and then whatever that kind needs. The map is
//! finished before the first step is played, wherever its edits stand in the list.

use crate::fuzzing::bytes::{cell_in, pick};
use crate::scenario::Scenario;
use arbitrary::{Arbitrary, Result, Unstructured};
use rampcheck_core::{Cell, Direction, Gesture, Grid, Ground, Level, Map, Region, Step, Tool};

/// With more, a run is slow and seldom more revealing.
const MAX_STEPS: usize = 48;

#[derive(Clone, Copy)]
enum EditKind {
    Crossing,
    Raise,
    Ground,
    Road,
    Ramp,
    Preview,
    Courier,
    Remove,
    ShortTick,
    LongTick,
    Tool,
    Press,
    Move,
    Plain(Step),
}

/// What the first byte of an edit means. A new kind goes in place of one of the repeats at the end,
/// so that old inputs keep the rest of their meaning.
const KINDS: [EditKind; 24] = [
    EditKind::Crossing,
    EditKind::Raise,
    EditKind::Ground,
    EditKind::Remove,
    EditKind::Road,
    EditKind::Ramp,
    EditKind::Preview,
    EditKind::Courier,
    EditKind::Remove,
    EditKind::ShortTick,
    EditKind::LongTick,
    EditKind::Tool,
    EditKind::Press,
    EditKind::Move,
    EditKind::Plain(Step::Release),
    EditKind::Plain(Step::Cancel),
    EditKind::Plain(Step::Save),
    EditKind::Plain(Step::Load),
    EditKind::Plain(Step::Gesture(Gesture::LetGo)),
    EditKind::Plain(Step::Gesture(Gesture::CancelDrag)),
    EditKind::Crossing,
    EditKind::Road,
    EditKind::Courier,
    EditKind::Preview,
];

/// A case that is being put together.
pub(super) struct Editor {
    levels: Grid<Level>,
    grounds: Grid<Ground>,
    pub steps: Vec<Step>,
}

impl Editor {
    pub fn flat(region: Region, level: Level) -> Self {
        Self {
            levels: Grid::filled(region, level),
            grounds: Grid::filled(region, Ground::Land),
            steps: Vec::new(),
        }
    }

    pub fn is_full(&self) -> bool {
        self.steps.len() >= MAX_STEPS
    }

    pub fn map(&self) -> Map {
        Map::new(self.levels.clone(), |cell| self.grounds[cell])
    }

    /// Reads one edit and applies it.
    pub fn edit(&mut self, input: &mut Unstructured) -> Result<()> {
        let kind = pick(input, &KINDS)?;
        let at = cell_in(input, self.levels.region())?;
        let step = match kind {
            EditKind::Crossing => return self.crossing(input, at),
            EditKind::Raise => return self.raise(input, at),
            EditKind::Ground => {
                self.grounds[at] = pick(input, &Ground::ALL)?;
                return Ok(());
            }
            EditKind::Road => Step::Road {
                from: at,
                to: near(input, at)?,
            },
            EditKind::Ramp => Step::Ramp {
                from: at,
                to: near(input, at)?,
            },
            EditKind::Preview => Step::Preview {
                from: at,
                to: near(input, at)?,
            },
            EditKind::Courier => Step::Courier {
                from: at,
                to: near(input, at)?,
            },
            EditKind::Remove => Step::Remove { at },
            EditKind::ShortTick => Step::Tick {
                count: u8::arbitrary(input)?.into(),
            },
            EditKind::LongTick => Step::Tick {
                count: u32::arbitrary(input)?.min(Scenario::MAX_TICKS),
            },
            EditKind::Tool => {
                let tools = [Tool::Road, Tool::Ramp, Tool::Remove, Tool::Courier];
                Step::Gesture(Gesture::Select(pick(input, &tools)?))
            }
            EditKind::Press => Step::Gesture(Gesture::Press(at)),
            EditKind::Move => Step::Gesture(Gesture::Move(near(input, at)?)),
            EditKind::Plain(step) => step,
        };
        self.steps.push(step);
        Ok(())
    }

    /// Lanes side by side that each lead down a cliff, with their roads, and perhaps their ramps.
    /// Single edits would take too long to stumble on all that one ramp needs.
    fn crossing(&mut self, input: &mut Unstructured, first: Cell) -> Result<()> {
        let downhill = pick(input, &Direction::ALL)?;
        let lanes = pick(input, &[1, 2, 1, 2, 3, 3, 4, 6, 12, 20])?;
        let has_ramps = !bool::arbitrary(input)?;
        let top = Level(self.levels[first].0.max(i8::MIN + 1));

        let region = self.levels.region();
        let mut from = first;
        for _ in 0..lanes {
            let to = from.step(downhill);
            if !region.contains(from) || !region.contains(to) {
                break;
            }
            self.levels[from] = top;
            self.levels[to] = Level(top.0 - 1);
            self.steps.push(Step::Road { from, to });
            if has_ramps {
                self.steps.push(Step::Ramp { from, to });
            }
            from = from.step(downhill.axis().lateral().forward());
        }
        Ok(())
    }

    /// Raises or lowers a rectangle.
    fn raise(&mut self, input: &mut Unstructured, corner: Cell) -> Result<()> {
        let opposite = cell_in(input, self.levels.region())?;
        let rise = i8::arbitrary(input)?;
        for y in corner.y.min(opposite.y)..=corner.y.max(opposite.y) {
            for x in corner.x.min(opposite.x)..=corner.x.max(opposite.x) {
                let level = &mut self.levels[Cell::new(x, y)];
                level.0 = level.0.saturating_add(rise);
            }
        }
        Ok(())
    }
}

/// Half the time a neighbour, and otherwise any cell within 128. It may lie off the map.
fn near(input: &mut Unstructured, cell: Cell) -> Result<Cell> {
    let way = u8::arbitrary(input)?;
    let dx = i32::from(i8::arbitrary(input)?);
    let dy = i32::from(i8::arbitrary(input)?);
    Ok(match way % 8 {
        index @ 0..4 => cell.step(Direction::ALL[usize::from(index)]),
        4..7 => Cell::new(cell.x + dx % 8, cell.y + dy % 8),
        _ => Cell::new(cell.x + dx, cell.y + dy),
    })
}
