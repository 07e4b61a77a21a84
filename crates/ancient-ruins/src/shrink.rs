//! Smaller failing inputs. The site cannot be cut, and lower kinds are no simpler. What makes a game
//! easy to follow is few rounds, and few pieces collected in them.

use gridkit::cli::{Rng, Shrinker};
use itertools::iproduct;

use crate::input::{Input, KINDS, SIDE};
use crate::solve::{solve, try_solve};

/// A wall is cut to so many pieces more than the game takes, and no shorter. Otherwise a wrong
/// program might read past its end, and what it prints then says nothing about the bug.
const SPARE_PIECES: usize = 12;
const REDRAWN_PIECES: usize = 80;
const NEW_WALLS: usize = 10;
const NEW_WALL_LENGTH: usize = 50;

pub(crate) const SHRINKER: Shrinker<Input> = Shrinker { weight, variations };

fn weight(input: &Input) -> Vec<usize> {
    let taken = solve(input).pieces_taken();
    vec![SIDE, input.rounds, taken, input.wall.len()]
}

fn variations(input: &Input, rng: &mut Rng) -> Vec<Input> {
    let outcome = solve(input);
    let (played, taken) = (outcome.scores.len(), outcome.pieces_taken());
    let mut variations = Vec::new();
    for rounds in 1..input.rounds {
        let skips = 0..played.min(input.rounds - rounds + 1);
        variations.extend(skips.map(|skipped| stretch(input, skipped, rounds)));
    }
    for (rounds, skipped) in iproduct!(1..input.rounds.min(3), 0..played) {
        let part = stretch(input, skipped, 1);
        variations.extend((0..NEW_WALLS).map(|_| with_a_new_wall(&part, rounds, rng)));
    }
    for spare in [SPARE_PIECES, 2 * SPARE_PIECES] {
        let mut cut = input.clone();
        cut.wall.truncate(taken + spare);
        variations.push(cut);
    }
    variations.extend((0..REDRAWN_PIECES).map(|_| with_a_piece_redrawn(input, taken, rng)));
    variations.retain(|input| try_solve(input).is_ok());
    variations
}

/// So many `rounds` of the same game, from where it stands after the `skipped` ones.
fn stretch(input: &Input, skipped: usize, rounds: usize) -> Input {
    let so_far = solve(&Input {
        rounds: skipped,
        ..input.clone()
    });
    // The pieces already taken go to the back, where the game does not reach, so that M stays legal.
    let mut wall = input.wall.clone();
    wall.rotate_left(so_far.pieces_taken());
    Input {
        rounds,
        pieces: so_far.pieces,
        wall,
    }
}

/// A wrong move often scores as much as the right one. Another wall may show the difference sooner.
fn with_a_new_wall(input: &Input, rounds: usize, rng: &mut Rng) -> Input {
    Input {
        rounds,
        pieces: input.pieces.clone(),
        wall: (0..NEW_WALL_LENGTH).map(|_| rng.number(KINDS)).collect(),
    }
}

/// One piece changes, on the site or among those `taken` from the wall.
fn with_a_piece_redrawn(input: &Input, taken: usize, rng: &mut Rng) -> Input {
    let mut input = input.clone();
    let pieces = if taken > 0 && rng.percent(50) {
        &mut input.wall[..taken]
    } else {
        input.pieces.cells_mut()
    };
    pieces[rng.below(pieces.len())] = rng.number(KINDS);
    input
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::GENERATOR;

    #[test]
    fn a_stretch_has_the_scores_of_its_rounds() {
        let input = GENERATOR.generate(0, Some(10), Some("largest"));
        let input = input.expect("a size and a kind");
        let scores = solve(&input).scores;
        for skipped in 0..=8 {
            let expected = &scores[skipped..skipped + 2];
            assert_eq!(solve(&stretch(&input, skipped, 2)).scores, expected);
        }
    }
}
