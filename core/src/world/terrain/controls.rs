//! The settings that steer the generator.

use super::Resource;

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

/// A control was given a value that it can't take.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{}.{}` must be from {} to {}", .0.name().0, .0.name().1, .0.range().0, .0.range().1)]
pub struct BadControl(Control);

impl Control {
    /// Every control.
    pub fn all() -> impl Iterator<Item = Self> {
        let cliffs = [
            Self::Elevation0,
            Self::Interval,
            Self::Richness,
            Self::CraterFrequency,
            Self::CraterSize,
        ];
        cliffs.into_iter().chain(
            Resource::ALL
                .into_iter()
                .flat_map(|kind| [Self::Frequency(kind), Self::Size(kind)]),
        )
    }

    /// The kind that it steers and its own name, as in `coal.size`.
    pub fn name(self) -> (&'static str, &'static str) {
        match self {
            Self::Elevation0 => ("cliff", "elevation_0"),
            Self::Interval => ("cliff", "interval"),
            Self::Richness => ("cliff", "richness"),
            Self::CraterFrequency => ("crater", "frequency"),
            Self::CraterSize => ("crater", "size"),
            Self::Frequency(resource) => (resource.name(), "frequency"),
            Self::Size(resource) => (resource.name(), "size"),
        }
    }

    /// The least and greatest value, in whole units.
    fn range(self) -> (i64, i64) {
        match self {
            Self::Elevation0 => (-1_000_000, 1_000_000),
            Self::Interval => (1, 1_000_000),
            _ => (0, 6),
        }
    }

    fn index(self) -> usize {
        Self::all().take_while(|&other| other != self).count()
    }
}

/// A value for each [`Control`], in thousandths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Controls([i64; 13]);

impl Default for Controls {
    fn default() -> Self {
        let mut values = [CONTROL_SCALE; 13];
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
        let (least, greatest) = control.range();
        if !(least * CONTROL_SCALE..=greatest * CONTROL_SCALE).contains(&value) {
            return Err(BadControl(control));
        }
        self.0[control.index()] = value;
        Ok(())
    }
}
