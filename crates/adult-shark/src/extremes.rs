//! The heaviest legal game. The other extremes took a search, and are fixtures.

use gridkit::Dir::{self, Down, Left, Right, Up};
use gridkit::Grid;
use gridkit::cli::Extreme;

use crate::input::{DEADLINE, Input, JUDGED_SIDES, Shark};

pub(crate) const EXTREMES: &[Extreme<Input>] = &[Extreme {
    name: "most-moves",
    about: [
        "200 sharks all last the 1000 seconds, and no scent fades",
        "상어 200마리가 1000초 동안 모두 살아남고 냄새도 사라지지 않음",
    ],
    make: most_moves,
}];

/// The grid is cut into dominoes, and a shark swings to and fro on each. Every survivor of second 1
/// needs a cell that was empty, so no game keeps more sharks. All are on one colour, so a solution
/// cannot tell from the colours that the answer is -1.
fn most_moves() -> Input {
    let side = *JUDGED_SIDES.end();
    let cells = Grid::new(side, side, ()).positions();
    let sharks = cells
        .filter(|pos| (pos.row + pos.col).is_multiple_of(2))
        .map(|pos| {
            let across = if pos.col.is_multiple_of(2) {
                Right
            } else {
                Left
            };
            let setting_out = [across, across.opposite(), Up, Down];
            // The way back comes last, so that every direction is tried.
            let swinging = |facing: Dir| [Up, Down, facing, facing.opposite()];
            let priorities = [setting_out, setting_out, swinging(Left), swinging(Right)];
            Shark {
                pos,
                facing: Up,
                priorities,
            }
        });
    Input {
        side,
        scent_life: DEADLINE,
        sharks: sharks.collect(),
    }
}

#[cfg(test)]
mod tests {
    use gridkit::rules::Rules;
    use gridkit::testing::Most::{Found, Legal};
    use gridkit::testing::{self, Quantity};
    use itertools::Itertools;

    use super::*;
    use crate::Solver;
    use crate::rules::{Event, Sea};
    use crate::solve::solve;

    const QUANTITIES: &[Quantity<Input>] = &[
        Quantity {
            name: "N",
            measure: |input| input.side as u64,
            most: Legal(20),
        },
        Quantity {
            name: "k",
            measure: |input| input.scent_life.into(),
            most: Legal(1000),
        },
        // Every shark is beside an empty cell, and that takes 92 of them: the domination number of
        // the 20 × 20 grid.
        Quantity {
            name: "M",
            measure: |input| input.sharks.len() as u64,
            most: Legal(400 - 92),
        },
        Quantity {
            name: "the answer",
            measure: |input| solve(input).ended_at.unwrap_or(0).into(),
            most: Legal(1000),
        },
        // A game ends only if all start on one colour.
        Quantity {
            name: "the sharks driven out in a game that ends at second 1000",
            measure: |input| {
                let outcome = solve(input);
                if outcome.ended_at == Some(DEADLINE) {
                    outcome.evictions.len() as u64
                } else {
                    0
                }
            },
            most: Legal(199),
        },
        // With k = 1000, even the scents of the start count to the end.
        Quantity {
            name: "k, where a scent fades before the game ends",
            measure: |input| {
                let fades = solve(input)
                    .ended_at
                    .is_some_and(|end| end > input.scent_life);
                if fades { input.scent_life.into() } else { 0 }
            },
            most: Legal(999),
        },
        // One from each neighbour.
        Quantity {
            name: "the sharks on one cell",
            measure: largest_meeting,
            most: Legal(4),
        },
        Quantity {
            name: "the sharks driven out in one second",
            measure: |input| {
                let losers = solve(input)
                    .evictions
                    .iter()
                    .counts_by(|eviction| eviction.second);
                losers.into_values().max().unwrap_or(0) as u64
            },
            most: Found(216),
        },
        // Each took a cell of its own, and left one, in second 1.
        Quantity {
            name: "the survivors",
            measure: |input| solve(input).survivors.len() as u64,
            most: Legal(200),
        },
        // M move in second 1, and then at most 200 and at most 400 - M.
        Quantity {
            name: "the moves in a game",
            measure: moves,
            most: Legal(200 * 1000),
        },
        Quantity {
            name: "the cells with a scent",
            measure: |input| most_over_time(input, |owners| owners.len()),
            most: Legal(400),
        },
        Quantity {
            name: "the cells with one shark's scent",
            measure: |input| {
                most_over_time(input, |owners| {
                    owners.iter().counts().into_values().max().unwrap_or(0)
                })
            },
            most: Found(397),
        },
    ];

    fn largest_meeting(input: &Input) -> u64 {
        let evictions = solve(input).evictions;
        let losers = evictions
            .iter()
            .counts_by(|eviction| (eviction.second, eviction.at));
        1 + losers.into_values().max().unwrap_or(0) as u64
    }

    fn moves(input: &Input) -> u64 {
        let mut moves = 0;
        Sea::watch(input, |played| {
            let is_move = |event: &&Event| matches!(event, Event::Swam(_));
            moves += played.events.iter().filter(is_move).count() as u64;
        });
        moves
    }

    /// The most that `measure` makes of the owners of the scents, one for each cell, after any second.
    fn most_over_time(input: &Input, measure: fn(&[u32]) -> usize) -> u64 {
        let (grid, mut most) = (Grid::new(input.side, input.side, ()), 0);
        Sea::watch(input, |played| {
            if played.phase == "leave_scents" {
                let scents = grid.positions().filter_map(|pos| played.state.scents[pos]);
                most = most.max(measure(&scents.map(|scent| scent.owner()).collect_vec()));
            }
        });
        most as u64
    }

    #[test]
    fn extremes_are_reached() {
        testing::extremes_are_reached::<Solver>(QUANTITIES);
    }
}
