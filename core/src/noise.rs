//! Random streams keyed by seed, name and position. Noise crates work in floats; this is integer
//! only, so that terrain and art are the same on every machine.

/// A random field over the plane.
#[derive(Clone, Copy)]
pub(crate) struct Stream(u64);

/// The finaliser of SplitMix64.
fn mix(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

impl Stream {
    /// Smooth noise runs from 0 up to, but not including, this.
    pub const ONE: i32 = 1024;

    pub fn new(seed: u64, name: &str) -> Self {
        Self(
            name.bytes()
                .fold(mix(seed), |key, byte| mix(key ^ u64::from(byte))),
        )
    }

    /// An independent stream that belongs to one position of this one.
    pub fn at(self, x: i32, y: i32) -> Self {
        Self(mix(
            self.0 ^ (u64::from(x as u32) << 32 | u64::from(y as u32))
        ))
    }

    /// White noise from 0 to `limit - 1`.
    pub fn below(self, limit: i32, x: i32, y: i32) -> i32 {
        (((self.at(x, y).0 >> 32) * limit as u64) >> 32) as i32
    }

    /// Value noise whose features are `grain` wide and tall.
    #[inline]
    pub fn smooth(self, x: i32, y: i32, grain: (i32, i32)) -> i32 {
        interpolate(x, y, grain, |i, j| self.below(Self::ONE, i, j))
    }

    /// Value noise that repeats every `period`, a multiple of `grain`.
    #[inline]
    pub fn tiling(self, x: i32, y: i32, grain: (i32, i32), period: (i32, i32)) -> i32 {
        let (across, down) = (period.0 / grain.0, period.1 / grain.1);
        let knot = |i: i32, j: i32| self.below(Self::ONE, i.rem_euclid(across), j.rem_euclid(down));
        interpolate(x, y, grain, knot)
    }
}

#[inline(always)]
fn interpolate(x: i32, y: i32, grain: (i32, i32), knot: impl Fn(i32, i32) -> i32) -> i32 {
    let ease = |at: i32, grain: i32| {
        let part = at.rem_euclid(grain) * 256 / grain;
        (part * part * (768 - 2 * part)) >> 16
    };
    let (i, j) = (x.div_euclid(grain.0), y.div_euclid(grain.1));
    let (u, v) = (ease(x, grain.0), ease(y, grain.1));
    let row = |j| knot(i, j) * (256 - u) + knot(i + 1, j) * u;
    (row(j) * (256 - v) + row(j + 1) * v) >> 16
}
