//! Reads the picture that a game has written for `frame`.

use super::Malformed;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};
use rampcheck_core::{Frame, Rgb, Size, View};
use std::io::Cursor;

/// The most bytes that a picture of this size may take, in its file or while it is decoded.
pub(super) fn byte_limit(size: Size) -> u64 {
    // Four channels of 16 bits, and then some for the framing of rows.
    const PER_PIXEL: u64 = 10;
    // Colour profiles, and enough of a picture of the wrong size to say so.
    const SPARE: u64 = 64 << 20;
    size.area() as u64 * PER_PIXEL + SPARE
}

/// Reads a PNG, BMP or binary PPM of the view's size.
///
/// Where the picture is clear or see-through, the view's background shows, as it would in a window.
pub(crate) fn read_picture(bytes: &[u8], view: &View) -> Result<Frame, Malformed> {
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format_of(bytes)?);
    let mut limits = Limits::default();
    limits.max_alloc = Some(byte_limit(view.size));
    reader.limits(limits);
    let decoder = reader.into_decoder().map_err(unreadable)?;

    let (width, height) = decoder.dimensions();
    let asked_width = view.size.width();
    let asked_height = view.size.height();
    if width != asked_width || height != asked_height {
        return Err(Malformed::new(format!(
            "the picture is {width}×{height}, but {asked_width}×{asked_height} was asked for"
        )));
    }

    let image = DynamicImage::from_decoder(decoder).map_err(unreadable)?;
    let mut frame = Frame::filled(view.size, view.background);
    let pixels = frame.pixels_mut().iter_mut();
    if image.color().has_alpha() {
        for (pixel, &rgba) in pixels.zip(image.into_rgba8().as_chunks().0) {
            *pixel = over(rgba, view.background);
        }
    } else {
        for (pixel, &rgb) in pixels.zip(image.into_rgb8().as_chunks().0) {
            *pixel = Rgb::new(rgb);
        }
    }
    Ok(frame)
}

fn format_of(bytes: &[u8]) -> Result<ImageFormat, Malformed> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => Ok(ImageFormat::Png),
        [b'B', b'M', ..] => Ok(ImageFormat::Bmp),
        [b'P', b'6', ..] => Ok(ImageFormat::Pnm),
        [] => Err(Malformed::new(
            "the picture is empty; close its file before answering",
        )),
        _ => Err(Malformed::new(
            "the picture is not a PNG, BMP or binary PPM",
        )),
    }
}

fn unreadable(cause: ImageError) -> Malformed {
    Malformed::new(format!("the picture is damaged or cut short: {cause}"))
}

/// A colour with straight alpha, laid over an opaque one.
fn over([red, green, blue, alpha]: [u8; 4], below: Rgb) -> Rgb {
    let above = [red, green, blue];
    if alpha == u8::MAX {
        return Rgb::new(above);
    }
    let cover = u32::from(alpha);
    let mut channels = below.channels();
    for (channel, above) in channels.iter_mut().zip(above) {
        let sum = u32::from(above) * cover + u32::from(*channel) * (255 - cover);
        let rounded = (sum + 255 / 2) / 255;
        *channel = rounded as u8;
    }
    Rgb::new(channels)
}

#[cfg(test)]
mod tests {
    use super::read_picture;
    use image::{DynamicImage, ImageFormat, RgbImage, RgbaImage};
    use rampcheck_core::{Rgb, Size, View};
    use std::io::Cursor;

    fn view(width: u32, height: u32) -> View {
        View {
            background: Rgb(0x0000ff),
            ..View::new(Size::clamped(width, height))
        }
    }

    fn encoded(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
        let mut bytes = Cursor::new(Vec::new());
        image.into().write_to(&mut bytes, format).unwrap();
        bytes.into_inner()
    }

    /// One picture of 1×2 pixels, in each format.
    fn files() -> [Vec<u8>; 3] {
        let image = RgbImage::from_raw(1, 2, vec![1, 2, 3, 4, 5, 6]).unwrap();
        [
            encoded(image.clone(), ImageFormat::Png),
            encoded(image, ImageFormat::Bmp),
            b"P6\n# a comment\n1 2\n255\n\x01\x02\x03\x04\x05\x06".to_vec(),
        ]
    }

    #[test]
    fn formats_are_told_apart_by_content() {
        for file in files() {
            let frame = read_picture(&file, &view(1, 2)).unwrap();
            assert_eq!(frame.pixels(), [Rgb(0x010203), Rgb(0x040506)]);
        }
        assert!(read_picture(b"GIF89a", &view(1, 2)).is_err());
    }

    #[test]
    fn the_background_shows_through_alpha() {
        let reds = vec![255, 0, 0, 255, 255, 0, 0, 128, 255, 0, 0, 0];
        let file = encoded(RgbaImage::from_raw(3, 1, reds).unwrap(), ImageFormat::Png);
        let frame = read_picture(&file, &view(3, 1)).unwrap();
        assert_eq!(frame.words(), [0xff0000, 0x80007f, 0x0000ff]);
    }

    #[test]
    fn a_wrong_size_is_refused_from_the_header() {
        for file in files() {
            let error = read_picture(&file, &view(2, 1)).unwrap_err().to_string();
            assert_eq!(error, "the picture is 1×2, but 2×1 was asked for");
        }
        let error = read_picture(b"P6 60000 60000 255 ", &view(2, 1)).unwrap_err();
        assert!(error.to_string().contains("60000×60000"), "{error}");
    }

    #[test]
    fn a_file_without_all_its_pixels_is_refused() {
        // What follows the pixels: a PNG's checksums and last chunk, and the padding of a BMP's
        // row.
        for (file, trailer) in files().into_iter().zip([24, 1, 0]) {
            for length in 0..file.len() - trailer {
                assert!(read_picture(&file[..length], &view(1, 2)).is_err());
            }
        }
    }
}
