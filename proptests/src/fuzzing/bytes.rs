//! Values from a fixed number of bytes each, so that changing one byte changes one value.
//!
//! Past the end of an input every byte reads as zero, so any input can be read.

use arbitrary::{Arbitrary, Result, Unstructured};
use rampcheck_core::{Cell, MAX_COORDINATE, Region};

/// One of `choices`, for one byte however many there are.
pub(super) fn pick<T: Copy>(input: &mut Unstructured, choices: &[T]) -> Result<T> {
    let byte = u8::arbitrary(input)?;
    Ok(choices[usize::from(byte) % choices.len()])
}

/// A cell of the region, from two bytes.
pub(super) fn cell_in(input: &mut Unstructured, region: Region) -> Result<Cell> {
    let column = u32::from(u8::arbitrary(input)?) % region.width();
    let row = u32::from(u8::arbitrary(input)?) % region.height();
    let origin = region.origin();
    Ok(Cell::new(origin.x + column as i32, origin.y + row as i32))
}

/// A region anywhere, from six bytes.
pub(super) fn region(input: &mut Unstructured) -> Result<Region> {
    let width = side(input)?;
    let height = side(input)?;
    let origin = Cell::new(start(input, width)?, start(input, height)?);
    Ok(Region::new(origin, width, height).expect("the region is within the limits"))
}

/// Nearly always from 1 to 12, since a run's cost follows the map. The last few values go up to 76.
fn side(input: &mut Unstructured) -> Result<u32> {
    let byte = u32::from(u8::arbitrary(input)?);
    Ok(match byte.checked_sub(240) {
        None => 1 + byte % 12,
        Some(beyond) => 16 + 4 * beyond,
    })
}

/// A first coordinate that leaves room for `side` cells.
fn start(input: &mut Unstructured, side: u32) -> Result<i32> {
    let last_start = MAX_COORDINATE - (side as i32 - 1);
    Ok(i32::from(i16::arbitrary(input)?).clamp(-MAX_COORDINATE, last_start))
}
