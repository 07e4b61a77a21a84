//! Games on the largest grid that chance never makes: the longest chain, run and list of runs.

use std::iter::repeat_n;

use gridkit::cli::Extreme;
use gridkit::{Dir, Grid, Pos, spiral};
use itertools::{Itertools, chain};

use crate::input::Input;

pub(crate) const EXTREMES: &[Extreme<Input>] = &[
    Extreme {
        name: "longest-chain",
        about: [
            "one cast sets off 597 waves of explosions, which empty the line",
            "마법 한 번에 폭발이 597번 이어져 구슬이 모두 사라짐",
        ],
        make: longest_chain,
    },
    Extreme {
        name: "most-chains",
        about: [
            "24 chains start at once, and join a run of 27 marbles",
            "24곳에서 동시에 연쇄 폭발이 일어나 같은 구슬 27개가 한 그룹이 됨",
        ],
        make: most_chains,
    },
    Extreme {
        name: "most-runs",
        about: [
            "every marble is a run, so that the line doubles; 100 casts",
            "이웃한 구슬의 번호가 모두 달라 구슬이 두 배로 늘어남, 마법 100번",
        ],
        make: most_runs,
    },
];

const SIDE: usize = 49;
const CELLS: usize = SIDE * SIDE - 1;
const LONGEST_REACH: usize = SIDE / 2;

// The directions, as the input numbers them.
const UP: usize = 1;
const DOWN: usize = 2;
const LEFT: usize = 3;
const RIGHT: usize = 4;

/// Every marble that is not shattered explodes, four in a wave.
///
/// Each wave takes at least one marble from the inner side of the gap where the chain began. A reach
/// of 11 has at most 516 marbles there. A reach of 12 upwards has 600, and leaves 2388 = 4 × 597.
fn longest_chain() -> Input {
    let reach = 12;
    let gaps = places_hit([UP, reach]);
    let waves = (CELLS - reach) / 4;
    let inner_marbles = gaps[reach - 1] + 1 - reach;
    let inner_len = |wave| if wave < inner_marbles - waves { 2 } else { 1 };
    let marble = |wave: usize| [3, 2][wave % 2];

    let inner = (0..waves)
        .rev()
        .flat_map(|wave| repeat_n(marble(wave), inner_len(wave)));
    let outer = (0..waves).flat_map(|wave| repeat_n(marble(wave), 4 - inner_len(wave)));
    let mut line = inner.chain(outer).collect_vec();
    for gap in gaps {
        line.insert(gap, 1);
    }
    game(line, vec![[UP, reach]])
}

/// The longest cast starts a chain of 1s and 2s at each of its gaps, and three 3s lie halfway between
/// two gaps. The outer chains all end in the same wave, so their 3s join before any can explode.
fn most_chains() -> Input {
    const SHATTERED: [u8; 1] = [3];
    const HALFWAY: [u8; 3] = [3; 3];

    let cast = [RIGHT, LONGEST_REACH];
    let gaps = places_hit(cast);
    let mut line = fuse(gaps[0]).rev().collect_vec();
    for (gap, next_gap) in gaps.into_iter().tuple_windows() {
        let room = next_gap - gap - SHATTERED.len() - HALFWAY.len();
        line.extend(chain!(
            SHATTERED,
            fuse(room / 2),
            HALFWAY,
            fuse(room.div_ceil(2)).rev()
        ));
    }
    line.extend(chain!(SHATTERED, fuse(2 * LONGEST_FUSE), HALFWAY));
    game(line, vec![cast])
}

/// The fewest runs of three that reach from a gap to the 3s, where the gaps are farthest apart.
const LONGEST_FUSE: usize = 31;

/// One side of a chain, from its gap on: 1s and 2s take turns, in runs of two or three.
fn fuse(marbles: usize) -> impl DoubleEndedIterator<Item = u8> {
    let runs = LONGEST_FUSE.min(marbles / 2);
    (0..runs).flat_map(move |run| repeat_n([1, 2][run % 2], (marbles + run) / runs))
}

/// No two neighbours are equal, and the first cast shatters only the first marble. The other casts
/// reach the edge, on a line that stays full.
fn most_runs() -> Input {
    let line = [1, 2, 3].into_iter().cycle().take(CELLS).collect();
    let to_the_edge = [UP, DOWN, LEFT, RIGHT]
        .map(|dir| [dir, LONGEST_REACH])
        .into_iter()
        .cycle();
    game(line, chain!([[LEFT, 1]], to_the_edge).take(100).collect())
}

