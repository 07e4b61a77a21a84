//! How each phase looks.

use std::rc::Rc;

use gridkit::cli::replay::{Cell, Frame, Holds, Key, Line, Moment, Panel, Rulers, Style};
use gridkit::lang::either;
use gridkit::{Dir, Grid, Pos, Rect, tr};
use itertools::{Itertools, chain};

use super::board::{largest_sharks, swims, turning_cell};
use crate::input::Shark;
use crate::rules::{Event, Sea, Swim, Walls};

/// More paths than this would hide the board.
const MOST_PATHS: usize = 8;
/// Beside a wider sea, the shore would take the room that the sharks need.
const WIDEST_SHORE: usize = 10;

/// What a phase singles out on a cell.
#[derive(Clone, Copy)]
enum Mark {
    Caught(Shark),
    Turned,
    Shared { sharks: usize },
    Ate,
}

pub(super) fn legend() -> &'static [Key] {
    gridkit::legend! {
        Solid "7^" "a shark's size and the way that it faces" "상어의 크기와 방향",
        Faint "7x" "the shark that was just caught" "방금 잡힌 상어",
        Focus "7^" "a shark that has just turned round at a wall" "방금 벽에서 방향을 바꾼 상어",
        Alert "7+" as "7+" "the largest of several sharks on one cell" "한 칸에 모인 상어 중 가장 큰 상어",
        Alert "7^" "a shark that has just eaten others" "방금 다른 상어를 잡아먹은 상어",
        Focus "A" "the angler" "낚시왕",
        Empty "0" "an empty cell" "빈칸",
    }
}

pub(super) fn draw<'a>(moment: Moment<'a, Sea, Event>, frame: Frame<'a>) -> Frame<'a> {
    let Walls { height, width } = moment.state.walls;
    let largest = Rc::new(largest_sharks(moment.state));
    let (followed, marks) = (Rc::clone(&largest), marks(moment));
    let facing = Rc::clone(&largest);
    // At a wall, right programs turn a shark round at once, or with its next move.
    let has_room_both_ways = move |at: Pos, dir: Dir| match dir {
        Dir::Up | Dir::Down => (1..height - 1).contains(&at.row),
        Dir::Left | Dir::Right => (1..width - 1).contains(&at.col),
    };
    let sharks = Panel::new(either("sharks", "상어"), height, width, move |at| {
        cell(largest[at], marks[at])
    });
    let frame = frame
        .panel(with_lines(sharks, moment).notes(either("speeds", "속력"), "."))
        .follow(Holds::Things { nothing: 0 }, move |at| {
            followed[at].map_or(0, |shark| shark.size)
        })
        .follow_facings(move |at| {
            facing[at]
                .map(|shark| shark.facing)
                .filter(|&dir| has_room_both_ways(at, dir))
        })
        .follow_score(moment.state.caught);
    if width <= WIDEST_SHORE {
        frame.panel(shore(moment.state))
    } else {
        frame
    }
}

/// One row, with the angler's column marked.
fn shore(sea: &Sea) -> Panel<'_> {
    Panel::new(either("angler", "낚시왕"), 1, sea.walls.width, |at| {
        if at.col + 1 == sea.columns_visited {
            Cell::new(Style::Focus, "A").detail(either("the angler", "낚시왕"))
        } else {
            Cell::new(Style::Empty, ".")
        }
    })
    .rulers(Rulers::Columns)
}

fn marks(moment: Moment<'_, Sea, Event>) -> Grid<Option<Mark>> {
    let Walls { height, width } = moment.state.walls;
    let mut marks = Grid::new(height, width, None);
    // By the end of a whole round, other sharks may be where these things happened.
    let is_phase = moment.phase.is_some();
    for event in moment.events {
        match *event {
            Event::Caught { shark } if is_phase => marks[shark.at] = Some(Mark::Caught(shark)),
            Event::Swam(swim) if is_phase && swim.turns > 0 => {
                marks[swim.after.at] = Some(Mark::Turned);
            }
            Event::Eaten { shark, .. } => marks[shark.at] = Some(Mark::Ate),
            _ => {}
        }
    }
    let mut counts = Grid::new(height, width, 0);
    for shark in &moment.state.sharks {
        counts[shark.at] += 1;
        if let sharks @ 2.. = counts[shark.at] {
            marks[shark.at] = Some(Mark::Shared { sharks });
        }
    }
    marks
}

fn cell(largest: Option<Shark>, mark: Option<Mark>) -> Cell {
    let Some(shark) = largest else {
        return match mark {
            Some(Mark::Caught(Shark { size, .. })) => {
                Cell::new(Style::Faint, format_args!("{size}x")).group(size as usize)
            }
            _ => Cell::new(Style::Empty, 0),
        };
    };
    let size = shark.size;
    let cell = match mark {
        Some(Mark::Turned) => Cell::new(Style::Focus, size),
        Some(Mark::Shared { sharks }) => Cell::new(Style::Alert, format_args!("{size}+"))
            .detail(tr!("the largest of {sharks} sharks on this cell"
                "이 칸에 모인 상어 {sharks}마리 중 가장 큰 상어")),
        Some(Mark::Ate) => Cell::new(Style::Alert, size).detail(either(
            "a shark that has just eaten others",
            "방금 다른 상어를 잡아먹은 상어",
        )),
        Some(Mark::Caught(_)) | None => Cell::new(Style::Solid, size),
    };
    cell.heading(shark.facing)
        .note(shark.speed)
        .group(size as usize)
}

/// Adds the edge of the angler's column, and the sharks' paths.
fn with_lines<'a>(mut panel: Panel<'a>, moment: Moment<'_, Sea, Event>) -> Panel<'a> {
    let sea = moment.state;
    if let Some(col) = sea.columns_visited.checked_sub(1) {
        panel = panel.border(Rect {
            top_left: Pos::new(0, col),
            height: sea.walls.height,
            width: 1,
        });
    }
    if moment.phase == Some("swim") {
        let moves = swims(moment.events).filter(|swim| swim.before.speed > 0);
        for swim in moves.take(MOST_PATHS) {
            panel = panel.line(Line::Path, path(sea.walls, swim));
        }
    }
    panel
}

/// Whole laps between the second turn and the last would only cover the same line again.
fn path(walls: Walls, swim: &Swim) -> impl Iterator<Item = Pos> {
    let drawn_turns = swim.turns.min(2 + swim.turns % 2);
    let turning_cells = (1..=drawn_turns).map(move |turn| turning_cell(walls, swim, turn));
    chain!([swim.before.at], turning_cells, [swim.after.at]).dedup()
}
