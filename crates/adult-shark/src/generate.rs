//! Games that are aimed at each rule.
//!
//! Sharks on different chessboard colours never meet, and a game that answers -1 hides most
//! mistakes. So most kinds use one colour, and draw again until the game ends.

use std::ops::RangeInclusive;

use gridkit::cli::Measure::{Growth, Speedup, Startup};
use gridkit::cli::{Rng, Workload};
use gridkit::{Dir, Grid, Pos};
use itertools::Itertools;

use crate::input::{DEADLINE, Input, JUDGED_SIDES, MAX_SHARKS, MAX_SIDE, Shark};
use crate::solve::{Game, solve};

gridkit::generator! {
    Side *JUDGED_SIDES.start()..=MAX_SIDE;
    "one-colour" JUDGED_SIDES, one_colour, "all on one chessboard colour, so that the game can end"
        "모든 상어가 체스판의 같은 색 칸에서 시작해 서로 만날 수 있음",
    "pile-up" 3..=12, pile_up, "three or four sharks arrive on one cell"
        "서너 마리가 한 칸에 도착함",
    "retreats" 3..=12, retreats, "scents fill the grid, so sharks fall back on their own"
        "격자가 냄새로 가득 차서 자기 냄새로 돌아감",
    "short-scent" 2..=10, short_scent, "k = 1",
    "long-scent" 2..=8, long_scent, "k = 1000",
    "crowd" 17..=20, crowd, "more than 127 sharks (from size 16) in a game that ends"
        "상어가 127마리를 넘고(크기 16부터) 1000초 안에 끝남",
    "deadline" 3..=6, deadline, "ends at second 999, 1000 or 1001 (at sizes 3 to 8)"
        "999초, 1000초, 1001초 중 하나에 끝남(크기 3~8)",
    "side-by-side" 2..=8, side_by_side, "a few sharks, two of them neighbours at the start"
        "상어 몇 마리 중 둘이 인접한 칸에서 시작함",
    "scattered" JUDGED_SIDES, scattered, "any number of sharks on any cells"
        "상어의 수와 위치가 모두 무작위",
}

fn one_colour(rng: &mut Rng, side: usize) -> Input {
    ending(rng, side, |rng| {
        any_on_one_colour(rng, side, 2..=side * side, 2..=5 * side)
    })
}

fn pile_up(rng: &mut Rng, side: usize) -> Input {
    let grid = Grid::new(side, side, ());
    ending(rng, side, |rng| {
        let mut inner = || rng.within(1..=(side - 2).max(1));
        let centre = Pos::new(inner(), inner());
        let around = rng
            .shuffled(grid.neighbours(centre))
            .into_iter()
            .take(rng.within(3..=4));
        let others = cells_of_colour(rng, side, centre.row + centre.col + 1);
        let cells = around
            .chain(others.into_iter().take(rng.below(side)))
            .unique()
            .collect();
        let life = rng.within(1..=3 * side);
        let mut input = game(rng, side, cells, life);
        for shark in &mut input.sharks {
            let list = &mut shark.priorities[shark.facing as usize];
            list.sort_by_key(|&dir| shark.pos.step(dir) != Some(centre));
        }
        input
    })
}

fn retreats(rng: &mut Rng, side: usize) -> Input {
    let area = side * side;
    ending(rng, side, |rng| {
        any_on_one_colour(rng, side, 3..=2 * side, area / 2..=2 * area)
    })
}

fn short_scent(rng: &mut Rng, side: usize) -> Input {
    ending(rng, side, |rng| {
        any_on_one_colour(rng, side, 2..=side + 1, 1..=1)
    })
}

fn long_scent(rng: &mut Rng, side: usize) -> Input {
    ending(rng, side, |rng| {
        any_on_one_colour(rng, side, 2..=side + 1, 1000..=1000)
    })
}

fn crowd(rng: &mut Rng, side: usize) -> Input {
    ending(rng, side, |rng| {
        any_on_one_colour(rng, side, 128..=128.max(side * side / 2), 10..=100)
    })
}

/// Random games almost never end just then. But sharks that wall each other in meet a fixed time
/// after the walls fade, so changing k moves the end by as much.
fn deadline(rng: &mut Rng, side: usize) -> Input {
    const TRIAL_LIFE: u32 = 900;
    let wanted = *rng.pick(&[DEADLINE - 1, DEADLINE, DEADLINE, DEADLINE + 1]);
    let end_of = |input: &Input| {
        let mut game = Game::new(input);
        game.play_until(DEADLINE + 1);
        game.ended_at()
    };
    let draw = |rng: &mut Rng| {
        let input = any_on_one_colour(rng, side, 2..=4, TRIAL_LIFE as usize..=TRIAL_LIFE as usize);
        let end = end_of(&input)
            .filter(|&end| end > TRIAL_LIFE)
            .unwrap_or(wanted);
        Input {
            scent_life: TRIAL_LIFE + wanted - end,
            ..input
        }
    };
    search(rng, side, draw, |input| end_of(input) == Some(wanted))
}

