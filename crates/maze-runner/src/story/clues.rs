//! The situations that failing cases may have in common.

use gridkit::Rect;
use gridkit::cli::replay::Clue;
use gridkit::lang::either;

use super::moment::numbers_on;
use crate::rules::{Event, Maze, Outcome, ways_closer};

type MazeClue = Clue<Maze, Event, Outcome>;

pub(super) fn all() -> Vec<MazeClue> {
    vec![
        Clue::on_event(
            either(
                "a wall makes a runner step sideways",
                "상하 방향이 벽에 막혀 좌우로 움직이는 참가자가 있는",
            ),
            |maze: &Maze, event| matches!(*event, Event::Stepped { runner, dir, to } if ways_closer(runner.at, maze.exit).next() != Some((dir, to))),
        ),
        Clue::on_event(
            either("a runner cannot step", "움직이지 못하는 참가자가 있는"),
            |_, event| matches!(event, Event::Stayed { .. }),
        ),
        Clue::on_event(
            either("runners share a cell", "여러 참가자가 같은 칸에 있는"),
            shares_a_cell,
        ),
        Clue::on_event(
            either(
                "a runner escapes while others remain",
                "일부 참가자만 먼저 탈출하는",
            ),
            |maze: &Maze, event| matches!(event, Event::Escaped { .. }) && !maze.runners.is_empty(),
        ),
        on_choice(
            either(
                "the top row decides between squares",
                "크기가 같은 정사각형 중 더 위의 것을 골라야 하는",
            ),
            |_, square, rivals| {
                rivals
                    .iter()
                    .any(|rival| rival.top_left.row > square.top_left.row)
            },
        ),
        on_choice(
            either(
                "the left column decides between squares",
                "크기와 행이 같은 정사각형 중 더 왼쪽 것을 골라야 하는",
            ),
            |_, square, rivals| {
                rivals
                    .iter()
                    .any(|rival| rival.top_left.row == square.top_left.row)
            },
        ),
        on_choice(
            either("the whole grid turns", "미로 전체가 회전하는"),
            |maze, square, _| square.height == maze.walls.height(),
        ),
        on_choice(
            either(
                "a square holds several runners",
                "정사각형에 참가자가 여럿 들어가는",
            ),
            |maze, square, _| {
                maze.runners
                    .iter()
                    .filter(|runner| square.contains(runner.at))
                    .count()
                    > 1
            },
        ),
        Clue::on_event(
            either("a wall wears away", "내구도가 0이 되는 벽이 있는"),
            |_, event| {
                matches!(
                    event,
                    Event::Wore {
                        strength_left: 0,
                        ..
                    }
                )
            },
        ),
        Clue::at_the_end(
            either("all runners escape", "모든 참가자가 탈출하는"),
            |maze: &Maze, _| maze.runners.is_empty(),
        ),
        Clue::at_the_end(
            either(
                "a runner is left after round K",
                "K턴이 지나도 참가자가 남는",
            ),
            |maze: &Maze, _| !maze.runners.is_empty(),
        ),
    ]
}

/// It `applies` to the chosen square and its rivals.
fn on_choice(words: &str, applies: fn(&Maze, Rect, &[Rect]) -> bool) -> MazeClue {
    Clue::on_event(
        words,
        move |maze, event| matches!(event, Event::Chose { square, rivals } if applies(maze, *square, rivals)),
    )
}

fn shares_a_cell(maze: &Maze, event: &Event) -> bool {
    match *event {
        Event::Stepped { to, .. } => numbers_on(to, maze).len() > 1,
        Event::Stayed { runner } => numbers_on(runner.at, maze).len() > 1,
        _ => false,
    }
}
