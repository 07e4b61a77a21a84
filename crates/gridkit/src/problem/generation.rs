//! Inputs that we make: seeded ones, extreme ones, and lighter ones.

pub(crate) mod extreme;
pub(crate) mod generator;
pub(crate) mod lighter;
pub(crate) mod recipes;
pub(crate) mod rng;
pub(crate) mod shrink;
pub(crate) mod size;
