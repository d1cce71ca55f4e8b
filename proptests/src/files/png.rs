//! PNG files, in and out.

use super::{FileError, Folder};
use image::codecs::png::{PngDecoder, PngEncoder};
use image::{DynamicImage, ExtendedColorType, ImageDecoder, ImageEncoder, Limits, RgbaImage};
use rampcheck_core::{Frame, MAX_SIDE};
use std::io::Cursor;
use std::path::Path;

/// Room for the largest image, at 16 bits a channel and with no compression.
const MAX_PNG_BYTES: u64 = 160 << 20;
/// Deflate shrinks data by no more than 1,032 times, and a pixel takes at least a bit.
const MAX_PIXELS_PER_BYTE: u64 = 8 * 1032;

/// Whether a pixel with this alpha counts as being there.
pub(super) fn is_opaque(alpha: u8) -> bool {
    alpha >= 128
}

pub(super) fn read_png(folder: &dyn Folder, path: &Path) -> Result<DynamicImage, FileError> {
    let bytes = folder.read_at_most(path, MAX_PNG_BYTES, "an image")?;
    let length = bytes.len() as u64;
    let broken = |cause| FileError::new(path, format!("not a readable PNG: {cause}"));
    let decoder = PngDecoder::with_limits(Cursor::new(&bytes), limits(length)).map_err(broken)?;

    let (width, height) = decoder.dimensions();
    if width > MAX_SIDE || height > MAX_SIDE {
        let cause = format!("the image is {width}×{height}; a side has at most {MAX_SIDE} pixels");
        return Err(FileError::new(path, cause));
    }
    if u64::from(width * height) > length * MAX_PIXELS_PER_BYTE {
        let cause = format!("the file is too short to hold a {width}×{height} image");
        return Err(FileError::new(path, cause));
    }
    DynamicImage::from_decoder(decoder).map_err(broken)
}

/// What the decoder may take beside the pixels: a few copies of the file's chunks, and some rows.
/// A colour profile that inflates to more is skipped, and none is used anyway.
fn limits(file_length: u64) -> Limits {
    let mut limits = Limits::default();
    limits.max_alloc = Some(4 * file_length + (16 << 20));
    limits
}

/// A frame as the bytes of a PNG.
pub(crate) fn encode_png(frame: &Frame) -> Vec<u8> {
    let channels: Vec<[u8; 3]> = frame.pixels().iter().map(|rgb| rgb.channels()).collect();
    let size = frame.size();
    let colours = ExtendedColorType::Rgb8;
    encode(
        channels.as_flattened(),
        size.width(),
        size.height(),
        colours,
    )
}

pub(super) fn encode_rgba(image: &RgbaImage) -> Vec<u8> {
    let colours = ExtendedColorType::Rgba8;
    encode(image, image.width(), image.height(), colours)
}

fn encode(bytes: &[u8], width: u32, height: u32, colours: ExtendedColorType) -> Vec<u8> {
    let mut png = Vec::new();
    PngEncoder::new(&mut png)
        .write_image(bytes, width, height, colours)
        .expect("the bytes match the size");
    png
}
