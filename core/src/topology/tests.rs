//! The topology against a model that compares every pair of links.

use super::{Link, Mask, Masks, Side, Topology};
use crate::{Axis, Cell, Level, Turn};
use itertools::iproduct;
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::{any, prop_assert_eq, prop_compose, proptest};
use proptest::sample::select;
use std::collections::BTreeSet;

/// The link that rises or falls by one level from A to B, above `low`.
fn link(a: Cell, axis: Axis, low: i8, rises: bool) -> Link {
    let levels = if rises {
        [low, low + 1]
    } else {
        [low + 1, low]
    };
    Link {
        a,
        axis,
        levels: levels.map(Level),
    }
}

prop_compose! {
    /// Links in a space so small that many join, and many just fail to.
    fn links()(
        x in -1..2,
        y in -1..2,
        axis in select(&Axis::ALL),
        low in 0..2i8,
        rises in any::<bool>(),
    ) -> Link {
        link(Cell::new(x, y), axis, low, rises)
    }
}

/// The join rule: the same axis and levels, abreast, and one cell apart.
fn joins(link: Link, other: Link, side: Side) -> bool {
    let dx = other.a.x - link.a.x;
    let dy = other.a.y - link.a.y;
    let sideways = match side {
        Side::Negative => -1,
        Side::Positive => 1,
    };
    let is_beside = match link.axis {
        Axis::X => dx == 0 && dy == sideways,
        Axis::Y => dy == 0 && dx == sideways,
    };
    is_beside && other.axis == link.axis && other.levels == link.levels
}

fn mask_among(link: Link, others: &BTreeSet<Link>) -> Mask {
    Mask::from_fn(|side| others.iter().any(|&other| joins(link, other, side)))
}

fn expected_masks(link: Link, eligible: &BTreeSet<Link>, preview: Option<Link>) -> Masks {
    if !eligible.contains(&link) {
        return Masks::default();
    }
    let mut drawn = eligible.clone();
    drawn.extend(preview);
    Masks {
        committed: mask_among(link, eligible),
        effective: mask_among(link, &drawn),
    }
}

proptest! {
    #[test]
    fn masks_follow_the_links_after_every_change(
        changes in vec((links(), any::<bool>()), 0..60),
        preview in option::of(links()),
    ) {
        let mut topology = Topology::default();
        topology.set_preview(preview);
        let mut eligible = BTreeSet::new();
        for &(changed, is_eligible) in &changes {
            topology.set_eligible(changed, is_eligible);
            if is_eligible {
                eligible.insert(changed);
            } else {
                eligible.remove(&changed);
            }
            for &(link, _) in &changes {
                prop_assert_eq!(topology.masks(link), expected_masks(link, &eligible, preview));
            }
            prop_assert_eq!(topology.preview(), preview);
            if let Some(link) = preview {
                prop_assert_eq!(topology.neighbours(link), mask_among(link, &eligible));
            }
        }
    }

    #[test]
    fn the_order_of_the_links_does_not_matter(links in vec(links(), 0..40)) {
        let sorted = BTreeSet::from_iter(links.clone());
        prop_assert_eq!(Topology::new(links), Topology::new(sorted));
    }

    #[test]
    fn turning_the_links_turns_their_masks(
        links in vec(links(), 0..40),
        turn in select(&Turn::ALL),
    ) {
        let unturned = Topology::new(links.iter().copied());
        let turned = Topology::new(links.iter().map(|link| link.turned(turn)));
        for link in links {
            let expected = unturned.masks(link).committed.turned(link.axis, turn);
            prop_assert_eq!(turned.masks(link.turned(turn)).committed, expected);
        }
    }
}

#[test]
fn every_pair_in_a_five_by_five_neighbourhood_joins_by_the_rule() {
    let links_at = |a| {
        let shapes = iproduct!(Axis::ALL, [-128, -127, -1, 0, 1, 125, 126], [false, true]);
        shapes.map(move |(axis, low, rises)| link(a, axis, low, rises))
    };
    let around = iproduct!(-2..=2, -2..=2).flat_map(|(x, y)| links_at(Cell::new(x, y)));
    let mut joined = 0;
    for (first, second) in iproduct!(links_at(Cell::default()), around) {
        let both = BTreeSet::from([first, second]);
        let built = Topology::new([first, second]).masks(first);
        assert_eq!(built, expected_masks(first, &both, None), "{both:?}");

        let mut previewing = Topology::new([first]);
        previewing.set_preview(Some(second));
        let expected = expected_masks(first, &BTreeSet::from([first]), Some(second));
        assert_eq!(previewing.masks(first), expected, "{both:?}");
        if built.committed != Mask::ALONE {
            joined += 1;
        }
    }
    // Each of the 28 links has one partner on each side.
    assert_eq!(joined, 2 * 28);
}
