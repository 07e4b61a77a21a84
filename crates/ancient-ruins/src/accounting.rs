//! The test that the events, and so the sentences, say just what each phase does.

use std::cmp::Reverse;

use gridkit::{Grid, Pos};
use itertools::Itertools;

use crate::rules::{EMPTY, Event, Move, Relic, Site, block_around};

#[derive(Debug, PartialEq)]
struct Board {
    pieces: Grid<u8>,
    wall: Vec<u8>,
    taken: usize,
    chosen: Option<Move>,
    links: Vec<usize>,
    has_ended_early: bool,
    scores: Vec<usize>,
}

fn board(site: &Site) -> Board {
    Board {
        pieces: site.pieces.clone(),
        wall: site.wall.to_vec(),
        taken: site.taken,
        chosen: site.chosen,
        links: site.links.clone(),
        has_ended_early: site.has_ended_early,
        scores: site.scores.clone(),
    }
}

fn apply(board: &mut Board, event: &Event) {
    match *event {
        Event::Chose { chosen, ref among } => {
            assert!(among.len() == 27 && among.contains(&chosen));
            assert!(among.iter().all(|other| other.value <= chosen.value));
            board.chosen = Some(chosen);
        }
        Event::FoundNoMove { ref among } => {
            assert_eq!(among.iter().map(|it| it.value).collect_vec(), [0; 27]);
            board.has_ended_early = true;
        }
        Event::Turned(chosen) => {
            assert_eq!(board.chosen, Some(chosen));
            let block = block_around(chosen.centre);
            let turned = board.pieces.cropped(block).turned(chosen.angle);
            for (at, &kind) in block.positions().zip(turned.cells()) {
                board.pieces[at] = kind;
            }
        }
        Event::Collected { ref relics, link } => {
            let worth = relics.iter().map(|it| remove(&mut board.pieces, it)).sum();
            board.links.push(worth);
            assert_eq!(board.links.len(), link);
            assert_eq!(board.chosen.map(|it| it.value), Some(board.links[0]));
        }
        Event::FoundNoRelic => {
            for &kind in board.pieces.cells() {
                let groups = board.pieces.regions(|&other| other == kind);
                assert!(groups.iter().all(|group| group.size() < 3));
            }
        }
        Event::Filled { at, kind, number } => {
            let holes = board.pieces.find_all(|&kind| kind == EMPTY);
            let first = holes.min_by_key(|&Pos { row, col }| (col, Reverse(row)));
            assert_eq!(first, Some(at));
            assert_eq!((board.taken + 1, board.wall[board.taken]), (number, kind));
            board.pieces[at] = kind;
            board.taken = number;
        }
        Event::Printed { score } => {
            assert_eq!(board.links.drain(..).sum::<usize>(), score);
            board.scores.push(score);
            board.chosen = None;
        }
    }
}

/// Gives its worth. It must be a whole group of its kind.
fn remove(pieces: &mut Grid<u8>, Relic { kind, cells }: &Relic) -> usize {
    let groups = pieces.regions(|other| other == kind);
    let is_whole = groups.iter().any(|it| it.cells().collect_vec() == *cells);
    assert!(is_whole && cells.len() >= 3);
    cells.iter().for_each(|&at| pieces[at] = EMPTY);
    cells.len()
}

gridkit::events_account_for_each_change!(crate::Solver, Site, board, apply);
