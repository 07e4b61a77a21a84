//! The test that the events, and so the sentences, say just what each phase does.

use gridkit::{Shape, Turn};

use crate::figures::Figures;
use crate::rules::{Event, Fill, Puzzle};

#[derive(Debug, PartialEq)]
struct Board {
    holes: Vec<Shape>,
    /// `None` for those that have left.
    table: Vec<Option<Shape>>,
    fills: Vec<Option<Fill>>,
    filled_cells: usize,
}

fn board(puzzle: &Puzzle) -> Board {
    let shape = |figures: &Figures, index| Shape::new(figures.cells(index));
    let on_table = |piece: usize| (!puzzle.is_used[piece]).then(|| shape(&puzzle.pieces, piece));
    Board {
        holes: (0..puzzle.holes.len())
            .map(|hole| shape(&puzzle.holes, hole))
            .collect(),
        table: (0..puzzle.pieces.len()).map(on_table).collect(),
        fills: puzzle.fills.clone(),
        filled_cells: puzzle.filled_cells,
    }
}

fn apply(board: &mut Board, event: &Event) {
    match *event {
        Event::Fits { hole, fill } => {
            assert_eq!(hole, board.fills.len());
            let piece = board.table[fill.piece as usize]
                .as_ref()
                .expect("on the table");
            let fits = |turn: &Turn| piece.turned(*turn) == board.holes[hole];
            assert_eq!(Turn::ALL.into_iter().find(fits), Some(fill.turn));
            board.fills.push(Some(fill));
        }
        Event::NothingFits { hole } => {
            assert_eq!(hole, board.fills.len());
            for piece in board.table.iter().flatten() {
                assert_ne!(piece.canonical(), board.holes[hole].canonical());
            }
            board.fills.push(None);
        }
        Event::Placed { hole, piece, cells } => {
            assert_eq!(
                board.fills[hole].map(|fill| fill.piece as usize),
                Some(piece)
            );
            assert_eq!(
                board.table[piece].take().map(|shape| shape.size()),
                Some(cells)
            );
            board.filled_cells += cells;
        }
    }
}

gridkit::events_account_for_each_change!(crate::Solver, Puzzle, board, apply);
