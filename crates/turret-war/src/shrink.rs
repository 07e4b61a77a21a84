//! Smaller inputs. The format's own do not know that a game can be joined late, that the grid has no
//! real edge, or which games are disputed.

use gridkit::cli::{Format, Shrinker};
use gridkit::{Cut, Grid};
use itertools::{Itertools, chain};

use crate::disputed::ended_before_dispute;
use crate::input::{Input, MAX_JUDGED_POWER, MIN_JUDGED_SIDE};
use crate::solve::solve;

pub(crate) const SHRINKER: Shrinker<Input> = Shrinker {
    weight: Input::SHRINKER.weight,
    variations: |input, rng| {
        let all = chain!(
            shorter_games(input),
            without_a_line(input),
            (Input::SHRINKER.variations)(input, rng),
            with_less_power(input),
        );
        all.map(ended_before_dispute).collect()
    },
};

/// Only its first rounds, or only its last, from the board that the others left.
fn shorter_games(input: &Input) -> Vec<Input> {
    let played = solve(input).rounds_played;
    let first = |rounds| Input {
        rounds,
        ..input.clone()
    };
    let last = |rounds| Input {
        power: solve(&first(played - rounds)).power,
        rounds,
    };
    let lengths = chain!(1..=8, [played / 4, played / 2, played - played / 4, played]);
    let lengths = lengths.filter(|rounds| (1..=played).contains(rounds));
    let games = lengths
        .sorted()
        .dedup()
        .flat_map(|rounds| [first(rounds), last(rounds)]);
    let is_judged = |game: &Input| {
        game.power
            .cells()
            .iter()
            .all(|&power| power <= MAX_JUDGED_POWER)
    };
    games.filter(is_judged).collect()
}

/// Without one row or one column, wherever it lies.
fn without_a_line(input: &Input) -> Vec<Input> {
    let lines = |count: usize| {
        (0..count)
            .filter(move |_| count > MIN_JUDGED_SIDE)
            .map(|at| at..at + 1)
    };
    let rows = lines(input.power.height()).map(Cut::rows);
    let cols = lines(input.power.width()).map(Cut::cols);
    let grids = chain!(rows, cols).map(|cut| input.power.without(&cut));
    with_powers(input, grids)
}

/// With all turrets of one power lowered alike, so that they still tie.
fn with_less_power(input: &Input) -> Vec<Input> {
    let powers = input
        .power
        .cells()
        .iter()
        .copied()
        .filter(|&power| power > 1);
    let changes =
        powers.sorted().rev().dedup().take(8).flat_map(|old| {
            [old / 10, old / 2, old - old / 4, old - 1].map(|new| (old, new.max(1)))
        });
    let lowered = |(old, new)| {
        input
            .power
            .map(|&power| if power == old { new } else { power })
    };
    with_powers(input, changes.map(lowered))
}

/// The same game on each of the `grids` in which a turret stands.
fn with_powers(input: &Input, grids: impl Iterator<Item = Grid<i32>>) -> Vec<Input> {
    let rounds = input.rounds;
    let grids = grids.filter(|grid| grid.cells().iter().any(|&power| power > 0));
    grids.map(|power| Input { power, rounds }).collect()
}
