//! What each phase did, and why.

use gridkit::cli::replay::{Style, Telling};
use gridkit::lang::either;
use gridkit::{Dir, Pos, Rect, tr};
use itertools::Itertools;

use super::moment::Moment;
use super::picture::runners;
use crate::rules::{Event, Maze, Runner, ways_closer};

pub(super) fn tell(moment: Moment, telling: &mut Telling) {
    for event in moment.events {
        tell_event(event, moment.before, telling);
    }
    let (before, after) = (moment.before.steps, moment.state.steps);
    match (moment.phase, moment.events) {
        (Some("step"), _) if before == after => telling.stress(either(
            "Nobody could step, but a square still turns.",
            "아무도 움직이지 못했습니다. 그래도 미로는 회전합니다.",
        )),
        (Some("step"), _) => telling.say(tr!("The total distance is {before} + {} = {after}."
            "이동 거리 합: {before} + {} = {after}", after - before)),
        (Some("escape"), []) => telling.say(either(
            "Nobody is on the exit.",
            "출구에 도착한 참가자가 없습니다.",
        )),
        (Some("wear"), []) => telling.say(either(
            "The square has no wall.",
            "정사각형 안에 벽이 없습니다.",
        )),
        _ => {}
    }
}

fn tell_event(event: &Event, before: &Maze, telling: &mut Telling) {
    match *event {
        Event::Stepped { runner, dir, to } => telling.say(stepped(before, runner, dir, to)),
        Event::Stayed {
            runner: Runner { number, at },
        } => {
            let walls = ways_closer(at, before.exit).map(|(_, wall)| wall).join(" ");
            telling.mark(at, Style::Alert);
            telling.say(tr!("Runner {number} stays at {at}: every way closer is a wall, at {walls}."
                "{number}번 참가자는 {at} 칸에 그대로 있습니다. 출구에 가까워지는 {walls} 칸이 벽입니다."));
        }
        Event::Escaped {
            runner: Runner { number, at },
        } => {
            telling.stress(tr!("Runner {number} escapes through the exit at {at}."
                "{number}번 참가자가 {at} 칸의 출구로 탈출합니다."));
        }
        Event::Chose { square, ref rivals } => {
            tell_square(before, square, telling);
            tell_tie(square, rivals, telling);
        }
        Event::WallsTurned { square } => {
            let (first, last) = corners(square);
            telling.say(
                tr!("The square from {first} to {last} turns clockwise, with all that is in it."
                "{first} 칸부터 {last} 칸까지의 정사각형이 시계 방향으로 90도 회전합니다."),
            );
        }
        Event::ExitCarried { from, to } => {
            telling.say(tr!("The exit is carried from {from} to {to}." "출구가 {from} 칸에서 {to} 칸으로 옮겨집니다."));
        }
        Event::RunnerCarried {
            runner: Runner { number, at },
            to,
        } => {
            telling.say(tr!("Runner {number} is carried from {at} to {to}, which is no step."
                "{number}번 참가자가 {at} 칸에서 {to} 칸으로 옮겨집니다. 이동 거리에는 더하지 않습니다."));
        }
        Event::Wore {
            at,
            strength_left: 0,
        } => {
            telling.mark(at, Style::Candidate);
            telling.stress(tr!("The wall at {at} wears away: 1 - 1 = 0." "{at} 칸의 벽은 내구도가 0이 되어 빈칸이 됩니다."));
        }
        Event::Wore { at, strength_left } => {
            telling.say(tr!("The wall at {at} weakens: {} - 1 = {strength_left}."
                "{at} 칸 벽의 내구도: {} - 1 = {strength_left}", before.walls[at]));
        }
    }
}

fn stepped(maze: &Maze, Runner { number, at }: Runner, dir: Dir, to: Pos) -> String {
    let step = tr!("Runner {number} steps {} from {at} to {to}."
        "{number}번 참가자가 {at} 칸에서 {} {to} 칸으로 갑니다.", dir.word());
    let reason = match ways_closer(at, maze.exit)
        .map(|(_, cell)| cell)
        .collect_vec()[..]
    {
        [wall, _] if wall != to => tr!("Up and down come first, but {wall} is a wall."
            "상하 이동이 먼저지만 {wall} 칸이 벽입니다."),
        [_, sideways] if maze.walls[sideways] == 0 => {
            tr!("{sideways} is as close, but up and down come first."
            "{sideways} 칸으로 가도 가까워지지만 상하 이동이 먼저입니다.")
        }
        _ => return step,
    };
    format!("{step} {reason}")
}

fn tell_square(maze: &Maze, square: Rect, telling: &mut Telling) {
    let (side, exit, (first, last)) = (square.height, maze.exit, corners(square));
    let inside = maze
        .runners
        .iter()
        .filter(|runner| square.contains(runner.at));
    let held = runners(&inside.map(|runner| runner.number).collect_vec());
    telling.say(tr!("The {side} × {side} square from {first} to {last} is chosen. It holds the exit at {exit} and {held}."
        "{first} 칸부터 {last} 칸까지의 {side} × {side} 정사각형을 고릅니다. {exit} 칸의 출구와 {held}가 들어 있습니다."));
    telling.say(match side - 1 {
        1 => either("No smaller square can hold both.", "출구와 참가자가 함께 들어가려면 이보다 작을 수 없습니다.").into(),
        reach => tr!("No smaller one will do: every runner is at least {reach} rows or {reach} columns from the exit."
            "어느 참가자든 출구에서 가로나 세로로 {reach}칸 이상 떨어져 있어서 더 작게는 잡을 수 없습니다."),
    });
}

fn tell_tie(square: Rect, rivals: &[Rect], telling: &mut Telling) {
    let winner = square.top_left;
    let corners = rivals.iter().map(|rival| rival.top_left);
    let (as_high, lower): (Vec<_>, Vec<_>) = corners.partition(|corner| corner.row == winner.row);
    if rivals.is_empty() {
        telling.say(either(
            "No other square of that size holds the exit and a runner.",
            "출구와 참가자가 함께 들어가는 같은 크기의 정사각형은 이것뿐입니다.",
        ));
    }
    if !lower.is_empty() {
        telling.say(tr!("Of equal sizes, the highest wins. Its top row is {}, so it beats any that starts lower: {}."
            "크기가 같으면 좌상단의 행이 작은 쪽이 먼저입니다. 좌상단이 {}행보다 아래라서 탈락한 후보: {}",
            winner.row + 1, lower.iter().join(" ")));
    }
    if !as_high.is_empty() {
        telling.say(tr!("Of equal sizes and top rows, the leftmost wins. Its left column is {}, so it beats any that starts further right: {}."
            "크기와 행이 같으면 좌상단의 열이 작은 쪽이 먼저입니다. 좌상단이 {}열보다 오른쪽이라서 탈락한 후보: {}",
            winner.col + 1, as_high.iter().join(" ")));
    }
}

/// The top left one and the bottom right one.
fn corners(
    Rect {
        top_left,
        height,
        width,
    }: Rect,
) -> (Pos, Pos) {
    (
        top_left,
        Pos::new(top_left.row + height - 1, top_left.col + width - 1),
    )
}