fn side_by_side(rng: &mut Rng, side: usize) -> Input {
    let first = Pos::new(rng.below(side), rng.below(side));
    let second = rng.shuffled(Grid::new(side, side, ()).neighbours(first))[0];
    let others = (0..rng.below(side - 1)).map(|_| Pos::new(rng.below(side), rng.below(side)));
    let cells = others.chain([first, second]).unique().collect();
    let life = rng.within(1..=2 * side);
    game(rng, side, cells, life)
}

fn scattered(rng: &mut Rng, side: usize) -> Input {
    let mut cells = rng.shuffled(Grid::new(side, side, ()).positions());
    cells.truncate(rng.within(2..=MAX_SHARKS.min(side * side)));
    let life = rng.within(1..=1000);
    game(rng, side, cells, life)
}

fn ending(rng: &mut Rng, side: usize, draw: impl Fn(&mut Rng) -> Input) -> Input {
    search(rng, side, draw, |input| solve(input).ended_at.is_some())
}

/// The first game that `fits`, or any once the tries are spent. Games past the judge's size are
/// slow to play and rarely end, so they get no tries.
fn search(
    rng: &mut Rng,
    side: usize,
    draw: impl Fn(&mut Rng) -> Input,
    fits: impl Fn(&Input) -> bool,
) -> Input {
    let tries = if JUDGED_SIDES.contains(&side) { 400 } else { 0 };
    (0..tries)
        .map(|_| draw(rng))
        .find(fits)
        .unwrap_or_else(|| draw(rng))
}

fn any_on_one_colour(
    rng: &mut Rng,
    side: usize,
    counts: RangeInclusive<usize>,
    lives: RangeInclusive<usize>,
) -> Input {
    let (count, life) = (rng.within(counts), rng.within(lives));
    on_one_colour(rng, side, count, life)
}

/// Has fewer than `count` sharks if a colour has fewer cells.
fn on_one_colour(rng: &mut Rng, side: usize, count: usize, life: usize) -> Input {
    let colour = rng.below(2);
    let mut cells = cells_of_colour(rng, side, colour);
    cells.truncate(count.min(MAX_SHARKS));
    game(rng, side, cells, life)
}

fn cells_of_colour(rng: &mut Rng, side: usize, colour: usize) -> Vec<Pos> {
    let cells = Grid::new(side, side, ()).positions();
    rng.shuffled(cells.filter(|pos| (pos.row + pos.col) % 2 == colour % 2))
}

/// Sharks with random numbers and habits on `cells`, except where they would be boxed in.
fn game(rng: &mut Rng, side: usize, mut cells: Vec<Pos>, life: usize) -> Input {
    let mut taken = Grid::new(side, side, false);
    for &pos in &cells {
        taken[pos] = true;
    }
    cells.retain(|&pos| {
        let has_room = taken.neighbours(pos).any(|next| !taken[next]);
        taken[pos] = has_room;
        has_room
    });
    let sharks = rng.shuffled(cells).into_iter().map(|pos| {
        let priorities =
            [(); 4].map(|()| rng.shuffled(Dir::ALL).try_into().expect("four directions"));
        Shark {
            pos,
            facing: *rng.pick(&Dir::ALL),
            priorities,
        }
    });
    Input {
        side,
        scent_life: life.min(1000) as u32,
        sharks: sharks.collect(),
    }
}

/// All sharks start on one colour.
pub(crate) const WORKLOADS: &[Workload<Input>] = &[
    Workload {
        name: "M = N²/2, k = 1000",
        make: |rng, side| on_one_colour(rng, side, side * side / 2, 1000),
        measures: &[
            Startup { size: 20 },
            Speedup {
                size: 20,
                target: 8,
            },
        ],
    },
    // Here scents fade, so no rounds can be skipped.
    Workload {
        name: "M = N²/2, k = 100",
        make: |rng, side| on_one_colour(rng, side, side * side / 2, 100),
        measures: &[
            Startup { size: 20 },
            Speedup {
                size: 20,
                target: 8,
            },
        ],
    },
    Workload {
        name: "M = N²/100, k = 100",
        make: |rng, side| on_one_colour(rng, side, side * side / 100, 100),
        measures: &[
            Speedup {
                size: 1000,
                target: 50,
            },
            Growth { from: 100, to: 316 },
            Growth {
                from: 316,
                to: 1000,
            },
        ],
    },
];
