//! PNG files, in and out.

use super::{FileError, Folder};
use image::codecs::png::{PngDecoder, PngEncoder};
use image::{DynamicImage, ExtendedColorType, ImageDecoder, ImageEncoder, Limits};
use rampcheck_core::{Frame, MAX_SIDE};
use std::io::Cursor;
use std::path::Path;

/// Room for the largest image, at 16 bits a channel and with no compression.
const MAX_PNG_BYTES: u64 = 160 << 20;
/// Deflate can't shrink data further, so a file that claims more pixels than this allows is cut short.
const MAX_PIXELS_PER_BYTE: u64 = 8 * 1032;

pub(super) fn read_png(folder: &dyn Folder, path: &Path) -> Result<DynamicImage, FileError> {
    let bytes = folder.read_at_most(path, MAX_PNG_BYTES, "an image")?;
    let broken = |cause| FileError::new(path, format!("not a readable PNG: {cause}"));
    let decoder =
        PngDecoder::with_limits(Cursor::new(&bytes), Limits::default()).map_err(broken)?;
    let (width, height) = decoder.dimensions();
    if width.max(height) > MAX_SIDE {
        let cause = format!("the image is {width}×{height}; a side has at most {MAX_SIDE} pixels");
        return Err(FileError::new(path, cause));
    }
    if u64::from(width * height) > bytes.len() as u64 * MAX_PIXELS_PER_BYTE {
        return Err(FileError::new(
            path,
            format!("the file is too short to hold a {width}×{height} image"),
        ));
    }
    DynamicImage::from_decoder(decoder).map_err(broken)
}

pub(super) fn encode(bytes: &[u8], width: u32, height: u32, colours: ExtendedColorType) -> Vec<u8> {
    let mut png = Vec::new();
    PngEncoder::new(&mut png)
        .write_image(bytes, width, height, colours)
        .expect("the bytes match the size");
    png
}

/// A frame as the bytes of a PNG.
pub fn encode_png(frame: &Frame) -> Vec<u8> {
    let channels: Vec<_> = frame
        .pixels()
        .iter()
        .map(|pixel| pixel.channels())
        .collect();
    encode(
        channels.as_flattened(),
        frame.size().width(),
        frame.size().height(),
        ExtendedColorType::Rgb8,
    )
}
