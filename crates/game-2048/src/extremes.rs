//! Inputs that take a quantity as far as the judge's constraints let it go.

use gridkit::cli::{Extreme, Rng};
use gridkit::{Grid, Pos};

use crate::input::{EMPTY, Input, MAX_SIDE, MAX_TILE};

pub(crate) const EXTREMES: &[Extreme<Input>] = &[
    Extreme {
        name: "all-1024",
        about: [
            "the most merges, and the highest answer, 32,768",
            "합쳐지는 블록이 가장 많고, 답도 최댓값인 32,768임",
        ],
        make: || largest_board(|_| MAX_TILE),
    },
    Extreme {
        name: "stuck",
        about: [
            "the largest board, full, and no move changes it",
            "가장 큰 보드가 꽉 차 있고 어느 방향으로 밀어도 그대로임",
        ],
        make: || largest_board(|at| MAX_TILE >> ((at.row + at.col) % 2)),
    },
    Extreme {
        name: "far-corners",
        about: [
            "the longest slides: a tile in each corner of the largest board",
            "가장 큰 보드의 네 구석에만 블록이 있어서 가장 멀리 밀림",
        ],
        make: || {
            largest_board(|at| {
                if is_at_an_end(at.row) && is_at_an_end(at.col) {
                    2
                } else {
                    EMPTY
                }
            })
        },
    },
    Extreme {
        name: "many-boards",
        about: [
            "the search meets more than 1,200 different boards",
            "탐색하면서 서로 다른 보드가 1,200개 넘게 나옴",
        ],
        make: || {
            let mut rng = Rng::new(0);
            largest_board(|_| 1 << rng.within(1..=4))
        },
    },
];

fn largest_board(tile: impl FnMut(Pos) -> u32) -> Input {
    Input {
        tiles: Grid::from_fn(MAX_SIDE, MAX_SIDE, tile),
    }
}

fn is_at_an_end(line: usize) -> bool {
    line == 0 || line == MAX_SIDE - 1
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use gridkit::rules::Choices;
    use gridkit::testing::{Most, Quantity, extremes_are_reached};

    use super::*;
    use crate::rules::{Event, Game};
    use crate::solve::solve;

    fn most_in_a_phase(input: &Input, measure: fn(&[Event]) -> usize) -> u64 {
        let mut most = 0;
        Game::watch(input, |played| most = most.max(measure(played.events)));
        most as u64
    }

    fn merges(events: &[Event]) -> usize {
        events
            .iter()
            .filter(|event| matches!(event, Event::Merged { .. }))
            .count()
    }

    fn longest_slide(events: &[Event]) -> usize {
        let length = |event: &Event| match *event {
            Event::Slid { from, to, .. } => from.manhattan(to),
            _ => 0,
        };
        events.iter().map(length).max().unwrap_or(0)
    }

    fn different_boards(input: &Input) -> u64 {
        let mut boards = HashSet::from([input.tiles.clone()]);
        Game::watch(input, |played| {
            if played.phase == "merge" {
                boards.insert(played.state.tiles.clone());
            }
        });
        boards.len() as u64
    }

    #[test]
    fn the_judged_cases_reach_each_extreme() {
        extremes_are_reached::<crate::Solver>(&[
            Quantity {
                name: "the tiles",
                measure: |input| input.tiles.find_all(|&tile| tile != EMPTY).count() as u64,
                most: Most::Legal(20 * 20),
            },
            Quantity {
                name: "the merges in one move",
                measure: |input| most_in_a_phase(input, merges),
                most: Most::Legal(20 * 10),
            },
            Quantity {
                name: "the cells that one tile slides",
                measure: |input| most_in_a_phase(input, longest_slide),
                most: Most::Legal(19),
            },
            Quantity {
                name: "the different boards",
                measure: different_boards,
                most: Most::Found(1240),
            },
            Quantity {
                name: "the answer",
                measure: |input| solve(input).largest.into(),
                most: Most::Legal(1024 << 5),
            },
        ]);
    }
}
