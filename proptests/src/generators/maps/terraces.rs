//! One straight cliff, a level high, with blemishes that make near misses and hide ramps.

use super::{Land, Offset, Plot, axes, low_levels, origins};
use crate::generators::magnitudes::signed;
use proptest::collection::vec;
use proptest::prelude::{Just, Strategy, any, prop_compose, prop_oneof};
use proptest::sample::{Index, select};
use rampcheck_core::Ground;

prop_compose! {
    pub fn terraces()(
        origin in origins(),
        axis in axes(),
        length in 2..8u32,
        breadth in prop_oneof![4 => 1..7u32, 1 => 8..11u32],
        brink in any::<Index>(),
        rises in any::<bool>(),
        low in low_levels(),
        blemishes in prop_oneof![5 => vec(blemishes(), 0..4), 1 => vec(blemishes(), 4..20)],
    ) -> Land {
        let brink = brink.index(length as usize - 1) as u32;
        let terrace = Terrace { length, breadth, brink, rises, low, blemishes };
        let plot = Plot::new(origin, axis, length, breadth);
        plot.map(|at| terrace.level(at), |at| terrace.ground(at)).into()
    }
}

fn blemishes() -> impl Strategy<Value = Blemish> {
    let kind = prop_oneof![
        2 => Just(BlemishKind::Reversed),
        2 => Just(BlemishKind::Lifted),
        2 => Just(BlemishKind::Shifted),
        2 => Just(BlemishKind::Stairs),
        5 => (-2..4).prop_map(BlemishKind::Tower),
        1 => signed(255).prop_map(BlemishKind::Tower),
        2 => Just(BlemishKind::Mirrored),
        5 => select(&Ground::ALL[..]).prop_map(BlemishKind::Ground),
    ];
    let parts = (kind, any::<Index>(), any::<Index>());
    parts.prop_map(|(kind, along, across)| Blemish {
        kind,
        along,
        across,
    })
}

#[derive(Clone, Copy, Debug)]
struct Blemish {
    kind: BlemishKind,
    along: Index,
    across: Index,
}

/// What a blemish does. A line is a row of cells along the axis, which crosses the cliff.
#[derive(Clone, Copy, Debug)]
enum BlemishKind {
    /// Its line falls where the others rise.
    Reversed,
    /// Its line is a level higher.
    Lifted,
    /// Its line meets the cliff a cell further on.
    Shifted,
    /// All lines have a second cliff, two cells further on.
    Stairs,
    /// Its cell is this much higher.
    Tower(i32),
    /// Its cell lies as far below zero as it would have above. Then level 127 meets −128, which a
    /// byte that wraps takes for a climb of one.
    Mirrored,
    /// Its cell has this ground.
    Ground(Ground),
}

struct Terrace {
    length: u32,
    breadth: u32,
    /// The last place along the axis before the cliff.
    brink: u32,
    rises: bool,
    low: i32,
    blemishes: Vec<Blemish>,
}

impl Terrace {
    fn level(&self, at: Offset) -> i32 {
        let mut brink = self.brink;
        let mut rises = self.rises;
        let mut level = self.low;
        let mut is_mirrored = false;
        for blemish in &self.blemishes {
            let place = self.place_of(blemish);
            let is_in_line = place.across == at.across;
            match blemish.kind {
                BlemishKind::Reversed if is_in_line => rises = !rises,
                BlemishKind::Lifted if is_in_line => level += 1,
                BlemishKind::Shifted if is_in_line => brink += 1,
                BlemishKind::Stairs if at.along > brink + 2 => level += if rises { 1 } else { -1 },
                BlemishKind::Tower(height) if place == at => level += height,
                BlemishKind::Mirrored if place == at => is_mirrored = true,
                _ => {}
            }
        }
        if (at.along > brink) == rises {
            level += 1;
        }
        if is_mirrored { -1 - level } else { level }
    }

    fn ground(&self, at: Offset) -> Ground {
        for blemish in self.blemishes.iter().rev() {
            if let BlemishKind::Ground(ground) = blemish.kind
                && self.place_of(blemish) == at
            {
                return ground;
            }
        }
        Ground::Land
    }

    fn place_of(&self, blemish: &Blemish) -> Offset {
        Offset {
            along: blemish.along.index(self.length as usize) as u32,
            across: blemish.across.index(self.breadth as usize) as u32,
        }
    }
}
