//! Inputs that are aimed at each rule.

use gridkit::cli::Rng;

use crate::Input;

gridkit::generator! {
    Side 1..=20, largest 20 => random;
    "random" 1..=8, random, "any legal input",
}

fn random(_rng: &mut Rng, _side: usize) -> Input {
    unimplemented!("make an input in src/generate.rs")
}
