//! Which world pixel each pixel of a screen row shows.

use crate::{MAX_FRAME_SIDE, Rgb, View, Zoom};

/// The world pixels that a band holds: every `step`th either way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Thinning {
    /// 1, 2 or 4, each of which divides a block's sides.
    pub step: usize,
    /// The first x that is held in any block.
    pub x: usize,
    /// The first line that is held in any block.
    pub line: usize,
}

impl Thinning {
    pub fn of(view: &View, step: usize) -> Self {
        let first = view.top_left();
        Self {
            step,
            x: first.x.rem_euclid(step as i32) as usize,
            line: first.y.rem_euclid(step as i32) as usize,
        }
    }

    pub fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for step in [1, 2, 4] {
            for line in 0..step {
                for x in 0..step {
                    all.push(Self { step, x, line });
                }
            }
        }
        all
    }
}

/// The screen pixels that one shuffle fills.
pub const GROUP: usize = 8;

/// How to fill eight screen pixels with one shuffle.
pub struct Shuffle {
    /// The offset of the first world pixel that they show.
    pub offset: u16,
    /// For each byte of the result, which byte from there on it takes.
    pub picks: [u8; GROUP * size_of::<Rgb>()],
}

impl Shuffle {
    /// The shuffle for eight offsets, unless they lie too far apart.
    fn of(offsets: &[u16; GROUP]) -> Option<Self> {
        let offset = offsets[0];
        if usize::from(offsets[GROUP - 1] - offset) >= Sampling::OVERRUN {
            return None;
        }
        let picks = std::array::from_fn(|byte| {
            let pixel = usize::from(offsets[byte / size_of::<Rgb>()] - offset);
            (pixel * size_of::<Rgb>() + byte % size_of::<Rgb>()) as u8
        });
        Some(Self { offset, picks })
    }
}

/// The tables that turn a line of the world into a row of the screen. They don't depend on the
/// view's corner, so panning keeps them.
pub struct Sampling {
    zoom: Zoom,
    /// For each screen pixel, how many world pixels past the line's first it looks.
    offsets: Vec<u16>,
    shuffles: Vec<Shuffle>,
}

impl Sampling {
    /// A shuffle reads up to this many world pixels, and so may read past the end of a line.
    pub const OVERRUN: usize = 2 * GROUP;

    pub fn new() -> Self {
        Self {
            zoom: Zoom::NATIVE,
            offsets: Vec::with_capacity(MAX_FRAME_SIDE as usize),
            shuffles: Vec::with_capacity(MAX_FRAME_SIDE as usize / GROUP),
        }
    }

    /// Makes the tables for rows of this width, unless it has them already.
    pub fn tabulate(&mut self, zoom: Zoom, width: u32) {
        if zoom == self.zoom && width as usize == self.width() {
            return;
        }
        self.zoom = zoom;
        self.offsets.clear();
        for x in 0..width {
            let offset = zoom.sample(x) - zoom.sample(0);
            self.offsets.push(offset as u16);
        }
        let (groups, _) = self.offsets.as_chunks();
        self.shuffles.clear();
        self.shuffles.extend(groups.iter().map_while(Shuffle::of));
    }

    /// The pixels in a row of the screen.
    pub fn width(&self) -> usize {
        self.offsets.len()
    }

    /// The start of a row, eight pixels at a time, as far as shuffles can fill it.
    pub fn shuffles(&self) -> &[Shuffle] {
        &self.shuffles
    }

    /// Whether each shuffle needs only eight world pixels.
    pub fn magnifies(&self) -> bool {
        self.zoom >= Zoom::NATIVE
    }

    /// Fills a row of the screen pixel by pixel, past its first `done` pixels.
    pub fn resample<P: Copy>(&self, line: &[P], row: &mut [P], done: usize) {
        for (out, &offset) in row[done..].iter_mut().zip(&self.offsets[done..]) {
            *out = line[usize::from(offset)];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{GROUP, Sampling};
    use crate::Zoom;

    #[test]
    fn at_every_zoom_both_tables_pick_the_pixels_that_the_zoom_names() {
        const WIDTH: u32 = 203;
        let line: Vec<i32> = (0..4 * WIDTH as i32).collect();
        let mut sampling = Sampling::new();
        for percent in 25..=800 {
            let zoom = Zoom::clamped(percent);
            let expected: Vec<_> = (0..WIDTH)
                .map(|x| zoom.sample(x) - zoom.sample(0))
                .collect();
            sampling.tabulate(zoom, WIDTH);
            let mut row = vec![-1; WIDTH as usize];
            sampling.resample(&line, &mut row, 0);
            assert_eq!(row, expected, "{percent}%");

            let reach = if sampling.magnifies() {
                GROUP
            } else {
                Sampling::OVERRUN
            };
            for (shuffle, expected) in sampling.shuffles().iter().zip(expected.chunks(GROUP)) {
                let source: &[u8] =
                    bytemuck::cast_slice(&line[usize::from(shuffle.offset)..][..reach]);
                let picked = shuffle.picks.map(|pick| source[usize::from(pick)]);
                assert_eq!(picked, bytemuck::cast_slice(expected), "{percent}%");
            }
            if percent >= 50 {
                assert_eq!(sampling.shuffles().len(), WIDTH as usize / GROUP);
            }
        }
    }

    #[test]
    fn the_tables_follow_a_change_of_width() {
        let mut sampling = Sampling::new();
        sampling.tabulate(Zoom::MAX, 10);
        sampling.tabulate(Zoom::MAX, 30);
        assert_eq!(sampling.width(), 30);
    }
}
