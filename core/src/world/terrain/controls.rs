//! The settings that steer the generator.

use super::Resource;
use std::fmt;
use std::ops::RangeInclusive;

/// Controls are fixed-point, in thousandths.
pub const CONTROL_SCALE: i64 = 1000;

/// One setting of the generator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// The elevation of one band boundary. Elevation runs from 0 to 1,024.
    Elevation0,
    /// The elevation between band boundaries.
    Interval,
    /// How much of each boundary gets cliffs: none at 0, all from 2 up.
    Richness,
    /// How often craters occur.
    CraterFrequency,
    /// How wide craters are; 0 switches them off.
    CraterSize,
    /// How often a resource occurs.
    Frequency(Resource),
    /// How much of a resource lies in one place; 0 switches it off.
    Size(Resource),
}

/// Its name in files: what it steers and which setting it is, as in `coal.size`.
impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Elevation0 => f.write_str("cliff.elevation_0"),
            Self::Interval => f.write_str("cliff.interval"),
            Self::Richness => f.write_str("cliff.richness"),
            Self::CraterFrequency => f.write_str("crater.frequency"),
            Self::CraterSize => f.write_str("crater.size"),
            Self::Frequency(resource) => write!(f, "{}.frequency", resource.name()),
            Self::Size(resource) => write!(f, "{}.size", resource.name()),
        }
    }
}

/// A control was given a value that it can't take.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` must be from {min} to {max}", min = .0.range().start(), max = .0.range().end())]
pub struct BadControl(Control);

impl Control {
    const OF_CLIFFS: [Self; 5] = [
        Self::Elevation0,
        Self::Interval,
        Self::Richness,
        Self::CraterFrequency,
        Self::CraterSize,
    ];
    const COUNT: usize = Self::OF_CLIFFS.len() + 2 * Resource::ALL.len();

    /// Every control.
    pub fn all() -> impl Iterator<Item = Self> {
        let both = |resource| [Self::Frequency(resource), Self::Size(resource)];
        let of_resources = Resource::ALL.into_iter().flat_map(both);
        Self::OF_CLIFFS.into_iter().chain(of_resources)
    }

    /// The values that it can take, in whole units.
    fn range(self) -> RangeInclusive<i64> {
        match self {
            Self::Elevation0 => -1_000_000..=1_000_000,
            Self::Interval => 1..=1_000_000,
            _ => 0..=6,
        }
    }

    /// Its place in [`all`](Self::all).
    fn index(self) -> usize {
        Self::all().take_while(|&other| other != self).count()
    }
}

/// A value for each [`Control`], in thousandths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Controls([i64; Control::COUNT]);

impl Default for Controls {
    fn default() -> Self {
        let mut values = [CONTROL_SCALE; Control::COUNT];
        values[Control::Elevation0.index()] = 420 * CONTROL_SCALE;
        values[Control::Interval.index()] = 110 * CONTROL_SCALE;
        Self(values)
    }
}

impl Controls {
    /// The value of one control.
    pub fn get(&self, control: Control) -> i64 {
        self.0[control.index()]
    }

    /// Sets one control, if it can take that value.
    pub fn set(&mut self, control: Control, value: i64) -> Result<(), BadControl> {
        let (least, greatest) = control.range().into_inner();
        if !(least * CONTROL_SCALE..=greatest * CONTROL_SCALE).contains(&value) {
            return Err(BadControl(control));
        }
        self.0[control.index()] = value;
        Ok(())
    }
}
