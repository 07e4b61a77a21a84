//! Inputs that take a quantity as far as the judge's constraints let it go.

use gridkit::Grid;
use gridkit::cli::Extreme;

use crate::input::{Input, MAX_SIDE, OPEN, WALL};

pub(crate) const EXTREMES: &[Extreme<Input>] = &[
    Extreme {
        name: "all-open",
        about: [
            "the highest answer: the largest office, with no camera and no wall",
            "답이 가장 큼: CCTV도 벽도 없는 가장 큰 사무실",
        ],
        make: || filled(MAX_SIDE, OPEN),
    },
    Extreme {
        name: "all-walls",
        about: ["nothing but walls", "모든 칸이 벽임"],
        make: || filled(MAX_SIDE, WALL),
    },
    Extreme {
        name: "one-cell",
        about: [
            "the smallest office, whose one cell is open",
            "빈칸 하나뿐인 가장 작은 사무실",
        ],
        make: || filled(1, OPEN),
    },
    Extreme {
        name: "all-cameras",
        about: [
            "one row of eight cameras, and no open cell",
            "빈칸 없이 CCTV 8대만 한 줄로 있음",
        ],
        make: || drawn("12345125"),
    },
    Extreme {
        name: "one-best-choice",
        about: [
            "the most choices, of which only one sees every cell",
            "조합이 가장 많고, 그중 하나만 모든 칸을 감시함",
        ],
        make: || drawn(ONE_BEST_CHOICE),
    },
    Extreme {
        name: "never-all-seen",
        about: [
            "the most choices and the widest views, and no 0 that would end a search early",
            "조합도 표시할 칸도 가장 많고, 답이 0이 아니라 탐색을 일찍 끝낼 수 없음",
        ],
        make: || drawn(NEVER_ALL_SEEN),
    },
    Extreme {
        name: "seen-by-all",
        about: [
            "all eight cameras see the same cell",
            "CCTV 8대가 모두 같은 칸을 감시함",
        ],
        make: || drawn(SEEN_BY_ALL),
    },
];

const ONE_BEST_CHOICE: &str = "
    .......1
    .......1
    .......1
    .......1
    .......1
    .......1
    .......1
    .......1";

const NEVER_ALL_SEEN: &str = "
    ........
    .4....4.
    ..4.....
    ...4....
    ....4...
    .....4..
    .4....4.
    ........";

const SEEN_BY_ALL: &str = "
    ...5....
    ........
    ...5....
    5.5.5..5
    ...5....
    ........
    ........
    ...5....";

fn filled(side: usize, content: u8) -> Input {
    let cells = Grid::new(side, side, content);
    Input { cells }
}

fn drawn(picture: &str) -> Input {
    let picture: Grid<char> = picture.parse().expect("a rectangle");
    let cells = picture.map(|cell| cell.to_digit(10).map_or(OPEN, |kind| kind as u8));
    Input { cells }
}

#[cfg(test)]
mod tests {
    use gridkit::Dir;
    use gridkit::rules::Choices;
    use gridkit::testing::{Most, Quantity, extremes_are_reached};

    use super::*;
    use crate::rules::{Office, line_of_sight};
    use crate::solve::solve;

    fn cells_with(input: &Input, content: u8) -> u64 {
        input.cells.find_all(|&cell| cell == content).count() as u64
    }

    fn longest_line(input: &Input) -> u64 {
        let lines = |at| Dir::ALL.map(|way| line_of_sight(&input.cells, at, way).count());
        input.cameras().flat_map(lines).max().unwrap_or(0) as u64
    }

    /// Every kind can be turned to look any one way.
    fn most_watchers(input: &Input) -> u64 {
        let office = Office::start(input);
        let mut watchers = input.cells.map(|_| 0);
        for camera in &office.cameras {
            for at in office.view(camera.looking(&Dir::ALL)) {
                watchers[at] += 1;
            }
        }
        watchers.cells().iter().copied().max().unwrap_or(0)
    }

    #[test]
    fn the_judged_cases_reach_each_extreme() {
        extremes_are_reached::<crate::Solver>(&[
            Quantity {
                name: "the cameras",
                measure: |input| input.cameras().count() as u64,
                most: Most::Legal(8),
            },
            Quantity {
                name: "the walls",
                measure: |input| cells_with(input, WALL),
                most: Most::Legal(64),
            },
            Quantity {
                name: "the choices of turns",
                measure: |input| solve(input).counts.len() as u64,
                most: Most::Legal(4_u64.pow(8)),
            },
            Quantity {
                name: "the cells on one line of sight",
                measure: longest_line,
                most: Most::Legal(7),
            },
            Quantity {
                name: "the cameras that see one cell",
                measure: most_watchers,
                most: Most::Legal(8),
            },
            Quantity {
                name: "the open cells that are seen",
                measure: |input| cells_with(input, OPEN) - u64::from(solve(input).best),
                most: Most::Legal(64 - 8),
            },
            Quantity {
                name: "the answer",
                measure: |input| solve(input).best.into(),
                most: Most::Legal(64),
            },
        ]);
    }
}
