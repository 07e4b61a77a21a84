//! The forest, and beside it the three rows to its north, where each golem starts.

use std::rc::Rc;

use gridkit::cli::replay::{Cell, Key, Line, Panel, Rulers, Style};
use gridkit::lang::either;
use gridkit::{Dir, Grid, Pos, tr};

use super::moment::{Moment, overflowed, spirit_way};
use crate::rules::{EMPTY, Event, Forest, Golem, Place};

const ROWS_NORTH: usize = 3;

pub(super) fn legend() -> &'static [Key] {
    gridkit::legend! {
        Empty "." "an empty cell" "빈칸",
        Solid "3" in 3 "a cell of golem 3" "3번 골렘의 칸",
        Solid "3^" in 3 "its exit" "그 골렘의 출구",
        Focus "*3" as "3" in 3 "the golem of this step" "이번 차례의 골렘",
        Candidate "+^" as "" "a cell that its centre passed, and the way that its exit faced there"
            "골렘의 중앙이 지나간 칸과 그때의 출구 방향",
        Focus "@3" as "3" in 3 "the spirit's way to its lowest row" "정령이 가장 남쪽 행까지 가는 경로",
        Faint "(3)" as "3" in 3 "a golem that the spirit cannot reach, or that an overflow removes"
            "정령이 갈 수 없는 골렘, 또는 숲을 비울 때 사라지는 골렘",
        Alert "!3" as "3" "a golem that sticks out of the forest" "몸이 숲을 벗어난 골렘",
    }
}

/// The forest, and the rows to its north.
pub(super) fn panels(moment: Moment<'_>) -> [Panel<'_>; 2] {
    let scene = Rc::new(Scene::of(moment));
    let height = moment.state.owners.height();
    let north = either(
        "north of the forest (its last row is just above row 1)",
        "숲의 북쪽 바깥 (맨 아래 줄이 1행 바로 위)",
    );
    [
        panel(either("forest", "숲"), &scene, 1, height)
            .line(Line::Path, scene.spirit_way.iter().copied()),
        panel(north, &scene, 1 - ROWS_NORTH as isize, ROWS_NORTH).rulers(Rulers::Columns),
    ]
}

/// So many rows from the statement's `first_row`, with the part of the golem's way that is in them.
fn panel<'a>(
    title: &'static str,
    scene: &Rc<Scene<'a>>,
    first_row: isize,
    height: usize,
) -> Panel<'a> {
    let pos = |place: Place| {
        let row = usize::try_from(place.row - first_row)
            .ok()
            .filter(|&row| row < height)?;
        Some(Pos::new(row, place.col as usize - 1))
    };
    let way = scene.golem_way.iter().filter_map(|&(place, _)| pos(place));
    let shown = Rc::clone(scene);
    let cell = move |at: Pos| {
        shown.cell(Place {
            row: first_row + at.row as isize,
            col: at.col as isize + 1,
        })
    };
    Panel::new(title, height, scene.forest.owners.width(), cell).line(Line::Path, way)
}

/// What both panels show of one moment.
struct Scene<'a> {
    /// At an overflow, it is the forest that was cleared.
    forest: &'a Forest,
    /// Until its spirit sets out.
    golem: Option<Golem>,
    is_overflow: bool,
    /// Each place of its centre, with its exit there. Half-way through a roll it has none.
    golem_way: Vec<(Place, Option<Dir>)>,
    spirit_way: &'a [Pos],
    is_faint: Grid<bool>,
}

impl<'a> Scene<'a> {
    fn of(
        Moment {
            before,
            state,
            events,
            ..
        }: Moment<'a>,
    ) -> Self {
        let (overflowed, spirit_way) = (overflowed(events), spirit_way(events));
        let mut is_faint = state
            .owners
            .map(|_| overflowed.is_some() || !spirit_way.is_empty());
        if let Some(&start) = spirit_way.first() {
            for at in state.explore(start).reached {
                is_faint[at] = false;
            }
        }
        Self {
            forest: if overflowed.is_some() { before } else { state },
            golem: overflowed.or(state.golem).filter(|_| spirit_way.is_empty()),
            is_overflow: overflowed.is_some(),
            golem_way: golem_way(events),
            spirit_way,
            is_faint,
        }
    }

    fn cell(&self, place: Place) -> Cell {
        let in_forest = self.forest.cell(place);
        let golem = self
            .golem
            .filter(|golem| golem.centre.cross().contains(&place));
        let cell = if let Some(golem) = golem {
            let (style, sign) = if self.is_overflow {
                (Style::Alert, '!')
            } else {
                (Style::Focus, '*')
            };
            let number = golem.number;
            let cell = Cell::new(style, format_args!("{sign}{number}"))
                .label(number)
                .group(number);
            with_exit(cell, (place == golem.exit_place()).then_some(golem.exit))
        } else if let Some(at) = in_forest.filter(|&at| self.forest.owners[at] != EMPTY) {
            self.settled_cell(at)
        } else if let Some(&(_, exit)) = self.golem_way.iter().find(|(passed, _)| *passed == place)
        {
            with_exit(Cell::new(Style::Candidate, '+'), exit)
        } else {
            Cell::new(Style::Empty, '.')
        };
        match in_forest {
            Some(_) => cell,
            None => cell.detail(tr!("of the rows outside: {} above the forest's row 1"
                "숲 바깥의 칸: 숲의 1행에서 {}칸 위", 1 - place.row)),
        }
    }

    fn settled_cell(&self, at: Pos) -> Cell {
        let Forest {
            owners, is_exit, ..
        } = self.forest;
        let number = owners[at];
        let cell = if self.spirit_way.contains(&at) {
            Cell::new(Style::Focus, format_args!("@{number}"))
        } else if self.is_faint[at] {
            Cell::new(Style::Faint, format_args!("({number})"))
        } else {
            Cell::new(Style::Solid, number)
        };
        let cell = cell.label(number).group(number);
        if !is_exit[at] {
            return cell.detail(tr!("golem {number}" "{number}번 골렘"));
        }
        let is_towards_centre = |&dir: &Dir| {
            owners
                .step(at, dir)
                .is_some_and(|next| owners[next] == number)
        };
        let exit = Dir::ALL
            .into_iter()
            .find(is_towards_centre)
            .map(Dir::opposite);
        with_exit(cell, exit).detail(tr!("the exit of golem {number}" "{number}번 골렘의 출구"))
    }
}

fn with_exit(cell: Cell, exit: Option<Dir>) -> Cell {
    match exit {
        Some(exit) => cell.heading(exit),
        None => cell,
    }
}

fn golem_way(events: &[Event]) -> Vec<(Place, Option<Dir>)> {
    let mut way = Vec::new();
    for event in events {
        match *event {
            Event::Dropped { from: golem, .. } | Event::Stopped { golem } => {
                way.push((golem.centre, Some(golem.exit)));
            }
            Event::Rolled { from, side, .. } => {
                way.extend([
                    (from.centre, Some(from.exit)),
                    (from.centre.step(side), None),
                ]);
            }
            _ => {}
        }
    }
    way
}
