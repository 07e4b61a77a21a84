//! The test that the events, and so the sentences, say just what each phase does.

use std::collections::VecDeque;

use gridkit::Pos;
use itertools::Itertools;

use crate::rules::{Board, EMPTY, Event};

#[derive(Debug, PartialEq)]
struct Line {
    cells: Vec<Pos>,
    marbles: Vec<u8>,
    score: u64,
    /// The length and the marble of each run that is picked up, and not yet transformed or dropped.
    in_hand: VecDeque<(usize, u8)>,
}

fn line(board: &Board) -> Line {
    Line {
        cells: board.line.to_vec(),
        marbles: board.line.iter().map(|&at| board.marbles[at]).collect(),
        score: board.score,
        in_hand: VecDeque::new(),
    }
}

fn apply(
    Line {
        cells,
        marbles,
        score,
        in_hand,
    }: &mut Line,
    event: &Event,
) {
    let place_of = |at| {
        cells
            .iter()
            .position(|&cell| cell == at)
            .expect("a cell of the line")
    };
    let are_empty = |marbles: &[u8]| marbles.iter().all(|&marble| marble == EMPTY);
    match *event {
        Event::Shattered { at, marble } => {
            assert_ne!(marble, EMPTY);
            assert_eq!(marbles[place_of(at)], marble);
            marbles[place_of(at)] = EMPTY;
        }
        Event::HitEmptyCell { at } => assert_eq!(marbles[place_of(at)], EMPTY),
        Event::Slid { from, to, count } => {
            assert!(are_empty(&marbles[to..from]));
            assert!(!marbles[from..from + count].contains(&EMPTY));
            marbles[to..from + count].rotate_left(from - to);
        }
        Event::Exploded { run, is_last } => {
            let end = run.first + run.length;
            assert_eq!(marbles[run.first..end], vec![run.marble; run.length]);
            assert_eq!(are_empty(&marbles[end..]), is_last);
            for marble in &mut marbles[run.first..end] {
                *score += u64::from(*marble);
                *marble = EMPTY;
            }
        }
        Event::PickedUp { runs } => {
            let on_the_line = marbles.iter().copied().filter(|&marble| marble != EMPTY);
            in_hand.extend(on_the_line.dedup_with_count());
            assert_eq!(in_hand.len(), runs);
            marbles.fill(EMPTY);
        }
        Event::Transformed { run, to } => {
            assert_eq!(in_hand.pop_front(), Some((run.length, run.marble)));
            marbles[to] = run.length as u8;
            marbles[to + 1] = run.marble;
        }
        Event::Dropped { runs } => {
            assert!(!marbles.contains(&EMPTY));
            assert_eq!(in_hand.len(), runs);
            in_hand.clear();
        }
    }
}

gridkit::events_account_for_each_change!(crate::Solver, Board, line, apply);
