//! Why a command was refused.

use super::{CourierId, Ground, MAX_COURIERS, MAX_RAMPS, RampId, SaveError};
use crate::Cell;

/// The reason why a command changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The cell is not on the map.
    #[error("{0} is off the map")]
    OffMap(Cell),
    /// Only land is built on or cleared.
    #[error("{0} is {ground}, not land", ground = .1.name())]
    NotLand(Cell, Ground),
    /// The command needs a road there.
    #[error("{0} has no road")]
    NoRoad(Cell),
    /// A courier is on, leaving or entering the cell.
    #[error("courier {1} is using {0}")]
    InUse(Cell, CourierId),
    /// A ramp links orthogonal neighbours.
    #[error("{0} and {1} are not neighbours")]
    NotNeighbours(Cell, Cell),
    /// A ramp climbs exactly one level; this many lie between the cells.
    #[error("the cells are {0} levels apart, and a ramp climbs exactly 1")]
    Climb(u32),
    /// No two ramps share an endpoint.
    #[error("{0} is already an end of ramp {1}")]
    EndpointTaken(Cell, RampId),
    /// See [`MAX_RAMPS`].
    #[error("a world holds at most {MAX_RAMPS} ramps")]
    TooManyRamps,
    /// See [`MAX_COURIERS`].
    #[error("a world holds at most {MAX_COURIERS} couriers")]
    TooManyCouriers,
    /// A courier shuttles between two cells.
    #[error("a courier needs two different cells, not {0} twice")]
    SameCell(Cell),
    /// The price is more than the funds.
    #[error("it costs {cost} and only {funds} is left")]
    Funds {
        /// The price.
        cost: u64,
        /// What there is to spend.
        funds: u64,
    },
    /// There is nothing to release.
    #[error("there is no preview to release")]
    NoPreview,
    /// There is nothing to load.
    #[error("nothing has been saved")]
    NoSave,
    /// The save does not load.
    #[error(transparent)]
    BadSave(Box<SaveError>),
}
