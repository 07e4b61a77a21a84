//! The fast solution: trees of one age on one cell are all alike, so only their number is kept, and
//! one division says how many of them feed.
//!
//! ```text
//! food 20     age 1 × 6     age 3 × 9                  age 7 × 2
//!             all 6 feed    14 / 3 = 4 feed, 5 die     2 / 7 = 0 feed, 2 die
//! ```
//!
//! On the richest soil a cell averages 130 trees, but fewer than two ages. New trees are always the
//! youngest, so nothing is sorted. And only autumn reaches beyond a cell, so a year is one visit to
//! each cell, and one count of the parents around it.

use gridkit::Grid;

use crate::input::Input;
use crate::rules::Outcome;

/// Lets the years pass.
pub fn solve(input: &Input) -> Outcome {
    let side = input.supply.height();
    let mut plots = input.supply.map(|&supply| Plot {
        groups: Vec::new(),
        food: 5,
        supply,
    });
    for (at, age) in input.trees() {
        let groups = &mut plots[at].groups;
        let older = groups.partition_point(|group| group.age > age);
        groups.insert(older, Group { age, count: 1 });
    }

    let mut parents = Parents::new(side);
    for _ in 0..input.years {
        for row in 0..side {
            for (plot, own) in plots.row_mut(row).iter_mut().zip(parents.row_mut(row)) {
                *own = plot.pass_year();
            }
        }
        for row in 0..side {
            for (plot, count) in plots.row_mut(row).iter_mut().zip(parents.around_row(row)) {
                if count > 0 {
                    plot.groups.push(Group { age: 1, count });
                }
            }
        }
    }
    Outcome {
        counts: plots.map(|plot| plot.groups.iter().map(|group| group.count as usize).sum()),
        food: plots.map(|plot| plot.food),
    }
}

/// Trees of one age.
struct Group {
    age: u32,
    count: u32,
}

struct Plot {
    /// Oldest first, so that new trees are pushed on the end.
    groups: Vec<Group>,
    food: u32,
    supply: u32,
}

impl Plot {
    /// Plays spring, summer and winter, and says how many trees breed.
    fn pass_year(&mut self) -> u32 {
        let (mut compost, mut parents, mut dead_groups) = (0, 0, 0);
        for Group { age, count } in self.groups.iter_mut().rev() {
            let fed = (self.food / *age).min(*count);
            self.food -= fed * *age;
            compost += (*count - fed) * (*age / 2);
            (*age, *count) = (*age + 1, fed);
            parents += if age.is_multiple_of(5) { fed } else { 0 };
            dead_groups += usize::from(fed == 0);
        }
        // The groups of which none fed are the oldest.
        if dead_groups > 0 {
            self.groups.drain(..dead_groups);
        }
        self.food += compost + self.supply;
        parents
    }
}

/// How many trees breed on each cell, inside a border of zeros, so that no cell is at an edge.
struct Parents(Grid<u32>);

impl Parents {
    fn new(side: usize) -> Self {
        Self(Grid::new(side + 2, side + 2, 0))
    }

    fn row_mut(&mut self, row: usize) -> &mut [u32] {
        &mut self.0.row_mut(row + 1)[1..]
    }

    /// For each cell of `row`, the parents on its eight neighbours.
    fn around_row(&self, row: usize) -> impl Iterator<Item = u32> {
        let [above, own, below] = [0, 1, 2].map(|down| self.0.row(row + down).windows(3));
        above.zip(own).zip(below).map(|((above, own), below)| {
            above[0] + above[1] + above[2] + own[0] + own[2] + below[0] + below[1] + below[2]
        })
    }
}
