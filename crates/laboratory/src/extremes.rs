//! Inputs that take a quantity as far as the judge's constraints let it go.

use gridkit::Grid;
use gridkit::cli::Extreme;

use crate::input::{EMPTY, Input, VIRUS, WALL};

pub(crate) const EXTREMES: &[Extreme<Input>] = &[
    Extreme {
        name: "last-corner",
        about: [
            "the most choices and the highest answer, which one of the last choices gives",
            "조합이 가장 많고 답도 가장 크며, 그 답이 거의 마지막 조합에서 나옴",
        ],
        make: || drawn(LAST_CORNER),
    },
    Extreme {
        name: "ten-viruses",
        about: [
            "the most viruses, on the largest open floor",
            "벽이 없는 가장 큰 지도에 바이러스가 최대치인 10개 있음",
        ],
        make: || drawn(TEN_VIRUSES),
    },
    Extreme {
        name: "spiral",
        about: [
            "one long corridor for the virus to follow",
            "바이러스가 긴 통로 하나를 따라 퍼짐",
        ],
        make: || drawn(SPIRAL),
    },
];

const LAST_CORNER: &str = "
    ........
    ........
    ........
    ........
    ........
    ........
    ........
    ......vv";

/// A virus spoils each corner, so a list that drops the last one gives another answer.
const TEN_VIRUSES: &str = "
    v......v
    ........
    ..v..v..
    ...vv...
    ........
    ..v..v..
    ........
    v......v";

const SPIRAL: &str = "
    vv......
    #######.
    ......#.
    .####.#.
    .#.##.#.
    .#....#.
    .######.
    ........";

fn drawn(picture: &str) -> Input {
    let picture: Grid<char> = picture.parse().expect("a rectangle");
    let cells = picture.map(|cell| match cell {
        'v' => VIRUS,
        '#' => WALL,
        _ => EMPTY,
    });
    Input { cells }
}

#[cfg(test)]
mod tests {
    use gridkit::rules::Choices;
    use gridkit::testing::{Most, Quantity, extremes_are_reached};

    use super::*;
    use crate::rules::{Event, Lab};
    use crate::solve::solve;

    fn most_viruses(input: &Input) -> u64 {
        let mut most = 0;
        Lab::watch(input, |played| {
            most = most.max(played.state.floor.viruses.len())
        });
        most as u64
    }

    fn most_waves(input: &Input) -> u64 {
        let mut most = 0;
        Lab::watch(input, |played| {
            if let Some(&Event::Infected { wave, .. }) = played.events.last() {
                most = most.max(wave);
            }
        });
        most as u64
    }

    #[test]
    fn the_judged_cases_reach_each_extreme() {
        extremes_are_reached::<crate::Solver>(&[
            Quantity {
                name: "the empty cells",
                measure: |input| input.cells_with(EMPTY).count() as u64,
                most: Most::Legal(64 - 2),
            },
            Quantity {
                name: "the viruses at the start",
                measure: |input| input.cells_with(VIRUS).count() as u64,
                most: Most::Legal(10),
            },
            Quantity {
                name: "the choices of walls",
                measure: |input| solve(input).scores.len() as u64,
                most: Most::Legal(62 * 61 * 60 / 6),
            },
            Quantity {
                name: "the cells that pass through the queue in one trial",
                measure: most_viruses,
                most: Most::Legal(64 - 3),
            },
            Quantity {
                name: "the waves in one trial",
                measure: most_waves,
                most: Most::Found(34),
            },
            Quantity {
                name: "the answer",
                measure: |input| solve(input).best as u64,
                most: Most::Legal(64 - 2 - 3),
            },
        ]);
    }
}
