//! Smaller versions of a failing input.

use gridkit::cli::Shrinker;

use crate::Input;

pub(crate) const SHRINKER: Shrinker<Input> = Shrinker {
    weight: |input| vec![input.to_string().len()],
    variations: |_input, _rng| unimplemented!("list smaller inputs in src/shrink.rs"),
};
