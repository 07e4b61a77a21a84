//! The replay and the clues of a game. There is a step for each turn.

mod flights;
mod merges;
mod picture;

use gridkit::cli::replay::{self, Clue, Frame, Key, PhaseTitle, Story, Telling};
use gridkit::lang::either;
use gridkit::{Grid, tr};
use serde::Serialize;

use crate::input::{Fireball, MAX_SIDE};
use crate::rules::{Event, Outcome, Sky};

#[derive(Serialize)]
struct Json<'a> {
    fireballs: &'a Grid<Vec<Fireball>>,
}

type Moment<'a> = replay::Moment<'a, Sky, Event>;

impl Story<Event, Outcome> for Sky {
    const PHASE_TITLES: &[PhaseTitle] = gridkit::phase_titles! {
        fly "the fireballs fly" "파이어볼 이동",
        merge_and_split "those on one cell merge and split" "합치고 나누기",
    };
    /// Enough for a split on every cell, so that none is left out. Flights have a limit of their own.
    const MOST_SENTENCES: usize = merges::SENTENCES_OF_A_SPLIT * MAX_SIDE * MAX_SIDE;

    fn legend() -> &'static [Key] {
        picture::legend()
    }

    fn title(Moment { round, state, .. }: Moment) -> String {
        tr!("turn {round}, total mass {}" "{round}회차 이동, 질량의 합 {}", state.total_mass())
    }

    fn introduce(&self, telling: &mut Telling) {
        telling.say(
            tr!("Fireballs: {}. Their total mass is {}." "파이어볼은 {}개, 질량의 합은 {}입니다.",
            self.all_fireballs().count(), self.total_mass()),
        );
        telling.say(either(
            "Directions are numbered clockwise: 0↑ 1↗ 2→ 3↘ 4↓ 5↙ 6← 7↖.",
            "방향 번호는 시계 방향 순서입니다: 0↑ 1↗ 2→ 3↘ 4↓ 5↙ 6← 7↖",
        ));
    }

    fn tell(phase: Moment, telling: &mut Telling) {
        if phase.phase == Some("fly") {
            flights::tell(phase, telling);
        } else {
            merges::tell(phase.events, telling);
        }
    }

    fn conclude(_: Moment, outcome: &Outcome, telling: &mut Telling) {
        telling.stress(tr!("No turn is left. The masses add up to {}."
            "이동이 모두 끝났습니다. 남은 질량을 모두 더하면 {}입니다.", outcome.mass));
    }

    fn draw<'a>(moment: Moment<'a>, frame: Frame<'a>) -> Frame<'a> {
        picture::draw(moment, frame)
    }

    fn json(Moment { state, .. }: Moment) -> impl Serialize {
        Json {
            fireballs: &state.fireballs,
        }
    }

    fn rounds(&self, _: &Outcome) -> Option<usize> {
        Some(self.turns_left)
    }

    fn clues() -> Vec<Clue<Self, Event, Outcome>> {
        vec![
            Clue::on_event(
                either(
                    "a fireball leaves by the top or the left",
                    "파이어볼이 위나 왼쪽 경계를 넘는",
                ),
                |_, event| matches!(event, Event::Flew { ball, .. } if leaves_by_top_or_left(*ball)),
            ),
            Clue::on_event(
                either("fireballs meet", "파이어볼이 만나는"),
                |_, event| merged_count(event) >= 2,
            ),
            Clue::on_event(
                either(
                    "three or more fireballs meet",
                    "파이어볼이 세 개 이상 만나는",
                ),
                |_, event| merged_count(event) >= 3,
            ),
            Clue::on_event(
                either("pieces have mass 0", "나뉜 파이어볼의 질량이 0인"),
                |_, event| matches!(event, Event::Vanished { .. }),
            ),
        ]
    }
}

fn leaves_by_top_or_left(ball: Fireball) -> bool {
    let [row, col] = ball.unwrapped_landing();
    row < 0 || col < 0
}

fn merged_count(event: &Event) -> usize {
    match event {
        Event::Flew { .. } => 0,
        Event::Split { merged, .. } | Event::Vanished { merged, .. } => merged.len(),
    }
}
