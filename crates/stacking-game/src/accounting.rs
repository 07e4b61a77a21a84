//! The test that the events, and so the sentences, say just what each phase does.

use gridkit::{Grid, Pos};

use crate::input::{BLUE, Piece, RED};
use crate::rules::{Event, Game};

#[derive(Debug, PartialEq)]
struct Board {
    colours: Grid<u8>,
    pieces: Vec<Piece>,
    /// Each piece's level in its stack, or none while it is lifted.
    levels: Vec<Option<usize>>,
    group: Vec<usize>,
    /// The moves before this one.
    moves: usize,
    has_ended: bool,
}

fn board(game: &Game) -> Board {
    let level =
        |(index, piece): (usize, &Piece)| game.stacks[piece.at].iter().position(|&it| it == index);
    Board {
        colours: game.colours.clone(),
        pieces: game.pieces.clone(),
        levels: game.pieces.iter().enumerate().map(level).collect(),
        group: game.group.clone(),
        moves: (game.turn - 1) * game.pieces.len() + game.mover,
        has_ended: game.has_ended,
    }
}

impl Board {
    fn piece_on(&self, at: Pos, level: usize) -> Option<usize> {
        (0..self.pieces.len())
            .find(|&it| self.pieces[it].at == at && self.levels[it] == Some(level))
    }

    fn stack(&self, at: Pos) -> Vec<usize> {
        (0..).map_while(|level| self.piece_on(at, level)).collect()
    }
}

fn apply(board: &mut Board, event: &Event) {
    let mover = board.moves % board.pieces.len();
    let piece = board.pieces[mover];
    let ahead = board.colours.step(piece.at, piece.facing);
    let open = ahead.filter(|&at| board.colours[at] != BLUE);
    match *event {
        Event::Bounced { faced } => {
            assert_eq!((piece.facing, open), (faced, None));
            board.pieces[mover].facing = faced.opposite();
        }
        Event::Stayed => assert_eq!(open, None),
        Event::Lifted { from, count, left } => {
            board.group = board.stack(from).split_off(left);
            assert_eq!((board.group[0], board.group.len()), (mover, count));
            board.group.iter().for_each(|&it| board.levels[it] = None);
        }
        Event::Landed { to, count, is_red } => {
            assert_eq!((open, board.group.len()), (Some(to), count));
            assert_eq!(board.colours[to] == RED, is_red);
            let below = board.stack(to).len();
            for (index, it) in board.group.drain(..).enumerate() {
                board.pieces[it].at = to;
                board.levels[it] = Some(below + if is_red { count - 1 - index } else { index });
            }
        }
        Event::Counted { at, height } => {
            assert_eq!((piece.at, board.stack(at).len()), (at, height));
            board.has_ended = height >= 4;
            board.moves += usize::from(!board.has_ended);
        }
    }
}

gridkit::events_account_for_each_change!(crate::Solver, Game, board, apply);
