//! Which world pixel each screen pixel shows, and the other way round, tabled for one view.

use crate::{MAX_FRAME_SIDE, Zoom};

/// The mapping along one axis.
pub struct Sampling {
    /// For each screen pixel, how far past `start` it looks.
    offsets: Vec<u16>,
    /// For each eight screen pixels, the first offset, and which bytes they take from the sixteen world pixels there.
    eights: Vec<(u16, [u8; 32])>,
    tabled: Option<(Zoom, u32)>,
}

impl Sampling {
    pub fn new() -> Self {
        Self {
            offsets: Vec::with_capacity(MAX_FRAME_SIDE as usize),
            eights: Vec::with_capacity(MAX_FRAME_SIDE as usize / 8),
            tabled: None,
        }
    }

    pub fn aim(&mut self, zoom: Zoom, pixels: u32) {
        if self.tabled.replace((zoom, pixels)) == Some((zoom, pixels)) {
            return;
        }
        self.offsets.clear();
        for screen in 0..pixels {
            let offset = zoom.sample(screen) - zoom.sample(0);
            self.offsets.push(offset as u16);
        }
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
    pub fn resample<P: Copy>(&self, world: &[P], screen: &mut [P], done: usize) {
        for (out, &offset) in screen[done..].iter_mut().zip(&self.offsets[done..]) {
            *out = world[usize::from(offset)];
        }
    }
}
