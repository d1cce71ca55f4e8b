//! Random streams keyed by seed, name and position. Noise crates work in floats; this is integer
//! only, so that terrain and art are the same on every machine.
//!
//! A stream has no state: it hashes the position that it is asked about. So any part of a map or
//! picture can be made alone, in any order.

/// A random field over the plane.
#[derive(Clone, Copy)]
pub(crate) struct Stream(u64);

/// A width and a height.
#[derive(Clone, Copy)]
pub(crate) struct Extent {
    pub width: i32,
    pub height: i32,
}

impl Extent {
    pub const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }

    pub const fn square(side: i32) -> Self {
        Self::new(side, side)
    }
}

/// The finaliser of SplitMix64.
#[inline]
fn mix(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

impl Stream {
    /// Smooth noise runs from 0 up to, but not including, this.
    pub const ONE: i32 = 1024;

    pub fn new(seed: u64, name: &str) -> Self {
        let mut key = mix(seed);
        for byte in name.bytes() {
            key = mix(key ^ u64::from(byte));
        }
        Self(key)
    }

    /// An independent stream that belongs to one position of this one.
    #[inline]
    pub fn at(self, x: i32, y: i32) -> Self {
        let position = (u64::from(x as u32) << 32) | u64::from(y as u32);
        Self(mix(self.0 ^ position))
    }

    /// White noise from 0 to `limit - 1`.
    #[inline]
    pub fn below(self, limit: i32, x: i32, y: i32) -> i32 {
        // The hash's top half is a fraction of one, which spares a division.
        let fraction = self.at(x, y).0 >> 32;
        ((fraction * limit as u64) >> 32) as i32
    }

    /// Value noise whose features are as large as `grain`.
    #[inline]
    pub fn smooth(self, x: i32, y: i32, grain: Extent) -> i32 {
        let knots = Knots::around(x, y, grain, |i, j| self.below(Self::ONE, i, j));
        knots.blend(x, y, grain)
    }

    /// Value noise that repeats every `period`, a multiple of `grain`.
    #[inline]
    pub fn tiling(self, x: i32, y: i32, grain: Extent, period: Extent) -> i32 {
        let across = period.width / grain.width;
        let down = period.height / grain.height;
        let knot = |i: i32, j: i32| self.below(Self::ONE, i.rem_euclid(across), j.rem_euclid(down));
        Knots::around(x, y, grain, knot).blend(x, y, grain)
    }
}

/// [`Stream::smooth`] with a square grain, for points that are asked for in order. Most share their
/// knots with the point before.
pub(crate) struct SmoothWalk<const GRAIN: i32> {
    stream: Stream,
    knots: Knots,
}

impl<const GRAIN: i32> SmoothWalk<GRAIN> {
    const EXTENT: Extent = Extent::square(GRAIN);

    pub fn new(stream: Stream) -> Self {
        let knots = Self::knots(stream, 0, 0);
        Self { stream, knots }
    }

    #[inline(always)]
    pub fn step_to(&mut self, x: i32, y: i32) -> i32 {
        let within = 0..GRAIN;
        if !within.contains(&(x - self.knots.left)) || !within.contains(&(y - self.knots.top)) {
            self.knots = Self::knots(self.stream, x, y);
        }
        self.knots.blend(x, y, Self::EXTENT)
    }

    fn knots(stream: Stream, x: i32, y: i32) -> Knots {
        Knots::around(x, y, Self::EXTENT, |i, j| stream.below(Stream::ONE, i, j))
    }
}

/// Value noise has a random value at each knot of a grid. These are the four around one rectangle.
struct Knots {
    left: i32,
    top: i32,
    top_left: i32,
    top_right: i32,
    bottom_left: i32,
    bottom_right: i32,
}

/// The whole of a blend's weight.
const WHOLE: i32 = 256;

impl Knots {
    #[inline(always)]
    fn around(x: i32, y: i32, grain: Extent, knot: impl Fn(i32, i32) -> i32) -> Self {
        let i = x.div_euclid(grain.width);
        let j = y.div_euclid(grain.height);
        Self {
            left: i * grain.width,
            top: j * grain.height,
            top_left: knot(i, j),
            top_right: knot(i + 1, j),
            bottom_left: knot(i, j + 1),
            bottom_right: knot(i + 1, j + 1),
        }
    }

    /// The value at a point of the rectangle.
    #[inline(always)]
    fn blend(&self, x: i32, y: i32, grain: Extent) -> i32 {
        let across = smoothstep(x - self.left, grain.width);
        let down = smoothstep(y - self.top, grain.height);
        let top = self.top_left * (WHOLE - across) + self.top_right * across;
        let bottom = self.bottom_left * (WHOLE - across) + self.bottom_right * across;
        (top * (WHOLE - down) + bottom * down) / (WHOLE * WHOLE)
    }
}

/// 3t² − 2t³ for t = `offset / length`, in parts of [`WHOLE`]. It is flat at both ends, which hides
/// the grid.
#[inline(always)]
fn smoothstep(offset: i32, length: i32) -> i32 {
    let t = offset * WHOLE / length;
    t * t * (3 * WHOLE - 2 * t) / (WHOLE * WHOLE)
}
