//! Towns that chance does not make: the longest walks, and all warriors doing the same.

use gridkit::cli::Extreme;
use gridkit::{Grid, Pos};

use crate::generate::winding;
use crate::input::{Input, MOST_JUDGED_WARRIORS, ROAD};

pub(crate) const EXTREMES: &[Extreme<Input>] = &[
    Extreme {
        name: "long-route",
        about: [
            "a winding route of 1,274 steps",
            "1,274칸을 가야 하는 구불구불한 경로",
        ],
        make: long_route,
    },
    Extreme {
        name: "far-corners",
        about: [
            "she crosses the largest town, and the warriors start on its edges",
            "메두사가 가장 큰 마을을 가로지르고, 전사는 가장자리에서 출발함",
        ],
        make: far_corners,
    },
    Extreme {
        name: "all-stone",
        about: [
            "300 warriors on one cell turn to stone",
            "한 칸에 있는 전사 300명이 모두 돌이 됨",
        ],
        make: || small_town(&[], Pos::new(0, 3)),
    },
    Extreme {
        name: "most-steps",
        about: [
            "299 warriors take two steps in one round",
            "한 턴에 전사 299명이 두 칸씩 움직임",
        ],
        make: || small_town(&[DECOY, Pos::new(3, 1)], Pos::new(3, 0)),
    },
    Extreme {
        name: "most-attackers",
        about: [
            "299 warriors attack in one round",
            "한 턴에 전사 299명이 공격함",
        ],
        make: || small_town(&[DECOY, Pos::new(3, 2)], Pos::new(3, 1)),
    },
];

/// The judge's limit.
const SIDE: usize = 50;
/// She faces this warrior, above her, while on her left a single one hides all the others.
const DECOY: Pos = Pos::new(0, 3);

/// Her first step is up, to row 3 and column 3. The warriors who are not `single` are on the `pile`.
fn small_town(single: &[Pos], pile: Pos) -> Input {
    let mut warriors = single.to_vec();
    warriors.resize(MOST_JUDGED_WARRIORS, pile);
    Input {
        home: Pos::new(4, 3),
        park: Pos::new(0, 4),
        warriors,
        map: Grid::new(5, 5, ROAD),
    }
}

/// She soon steps on the only warrior, so that the many rounds are light.
fn long_route() -> Input {
    Input {
        warriors: vec![Pos::new(0, 3)],
        ..winding(SIDE, 2)
    }
}

/// Her cones reach every edge, and the warrior at the park is as far from her as can be.
fn far_corners() -> Input {
    let (map, last) = (Grid::new(SIDE, SIDE, ROAD), SIDE - 1);
    let home = Pos::new(last, last);
    let is_on_edge = |at: &Pos| [at.row, at.col].iter().any(|&it| it == 0 || it == last);
    let warriors = map
        .positions()
        .filter(is_on_edge)
        .filter(|&at| at != home)
        .collect();
    Input {
        home,
        park: Pos::new(0, 0),
        warriors,
        map,
    }
}

#[cfg(test)]
mod tests {
    use gridkit::cli::Format;
    use gridkit::testing::Most::{Found, Legal};
    use gridkit::testing::{self, Quantity};

    use crate::outcome::{Line, Tally};
    use crate::{Input, Solver, solve};

    fn most_in_a_round(input: &Input, count: fn(Tally) -> usize) -> u64 {
        let counts = solve(input).lines.into_iter().map(|line| match line {
            Line::Round(tally) => count(tally),
            Line::AtThePark | Line::NoRoute => 0,
        });
        counts.max().unwrap_or(0) as u64
    }

    fn farthest_warrior(input: &Input) -> u64 {
        let distances = input.warriors.iter().map(|at| at.manhattan(input.home));
        distances.max().unwrap_or(0) as u64
    }

    #[test]
    fn extremes_are_reached() {
        let quantity = |name, measure, most| Quantity::<Input> {
            name,
            measure,
            most,
        };
        testing::extremes_are_reached::<Solver>(&[
            quantity("N", |input| input.side() as u64, Legal(50)),
            quantity("M", |input| input.warriors.len() as u64, Legal(300)),
            quantity("a warrior's distance", farthest_warrior, Legal(98)),
            quantity(
                "the rounds",
                |input| solve(input).lines.len() as u64,
                Found(1274),
            ),
            quantity(
                "the stones",
                |input| most_in_a_round(input, |it| it.stones),
                Legal(300),
            ),
            // While any warrior is left, one is stone.
            quantity(
                "the steps",
                |input| most_in_a_round(input, |it| it.steps),
                Legal(598),
            ),
            quantity(
                "the attackers",
                |input| most_in_a_round(input, |it| it.attackers),
                Legal(299),
            ),
        ]);
    }
}
