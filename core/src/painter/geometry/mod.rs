pub(super) mod projection;
pub(super) mod sampling;
pub(super) mod surface;
