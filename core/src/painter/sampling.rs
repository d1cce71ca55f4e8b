//! Which world pixel each screen pixel shows, and the other way round, tabled for one view.

use super::lattice::MAX_SPAN;
use crate::{MAX_FRAME_SIDE, Zoom};
use std::ops::Range;

/// The start of a line at 100%. Its length lets any `u16` index it without a bounds check.
pub(super) type WorldLine<P> = [P; 1 << 16];

/// The mapping along one axis.
pub(super) struct Sampling {
    /// The world coordinate of the first sample.
    start: i32,
    /// For each screen pixel, how far past `start` it looks.
    offsets: Vec<u16>,
    /// For each offset, the first screen pixel that looks at least that far.
    firsts: Vec<u16>,
    /// For each eight screen pixels, the first offset, and which bytes they take from the sixteen world pixels there.
    eights: Vec<(u16, [u8; 32])>,
    tabled: Option<(Zoom, u32)>,
}

impl Sampling {
    pub fn new() -> Self {
        let (offsets, firsts) = (
            Vec::with_capacity(MAX_FRAME_SIDE as usize),
            Vec::with_capacity(MAX_SPAN + 1),
        );
        Self {
            start: 0,
            offsets,
            firsts,
            eights: Vec::with_capacity(MAX_FRAME_SIDE as usize / 8),
            tabled: None,
        }
    }

    pub fn aim(&mut self, start: i32, zoom: Zoom, pixels: u32) {
        self.start = start;
        if self.tabled.replace((zoom, pixels)) == Some((zoom, pixels)) {
            return;
        }
        self.offsets.clear();
        self.firsts.clear();
        for screen in 0..pixels {
            let offset = zoom.sample(screen) - zoom.sample(0);
            self.offsets.push(offset as u16);
            self.firsts.resize(offset as usize + 1, screen as u16);
        }
        self.firsts.push(pixels as u16);
        self.eights.clear();
        let close = self
            .offsets
            .chunks_exact(8)
            .take_while(|eight| eight[7] - eight[0] < 16);
        let byte = |eight: &[u16], index: usize| {
            (4 * usize::from(eight[index / 4] - eight[0]) + index % 4) as u8
        };
        self.eights
            .extend(close.map(|eight| (eight[0], std::array::from_fn(|index| byte(eight, index)))));
    }

    /// The start of a line in eights, as far as each eight looks at no more than sixteen world pixels.
    pub fn eights(&self) -> &[(u16, [u8; 32])] {
        &self.eights
    }

    /// Whether each eight looks at no more than eight.
    pub fn magnifies(&self) -> bool {
        self.tabled.is_some_and(|(zoom, _)| zoom >= Zoom::NATIVE)
    }

    /// Fills a line of the screen, past its first `done` pixels, from one of the world that begins at `start`.
    pub fn resample<P: Copy>(&self, world: &WorldLine<P>, screen: &mut [P], done: usize) {
        for (out, &offset) in screen[done..].iter_mut().zip(&self.offsets[done..]) {
            *out = world[usize::from(offset)];
        }
    }

    /// The screen pixels that show one world pixel.
    #[inline(always)]
    pub fn screen(&self, world: i32) -> Range<usize> {
        let end = self.firsts.len() as i32 - 1;
        let first =
            |world: i32| usize::from(self.firsts[(world - self.start).max(0).min(end) as usize]);
        first(world)..first(world + 1)
    }
}
