//! The maze with its arrows and its square. Every phase has a second panel to compare it with, so that
//! the maze keeps its place on a page.

use gridkit::cli::replay::{Cell, Key, Line, Panel, Style};
use gridkit::lang::either;
use gridkit::{Pos, Rect, tr};
use itertools::{Itertools, chain};

use super::moment::{Moment, numbers_on, square_of};
use crate::rules::{Event, Maze};

const RUNNER_COLOUR: usize = 0;
const EXIT_COLOUR: usize = 1;

pub(super) fn legend() -> &'static [Key] {
    gridkit::legend! {
        Empty "0" "an empty cell" "빈칸",
        Wall "7" as "7" "a wall, and its strength" "벽. 숫자는 내구도",
        Solid "R3" as "R3" in RUNNER_COLOUR "runner 3" "3번 참가자",
        Solid "Rx2" as "R×2" in RUNNER_COLOUR "2 runners on one cell" "한 칸에 있는 참가자 2명",
        Focus "E" as "E" in EXIT_COLOUR "the exit; E+1 has 1 runner on it" "출구. E+1 표시는 참가자 1명이 도착한 출구",
        Alert "R3" as "R3" "a runner that cannot step" "움직이지 못한 참가자",
        Candidate "0" "a wall that has just worn away" "방금 벽이 사라진 칸",
    }
}

pub(super) fn panels(moment: Moment<'_>) -> impl Iterator<Item = Panel<'_>> {
    chain(
        [whole_maze(moment)],
        moment.phase.map(|_| comparison(moment)),
    )
}

fn whole_maze(moment: Moment<'_>) -> Panel<'_> {
    let maze = moment.state;
    let mut panel = Panel::of(either("maze", "미로"), &maze.walls, |at, _| {
        cell(at, maze)
    });
    if let Some(square) = square_of(moment) {
        panel = panel.border(square);
    }
    for arrow in arrows(moment) {
        panel = panel.line(Line::Path, arrow);
    }
    panel
}

/// The steps or the rides of one phase. Over a whole round, the turn would leave the steps' arrows behind.
fn arrows(Moment { phase, events, .. }: Moment) -> Vec<[Pos; 2]> {
    let arrow = |event: &Event| match *event {
        Event::Stepped { runner, to, .. } | Event::RunnerCarried { runner, to } => {
            Some([runner.at, to])
        }
        Event::ExitCarried { from, to } => Some([from, to]),
        _ => None,
    };
    let arrows = events.iter().filter(|_| phase.is_some()).filter_map(arrow);
    arrows.filter(|[from, to]| from != to).unique().collect()
}

fn comparison(Moment { before, events, .. }: Moment<'_>) -> Panel<'_> {
    match events.first() {
        Some(Event::Chose { rivals, .. }) => {
            let title = match rivals[..] {
                [] => either("no other square is as small", "같은 크기의 다른 후보 없음"),
                _ => either("the square that came second", "2순위 정사각형"),
            };
            only_square(title, rivals.first().copied(), before)
        }
        Some(&Event::WallsTurned { square }) => {
            let title = either("the square before the turn", "회전하기 전의 정사각형");
            only_square(title, Some(square), before)
        }
        _ => Panel::of(
            either("just before", "직전 상태"),
            &before.walls,
            |at, _| cell(at, before),
        ),
    }
}

fn only_square<'a>(title: &'static str, square: Option<Rect>, maze: &'a Maze) -> Panel<'a> {
    let cell = move |at, _| match square {
        Some(square) if square.contains(at) => cell(at, maze),
        _ => Cell::new(Style::Empty, ".").detail(either("not shown", "표시하지 않은 칸")),
    };
    square
        .into_iter()
        .fold(Panel::of(title, &maze.walls, cell), Panel::border)
}

fn cell(at: Pos, maze: &Maze) -> Cell {
    let numbers = numbers_on(at, maze);
    let labelled = |style, text: String| Cell::new(style, &text).label(text.replace('x', "×"));
    match (at == maze.exit, numbers.len(), maze.walls[at]) {
        (true, 0, _) => labelled(Style::Focus, "E".into())
            .group(EXIT_COLOUR)
            .detail(either("the exit", "출구")),
        (true, count, _) => labelled(Style::Focus, format!("E+{count}"))
            .group(EXIT_COLOUR)
            .detail(tr!("the exit, with {}" "출구, {}", runners(&numbers))),
        (false, 0, 0) => Cell::new(Style::Empty, 0),
        (false, 0, strength) => labelled(Style::Wall, strength.to_string())
            .detail(tr!("a wall of strength {strength}" "내구도가 {strength}인 벽")),
        (false, count, _) => {
            let text = if count == 1 {
                format!("R{}", numbers[0])
            } else {
                format!("Rx{count}")
            };
            labelled(Style::Solid, text)
                .group(RUNNER_COLOUR)
                .detail(runners(&numbers))
        }
    }
}

/// Such as `runners 1, 3`.
pub(super) fn runners(numbers: &[usize]) -> String {
    match numbers {
        [number] => tr!("runner {number}" "{number}번 참가자"),
        _ => tr!("runners {}" "{}번 참가자", numbers.iter().join(", ")),
    }
}
