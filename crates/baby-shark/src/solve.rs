//! The fast solution: one breadth-first search for each meal, which stops at the first ring that
//! holds prey.
//!
//! ```text
//! 2 1 2 3      The steps from the shark S. Both fish A and B are two steps away, and the search
//! 1 S 1 A      meets B first, by way of the left. But A is higher, so the whole ring is compared.
//! B 1 2 3
//! ```
//!
//! The shark's own cell is water. Left on the grid, its 9 would be a wall, and later a meal.

use gridkit::Search;

use crate::input::Input;
use crate::rules::Outcome;

/// Lets the shark eat.
pub fn solve(input: &Input) -> Outcome {
    let (mut sea, mut shark) = (input.sea.clone(), input.start);
    sea[shark] = 0;
    let mut search = Search::new(&sea);
    let (mut size, mut meals_to_grow) = (2, 2);
    let (mut seconds, mut meals) = (0, Vec::new());

    while let Some((prey, steps)) = search.nearest(
        &sea,
        shark,
        |&fish| fish <= size,
        |fish| (1..size).contains(fish),
    ) {
        shark = prey;
        sea[prey] = 0;
        seconds += steps;
        meals.push(prey);
        meals_to_grow -= 1;
        if meals_to_grow == 0 {
            size += 1;
            meals_to_grow = size;
        }
    }
    Outcome {
        seconds,
        meals,
        size,
    }
}
