//! Smaller games. Cells move with a cut board, and numbers close up when a Santa is dropped. The
//! lines that are left always keep their order, since that order may be what a program fails on.

use gridkit::Pos;
use gridkit::cli::Shrinker;
use itertools::{Itertools, chain, iproduct};

use crate::input::{Input, Listed};
use crate::solve::solve;

const LEAST_SIDE: usize = 3;

pub(crate) const SHRINKER: Shrinker<Input> = Shrinker {
    weight: |input| {
        let spread = input
            .santas
            .iter()
            .map(|listed| listed.at.manhattan(input.rudolph));
        vec![
            input.side,
            input.santas.len(),
            input.rounds,
            input.rudolph_force + input.santa_force,
            spread.sum(),
        ]
    },
    variations: |input, _| {
        chain!(
            fewer_rounds(input),
            later_starts(input),
            smaller_boards(input),
            fewer_santas(input),
            weaker_forces(input),
            nearer_santas(input),
        )
        .filter(|other| !other.santas.is_empty())
        .collect()
    },
};

/// Some numbers from `least` that are below `own`, the smallest first.
fn below(own: usize, least: usize) -> impl Iterator<Item = usize> + Clone {
    let numbers = [
        least,
        least + 1,
        least + 2,
        own / 4,
        own / 2,
        own * 3 / 4,
        own.saturating_sub(1),
    ];
    numbers
        .into_iter()
        .filter(move |number| (least..own).contains(number))
        .sorted()
        .dedup()
}

fn fewer_rounds(input: &Input) -> impl Iterator<Item = Input> {
    let played = solve(input).rounds_played;
    chain!(below(played, 1), [played]).map(|rounds| input.stopped_after(rounds))
}

/// The game from where everybody stands after some rounds. A stun spans two rounds, so a few must stay.
fn later_starts(input: &Input) -> impl Iterator<Item = Input> {
    let played = solve(input).rounds_played;
    below(played, 1).map(move |rounds| {
        let then = solve(&input.stopped_after(played - rounds));
        Input {
            rounds,
            rudolph: then.rudolph,
            ..with_cells(input, |listed| then.cells[listed.number - 1])
        }
    })
}

/// Squares that hold Rudolph, with the Santas who stand in them.
fn smaller_boards(input: &Input) -> impl Iterator<Item = Input> {
    below(input.side, LEAST_SIDE).flat_map(move |side| {
        let starts = |own: usize| {
            let (first, last) = (own.saturating_sub(side - 1), own.min(input.side - side));
            [first.midpoint(last), first, last].into_iter().unique()
        };
        let corners = iproduct!(starts(input.rudolph.row), starts(input.rudolph.col));
        corners.map(move |(top, left)| {
            let inside = |at: usize, first| at.checked_sub(first).filter(|&at| at < side);
            let moved = |at: Pos| Some(Pos::new(inside(at.row, top)?, inside(at.col, left)?));
            Input {
                side,
                rudolph_force: input.rudolph_force.min(side),
                santa_force: input.santa_force.min(side),
                rudolph: moved(input.rudolph).expect("a square that holds Rudolph"),
                ..with_cells(input, |listed| moved(listed.at))
            }
        })
    })
}

/// Only the nearest Santas, or all but one.
fn fewer_santas(input: &Input) -> impl Iterator<Item = Input> {
    let farness = |listed: &Listed| (listed.at.manhattan(input.rudolph), listed.number);
    let by_farness = input.santas.iter().map(farness).sorted().collect_vec();
    let nearest = below(input.santas.len(), 1).map(move |count| {
        with_cells(input, |listed| {
            (farness(listed) < by_farness[count]).then_some(listed.at)
        })
    });
    let all_but_one = input
        .santas
        .iter()
        .map(|dropped| with_cells(input, |listed| (listed != dropped).then_some(listed.at)));
    chain!(nearest, all_but_one)
}

fn weaker_forces(input: &Input) -> impl Iterator<Item = Input> {
    chain!(
        below(input.rudolph_force, 1).map(|rudolph_force| Input {
            rudolph_force,
            ..input.clone()
        }),
        below(input.santa_force, 1).map(|santa_force| Input {
            santa_force,
            ..input.clone()
        }),
    )
}

/// One Santa a step nearer to Rudolph, so that a later cut of the board may keep him.
fn nearer_santas(input: &Input) -> impl Iterator<Item = Input> {
    let Pos { row, col } = input.rudolph;
    let towards = |at: usize, goal: usize| goal.clamp(at.saturating_sub(1), at + 1);
    let is_free = |at| at != input.rudolph && input.santas.iter().all(|other| other.at != at);
    input.santas.iter().flat_map(move |mover| {
        let at = mover.at;
        let steps = [
            Pos::new(towards(at.row, row), at.col),
            Pos::new(at.row, towards(at.col, col)),
        ];
        steps
            .into_iter()
            .filter(move |&to| is_free(to))
            .map(move |to| {
                with_cells(input, |listed| {
                    Some(if listed == mover { to } else { listed.at })
                })
            })
    })
}

/// Gives each Santa a new `cell`, or drops him. The others keep the order of their lines, and of
/// their numbers.
fn with_cells(input: &Input, cell: impl Fn(&Listed) -> Option<Pos>) -> Input {
    let kept = input
        .santas
        .iter()
        .filter_map(|listed| Some((listed.number, cell(listed)?)))
        .collect_vec();
    let renumbered = kept.iter().map(|&(own, at)| Listed {
        number: kept.iter().filter(|&&(other, _)| other <= own).count(),
        at,
    });
    Input {
        santas: renumbered.collect(),
        ..input.clone()
    }
}

#[cfg(test)]
mod tests {
    use gridkit::cli::Rng;

    use super::*;

    #[test]
    fn a_dropped_santa_leaves_the_other_lines_in_their_order() {
        let input: Input = "5 3 4 1 2\n3 3\n3 1 1\n1 1 5\n4 5 1\n2 5 5\n"
            .parse()
            .expect("an input");
        let without_two = with_cells(&input, |listed| (listed.number != 2).then_some(listed.at));
        assert_eq!(
            without_two.to_string(),
            "5 3 3 1 2\n3 3\n2 1 1\n1 1 5\n3 5 1\n"
        );
    }

    #[test]
    fn no_variation_reorders_a_falling_list() {
        let text = "7 9 5 2 3\n4 4\n5 1 1\n4 4 6\n3 7 2\n2 4 5\n1 2 6\n";
        let variations = (SHRINKER.variations)(&text.parse().expect("an input"), &mut Rng::new(0));
        assert!(variations.len() > 30);
        for Input { santas, .. } in variations {
            let numbers = santas.iter().map(|listed| listed.number).collect_vec();
            assert_eq!(numbers, (1..=santas.len()).rev().collect_vec());
        }
    }
}
