//! All of the terrain's sheets in one row of blocks, so that a number names any block.
//!
//! At 50% and 25% a view shows only every second or fourth pixel. There is a packing for each way
//! of thinning, in which those pixels stand together. A frame reads just one, and the more it is
//! zoomed out the smaller that is: at 25% all of the terrain's art takes 58 kB.

use super::{CliffArt, Edge, GroundArt, MAX_BATCH, Shade, Sheet};
use crate::Axis;
use crate::painter::geometry::{BLOCK_HEIGHT, BLOCK_WIDTH, Thinning};

/// The blocks along each side of a sheet of grass, and of any other sheet.
pub const LARGE: i32 = 16;
pub const SMALL: i32 = 8;

/// Where each kind of sheet starts, after one block of background.
const FIRST_GRASS: i32 = 1;
const FIRST_WATER: i32 = FIRST_GRASS + 3 * LARGE * LARGE;
const FIRST_WALL: i32 = FIRST_WATER + 2 * SMALL * SMALL;
const BLOCKS: i32 = FIRST_WALL + 4 * SMALL * SMALL;

/// The place of a block in the atlas.
#[derive(Clone, Copy, Default)]
pub struct BlockId(u32);

impl BlockId {
    pub const BACKGROUND: Self = Self(0);

    #[inline(always)]
    pub fn grass(edge: Edge, column: i32, row: i32) -> Self {
        Self::in_sheets(FIRST_GRASS, edge as i32, LARGE, column, row)
    }

    #[inline(always)]
    pub fn water(shore: bool, column: i32, row: i32) -> Self {
        Self::in_sheets(FIRST_WATER, shore.into(), SMALL, column, row)
    }

    #[inline(always)]
    pub fn wall(axis: Axis, lip: bool, column: i32, row: i32) -> Self {
        let sheet = 2 * axis as i32 + i32::from(lip);
        Self::in_sheets(FIRST_WALL, sheet, SMALL, column, row)
    }

    #[inline(always)]
    fn in_sheets(first: i32, sheet: i32, side: i32, column: i32, row: i32) -> Self {
        let in_sheet = row.rem_euclid(side) * side + column.rem_euclid(side);
        Self((first + sheet * side * side + in_sheet) as u32)
    }
}

pub struct Atlas {
    packings: Vec<Packing>,
}

/// What one thinning keeps of each block in turn, line by line.
struct Packing {
    thinning: Thinning,
    shades: Vec<Shade>,
}

impl Atlas {
    pub fn new(ground: &GroundArt, cliffs: &CliffArt) -> Self {
        let sheets = [
            &ground.grass[..],
            &ground.water,
            cliffs.walls.as_flattened(),
        ];
        let pack = |thinning| Packing::new(thinning, sheets.into_iter().flatten());
        Self {
            packings: Thinning::all().into_iter().map(pack).collect(),
        }
    }

    pub fn blocks(&self, thinning: Thinning) -> Blocks<'_> {
        let found = self
            .packings
            .iter()
            .find(|packing| packing.thinning == thinning);
        Blocks(&found.expect("every thinning is packed").shades)
    }

    /// The memory that the walls take in all packings.
    pub fn wall_bytes(&self) -> usize {
        let block_bytes = |packing: &Packing| block_length(packing.thinning.step);
        let each: usize = self.packings.iter().map(block_bytes).sum();
        (BLOCKS - FIRST_WALL) as usize * each
    }
}

impl Packing {
    fn new<'a>(thinning: Thinning, sheets: impl Iterator<Item = &'a Sheet>) -> Self {
        let length = block_length(thinning.step);
        // Vectors read a whole batch at a time, and so past the end of the last line.
        let padded = BLOCKS as usize * length + MAX_BATCH;
        let mut packing = Self {
            thinning,
            shades: Vec::with_capacity(padded),
        };
        packing.shades.resize(length, Shade::BACKGROUND);
        for sheet in sheets {
            packing.append(sheet);
        }
        packing.shades.resize(padded, Shade::BACKGROUND);
        packing
    }

    fn append(&mut self, sheet: &Sheet) {
        let Thinning { step, x, line } = self.thinning;
        let width = sheet.size().width() as usize;
        for band in sheet.pixels().chunks_exact(width * BLOCK_HEIGHT) {
            for left in (0..width).step_by(BLOCK_WIDTH) {
                for line in (line..BLOCK_HEIGHT).step_by(step) {
                    let shades = &band[line * width + left..][..BLOCK_WIDTH];
                    self.shades
                        .extend(shades.chunks_exact(step).map(|group| group[x]));
                }
            }
        }
    }
}

