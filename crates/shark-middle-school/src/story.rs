//! The replay and the clues of a game. There is a step for each round.

mod picture;
mod sentences;

use gridkit::cli::replay::{Clue, Frame, Holds, Key, Moment, PhaseTitle, Story, Telling};
use gridkit::lang::either;
use gridkit::{Grid, tr};
use serde::Serialize;

use crate::input::EMPTY;
use crate::rules::{Board, Event, Outcome, TieBreak};

#[derive(Serialize)]
struct Json<'a> {
    blocks: &'a Grid<i8>,
    score: u64,
}

impl Story<Event, Outcome> for Board {
    const PHASE_TITLES: &[PhaseTitle] = gridkit::phase_titles! {
        find_groups "the groups are found" "블록 그룹 찾기",
        remove_largest "the largest group is removed" "가장 큰 그룹 제거",
        fall "the blocks fall" "중력 작용",
        turn "the grid turns" "반시계 방향 회전",
        fall_again "the blocks fall again" "다시 중력 작용",
    };

    fn legend() -> &'static [Key] {
        picture::legend()
    }

    fn title(Moment { round, state, .. }: Moment<Self, Event>) -> String {
        tr!("round {round}, score {}" "{round}턴, {}점", state.score)
    }

    fn introduce(&self, telling: &mut Telling) {
        telling.say(either(
            "The grid is full.",
            "격자가 블록으로 가득 차 있습니다.",
        ));
    }

    fn tell(phase: Moment<Self, Event>, telling: &mut Telling) {
        sentences::tell(phase, telling);
    }

    fn conclude(_: Moment<Self, Event>, outcome: &Outcome, telling: &mut Telling) {
        telling.stress(tr!("There is no group on this grid, so the game ends. The score is {}."
            "이 격자에는 블록 그룹이 없어서 게임이 끝납니다. 점수의 합은 {}점입니다.", outcome.score));
    }

    fn draw<'a>(moment: Moment<'a, Self, Event>, frame: Frame<'a>) -> Frame<'a> {
        let blocks = &moment.state.blocks;
        frame
            .panel(picture::panel(moment))
            .follow_signed(Holds::Things { nothing: EMPTY }, |at| blocks[at].into())
            .follow_score(moment.state.score)
    }

    fn json(Moment { state, .. }: Moment<Self, Event>) -> impl Serialize {
        Json {
            blocks: &state.blocks,
            score: state.score,
        }
    }

    fn rounds(&self, outcome: &Outcome) -> Option<usize> {
        Some(outcome.anchors.len())
    }

    fn clues() -> Vec<Clue<Self, Event, Outcome>> {
        vec![
            Clue::on_event(
                either(
                    "two colours share a rainbow block",
                    "두 색이 무지개 블록을 같이 쓰는",
                ),
                |board, event| {
                    matches!(event, Event::Found { .. })
                        && !sentences::shared_rainbows(board).is_empty()
                },
            ),
            Clue::on_event(
                either(
                    "rainbow blocks break a tie",
                    "없앨 그룹이 무지개 블록 수로 정해지는",
                ),
                |_, event| matches!(event, Event::LostTie { rule, .. } if *rule == TieBreak::Rainbows),
            ),
            Clue::on_event(
                either("the anchor breaks a tie", "기준 블록까지 비교해야 하는"),
                |_, event| matches!(event, Event::LostTie { rule, .. } if *rule != TieBreak::Rainbows),
            ),
            Clue::at_the_end(
                either("there is a second round", "2턴 이상 진행되는"),
                |_, outcome: &Outcome| outcome.anchors.len() > 1,
            ),
        ]
    }
}
