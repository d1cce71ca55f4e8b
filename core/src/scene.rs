//! What is visible, as plain data. This is all that a painter is told about the game.

use crate::{Cell, CourierId, Grid, Hop, Link, MAX_COURIERS, MAX_RAMPS, Map, Mask, RampId, Road};

/// Which of eight arrangements fills a joined interior.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Phase(u8);

impl Phase {
    /// How many there are.
    pub(crate) const COUNT: usize = 8;

    /// The phase at a lateral world coordinate.
    pub fn at(lateral: i32) -> Self {
        Self(lateral.rem_euclid(Self::COUNT as i32) as u8)
    }

    /// The phase as a number from 0 to 7.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// Whether a ramp is built or previewed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Appearance {
    /// Bought, whole or broken.
    Built,
    /// A preview that can be paid for.
    Affordable,
    /// A preview that can't.
    Unaffordable,
}

/// A ramp to draw. Like all of a scene, it is given unturned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SceneRamp {
    /// Its id; for a preview, the id that it would get.
    pub id: RampId,
    /// Where it lies.
    pub link: Link,
    /// Its effective mask.
    pub mask: Mask,
    /// The arrangement of its interior.
    pub phase: Phase,
    /// Whether it is a preview.
    pub appearance: Appearance,
}

/// The cliff face that a link crosses, in one of its four open states.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenFace {
    /// The link that crosses it.
    pub link: Link,
    /// The sides on which the opening runs out to the cell's edge.
    pub mask: Mask,
}

/// A courier to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SceneCourier {
    /// Its id.
    pub id: CourierId,
    /// The cell that it is on or leaving.
    pub at: Cell,
    /// Its move, if it is between two cells.
    pub hop: Option<Hop>,
}

/// The parts of a scene that stand on the map, in no particular order. Reuse one between frames.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sprites {
    /// The ramps in view.
    pub ramps: Vec<SceneRamp>,
    /// The open faces in view.
    pub faces: Vec<OpenFace>,
    /// The couriers in view.
    pub couriers: Vec<SceneCourier>,
}

impl Sprites {
    /// Empty lists with room for the largest world, so that no frame has to grow them.
    pub fn new() -> Self {
        Self {
            ramps: Vec::with_capacity(MAX_RAMPS),
            faces: Vec::with_capacity(MAX_RAMPS),
            couriers: Vec::with_capacity(MAX_COURIERS),
        }
    }
}

/// All that one frame shows. What the view's layers hide is already left out.
#[derive(Clone, Copy, Debug)]
pub struct Scene<'a> {
    /// The land.
    pub map: &'a Map,
    /// The road on each cell of the map, unless roads are hidden.
    pub roads: Option<&'a Grid<Road>>,
    /// Ramps, open faces and couriers.
    pub sprites: &'a Sprites,
}
