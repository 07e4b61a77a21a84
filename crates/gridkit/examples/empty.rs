//! What `cargo xtask bench` compares a solver's whole process with.

fn main() {}
