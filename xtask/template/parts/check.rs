//! The judge's constraints.

use crate::Input;

/// Names the first that the input breaks. `gridkit::cli::within` words a range.
pub(crate) fn check(_input: &Input) -> Result<(), String> {
    unimplemented!("write the constraints in src/check.rs")
}
