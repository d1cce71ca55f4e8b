//! The two sizes that have an exact meaning: that of a field of geysers, and that of a crater.

use super::walk::Probe;
use crate::oracle::terrain::agreement::same_feature;
use crate::oracle::terrain::craters::{radius_at, rings};
use crate::oracle::terrain::entities::cell_of;
use crate::oracle::terrain::flaw::{Flaw, forbid};
use crate::oracle::terrain::recipes::{ONE, setting};
use crate::oracle::terrain::steering::geysers_in_a_field;
use itertools::iproduct;
use rampcheck_core::Region;
use rampcheck_core::terrain::Recipe;

impl Probe<'_> {
    /// Finds a field, which must be the same at the largest size that rounds up to as many geysers.
    pub fn geysers_are_rounded_up(&self, size: i64) -> Result<(), Flaw> {
        let largest_alike = geysers_in_a_field(size) * ONE / 3;
        let mut geysers = 0;
        let look = |strip: &Recipe| {
            let alike = self.at(strip, largest_alike)?;
            same_feature(&self.at(strip, size)?, &alike, self.feature)?;
            geysers += alike.entities.len() as i64;
            // Some of a field may lie off the strip, or in a lake.
            Ok(geysers >= 4 * geysers_in_a_field(size))
        };
        self.walk(&[size], look, || {
            let size = setting(self.control, size);
            format!("With {size}, there are hardly any geysers.")
        })
    }

    /// Finds a crater that is whole both at size 1 and at another size, and compares its radii.
    pub fn radius_follows_size(&self, size: i64) -> Result<(), Flaw> {
        let look = |strip: &Recipe| {
            // A strip is too narrow for a wide ring.
            let region = Region::new(strip.region.origin(), 32, 32).expect("it is in the limits");
            let square = Recipe { region, ..*strip };
            let unit = self.at(&square, ONE)?;
            let sized = self.at(&square, size)?;
            let mut is_compared = false;
            for (before, after) in iproduct!(rings(&unit), rings(&sized)) {
                if before.centre != after.centre {
                    continue;
                }
                is_compared = true;
                if after.radius != radius_at(size, before.radius) {
                    forbid(vec![cell_of(after.centre)], &[&unit, &sized], || {
                        "The area inside a crater does not follow crater.size.".into()
                    })?;
                }
            }
            Ok(is_compared)
        };
        self.walk(&[ONE, size], look, || {
            let size = setting(self.control, size);
            format!("With {size}, no crater is a ring of that size around its centre at size 1.")
        })
    }
}
