//! Sets of links, with no world to constrain them.

use itertools::Itertools;
use proptest::prelude::*;
use rampcheck_core::{Axis, Cell, Level, Link};

/// Distinct links, each with whether it is eligible, and perhaps a preview. They crowd, so that many nearly join.
pub fn link_sets() -> impl Strategy<Value = (Vec<(Link, bool)>, Option<Link>)> {
    let place = (0..4, 0..4, any::<bool>(), 0..2i8, any::<bool>());
    let places = prop::collection::vec((place, prop::bool::weighted(0.8)), 0..48);
    let base = prop_oneof![Just(i8::MIN), Just(i8::MAX - 2), -2..1i8];
    (places, base, -32_767..32_763, any::<bool>()).prop_map(|(places, base, origin, previewed)| {
        let link = |(x, y, along_x, lift, rises): (i32, i32, bool, i8, bool)| Link {
            a: Cell::new(origin + x, y - 2),
            axis: if along_x { Axis::X } else { Axis::Y },
            levels: [!rises, rises].map(|high| Level(base + lift + i8::from(high))),
        };
        let links = places
            .into_iter()
            .map(|(place, eligible)| (link(place), eligible));
        let mut links = links.unique_by(|&(link, _)| link).collect_vec();
        let preview = links.pop_if(|_| previewed).map(|(link, _)| link);
        (links, preview)
    })
}
