//! What a run tells its user: a failure's files and message, its pictures, and a summary.

mod difference;
mod exhibit;
mod failure_files;
mod failure_message;
mod marks;
mod place_on_ramp;
mod summary;

pub use difference::difference;
pub use exhibit::Exhibit;
pub use marks::Marker;
pub use place_on_ramp::PlaceOnRamp;

pub use crate::invariants::owner_colours;
