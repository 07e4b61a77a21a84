//! Sites and walls that are aimed at each rule.
//!
//! Most walls go on well past the last piece that the game takes. A wrong program takes other pieces,
//! and should show a wrong score, and not crash at the end of the wall.

use gridkit::cli::Rng;
use gridkit::{Grid, Pos};
use itertools::Itertools;

use crate::input::{Input, JUDGED_ROUNDS, JUDGED_WALL, KINDS, MAX_ROUNDS, MAX_WALL, SIDE};
use crate::rules::{all_moves, relics_of};
use crate::solve::{solve, try_solve};

const ALL_KINDS: usize = *KINDS.end() as usize;

gridkit::generator! {
    Rounds 1..=MAX_ROUNDS, largest 10 => largest;
    "any" 1..=10, any, "all seven kinds of piece" "1~7번 조각을 무작위로 배치",
    "ties" 2..=10, ties, "many moves share the greatest value" "가치가 가장 큰 회전이 여러 개",
    "chains" 1..=6, chains, "few kinds, so that refills make new relics" "조각 종류가 적어서 연쇄 획득이 잦음",
    "large-relics" 1..=4, large_relics, "a first move of a great value" "첫 회전에서 얻는 조각이 많음",
    "early-end" 2..=10, early_end, "a round in which no move makes a relic" "유물을 얻지 못해 탐사가 일찍 끝남",
    "exact-wall" 1..=10, exact_wall, "the game takes the wall's last piece" "벽면의 조각을 남김없이 씀",
}

fn largest(rng: &mut Rng, rounds: usize) -> Input {
    let work = |input: &Input| {
        let outcome = solve(input);
        (outcome.scores.len(), outcome.pieces_taken())
    };
    rng.best_of(20, |rng| game(rng, rounds, 3), work)
}

fn any(rng: &mut Rng, rounds: usize) -> Input {
    let input = game(rng, rounds, ALL_KINDS);
    with_spare_pieces(rng, input)
}

fn ties(rng: &mut Rng, rounds: usize) -> Input {
    let best_moves = |input: &Input| {
        let values = all_moves(&input.pieces).into_iter().map(|it| it.value);
        values.max_set().len()
    };
    let input = rng.best_of(6, |rng| game(rng, rounds, ALL_KINDS), best_moves);
    with_spare_pieces(rng, input)
}

fn chains(rng: &mut Rng, rounds: usize) -> Input {
    let kinds = rng.within(3..=4);
    let input = game(rng, rounds, kinds);
    with_spare_pieces(rng, input)
}

fn large_relics(rng: &mut Rng, rounds: usize) -> Input {
    let value = |input: &Input| all_moves(&input.pieces).iter().map(|it| it.value).max();
    let input = rng.best_of(6, |rng| game(rng, rounds, 3), value);
    with_spare_pieces(rng, input)
}

/// The first round always scores, so a game of one round cannot end early.
fn early_end(rng: &mut Rng, rounds: usize) -> Input {
    loop {
        let input = game(rng, rounds, ALL_KINDS);
        if rounds == 1 || solve(&input).scores.len() < rounds {
            return with_spare_pieces(rng, input);
        }
    }
}

fn exact_wall(rng: &mut Rng, rounds: usize) -> Input {
    loop {
        let kinds = rng.within(4..=ALL_KINDS);
        let mut input = game(rng, rounds, kinds);
        input.wall.truncate(solve(&input).pieces_taken());
        if input.wall.len() >= *JUDGED_WALL.start() {
            return input;
        }
    }
}

/// A game with the longest wall, and so many `kinds` of piece. If that wall runs out, the next try has
/// one kind more, which shortens the chains.
fn game(rng: &mut Rng, rounds: usize, mut kinds: usize) -> Input {
    let shuffled = rng.shuffled(KINDS);
    loop {
        let in_use = &shuffled[..kinds];
        let input = Input {
            rounds,
            pieces: site_without_relics(rng, in_use),
            wall: (0..longest_wall(rounds))
                .map(|_| *rng.pick(in_use))
                .collect(),
        };
        match try_solve(&input) {
            Ok(outcome) if outcome.scores.is_empty() => {}
            Ok(_) => return input,
            Err(_) => kinds = ALL_KINDS.min(kinds + 1),
        }
    }
}

fn longest_wall(rounds: usize) -> usize {
    if JUDGED_ROUNDS.contains(&rounds) {
        *JUDGED_WALL.end()
    } else {
        MAX_WALL
    }
}

fn site_without_relics(rng: &mut Rng, kinds: &[u8]) -> Grid<u8> {
    let mut pieces = Grid::from_fn(SIDE, SIDE, |_| *rng.pick(kinds));
    while let relics @ [_, ..] = relics_of(&pieces).as_slice() {
        for relic in relics {
            let at: Pos = *rng.pick(&relic.cells);
            pieces[at] = *rng.pick(kinds);
        }
    }
    pieces
}

/// Past what the game takes, the wall gets pieces of all kinds, on which a wrong game's chains soon end.
fn with_spare_pieces(rng: &mut Rng, mut input: Input) -> Input {
    let taken = solve(&input).pieces_taken();
    let length = input.wall.len().min(taken + 30 + 8 * input.rounds);
    input.wall.truncate(taken);
    input.wall.resize_with(length, || rng.number(KINDS));
    input
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use gridkit::rules::Rules;

    use super::*;
    use crate::rules::Site;

    #[test]
    fn the_judged_seeds_choose_each_of_the_27_moves() {
        let mut chosen = HashSet::new();
        for seed in 0..200 {
            let input = GENERATOR.generate(seed, None, None).expect("a kind");
            Site::watch(&input, |played| {
                chosen.extend(played.state.chosen.map(|it| (it.centre, it.angle)));
            });
        }
        assert_eq!(chosen.len(), 27);
    }
}
