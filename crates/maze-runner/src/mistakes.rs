//! What learners get wrong, each as a faulty twin of one piece of the rules.

use std::cmp::Reverse;

use gridkit::rules::{Log, Rules};
use gridkit::{Pos, Rect};
use itertools::Itertools;

use self::Mistake::*;
use crate::input::Input;
use crate::rules::{Maze, Outcome, squares_with_exit_and_runner, turn, turned, ways_closer};

gridkit::mistakes! {
    for Maze;
    Phase(step) => faulty_step {
        SidewaysFirst "tries left and right before up and down"
            "상하보다 좌우 이동을 먼저 시도합니다",
        NeverTriesSideways "leaves a runner in place when a wall is above or below it, though the step sideways is open"
            "상하 방향이 벽에 막히면 좌우로 갈 수 있어도 참가자를 움직이지 않습니다",
        StepsAway "lets a runner whose ways closer are walled step further from the exit"
            "출구에 가까워지는 칸이 모두 벽이면 참가자를 제자리에 두지 않고 멀어지는 칸으로 옮깁니다",
        ExitStepIsFree "does not count the step onto the exit"
            "출구로 들어가는 한 칸을 이동 거리에 더하지 않습니다",
        MergesRunners "makes one runner of those that share a cell, as marks on a grid or a set do"
            "참가자를 격자에 표시하거나 집합에 담아서, 같은 칸에 있는 여러 명을 한 명으로 셉니다",
        SkipsAfterEscape "removes an escaped runner from the list that it is looping over, so the next runner misses its step"
            "리스트를 순회하는 도중에 탈출한 참가자를 지워서, 바로 다음 참가자의 이동을 건너뜁니다",
        EndsWhenNobodySteps "stops, or turns nothing, when no runner could step"
            "아무도 움직이지 못하면 미로를 회전하지 않거나 게임을 끝냅니다",
    }
    Phase(escape) => faulty_escape {
        MergesAfterStep "makes one runner of those that are on one cell after their step"
            "이동한 뒤 같은 칸에 모인 참가자들을 한 명으로 합칩니다",
        EscapedStillCount "keeps an escaped runner on the exit, where it still decides the square"
            "탈출한 참가자를 출구에 남겨 두고 정사각형을 고를 때 포함합니다",
        TurnsAfterLastEscape "turns a 2 × 2 square round the exit after the last runner has escaped"
            "마지막 참가자가 탈출한 뒤에도 출구가 든 2 × 2 정사각형을 회전합니다",
        TurnsOldSquareAgain "turns the square of the round before once more after the last runner has escaped"
            "마지막 참가자가 탈출한 뒤에 직전 턴의 정사각형을 한 번 더 회전합니다",
    }
    Phase(choose) => faulty_choose {
        CornerAtTheSmaller "starts the square at the smaller row and column of the exit and the runner, though it could lie further up or left"
            "좌상단을 출구와 참가자 중 더 작은 행, 더 작은 열에 맞춰서, 그보다 위나 왼쪽에서 시작하는 정사각형을 놓칩니다",
        NearestBySteps "builds the square on the runners with the least rows plus columns to the exit, whose square need not be the best"
            "출구까지의 거리(행 차이 + 열 차이)가 가장 짧은 참가자만 보고 정사각형을 잡습니다",
        FirstRunnerWins "breaks a tie between squares by the runners' order in the input"
            "크기가 같은 정사각형 중에서 먼저 입력된 참가자가 들어 있는 것을 고릅니다",
        HighestRunnerWins "breaks a tie between squares by the runner's row and column, not by the square's corner"
            "크기가 같은 정사각형을 좌상단이 아니라 참가자의 행과 열로 비교합니다",
        ColumnBeforeRow "compares the squares' left columns before their top rows"
            "정사각형의 좌상단을 비교할 때 행보다 열을 먼저 봅니다",
        RightmostWins "takes the one furthest right of the highest squares"
            "좌상단의 행이 같은 정사각형 중에서 가장 오른쪽 것을 고릅니다",
        LastSquareWins "takes the last of the smallest squares, not the first"
            "가장 작은 정사각형 중 첫 번째가 아니라 마지막 것을 고릅니다",
        NeverTheWholeGrid "tries only squares that are smaller than the whole grid"
            "한 변이 N인 정사각형, 즉 미로 전체는 후보로 보지 않습니다",
    }
    Phase(turn) => faulty_turn {
        Anticlockwise "turns the square anticlockwise"
            "정사각형을 반시계 방향으로 회전합니다",
        CarriesOneRunner "carries only one of the runners in the square"
            "정사각형을 회전할 때 안에 있는 참가자 중 한 명만 옮깁니다",
        CarriesNoRunner "turns the walls and the exit, but not the runners"
            "벽과 출구만 회전하고 참가자는 그대로 둡니다",
        CarriesTwice "moves the runners cell by cell in place, so one that lands on a later cell is turned again"
            "회전할 때 칸을 차례로 보며 참가자를 바로 옮겨서, 아직 보지 않은 칸으로 간 참가자를 또 옮깁니다",
        SkipsLastTurn "leaves out the turn of round K"
            "K번째 턴에는 미로를 회전하지 않습니다",
    }
    Phase(wear) => faulty_wear {
        NeverWears "does not weaken the walls that it turns"
            "회전한 벽의 내구도를 깎지 않습니다",
        SparesTheCentre "does not weaken the wall in the very centre of the square"
            "정사각형 한가운데에 있는 벽의 내구도를 깎지 않습니다",
        WearsEveryWall "weakens the walls outside the square too"
            "정사각형 밖에 있는 벽의 내구도도 깎습니다",
    }
    Score => faulty_score {
        ExitFromZero "prints the exit's row and column counted from 0"
            "출구의 좌표를 0부터 세어 출력합니다",
    }
}

