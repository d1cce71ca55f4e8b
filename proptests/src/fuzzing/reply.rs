//! What another game answers with.

use super::check_refusal;
use crate::pipe::{read_hello, read_picture, read_reply};
use crate::seam::Declaration;
use rampcheck_core::{MAX_SIDE, Size, View};

/// Reads bytes as the reply to `hello`, as any other reply, and as a picture of 3×2 pixels.
/// Returns whether they were accepted as any of these.
///
/// An accepted declaration leaves room for a case, and a picture has the size that was asked for.
pub fn reply_decode(input: &[u8]) -> bool {
    let hello = read_hello(input).map_err(check_refusal);
    if let Ok(declaration) = &hello {
        check_usable(declaration);
    }
    let reply = read_reply(input).map_err(check_refusal);

    let view = View::new(Size::clamped(3, 2));
    let picture = read_picture(input, &view).map_err(check_refusal);
    if let Ok(frame) = &picture {
        assert_eq!(frame.size(), view.size);
    }
    hello.is_ok() || reply.is_ok() || picture.is_ok()
}

/// What the generators and the projection take for granted.
fn check_usable(declaration: &Declaration) {
    let projection = declaration.projection;
    assert!((2..=1024).contains(&projection.width), "{declaration:?}");
    assert!((2..=1024).contains(&projection.height), "{declaration:?}");
    assert!((0..=1024).contains(&projection.level), "{declaration:?}");
    assert!(
        projection.ramp_start < projection.ramp_end,
        "{declaration:?}"
    );
    assert!(!declaration.levels.is_empty(), "{declaration:?}");
    assert!(!declaration.zooms.is_empty(), "{declaration:?}");
    for side in [declaration.max_width, declaration.max_height] {
        assert!((1..=MAX_SIDE).contains(&side), "{declaration:?}");
    }
}
