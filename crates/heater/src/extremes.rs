//! The houses that take a count as far as it goes.

use gridkit::cli::{Extreme, Rng};
use gridkit::{Grid, Pos};

use crate::generate::{ending_in, facing_the_centre, furnished, largest};
use crate::input::{EMPTY, Input, JUDGED_TARGET, WATCHED};

const SIDE: usize = 20;

pub(crate) const EXTREMES: &[Extreme<Input>] = &[
    Extreme {
        name: "all-heaters",
        about: [
            "399 heaters warm one corner to 1000",
            "온풍기 399개로 구석 한 칸을 1000까지 데움",
        ],
        make: all_heaters,
    },
    Extreme {
        name: "hottest",
        about: [
            "399 heaters blow towards the centre for all 100 rounds",
            "온풍기 399개가 100턴 내내 가운데로 바람을 보냄",
        ],
        make: || largest(&mut Rng::new(0), SIDE),
    },
    Extreme {
        name: "all-watched",
        about: [
            "one heater, and 399 watched cells",
            "온풍기는 하나이고 조사하는 칸이 399개임",
        ],
        make: all_watched,
    },
    Extreme {
        name: "most-walls",
        about: [
            "400 walls, and the test ends in round 100",
            "벽이 400개이고 100번째 턴에 끝남",
        ],
        make: || ending_in_round(100, [SIDE, SIDE], 60, 100),
    },
    Extreme {
        name: "widest",
        about: [
            "2 rows of 20, where K would be reached in round 101",
            "2행 20열이고 101번째 턴에야 K에 도달함",
        ],
        make: || ending_in_round(101, [2, SIDE], 6, 10),
    },
    Extreme {
        name: "tallest",
        about: [
            "20 rows of 2, where K would be reached in round 102",
            "20행 2열이고 102번째 턴에야 K에 도달함",
        ],
        make: || ending_in_round(102, [SIDE, 2], 6, 10),
    },
];

fn all_heaters() -> Input {
    Input {
        cells: facing_the_centre(SIDE),
        target: JUDGED_TARGET,
        walls: Vec::new(),
    }
}

fn all_watched() -> Input {
    let mut cells = Grid::new(SIDE, SIDE, WATCHED);
    cells[Pos::new(SIDE / 2, SIDE / 4)] = 1;
    Input {
        cells,
        target: 1,
        walls: Vec::new(),
    }
}

fn ending_in_round(
    round: usize,
    [height, width]: [usize; 2],
    heaters: usize,
    wall_percent: usize,
) -> Input {
    let rng = &mut Rng::new(0);
    let house = furnished(rng, Grid::new(height, width, EMPTY), heaters, wall_percent);
    ending_in(rng, house, round..=round)
}

#[cfg(test)]
mod tests {
    use gridkit::testing::{self, Most, Quantity};

    use super::*;
    use crate::solve::Heating;
    use crate::{Solver, solve};

    #[test]
    fn extremes_are_reached() {
        testing::extremes_are_reached::<Solver>(&[
            Quantity {
                name: "the cells",
                measure: |input| input.cells.cells().len() as u64,
                most: Most::Legal(400),
            },
            Quantity {
                name: "the rows more than columns",
                measure: |input| input.cells.height().saturating_sub(input.cells.width()) as u64,
                most: Most::Legal(18),
            },
            Quantity {
                name: "the columns more than rows",
                measure: |input| input.cells.width().saturating_sub(input.cells.height()) as u64,
                most: Most::Legal(18),
            },
            Quantity {
                name: "K",
                measure: |input| input.target as u64,
                most: Most::Legal(1000),
            },
            Quantity {
                name: "the heaters",
                measure: |input| input.heaters().count() as u64,
                most: Most::Legal(399),
            },
            Quantity {
                name: "the watched cells",
                measure: |input| input.watched().count() as u64,
                most: Most::Legal(399),
            },
            Quantity {
                name: "the walls",
                measure: |input| input.walls.len() as u64,
                most: Most::Legal(400),
            },
            Quantity {
                name: "the answer",
                measure: |input| solve(input).answer as u64,
                most: Most::Legal(101),
            },
            Quantity {
                name: "a temperature",
                measure: |input| {
                    let last = solve(input).temperatures;
                    last.cells().iter().max().map_or(0, |&it| it as u64)
                },
                most: Most::Found(8980),
            },
        ]);
    }

    #[test]
    fn k_is_reached_in_the_round_that_an_extreme_names() {
        for (name, round) in [("most-walls", 100), ("widest", 101), ("tallest", 102)] {
            let extreme = EXTREMES.iter().find(|it| it.name == name).expect(name);
            let input = (extreme.make)();
            let mut heating = Heating::new(&input);
            let reached = (1..=round).find(|_| {
                heating.play_round();
                input
                    .watched()
                    .all(|at| heating.temperatures[at] >= input.target)
            });
            assert_eq!(reached, Some(round), "{name}");
        }
    }
}