/// The places on the line that a cast shatters, from the centre outwards.
fn places_hit([dir, reach]: [usize; 2]) -> Vec<usize> {
    let centre = Pos::new(SIDE / 2, SIDE / 2);
    let hit = Grid::new(SIDE, SIDE, ())
        .ray(centre, Dir::ALL[dir - 1])
        .take(reach)
        .collect_vec();
    spiral(SIDE)
        .positions(|(pos, _)| hit.contains(&pos))
        .collect()
}

fn game(line: Vec<u8>, casts: Vec<[usize; 2]>) -> Input {
    let mut marbles = Grid::new(SIDE, SIDE, 0);
    for ((pos, _), marble) in spiral(SIDE).zip(line) {
        marbles[pos] = marble;
    }
    Input {
        marbles,
        lines: casts,
    }
}

#[cfg(test)]
mod tests {
    use gridkit::rules::Rules;
    use gridkit::testing::Most::{Found, Legal};
    use gridkit::testing::{self, Quantity};

    use super::*;
    use crate::rules::{Board, Event};
    use crate::solve::solve;

    /// What one cast did.
    #[derive(Clone, Default)]
    struct Cast {
        /// The lengths of the runs that exploded in each.
        waves: Vec<Vec<usize>>,
        runs_left: usize,
    }

    fn play(input: &Input) -> Vec<Cast> {
        let mut casts = vec![Cast::default(); input.lines.len()];
        Board::watch(input, |played| {
            let cast = &mut casts[played.round - 1];
            let mut wave = Vec::new();
            for event in played.events {
                match *event {
                    Event::Exploded { run, .. } => wave.push(run.length),
                    Event::PickedUp { runs } => cast.runs_left = runs,
                    _ => {}
                }
            }
            if !wave.is_empty() {
                cast.waves.push(wave);
            }
        });
        casts
    }

    fn most_in_a_cast(input: &Input, measure: fn(&Cast) -> Option<usize>) -> u64 {
        play(input).iter().filter_map(measure).max().unwrap_or(0) as u64
    }

    #[test]
    fn extremes_are_reached() {
        testing::extremes_are_reached::<crate::Solver>(&[
            Quantity {
                name: "the marbles at the start",
                measure: |input| {
                    input
                        .marbles
                        .cells()
                        .iter()
                        .filter(|&&marble| marble > 0)
                        .count() as u64
                },
                most: Legal(49 * 49 - 1),
            },
            Quantity {
                name: "the reach of a cast",
                measure: |input| {
                    input
                        .casts()
                        .map(|cast| cast.reach as u64)
                        .max()
                        .unwrap_or(0)
                },
                most: Legal(24),
            },
            Quantity {
                name: "the casts up to the last that scores",
                measure: |input| {
                    play(input)
                        .iter()
                        .rposition(|cast| !cast.waves.is_empty())
                        .map_or(0, |last| last as u64 + 1)
                },
                most: Legal(100),
            },
            Quantity {
                name: "the waves in one cast",
                measure: |input| most_in_a_cast(input, |cast| Some(cast.waves.len())),
                // `longest_chain` says why.
                most: Legal(597),
            },
            Quantity {
                name: "the runs that explode in one wave",
                measure: |input| {
                    most_in_a_cast(input, |cast| cast.waves.iter().map(Vec::len).max())
                },
                // Each needs a gap to close. A cast makes at most 24, and each run that explodes one.
                most: Legal(24),
            },
            Quantity {
                name: "the marbles that rule 4 makes, before some are dropped",
                measure: |input| most_in_a_cast(input, |cast| Some(2 * cast.runs_left)),
                // A cast shatters at least one marble of a full line.
                most: Legal(2 * 2399),
            },
            Quantity {
                name: "the length of a run",
                measure: |input| {
                    most_in_a_cast(input, |cast| cast.waves.concat().into_iter().max())
                },
                most: Found(27),
            },
            Quantity {
                name: "the marbles that explode in one cast",
                measure: |input| {
                    most_in_a_cast(input, |cast| Some(cast.waves.iter().flatten().sum()))
                },
                most: Found(2388),
            },
            Quantity {
                name: "the score",
                measure: |input| solve(input).score,
                most: Found(5972),
            },
        ]);
    }
}