/// The shades in a thinned block.
#[inline(always)]
fn block_length(step: usize) -> usize {
    (BLOCK_WIDTH / step) * (BLOCK_HEIGHT / step)
}

/// All blocks, thinned in one way.
#[derive(Clone, Copy)]
pub struct Blocks<'a>(&'a [Shade]);

impl<'a> Blocks<'a> {
    /// One line of every block. `STEP` is the thinning's, and the line is one that it keeps.
    #[inline(always)]
    pub fn line<const STEP: usize>(self, line: usize) -> BlockLines<'a, STEP> {
        BlockLines(&self.0[line / STEP * (BLOCK_WIDTH / STEP)..])
    }
}

#[derive(Clone, Copy)]
pub struct BlockLines<'a, const STEP: usize>(&'a [Shade]);

impl<'a, const STEP: usize> BlockLines<'a, STEP> {
    /// The line of one block, and whatever follows it up to `span`, which is at most
    /// [`MAX_BATCH`].
    #[inline(always)]
    pub fn of(self, block: BlockId, span: usize) -> &'a [Shade] {
        let start = block.0 as usize * block_length(STEP);
        &self.0[start..start + span]
    }
}

#[cfg(test)]
mod tests {
    use super::{BlockId, Edge, Sheet};
    use crate::painter::art::Art;
    use crate::painter::geometry::{BLOCK_HEIGHT, BLOCK_WIDTH, Thinning};
    use crate::{Axis, ScreenPixel};

    /// Every packing of a block holds the sheet's pixels at this column and row.
    fn assert_packed(block: BlockId, sheet: &Sheet, column: i32, row: i32) {
        let in_sheet = |x: usize, line: usize| ScreenPixel {
            x: (40 * column + x as i32).rem_euclid(sheet.size().width() as i32) as u32,
            y: (20 * row + line as i32).rem_euclid(sheet.size().height() as i32) as u32,
        };
        for thinning in Thinning::all() {
            let blocks = Art::shared().atlas.blocks(thinning);
            for line in (thinning.line..BLOCK_HEIGHT).step_by(thinning.step) {
                let packed = match thinning.step {
                    1 => blocks.line::<1>(line).of(block, BLOCK_WIDTH),
                    2 => blocks.line::<2>(line).of(block, BLOCK_WIDTH),
                    _ => blocks.line::<4>(line).of(block, BLOCK_WIDTH),
                };
                for x in (thinning.x..BLOCK_WIDTH).step_by(thinning.step) {
                    assert_eq!(packed[x / thinning.step], sheet[in_sheet(x, line)]);
                }
            }
        }
    }

    #[test]
    fn each_id_names_its_block_of_its_sheet_in_every_packing() {
        let art = Art::shared();
        for (column, row) in [(0, 0), (-1, -1), (3, 10), (29, -20)] {
            for (edge, sheet) in Edge::ALL.into_iter().zip(&art.ground.grass) {
                assert_packed(BlockId::grass(edge, column, row), sheet, column, row);
            }
            for (shore, sheet) in [false, true].into_iter().zip(&art.ground.water) {
                assert_packed(BlockId::water(shore, column, row), sheet, column, row);
            }
            for (axis, sheets) in Axis::ALL.into_iter().zip(&art.cliffs.walls) {
                for (lip, sheet) in [false, true].into_iter().zip(sheets) {
                    assert_packed(BlockId::wall(axis, lip, column, row), sheet, column, row);
                }
            }
        }
    }
}