fn faulty_step(maze: &mut Maze, made: Made) {
    maze.rounds_left -= 1;
    if made.has(MergesRunners) {
        keep_one_runner_a_cell(maze);
    }
    let mut has_anyone_stepped = false;
    let mut is_skipped = false;
    for index in 0..maze.runners.len() {
        if std::mem::take(&mut is_skipped) {
            continue;
        }
        let from = maze.runners[index].at;
        let Some(to) = faulty_way(maze, from, made) else {
            continue;
        };
        let is_free = made.has(ExitStepIsFree) && to == maze.exit;
        maze.steps += usize::from(!is_free);
        maze.runners[index].at = to;
        has_anyone_stepped = true;
        is_skipped = made.has(SkipsAfterEscape) && to == maze.exit;
    }
    if made.has(EndsWhenNobodySteps) && !has_anyone_stepped {
        maze.runners.clear();
    }
}

fn faulty_way(maze: &Maze, from: Pos, made: Made) -> Option<Pos> {
    let mut ways = ways_closer(from, maze.exit).map(|(_, to)| to).collect_vec();
    if made.has(SidewaysFirst) {
        ways.reverse();
    }
    if made.has(NeverTriesSideways) {
        ways.truncate(1);
    }
    if made.has(StepsAway) && from != maze.exit {
        ways.extend(maze.walls.neighbours(from));
    }
    ways.into_iter().find(|&to| maze.walls[to] == 0)
}

fn keep_one_runner_a_cell(maze: &mut Maze) {
    let runners = maze.runners.iter().copied();
    maze.runners = runners.unique_by(|runner| runner.at).collect();
}

fn faulty_escape(maze: &mut Maze, made: Made) {
    if made.has(MergesAfterStep) {
        keep_one_runner_a_cell(maze);
    }
    let is_last_escape = maze.runners.iter().all(|runner| runner.at == maze.exit);
    if is_last_escape && made.has(TurnsAfterLastEscape) {
        // They stay on the exit for the rest of this round.
        maze.rounds_left = 0;
    } else if is_last_escape || !made.has(EscapedStillCount) {
        maze.runners.retain(|runner| runner.at != maze.exit);
    }
    if is_last_escape && made.has(TurnsOldSquareAgain) {
        turn(maze, &mut Log::unread());
    }
}

