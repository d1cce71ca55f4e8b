pub(super) mod lattice;
