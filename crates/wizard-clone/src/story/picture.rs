//! The three panels: the fish with the shark, the copies, and the smells.

use gridkit::cli::replay::{Cell, Key, Line, Moment, Panel, Style};
use gridkit::lang::either;
use gridkit::{Pos, tr};
use itertools::{Itertools, chain};

use super::words;
use crate::input::SIDE;
use crate::rules::{Event, School, Sea, count_on};

/// More arrows than this would hide the board.
const MOST_ARROWS: usize = 10;

const SHARK_COLOUR: usize = 0;
const FISH_COLOUR: usize = 1;
const SMELL_COLOUR: usize = 2;

pub(super) fn legend() -> &'static [Key] {
    gridkit::legend! {
        Solid "7" "a number of fish, or of copies" "물고기나 복제된 물고기의 수",
        Focus "7*" "the shark's cell, and the fish on it" "상어가 있는 칸과 그 칸의 물고기 수",
        Empty "0" "nothing" "아무것도 없는 칸",
        Wall "0" "no fish, and a smell keeps them out" "물고기는 없고 냄새만 있는 칸",
        Alert "7" "fish that cannot move" "움직일 수 없는 물고기",
        Faint "~2" as "~2" "a smell, and the rounds that it has left" "냄새가 있는 칸과 남은 턴 수",
    }
}

pub(super) fn fish<'a>(moment: Moment<'a, Sea, Event>) -> Panel<'a> {
    let sea = moment.state;
    let cell = |at| {
        let count = count_on(at, &sea.fish);
        let cell = if at == sea.shark {
            Cell::new(Style::Focus, format_args!("{count}*"))
                .label(count)
                .group(SHARK_COLOUR)
        } else if count == 0 && sea.smells[at] > 0 {
            Cell::new(Style::Wall, 0)
        } else {
            counted(count)
        };
        with_directions(cell, at, &sea.fish)
    };
    let mut panel = Panel::new(either("fish", "물고기"), SIDE, SIDE, cell)
        .notes(either("their directions", "물고기의 방향"), ".");
    for path in paths(moment) {
        panel = panel.line(Line::Path, path);
    }
    panel
}

pub(super) fn copies(sea: &Sea) -> Panel<'_> {
    let cell = |at| with_directions(counted(count_on(at, &sea.copies)), at, &sea.copies);
    Panel::new(either("copies", "복제된 물고기"), SIDE, SIDE, cell)
        .notes(either("copies' directions", "복제된 물고기의 방향"), ".")
}

pub(super) fn smells(sea: &Sea) -> Panel<'_> {
    let cell = |_, &rounds_left: &u32| match rounds_left {
        0 => Cell::new(Style::Empty, 0),
        _ => Cell::new(Style::Faint, format_args!("~{rounds_left}"))
            .group(SMELL_COLOUR)
            .detail(tr!("a smell; rounds left: {rounds_left}" "냄새, 남은 턴 {rounds_left}")),
    };
    Panel::of(
        either("rounds of smell left", "냄새 남은 턴"),
        &sea.smells,
        cell,
    )
}

fn counted(count: u128) -> Cell {
    match count {
        0 => Cell::new(Style::Empty, 0),
        _ => Cell::new(Style::Solid, count).group(FISH_COLOUR),
    }
}

/// A cell has room for one heading, but its fish may face eight ways. So they are its note.
fn with_directions(cell: Cell, at: Pos, schools: &[School]) -> Cell {
    let here = schools.iter().filter(|school| school.at == at);
    let arrows: String = here.map(|school| words::arrow(school.facing)).collect();
    cell.note(arrows).detail(words::fish_on(at, schools))
}

/// The shark's walk if this moment has one, or else the fish's moves if they are few.
fn paths(moment: Moment<Sea, Event>) -> Vec<Vec<Pos>> {
    let mut moves = Vec::new();
    for event in moment.events {
        match *event {
            Event::Walked { from, walk, .. } => return vec![chain([from], walk.cells).collect()],
            Event::Swam { school, to, .. } => moves.push(vec![school.at, to]),
            _ => {}
        }
    }
    let moves = moves.into_iter().unique().collect_vec();
    if moves.len() <= MOST_ARROWS {
        moves
    } else {
        Vec::new()
    }
}
