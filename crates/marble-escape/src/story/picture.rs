//! The board, in the input's own characters.

use gridkit::Pos;
use gridkit::cli::replay::{Cell, Key, Line, Moment, Panel, Style};
use gridkit::lang::either;

use crate::input::Marbles;
use crate::rules::{Event, Game};

/// The groups whose colours come nearest to the marbles', both on a page and in a terminal.
const RED: usize = 23;
const BLUE: usize = 9;

pub(super) fn legend() -> &'static [Key] {
    gridkit::legend! {
        Empty "." "an open cell" "빈칸",
        Wall "#" "a wall" "벽",
        Faint "O" "the hole" "구멍",
        Solid "R" in RED "the red marble" "빨간 구슬",
        Solid "B" in BLUE "the blue marble" "파란 구슬",
        Focus "O" in RED "red has dropped alone" "빨간 구슬만 빠진 구멍",
        Alert "O" "blue has dropped" "파란 구슬이 빠진 구멍",
        Candidate "." "a cell on which red can rest" "빨간 구슬이 멈출 수 있는 칸",
    }
}

pub(super) fn panel(moment: Moment<'_, Game, Event>) -> Panel<'_> {
    let game = moment.state;
    let mut panel = Panel::of(either("board", "보드"), &game.board.walls, |at, _| {
        cell(game, at)
    });
    for event in moment.events {
        if let Event::Rolled { from, to, .. } = *event
            && from != to
        {
            panel = panel.line(Line::Path, [from, to]);
        }
    }
    panel
}

fn cell(game: &Game, at: Pos) -> Cell {
    let Marbles { red, blue } = game.marbles;
    match at == game.board.hole {
        true if at == blue => Cell::new(Style::Alert, 'O'),
        true if at == red => Cell::new(Style::Focus, 'O').group(RED),
        true => Cell::new(Style::Faint, 'O'),
        false if at == red => Cell::new(Style::Solid, 'R').group(RED),
        false if at == blue => Cell::new(Style::Solid, 'B').group(BLUE),
        false if game.board.walls[at] => Cell::new(Style::Wall, '#'),
        false => Cell::new(Style::Empty, '.'),
    }
}
