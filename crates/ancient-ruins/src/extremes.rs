//! Inputs that take a quantity as far as the judge's constraints let it go.

use gridkit::cli::Extreme;

use crate::Input;

pub(crate) const EXTREMES: &[Extreme<Input>] = &[Extreme {
    name: "fullest",
    about: ["the most of everything", "모든 값이 최대"],
    make: || unimplemented!("make an input in src/extremes.rs"),
}];

#[cfg(test)]
mod tests {
    use gridkit::testing::{Most, Quantity, extremes_are_reached};

    #[test]
    fn the_judged_cases_reach_each_extreme() {
        extremes_are_reached::<crate::Solver>(&[Quantity {
            name: "the lines of the input",
            measure: |input| input.to_string().lines().count() as u64,
            most: Most::Legal(21),
        }]);
    }
}
