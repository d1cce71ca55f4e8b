//! Which links join, by comparing each with all the others.

use super::geometry::offset;
use crate::Game;
use itertools::Itertools;
use rampcheck_core::{Link, RampId, Verdict};

/// A built or previewed ramp, with the masks that it should have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Expected {
    /// Its id; for the preview, the id that it would get.
    pub id: RampId,
    /// Where it lies.
    pub link: Link,
    /// The mask bits without the preview.
    pub committed: u8,
    /// The mask bits with it.
    pub effective: u8,
    /// Whether it is the preview.
    pub previewed: bool,
}

/// The mask bit that `other` gives `link`, if both are eligible.
fn bit(link: Link, other: Link) -> u8 {
    let alike = link.axis == other.axis && link.levels == other.levels;
    let beside = |across| alike && other.a == offset(link.a, link.axis, 0, across);
    u8::from(beside(-1)) + 2 * u8::from(beside(1))
}

/// The masks of some links, each with whether it is eligible, and then of the preview.
pub fn expected_masks(links: &[(Link, bool)], preview: Option<Link>) -> Vec<Expected> {
    let eligible = links
        .iter()
        .filter(|(_, eligible)| *eligible)
        .map(|&(link, _)| link);
    let eligible = eligible.sorted_by_key(|link| link.a.x).collect_vec();
    let all = links
        .iter()
        .map(|&(link, eligible)| (link, eligible, false));
    let expect = |(index, (link, is_eligible, previewed)): (usize, (Link, bool, bool))| {
        // Links more than two columns away are left out only to keep the largest world affordable.
        let near = &eligible[eligible.partition_point(|other| other.a.x < link.a.x - 2)..];
        let near = near.iter().take_while(|other| other.a.x <= link.a.x + 2);
        let committed = near.fold(0, |mask, &other| mask | bit(link, other));
        let effective = committed | preview.map_or(0, |preview| bit(link, preview));
        let [committed, effective] =
            [committed, effective].map(|mask| if is_eligible { mask } else { 0 });
        Expected {
            id: RampId(index as u16),
            link,
            committed,
            effective,
            previewed,
        }
    };
    all.chain(preview.map(|link| (link, true, true)))
        .enumerate()
        .map(expect)
        .collect()
}

/// The ramps that a game should draw, by id.
pub fn expected_ramps(game: &dyn Game) -> Vec<Expected> {
    let world = game.world();
    let whole = |link| {
        super::geometry::ends(link)
            .into_iter()
            .all(|end| world.has_road(end))
    };
    let links = world
        .ramps()
        .iter()
        .map(|ramp| (ramp.link, whole(ramp.link)))
        .collect_vec();
    let preview = game.preview().and_then(|preview| match preview.verdict {
        Verdict::Affordable(link) | Verdict::Unaffordable(link) => Some(link),
        Verdict::Refused(_) => None,
    });
    expected_masks(&links, preview)
}
