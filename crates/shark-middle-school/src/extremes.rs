//! Grids that chance never makes. The fixtures `largest-score` and `many-rounds` are two more.

use gridkit::cli::Extreme;
use gridkit::{Grid, Pos};

use crate::input::{Input, RAINBOW};

const SIDE: usize = 20;
const LAST: usize = SIDE - 1;
const COLOURS: i8 = 5;

pub(crate) const EXTREMES: &[Extreme<Input>] = &[
    Extreme {
        name: "most-groups",
        about: [
            "304 groups of two blocks tie",
            "크기가 2인 그룹 304개 중에서 골라야 함",
        ],
        make: most_groups,
    },
    Extreme {
        name: "lone-blocks",
        about: [
            "398 lone blocks come before the only group",
            "그룹을 못 이루는 블록 398개 뒤에 그룹이 딱 하나 있음",
        ],
        make: lone_blocks,
    },
    Extreme {
        name: "rainbow-sea",
        about: [
            "five colours share 393 rainbow blocks, and then a block falls 19 cells",
            "다섯 색이 무지개 블록 393개를 같이 쓰고, 남은 블록이 19칸 떨어짐",
        ],
        make: rainbow_sea,
    },
];

/// The rainbow blocks are a knight's move apart, and each makes a group of two with each of its four
/// neighbours. That is four groups in five cells, where pairs of one colour make only one in two.
fn most_groups() -> Input {
    // A cell and its four neighbours leave five different remainders, and 0 is the rainbow block.
    largest_grid(|Pos { row, col }| (2 * row + col) as i8 % 5)
}

/// A chessboard, on which each block needs a flood of its own. Only the last flood finds a group, so a
/// program that runs out of room before it scores nothing.
fn lone_blocks() -> Input {
    largest_grid(|Pos { row, col }| {
        let is_in_the_group = row == LAST && col >= LAST - 1;
        if is_in_the_group {
            3
        } else {
            (row + col) as i8 % 2 + 1
        }
    })
}

/// Each colour's group has nearly the whole grid. The 5s win and take the rainbow blocks with them. The
/// 1s then make a second group, but only if the upper one falls from the top row right to the floor.
fn rainbow_sea() -> Input {
    largest_grid(|Pos { row, col }| match (row, col) {
        (0, LAST) | (LAST, 18) => 1,
        (1, 5) => 2,
        (1, 10) => 3,
        (1, 15) => 4,
        (LAST, 10 | 11) => 5,
        _ => RAINBOW,
    })
}

fn largest_grid(block: fn(Pos) -> i8) -> Input {
    Input {
        colours: COLOURS,
        blocks: Grid::from_fn(SIDE, SIDE, block),
    }
}

#[cfg(test)]
mod tests {
    use gridkit::Search;
    use gridkit::rules::Rules;
    use gridkit::testing::{self, Most, Quantity};
    use itertools::Itertools;

    use super::*;
    use crate::Solver;
    use crate::rules::{Board, Event};
    use crate::solve::solve;

    const CELLS: u64 = (SIDE * SIDE) as u64;

    const QUANTITIES: &[Quantity<Input>] = &[
        Quantity {
            name: "N",
            measure: |input| input.blocks.height() as u64,
            most: Most::Legal(20),
        },
        Quantity {
            name: "M",
            measure: |input| input.colours as u64,
            most: Most::Legal(5),
        },
        // A block is removed once, and squares add up to the most when one group has them all.
        Quantity {
            name: "the score",
            measure: |input| solve(input).score,
            most: Most::Legal(CELLS * CELLS),
        },
        // Also the length of a queue, and the depth of a recursion that snakes through the grid.
        Quantity {
            name: "the blocks in a group",
            measure: |input| floods(input).iter().map(Vec::len).max().unwrap_or(0) as u64,
            most: Most::Legal(CELLS),
        },
        // Four in five cells would be 320, but 16 blocks at the edge have no rainbow block beside them.
        Quantity {
            name: "the groups in a round",
            measure: |input| most_of(input, groups_found),
            most: Most::Found(304),
        },
        // One more is legal, but then there is no group, and a program that gives up is right too.
        Quantity {
            name: "the floods in a round",
            measure: |input| floods(input).len() as u64,
            most: Most::Found(CELLS - 1),
        },
        // 399 and 1,980 are legal for these two, but leave no blocks for a second round.
        Quantity {
            name: "the rainbow blocks in a group",
            measure: |input| most_of(input, rainbows_removed),
            most: Most::Found(393),
        },
        Quantity {
            name: "the blocks of all the floods in a round",
            measure: |input| floods(input).iter().map(Vec::len).sum::<usize>() as u64,
            most: Most::Found(1972),
        },
        // From the top row to the floor.
        Quantity {
            name: "the cells that a block falls",
            measure: |input| most_of(input, cells_fallen),
            most: Most::Legal(LAST as u64),
        },
        // No game has more than 200, since a round removes two blocks or more.
        Quantity {
            name: "the rounds",
            measure: |input| solve(input).anchors.len() as u64,
            most: Most::Found(137),
        },
    ];

    fn flood(blocks: &Grid<i8>, start: Pos) -> Vec<Pos> {
        let joins = |&block: &i8| block == blocks[start] || block == RAINBOW;
        Search::new(blocks).region(blocks, start, joins).to_vec()
    }

    /// The groups and the lone blocks of the first round.
    fn floods(Input { blocks, .. }: &Input) -> Vec<Vec<Pos>> {
        let mut awaits_flood = blocks.map(|&block| block > RAINBOW);
        let floods = blocks.positions().filter_map(|start| {
            let cells = awaits_flood[start].then(|| flood(blocks, start))?;
            cells.iter().for_each(|&pos| awaits_flood[pos] = false);
            Some(cells)
        });
        floods.collect_vec()
    }

    /// The greatest `quantity` of any event in the game.
    fn most_of(input: &Input, quantity: fn(&Event) -> usize) -> u64 {
        let mut most = 0;
        Board::watch(input, |played| {
            most = played.events.iter().map(quantity).fold(most, usize::max);
        });
        most as u64
    }

    fn groups_found(event: &Event) -> usize {
        match event {
            Event::Found { groups } => *groups,
            _ => 0,
        }
    }

    fn rainbows_removed(event: &Event) -> usize {
        match event {
            Event::Removed { group, .. } => group.rainbows,
            _ => 0,
        }
    }

    fn cells_fallen(event: &Event) -> usize {
        match event {
            Event::Fell { from, to } => to.row - from.row,
            _ => 0,
        }
    }

    #[test]
    fn extremes_are_reached() {
        testing::extremes_are_reached::<Solver>(QUANTITIES);
    }
}