fn faulty_choose(maze: &mut Maze, made: Made) {
    let mut seen = maze.clone();
    if made.has(NearestBySteps) {
        let runners = seen.runners.into_iter();
        seen.runners = runners.min_set_by_key(|runner| runner.at.manhattan(maze.exit));
    }
    let largest = maze.walls.height() - usize::from(made.has(NeverTheWholeGrid));
    let smallest = (2..=largest)
        .map(|side| squares_with_exit_and_runner(&seen, side))
        .find(|squares| !squares.is_empty());
    maze.square = smallest.and_then(|squares| faulty_tie_break(&seen, squares, made));
}

/// The `squares` come from the top down, and in each row from the left.
fn faulty_tie_break(maze: &Maze, mut squares: Vec<Rect>, made: Made) -> Option<Rect> {
    let runners_in = |square: Rect| {
        maze.runners
            .iter()
            .filter(move |runner| square.contains(runner.at))
    };
    if made.has(CornerAtTheSmaller) {
        // Such a program still pushes its square back onto the grid.
        squares.retain(|&square| {
            let last = maze.walls.height() - square.height;
            let corner = |at: Pos| {
                Pos::new(
                    at.row.min(maze.exit.row).min(last),
                    at.col.min(maze.exit.col).min(last),
                )
            };
            runners_in(square).any(|runner| corner(runner.at) == square.top_left)
        });
    }
    if made.has(ColumnBeforeRow) {
        squares.sort_by_key(|square| square.top_left.col);
    }
    if made.has(RightmostWins) {
        squares.sort_by_key(|square| (square.top_left.row, Reverse(square.top_left.col)));
    }
    if made.has(LastSquareWins) {
        squares.reverse();
    }
    if made.has(FirstRunnerWins) {
        squares.sort_by_key(|&square| runners_in(square).map(|runner| runner.number).min());
    }
    if made.has(HighestRunnerWins) {
        squares.sort_by_key(|&square| runners_in(square).map(|runner| runner.at).min());
    }
    squares.first().copied()
}

fn faulty_turn(maze: &mut Maze, made: Made) {
    let Some(square) = maze.square else { return };
    if made.has(SkipsLastTurn) && maze.rounds_left == 0 {
        return;
    }
    let quarters = if made.has(Anticlockwise) { 3 } else { 1 };
    let carried = |at| (0..quarters).fold(at, |at, _| turned(at, square));
    let walls_before = maze.walls.clone();
    for at in square.positions() {
        maze.walls[carried(at)] = walls_before[at];
    }
    maze.exit = carried(maze.exit);
    let most = if made.has(CarriesNoRunner) {
        0
    } else if made.has(CarriesOneRunner) {
        1
    } else {
        maze.runners.len()
    };
    let inside = maze
        .runners
        .iter_mut()
        .filter(|runner| square.contains(runner.at));
    for runner in inside.take(most) {
        while made.has(CarriesTwice) && carried(runner.at) > runner.at {
            runner.at = carried(runner.at);
        }
        runner.at = carried(runner.at);
    }
}

fn faulty_wear(maze: &mut Maze, made: Made) {
    let Some(square) = maze.square else { return };
    for at in maze.walls.positions() {
        let wears = if square.contains(at) {
            !(made.has(SparesTheCentre) && turned(at, square) == at)
        } else {
            made.has(WearsEveryWall)
        };
        if wears && !made.has(NeverWears) {
            maze.walls[at] = maze.walls[at].saturating_sub(1);
        }
    }
}

fn faulty_score(maze: &Maze, made: Made) -> Outcome {
    let mut outcome = maze.score();
    if made.has(ExitFromZero) {
        outcome.exit = [maze.exit.row, maze.exit.col];
    }
    outcome
}
