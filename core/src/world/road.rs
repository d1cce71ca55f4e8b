//! What is built on a cell, and which of its neighbours it connects to.

use super::{Ground, Map};
use crate::{Direction, Grid, Level, Turn};

/// The directions in which a road connects: −y 0x1, +x 0x2, +y 0x4, −x 0x8.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Exits(u8);

impl Exits {
    /// The bits of all four directions.
    const EVERY_WAY: u8 = 0xf;

    /// The exits with these bits, if they are at most 0xf.
    #[inline]
    pub fn new(bits: u8) -> Option<Self> {
        (bits <= Self::EVERY_WAY).then_some(Self(bits))
    }

    /// All sixteen, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..=Self::EVERY_WAY).map(Self)
    }

    /// The exits as a number from 0 to 15.
    #[inline]
    pub fn bits(self) -> u8 {
        self.0
    }

    /// Whether the road connects toward `direction`.
    #[inline]
    pub fn has(self, direction: Direction) -> bool {
        self.0 & bit(direction) != 0
    }

    /// The exits with `direction` connected or not.
    #[inline]
    pub fn with(self, direction: Direction, connected: bool) -> Self {
        if connected {
            Self(self.0 | bit(direction))
        } else {
            Self(self.0 & !bit(direction))
        }
    }

    /// The exits as seen in a turned view.
    #[inline]
    pub fn turned(self, turn: Turn) -> Self {
        // Each quarter turn moves every bit up by one, and the top one round to the bottom.
        let shifted = self.0 << turn.quarters();
        let wrapped = shifted >> 4;
        Self((shifted | wrapped) & Self::EVERY_WAY)
    }
}

#[inline]
fn bit(direction: Direction) -> u8 {
    1 << direction as u8
}

/// What is built on one cell, in a byte.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Road(u8);

impl Road {
    /// No road.
    pub(crate) const NONE: Self = Self(0);
    const PAVED: u8 = 0x10;
    /// Marks endpoint A of a ramp, broken or not, so that a frame finds ramps without a search.
    const RAMP_START: u8 = 0x20;

    /// The connections, if there is a road or gate.
    #[inline]
    pub fn exits(self) -> Option<Exits> {
        self.is_paved().then_some(Exits(self.0 & Exits::EVERY_WAY))
    }

    #[inline]
    pub(crate) fn is_paved(self) -> bool {
        self.0 & Self::PAVED != 0
    }

    /// Whether there is a road here that connects toward `direction`.
    #[inline]
    pub(super) fn leads(self, direction: Direction) -> bool {
        self.0 & bit(direction) != 0
    }

    #[inline]
    pub(crate) fn starts_ramp(self) -> bool {
        self.0 & Self::RAMP_START != 0
    }

    pub(super) fn mark_ramp_start(&mut self) {
        self.0 |= Self::RAMP_START;
    }

    /// Lays a road with these exits, or lifts it. A ramp's mark stays.
    pub(super) fn set_exits(&mut self, exits: Option<Exits>) {
        let mark = self.0 & Self::RAMP_START;
        let road = exits.map_or(0, |exits| Self::PAVED | exits.0);
        self.0 = mark | road;
    }
}

/// The roads of a map's gates and of the `bought` cells, each connected to those level with it.
///
/// This gives what laying them one by one would. It goes over whole rows with no branch, so that
/// the compiler can use vectors: loading a paved map is then about as fast as copying it.
pub(super) fn lay_all(map: &Map, bought: Grid<bool>) -> Grid<Road> {
    let mut paved = bought;
    for (paved, &ground) in paved.values_mut().iter_mut().zip(map.grounds().values()) {
        *paved |= ground == Ground::Gate;
    }
    let unconnected = |&paved: &bool| Road(u8::from(paved) * Road::PAVED);
    let mut roads = Grid::from_values(map.region(), paved.values().iter().map(unconnected));

    let width = map.region().width() as usize;
    let whole = Stretch {
        paved: paved.values(),
        levels: map.levels().values(),
    };
    whole.connect(roads.values_mut(), width, Direction::PosY);
    // Along x it goes row by row, because the end of one row is no neighbour of the next's start.
    for (y, roads) in roads.values_mut().chunks_exact_mut(width).enumerate() {
        let row = Stretch {
            paved: &whole.paved[y * width..][..width],
            levels: &whole.levels[y * width..][..width],
        };
        row.connect(roads, 1, Direction::PosX);
    }
    roads
}

/// Cells that follow each other in a grid.
struct Stretch<'a> {
    paved: &'a [bool],
    levels: &'a [Level],
}

impl Stretch<'_> {
    /// Connects each cell with the one `stride` places on, which lies toward `forward`.
    fn connect(&self, roads: &mut [Road], stride: usize, forward: Direction) {
        self.add_exits(roads, stride, forward);
        self.add_exits(&mut roads[stride..], stride, forward.opposite());
    }

    /// Gives the nth road an exit if the nth pair of cells `stride` apart is paved and level.
    fn add_exits(&self, roads: &mut [Road], stride: usize, exit: Direction) {
        let paved = self.paved.iter().zip(&self.paved[stride..]);
        let both_paved = paved.map(|(first, second)| first & second);
        let levels = self.levels.iter().zip(&self.levels[stride..]);
        let same_level = levels.map(|(first, second)| first == second);
        for (road, (paved, level)) in roads.iter_mut().zip(both_paved.zip(same_level)) {
            road.0 |= if paved & level { bit(exit) } else { 0 };
        }
    }
}
