//! Points a view at something worth seeing.

use crate::scenario::centre_of;
use crate::seam::Projection;
use proptest::prelude::{Just, Strategy, any, prop_compose, prop_oneof};
use proptest::sample::Index;
use rampcheck_core::{Cell, Map, ScreenPixel, View, WorldPixel};

/// A view, and how to point it once the map is known.
#[derive(Clone, Copy, Debug)]
pub struct Aim {
    view: View,
    landmark: Index,
    column: Alignment,
    row: Alignment,
    /// How far off the landmark it looks.
    miss: WorldPixel,
}

prop_compose! {
    pub fn aims(views: impl Strategy<Value = View>)(
        view in views,
        landmark in any::<Index>(),
        column in alignments(),
        row in alignments(),
        x in misses(),
        y in misses(),
    ) -> Aim {
        Aim { view, landmark, column, row, miss: WorldPixel { x, y } }
    }
}

/// Some miss by enough that a sprite only just reaches into the frame.
fn misses() -> impl Strategy<Value = i32> {
    prop_oneof![3 => -20..20, 1 => -90..90]
}

impl Aim {
    pub fn at(self, projection: &Projection, map: &Map, landmarks: &[Cell]) -> View {
        let landmark = *self.landmark.get(landmarks);
        let centre = centre_of(projection, map, &self.view, landmark);
        let target = centre.offset(self.miss.x, self.miss.y);
        let on_screen = ScreenPixel {
            x: self.column.within(self.view.size.width()),
            y: self.row.within(self.view.size.height()),
        };
        self.view.showing(target, on_screen)
    }
}

/// Where along one side of the frame the landmark falls.
#[derive(Clone, Copy, Debug)]
enum Alignment {
    Middle,
    Anywhere(Index),
    Start,
    End,
}

fn alignments() -> impl Strategy<Value = Alignment> {
    prop_oneof![
        3 => Just(Alignment::Middle),
        2 => any::<Index>().prop_map(Alignment::Anywhere),
        1 => Just(Alignment::Start),
        2 => Just(Alignment::End),
    ]
}

impl Alignment {
    fn within(self, side: u32) -> u32 {
        match self {
            Self::Middle => side / 2,
            Self::Anywhere(pick) => pick.index(side as usize) as u32,
            Self::Start => 0,
            Self::End => side - 1,
        }
    }
}
