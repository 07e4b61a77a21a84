//! The sentences, the pictures and the clues of a game. There is a step for each cast.

mod picture;
mod sentences;

use gridkit::cli::replay::{Clue, Frame, Holds, Key, Moment, PhaseTitle, Story, Telling};
use gridkit::lang::either;
use gridkit::{Grid, tr};
use serde::Serialize;

use crate::input::Cast;
use crate::rules::{Board, Event, Outcome};

#[derive(Serialize)]
struct Json<'a> {
    marbles: &'a Grid<u8>,
    score: u64,
}

impl Story<Event, Outcome> for Board {
    const PHASE_TITLES: &[PhaseTitle] = gridkit::phase_titles! {
        shatter "the cast shatters marbles" "구슬 파괴",
        slide "the marbles slide" "구슬 이동",
        explode "long runs explode" "구슬 폭발",
        transform "each run becomes two marbles" "구슬 변화",
    };

    fn legend() -> &'static [Key] {
        picture::legend()
    }

    fn title(Moment { round, state, .. }: Moment<Self, Event>) -> String {
        let Cast { dir, reach } = state.casts[round - 1];
        tr!("cast {round}, {} by {reach}, score {}" "마법 {round}회차, {}으로 {reach}칸, {}점",
            dir.word(), state.score)
    }

    fn introduce(&self, telling: &mut Telling) {
        let (shark, first, last) = (self.shark, self.line[0], self.line[self.line.len() - 1]);
        telling.say(tr!("The shark is at {shark}. The line starts at {first}, and spirals anticlockwise to {last}."
            "상어는 {shark} 칸에 있습니다. 줄은 {first} 칸에서 시작해 반시계 방향으로 돌아 {last} 칸에서 끝납니다."));
    }

    fn tell(phase: Moment<Self, Event>, telling: &mut Telling) {
        sentences::tell(phase, telling);
    }

    fn conclude(_: Moment<Self, Event>, outcome: &Outcome, telling: &mut Telling) {
        telling.stress(tr!("No cast is left. The score is {}."
            "남은 마법이 없습니다. 점수는 모두 {}점입니다.", outcome.score));
    }

    fn draw<'a>(moment: Moment<'a, Self, Event>, frame: Frame<'a>) -> Frame<'a> {
        let marbles = &moment.state.marbles;
        frame
            .panel(picture::panel(moment))
            .follow(Holds::Amounts, |at| u32::from(marbles[at]))
            .follow_score(moment.state.score)
    }

    fn json(Moment { state, .. }: Moment<Self, Event>) -> impl Serialize {
        Json {
            marbles: &state.marbles,
            score: state.score,
        }
    }

    fn rounds(&self, _: &Outcome) -> Option<usize> {
        Some(self.casts.len())
    }

    fn clues() -> Vec<Clue<Self, Event, Outcome>> {
        let is_explosion = |event: &Event| matches!(event, Event::Exploded { .. });
        vec![
            Clue::on_event(
                either("a run explodes", "구슬이 폭발하는"),
                move |_, event| is_explosion(event),
            ),
            Clue::on_event(
                either("one explosion leads to another", "폭발이 연쇄로 일어나는"),
                move |board: &Board, event| is_explosion(event) && board.waves > 1,
            ),
            Clue::on_event(
                either("two runs explode at once", "여러 그룹이 동시에 폭발하는"),
                move |board: &Board, event| is_explosion(event) && board.runs_exploded > 1,
            ),
            Clue::on_event(
                either("the last run explodes", "마지막 그룹이 폭발하는"),
                |_, event| matches!(event, Event::Exploded { is_last: true, .. }),
            ),
            Clue::on_event(
                either("the line is empty", "구슬이 하나도 남지 않는"),
                |_, event| matches!(event, Event::PickedUp { runs: 0 }),
            ),
            Clue::on_event(
                either(
                    "marbles do not fit on the line",
                    "구슬이 칸 수보다 많아지는",
                ),
                |_, event| matches!(event, Event::Dropped { .. }),
            ),
        ]
    }
}
