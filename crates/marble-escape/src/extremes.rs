//! Inputs that take a quantity as far as the judge's constraints let it go. A search found these, so
//! each "most" is the most that is known.

use gridkit::cli::Extreme;

use crate::input::Input;

pub(crate) const EXTREMES: &[Extreme<Input>] = &[
    Extreme {
        name: "most-placements",
        about: [
            "the most placements within 10 moves, none of which wins",
            "10번 안에 나오는 두 구슬의 배치가 가장 많고, 그 안에는 성공하지 못함",
        ],
        make: || drawn(MOST_PLACEMENTS),
    },
    Extreme {
        name: "ten-of-many",
        about: [
            "a win on the tenth move, after hundreds of placements",
            "배치 수백 가지를 거친 뒤 열 번째에 성공함",
        ],
        make: || drawn(TEN_OF_MANY),
    },
    Extreme {
        name: "eleven-of-many",
        about: [
            "a win that needs an eleventh move, after hundreds of placements",
            "배치 수백 가지를 거치고도 11번 기울여야 성공함",
        ],
        make: || drawn(ELEVEN_OF_MANY),
    },
    Extreme {
        name: "longest-win",
        about: [
            "the shortest win takes 52 moves",
            "횟수 제한이 없다면 52번 기울여야 성공함",
        ],
        make: || drawn(LONGEST_WIN),
    },
    Extreme {
        name: "endless",
        about: [
            "the most placements with no limit on the moves, and no win",
            "횟수 제한이 없을 때의 배치가 가장 많고, 끝내 성공하지 못함",
        ],
        make: || drawn(ENDLESS),
    },
];

const MOST_PLACEMENTS: &str = "10 10
    ##########
    #..#...#.#
    ##..#....#
    #.#...#..#
    #....#..##
    ##O#..B..#
    #.#.R...##
    #...#....#
    #..#...#.#
    ##########";

const TEN_OF_MANY: &str = "10 10
    ##########
    #.#..#...#
    #...#...##
    ##.RB.#.##
    ##.#...#.#
    #...#....#
    #..#O#...#
    #.#.....##
    ##....#..#
    ##########";

const ELEVEN_OF_MANY: &str = "10 10
    ##########
    ##.#.#...#
    #..#....##
    #...B.#.O#
    #.#...#.##
    ##.R#..#.#
    #..###...#
    #...#...##
    #.#...#..#
    ##########";

const LONGEST_WIN: &str = "10 10
    ##########
    #....#..##
    #....#..##
    #.#......#
    #..#....##
    ####.#.#.#
    #R..#..###
    #B#.#....#
    #O#......#
    ##########";

const ENDLESS: &str = "10 10
    ##########
    #..#...#.#
    ##..R.#..#
    ##..#...##
    #.#....#O#
    #..#....##
    ##...#...#
    #...#..#B#
    #.#.#.#..#
    ##########";

fn drawn(text: &str) -> Input {
    text.parse().expect("a board")
}

#[cfg(test)]
mod tests {
    use gridkit::rules::Choices;
    use gridkit::testing::{Most, Quantity, extremes_are_reached};

    use super::*;
    use crate::input::MOST_MOVES;
    use crate::rules::{Event, Game};
    use crate::solve::solve;
    use crate::survey::Survey;

    fn survey(input: &Input) -> Survey {
        Survey::of(&Game::new(input))
    }

    fn longest_roll(input: &Input) -> u64 {
        let mut longest = 0;
        Game::watch(input, |played| {
            for event in played.events {
                if let Event::Rolled { from, to, .. } = *event {
                    longest = longest.max(from.manhattan(to));
                }
            }
        });
        longest as u64
    }

    #[test]
    fn the_judged_cases_reach_each_extreme() {
        extremes_are_reached::<crate::Solver>(&[
            Quantity {
                name: "the answer",
                measure: |input| solve(input).moves().unwrap_or(0) as u64,
                most: Most::Legal(10),
            },
            Quantity {
                name: "the cells of one roll",
                measure: longest_roll,
                most: Most::Legal(7),
            },
            Quantity {
                name: "the placements within ten moves",
                measure: |input| survey(input).placements_within(MOST_MOVES) as u64,
                most: Most::Found(691),
            },
            Quantity {
                name: "the placements with no limit",
                measure: |input| survey(input).placements_within(usize::MAX) as u64,
                most: Most::Found(981),
            },
            Quantity {
                name: "the moves of the shortest win with no limit",
                measure: |input| survey(input).shortest_win.map_or(0, |win| win.len() as u64),
                most: Most::Found(52),
            },
        ]);
    }
}
