//! Finds out whether a box overlaps any of many.
//!
//! This is a tree of bounding boxes, halved along its longer side. An R-tree would do, but for one
//! thing: the question is mostly about boxes *of another kind*. Each node knows whether all its
//! boxes have the same tag, so a heap of boxes that are of no interest is passed over in one step.

use super::Rect;

const LEAF_SIZE: usize = 16;

/// A box, with a number that says whose it is.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tagged {
    pub bounds: Rect,
    pub tag: usize,
}

pub(super) struct Boxes {
    boxes: Vec<Tagged>,
    root: Option<Node>,
}

/// It stands for a slice of the boxes, and its children for the two halves of that.
struct Node {
    bounds: Rect,
    only_tag: Option<usize>,
    children: Option<Box<[Node; 2]>>,
}

impl Boxes {
    pub fn new(mut boxes: Vec<Tagged>) -> Self {
        let root = (!boxes.is_empty()).then(|| Node::new(&mut boxes));
        Self { boxes, root }
    }

    /// The tag of some box that overlaps `area`, leaving out those with the tag `except`.
    pub fn find(&self, area: Rect, except: Option<usize>) -> Option<usize> {
        self.root.as_ref()?.find(&self.boxes, area, except)
    }

    pub fn overlap(&self, area: Rect) -> bool {
        self.find(area, None).is_some()
    }
}

impl Node {
    fn new(boxes: &mut [Tagged]) -> Self {
        let first = boxes[0];
        let bounds = boxes
            .iter()
            .fold(first.bounds, |all, one| all.union(one.bounds));
        let has_one_tag = boxes.iter().all(|one| one.tag == first.tag);
        let mut node = Self {
            bounds,
            only_tag: has_one_tag.then_some(first.tag),
            children: None,
        };
        if boxes.len() > LEAF_SIZE {
            let place = longer_axis(boxes);
            let middle = boxes.len() / 2;
            boxes.select_nth_unstable_by(middle, |one, other| {
                let by_place = place(one).total_cmp(&place(other));
                by_place.then(one.tag.cmp(&other.tag))
            });
            let (low, high) = boxes.split_at_mut(middle);
            node.children = Some(Box::new([Self::new(low), Self::new(high)]));
        }
        node
    }

    fn find(&self, boxes: &[Tagged], area: Rect, except: Option<usize>) -> Option<usize> {
        let is_left_out = except.is_some() && self.only_tag == except;
        if is_left_out || !self.bounds.overlaps(area) {
            return None;
        }
        let Some(children) = &self.children else {
            let is_hit = |one: &&Tagged| Some(one.tag) != except && one.bounds.overlaps(area);
            return boxes.iter().find(is_hit).map(|one| one.tag);
        };
        let (low, high) = boxes.split_at(boxes.len() / 2);
        let in_low = children[0].find(low, area, except);
        in_low.or_else(|| children[1].find(high, area, except))
    }
}

/// A box's place along the axis on which the boxes are more spread out.
fn longer_axis(boxes: &[Tagged]) -> impl Fn(&Tagged) -> f64 + use<> {
    let corner = |one: &Tagged| {
        let Rect { left, top, .. } = one.bounds;
        Rect::from([left, top, left, top])
    };
    let spread = boxes.iter().map(corner).reduce(Rect::union);
    let is_wide = spread.is_some_and(|spread| spread.width() >= spread.height());
    move |one| {
        if is_wide {
            one.bounds.left
        } else {
            one.bounds.top
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Boxes, Rect, Tagged};
    use proptest::collection::vec;
    use proptest::prelude::{Strategy, prop_assert_eq, proptest};

    /// On a coarse grid, so that many touch or coincide.
    fn tagged() -> impl Strategy<Value = Tagged> {
        (0..30u8, 0..30u8, 0..4u8, 0..4u8, 0..3usize).prop_map(|(x, y, width, height, tag)| {
            let bounds = Rect::from([x, y, x + width, y + height].map(f64::from));
            Tagged { bounds, tag }
        })
    }

    proptest! {
        #[test]
        fn the_tree_finds_what_a_loop_finds(all in vec(tagged(), 0..100), asked in tagged()) {
            let is_hit = |one: &Tagged| one.tag != asked.tag && one.bounds.overlaps(asked.bounds);
            let expected = all.iter().any(is_hit);
            let found = Boxes::new(all).find(asked.bounds, Some(asked.tag));
            prop_assert_eq!(found.is_some(), expected);
        }
    }
}
