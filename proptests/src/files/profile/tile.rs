//! Between an image and a road tile.

use crate::files::png::is_opaque;
use image::imageops::{self, FilterType};
use image::{Rgba, RgbaImage};
use itertools::iproduct;
use rampcheck_core::{Rgb, Tile};

const WIDTH: u32 = (Tile::COLUMNS.end - Tile::COLUMNS.start) as u32;
const HEIGHT: u32 = (Tile::ROWS.end - Tile::ROWS.start) as u32;

/// The box around the top surface in an image of a tile.
#[derive(Clone, Copy)]
pub(super) struct Diamond {
    pub left: u32,
    pub top: u32,
    pub width: u32,
    pub height: u32,
}

/// The tile in an image. An error is the rest of a sentence that starts with the image's name.
pub(super) fn from_image(image: RgbaImage, diamond: Option<Diamond>) -> Result<Tile, String> {
    let image = match diamond {
        Some(diamond) => resample(&image, diamond)?,
        None => image,
    };
    let (width, height) = image.dimensions();
    if width != WIDTH || height != HEIGHT {
        return Err(format!(
            "is {width}×{height}, not {WIDTH}×{HEIGHT}; add \
             `diamond = [left, top, width, height]`, the box around its top surface, \
             above `[tiles]`"
        ));
    }
    Ok(Tile::from_fn(|x, y| {
        let column = (x - Tile::COLUMNS.start) as u32;
        let row = (y - Tile::ROWS.start) as u32;
        let Rgba([red, green, blue, alpha]) = *image.get_pixel(column, row);
        is_opaque(alpha).then(|| Rgb::new([red, green, blue]))
    }))
}

/// Pixels are picked, not mixed, so the tile has no colour that the artist didn't use.
fn resample(image: &RgbaImage, diamond: Diamond) -> Result<RgbaImage, String> {
    let (width, height) = image.dimensions();
    if diamond.left + diamond.width > width || diamond.top + diamond.height > height {
        return Err(format!(
            "is {width}×{height}, and `diamond` reaches outside it; make `diamond` fit"
        ));
    }
    let surface = imageops::crop_imm(
        image,
        diamond.left,
        diamond.top,
        diamond.width,
        diamond.height,
    );
    Ok(imageops::resize(
        &*surface,
        WIDTH,
        HEIGHT,
        FilterType::Nearest,
    ))
}

pub(super) fn to_image(tile: &Tile) -> RgbaImage {
    RgbaImage::from_fn(WIDTH, HEIGHT, |column, row| {
        let x = Tile::COLUMNS.start + column as i32;
        let y = Tile::ROWS.start + row as i32;
        match tile.get(x, y).map(Rgb::channels) {
            Some([red, green, blue]) => Rgba([red, green, blue, u8::MAX]),
            None => Rgba([0; 4]),
        }
    })
}

pub(super) fn is_clear(tile: &Tile) -> bool {
    iproduct!(Tile::ROWS, Tile::COLUMNS).all(|(y, x)| tile.get(x, y).is_none())
}
