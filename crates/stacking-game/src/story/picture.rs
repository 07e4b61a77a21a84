//! How the board looks: each cell's colour, and its pieces from the bottom up.

use gridkit::cli::replay::{Cell, Frame, Holds, Key, Line, Moment, Panel, Style};
use gridkit::lang::either;
use gridkit::{Dir, Pos};

use crate::input::{BLUE, RED};
use crate::rules::{ENDING_HEIGHT, Event, Game};

/// The groups whose colours are nearest to red and to blue, both on a page and on a terminal.
const RED_GROUP: usize = 23;
const BLUE_GROUP: usize = 9;

/// In the order of [`Dir::ALL`].
const TEXT_ARROWS: [char; 4] = ['^', 'v', '<', '>'];
const PAGE_ARROWS: [char; 4] = ['↑', '↓', '←', '→'];

pub(super) fn legend() -> &'static [Key] {
    gridkit::legend! {
        Solid "1>3<" as "1→3←" "a cell's pieces from the bottom up, each with its direction" "한 칸에 쌓인 말의 번호와 방향. 왼쪽이 맨 아래",
        Focus "(2>)" as "(2→)" "the cell of the piece that moves; lifted pieces are in brackets" "차례가 된 말이 있는 칸. 괄호 안은 들어 올린 말",
        Alert "1>3<" as "4+" "four or more pieces, which end the game" "말이 4개 이상 쌓여 게임이 끝난 칸",
        Faint "R" in RED_GROUP "a red cell; any pieces follow the letter" "빨간색 칸. 말이 있으면 글자 뒤에 표시",
        Faint "B" in BLUE_GROUP "a blue cell" "파란색 칸",
        Empty "." "an empty white cell" "말이 없는 흰색 칸",
    }
}

/// A wrong order in a stack of three always shows in its two lowest pieces, so those are followed.
pub(super) fn draw<'a>(moment: Moment<'a, Game, Event>, frame: Frame<'a>) -> Frame<'a> {
    let (game, mover) = (moment.state, moment.before.mover);
    let (from, to) = (moment.before.pieces[mover].at, game.pieces[mover].at);
    let mut panel = Panel::of(either("board", "체스판"), &game.colours, move |at, _| {
        cell(game, at, moment.round > 0 && at == to)
    });
    if from != to {
        panel = panel.line(Line::Path, [from, to]);
    }
    let number_on = move |at: Pos, level: usize| {
        let piece = game.stacks[at].get(level);
        piece.map_or(0, |&index| index as u32 + 1)
    };
    frame
        .panel(panel)
        .follow(Holds::Labels, move |at| number_on(at, 0))
        .follow(Holds::Labels, move |at| number_on(at, 1))
        .follow(Holds::Counts, |at| game.stacks[at].len() as u32)
        .follow_facings(|at| bottom_facing(game, at))
}

fn bottom_facing(game: &Game, at: Pos) -> Option<Dir> {
    let bottom = game.stacks[at].first();
    bottom.map(|&index| game.pieces[index].facing)
}

fn cell(game: &Game, at: Pos, has_mover: bool) -> Cell {
    let stack = &game.stacks[at];
    let (letter, group) = match game.colours[at] {
        RED => ("R", Some(RED_GROUP)),
        BLUE => ("B", Some(BLUE_GROUP)),
        _ => ("", None),
    };
    let cell = if has_mover || !stack.is_empty() {
        let style = match has_mover {
            true if stack.len() >= ENDING_HEIGHT => Style::Alert,
            true => Style::Focus,
            false => Style::Solid,
        };
        let lifted = if has_mover { &game.group[..] } else { &[] };
        let text = |arrows| match lifted {
            [] => format!("{letter}{}", listed(game, stack, arrows)),
            _ => format!(
                "{letter}{}({})",
                listed(game, stack, arrows),
                listed(game, lifted, arrows)
            ),
        };
        Cell::new(style, text(TEXT_ARROWS)).label(text(PAGE_ARROWS))
    } else if group.is_some() {
        Cell::new(Style::Faint, letter)
    } else {
        Cell::new(Style::Empty, ".")
    };
    group.into_iter().fold(cell, Cell::group)
}

fn listed(game: &Game, pieces: &[usize], arrows: [char; 4]) -> String {
    let shown = |&index: &usize| {
        let arrow = arrows[game.pieces[index].facing as usize];
        format!("{}{arrow}", index + 1)
    };
    pieces.iter().map(shown).collect()
}
