//! The board on its spiral, with what a phase did to it.

use std::collections::HashMap;
use std::iter::once;

use gridkit::cli::replay::{Cell, Key, Line, Moment, Panel, Style};
use gridkit::lang::either;

use crate::rules::{Board, EMPTY, Event};

pub(super) fn legend() -> &'static [Key] {
    gridkit::legend! {
        Solid "2" "a marble" "구슬",
        Alert "2x" "a marble that was just shattered: the cell is now empty"
            "방금 파괴된 구슬 (지금은 빈칸)",
        Focus "2*" as "2*" "a marble that has just exploded: the cell is now empty"
            "방금 폭발한 구슬 (지금은 빈칸)",
        Wall "#" "the shark" "상어",
        Empty "0" "an empty cell" "빈칸",
    }
}

pub(super) fn panel<'a>(moment: Moment<'a, Board, Event>) -> Panel<'a> {
    let board = moment.state;
    // The events of a whole cast happened on earlier boards than its last.
    let events = if moment.phase.is_some() {
        moment.events
    } else {
        &[]
    };

    let mut just_emptied = HashMap::new();
    for event in events {
        match *event {
            Event::Shattered { at, marble } => {
                just_emptied.insert(at, Cell::new(Style::Alert, format_args!("{marble}x")));
            }
            Event::Exploded { run, .. } => {
                for &at in &board.line[run.first..run.first + run.length] {
                    let cell = Cell::new(Style::Focus, format_args!("{}*", run.marble));
                    just_emptied.insert(at, cell.group(run.marble.into()));
                }
            }
            _ => {}
        }
    }
    let cell = move |at, &marble: &u8| {
        if at == board.shark {
            Cell::new(Style::Wall, '#')
        } else if let Some(cell) = just_emptied.get(&at) {
            cell.clone()
        } else if marble == EMPTY {
            Cell::new(Style::Empty, EMPTY)
        } else {
            Cell::new(Style::Solid, marble).group(marble.into())
        }
    };

    // A page has a frame for each phase, so the track names only its corners.
    let corners = board.line.windows(3).filter_map(|cells| {
        let is_corner = cells[0].row != cells[2].row && cells[0].col != cells[2].col;
        is_corner.then_some(cells[1])
    });
    let track = [board.shark, board.line[0]]
        .into_iter()
        .chain(corners)
        .chain(once(board.line[board.line.len() - 1]));
    let mut panel =
        Panel::of(either("marbles", "구슬"), &board.marbles, cell).line(Line::Track, track);

    if let Some(&(Event::Shattered { at, .. } | Event::HitEmptyCell { at })) = events.last() {
        panel = panel.line(Line::Path, [board.shark, at]);
    }
    for event in events {
        // The way of the first of the marbles that slide together.
        if let Event::Slid { from, to, .. } = *event {
            panel = panel.line(Line::Path, board.line[to..=from].iter().rev().copied());
        }
    }
    panel
}
