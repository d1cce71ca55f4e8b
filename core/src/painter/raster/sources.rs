//! Which block of art each half of a block shows.
//!
//! The upper triangle has its near quarter in a block and the lower one its far quarter, and they
//! meet along the block's diagonal. So the two hits alone say what lies beyond each one's edge.
//!
//! Nothing here branches or looks anything up, so the compiler can choose for many blocks at a
//! time.

use crate::Ground;
use crate::painter::art::{BlockId, Edge};
use crate::painter::geometry::Diagonal;
use crate::painter::visibility::Hit;
use std::hint::select_unpredictable as select;

/// The art on each side of a block's diagonal.
#[derive(Clone, Copy, Default)]
pub struct Sources {
    pub left: BlockId,
    pub right: BlockId,
}

impl Sources {
    #[inline(always)]
    pub fn of(upper: Hit, lower: Hit, column: i32, row: i32) -> Self {
        let adjoin = upper.depth() + 1 == lower.depth();
        let is_level = adjoin & (upper.level() == lower.level());
        let is_lake = is_level & upper.is(Ground::Water) & lower.is(Ground::Water);

        // In front of the upper top lies more of it, a higher rim, or else its own wall.
        let behind_rim = lower.depth() > upper.depth() + 1;
        let near = Quarter {
            edge: edge(is_level, behind_rim),
            shore: !is_lake & !behind_rim,
        };
        // Behind the lower top lies more of it, the foot of a wall, or else something far away.
        let under_wall = adjoin & (upper.level() > lower.level());
        let far = Quarter {
            edge: edge(is_level, under_wall),
            shore: !is_lake,
        };

        let upper = source(upper, upper.top_row() == row, near, column, row);
        let lower = source(lower, lower.top_row() == row + 1, far, column, row);
        let (left, right) = Diagonal::of(column, row).left_and_right(upper, lower);
        Self { left, right }
    }
}

/// How a quarter of a top looks, if it is grass and if it is water.
#[derive(Clone, Copy)]
struct Quarter {
    edge: Edge,
    shore: bool,
}

#[inline(always)]
fn edge(is_open: bool, is_shaded: bool) -> Edge {
    let closed = select(is_shaded, Edge::Shaded, Edge::Drop);
    select(is_open, Edge::Open, closed)
}

#[inline(always)]
fn source(hit: Hit, is_top: bool, quarter: Quarter, column: i32, row: i32) -> BlockId {
    let is_wet = hit.is(Ground::Water);
    // A top's texture moves up with it, so that it stays on its cell.
    let ground_row = row + 2 * hit.level();
    let grass = BlockId::grass(quarter.edge, column, ground_row);
    let water = BlockId::water(quarter.shore, column, ground_row);
    let top = select(is_wet, water, grass);

    let has_lip = !is_wet & (row <= hit.top_row() + 1);
    let wall = BlockId::wall(hit.wall(column), has_lip, column, row);
    let terrain = select(is_top, top, wall);
    select(hit == Hit::NOTHING, BlockId::BACKGROUND, terrain)
}
