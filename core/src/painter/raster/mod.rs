pub(super) mod band;
pub(super) mod colours;
pub(super) mod decals;
pub(super) mod figures;
pub(super) mod ink;
pub(super) mod lanes;
pub(super) mod owners;
