//! The replay of a game. There is a step for each round.

mod clues;
mod moment;
mod picture;
mod sentences;

use gridkit::cli::replay::{Clue, Frame, Holds, Key, PhaseTitle, Story, Telling};
use gridkit::{Grid, Pos, tr};
use serde::Serialize;

use self::moment::{Moment, square_of};
use crate::rules::{Event, Maze, Outcome};

#[derive(Serialize)]
struct Json<'a> {
    walls: &'a Grid<u8>,
    runners: Vec<JsonRunner>,
    exit: Pos,
    square: Option<JsonSquare>,
    steps: usize,
}

#[derive(Serialize)]
struct JsonRunner {
    runner: usize,
    at: Pos,
}

#[derive(Serialize)]
struct JsonSquare {
    top_left: Pos,
    side: usize,
}

impl Story<Event, Outcome> for Maze {
    const PHASE_TITLES: &[PhaseTitle] = gridkit::phase_titles! {
        step "the runners step" "참가자 이동",
        escape "those on the exit leave" "탈출",
        choose "the square is chosen" "정사각형 선택",
        turn "the square turns" "미로 회전",
        wear "its walls weaken" "내구도 감소",
    };

    /// One for each runner, so that no step is left out.
    const MOST_SENTENCES: usize = 110;

    fn legend() -> &'static [Key] {
        picture::legend()
    }

    fn title(Moment { round, state, .. }: Moment) -> String {
        tr!("round {round}, with {} in the maze and a total distance of {}" "{round}턴, 남은 참가자 {}명, 이동 거리 합 {}",
            state.runners.len(), state.steps)
    }

    fn introduce(&self, telling: &mut Telling) {
        telling.say(tr!("The exit is at {}." "출구는 {} 칸에 있습니다.", self.exit));
        for runner in &self.runners {
            telling.say(tr!("Runner {} starts at {}." "{}번 참가자는 {} 칸에서 시작합니다.", runner.number, runner.at));
        }
    }

    fn tell(phase: Moment, telling: &mut Telling) {
        sentences::tell(phase, telling);
    }

    fn conclude(Moment { state, .. }: Moment, _: &Outcome, telling: &mut Telling) {
        let (steps, exit) = (state.steps, state.exit);
        telling.stress(match state.runners.len() {
            0 => tr!("All have escaped, so the game ends and nothing turns. The total distance is {steps}, and the exit is at {exit}."
                "모두 탈출해서 미로를 회전하지 않고 끝납니다. 이동 거리 합은 {steps}, 출구는 {exit} 칸입니다."),
            left => tr!("No round is left, with {left} still in the maze. The total distance is {steps}, and the exit is at {exit}."
                "참가자 {left}명이 남은 채로 K턴이 모두 지났습니다. 이동 거리 합은 {steps}, 출구는 {exit} 칸입니다."),
        });
    }

    fn draw<'a>(moment: Moment<'a>, frame: Frame<'a>) -> Frame<'a> {
        let maze = moment.state;
        picture::panels(moment)
            .fold(frame, Frame::panel)
            .follow(Holds::Things { nothing: 0 }, |at| u32::from(maze.walls[at]))
            .follow_score(maze.steps as u64)
    }

    fn json(moment: Moment) -> impl Serialize {
        let maze = moment.state;
        let runners = maze.runners.iter().map(|runner| JsonRunner {
            runner: runner.number,
            at: runner.at,
        });
        Json {
            walls: &maze.walls,
            runners: runners.collect(),
            exit: maze.exit,
            square: square_of(moment).map(|square| JsonSquare {
                top_left: square.top_left,
                side: square.height,
            }),
            steps: maze.steps,
        }
    }

    fn rounds(&self, outcome: &Outcome) -> Option<usize> {
        Some(self.rounds_left - outcome.rounds_left)
    }

    fn clues() -> Vec<Clue<Self, Event, Outcome>> {
        clues::all()
    }
}
