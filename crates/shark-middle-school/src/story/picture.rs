//! The grid, with the cells that a phase is about.

use gridkit::cli::replay::{Cell, Key, Line, Moment, Panel, Style};
use gridkit::lang::either;
use gridkit::{Grid, Pos, Rect};
use itertools::Itertools;

use crate::input::{BLACK, EMPTY, RAINBOW};
use crate::rules::{Board, Event};

/// What a cell has to do with a phase.
#[derive(Clone, Copy)]
enum Role {
    Uninvolved,
    InGroup,
    Anchor,
    TiedAnchor,
    Removed,
    Landed,
}

pub(super) fn legend() -> &'static [Key] {
    gridkit::legend! {
        Solid "3" "a block and its colour; 0 is a rainbow block" "블록. 숫자는 색이고, 0은 무지개 블록",
        Focus "3" "a block that is in a group, or has just fallen" "그룹에 든 블록, 또는 방금 떨어진 블록",
        Focus "3*" as "3*" "a group's anchor" "그룹의 기준 블록",
        Alert "3!" as "3!" "the anchor of a group that lost a tie" "크기가 같지만 선택되지 않은 그룹의 기준 블록",
        Faint "x" as "x" "a cell whose block was just removed" "방금 블록이 제거된 칸",
        Wall "#" "a black block" "검은 블록",
        Empty "." "an empty cell" "빈칸",
    }
}

pub(super) fn panel(moment: Moment<'_, Board, Event>) -> Panel<'_> {
    let board = moment.state;
    // The events of a whole round are about cells that have since moved.
    let events = if moment.phase.is_some() {
        moment.events
    } else {
        &[]
    };
    let roles = roles(board, events);
    let mut panel = Panel::of(
        either("blocks", "블록"),
        &board.blocks,
        move |at, &block| cell(block, roles[at]),
    );

    let falls = events.iter().filter_map(|event| match *event {
        Event::Fell { from, to } => Some([from, to]),
        _ => None,
    });
    // The arrows in a column would cover each other, so only its lowest fall has one.
    for path in falls.unique_by(|[from, _]| from.col) {
        panel = panel.line(Line::Path, path);
    }
    if let [Event::Turned] = events {
        let left_column = Rect {
            top_left: Pos::new(0, 0),
            height: board.blocks.height(),
            width: 1,
        };
        panel = panel.border(left_column);
    }
    panel
}

fn roles(board: &Board, events: &[Event]) -> Grid<Role> {
    let mut roles = board.blocks.map(|_| Role::Uninvolved);
    for group in &board.groups {
        for &at in &group.cells {
            roles[at] = Role::InGroup;
        }
        roles[group.anchor] = Role::Anchor;
    }
    for event in events {
        match event {
            Event::LostTie { group, .. } => roles[group.anchor] = Role::TiedAnchor,
            Event::Removed { group, .. } => {
                for &at in &group.cells {
                    roles[at] = Role::Removed;
                }
            }
            Event::Fell { to, .. } => roles[*to] = Role::Landed,
            Event::Found { .. } | Event::Turned => {}
        }
    }
    roles
}

fn cell(block: i8, role: Role) -> Cell {
    let cell = match (role, block) {
        (Role::Removed, _) => Cell::new(Style::Faint, 'x'),
        (_, EMPTY) => Cell::new(Style::Empty, '.'),
        (_, BLACK) => Cell::new(Style::Wall, '#'),
        (Role::Uninvolved, _) => Cell::new(Style::Solid, block),
        (Role::InGroup | Role::Landed, _) => Cell::new(Style::Focus, block),
        (Role::Anchor, _) => Cell::new(Style::Focus, format_args!("{block}*")),
        (Role::TiedAnchor, _) => Cell::new(Style::Alert, format_args!("{block}!")),
    };
    if block > RAINBOW {
        cell.group(block as usize)
    } else {
        cell
    }
}
