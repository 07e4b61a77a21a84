//! The sentences, the pictures and the clues of a game. There is a step for each move.

mod panels;
mod sentences;

use gridkit::cli::replay::{Clue, Frame, Holds, Key, Moment, PhaseTitle, Story, Telling};
use gridkit::lang::either;
use gridkit::{Dir, Grid, Pos, tr};
use serde::Serialize;

use crate::rules::{Desert, Event, Outcome, Part, Throw};

#[derive(Serialize)]
struct Json<'a> {
    sand: &'a Grid<u64>,
    tornado: Pos,
    facing: Dir,
    lost: u64,
}

impl Story<Event, Outcome> for Desert {
    const PHASE_TITLES: &[PhaseTitle] = gridkit::phase_titles! {
        advance "the tornado moves" "토네이도 이동",
        scatter "the sand is thrown" "모래 흩날리기",
    };

    fn legend() -> &'static [Key] {
        gridkit::legend! {
            Focus "0^" as "0" "the tornado and the way that it moves" "토네이도와 이동 방향",
            Faint "7" in 0 "an amount of sand" "모래의 양",
            Solid "7" "a cell on which sand has just landed" "방금 모래가 날아온 칸",
            Empty "0" "no sand" "모래가 없는 칸",
            Faint "7%" as "7%" "the share that goes there; `a` gets the rest"
                "그 칸으로 날아갈 비율. 남은 모래는 a 칸으로",
            Solid "+7" as "+7" "sand that is thrown there" "그 칸으로 날아간 모래",
            Alert "(7)" as "(7)" "sand that is thrown off the grid" "격자 밖으로 나간 모래",
        }
    }

    fn title(Moment { state, .. }: Moment<Self, Event>) -> String {
        tr!("{} to {}, {} lost" "{} {} 칸으로, 나간 모래 {}",
            state.facing.word(), state.tornado, state.lost)
    }

    fn introduce(&self, telling: &mut Telling) {
        telling
            .say(tr!("The tornado starts at {}." "토네이도가 {} 칸에서 시작합니다.", self.tornado));
        if self.sand.height() > 1 {
            telling.say(either(
                "It spirals outwards: 1 left, 1 down, 2 right, 2 up and so on, to the top left cell.",
                "왼쪽 1칸, 아래 1칸, 오른쪽 2칸, 위 2칸 순으로 나선을 그리며 왼쪽 맨 위 칸까지 갑니다.",
            ));
        }
    }

    fn tell(phase: Moment<Self, Event>, telling: &mut Telling) {
        sentences::tell(phase, telling);
    }

    fn conclude(end: Moment<Self, Event>, outcome: &Outcome, telling: &mut Telling) {
        telling.stress(
            tr!("The tornado dies out at {}. The sand that has left the grid comes to {}."
            "토네이도가 {} 칸에서 소멸합니다. 격자 밖으로 나간 모래는 모두 {}입니다.",
            end.state.tornado, outcome.lost),
        );
    }

    fn draw<'a>(moment: Moment<'a, Self, Event>, frame: Frame<'a>) -> Frame<'a> {
        frame
            .panel(panels::sand(moment))
            .panel(panels::shares(moment))
            .follow_signed(Holds::Amounts, move |at| moment.state.sand[at] as i64)
            .follow_score(moment.state.lost)
    }

    fn json(Moment { state, .. }: Moment<Self, Event>) -> impl Serialize {
        Json {
            sand: &state.sand,
            tornado: state.tornado,
            facing: state.facing,
            lost: state.lost,
        }
    }

    fn rounds(&self, _: &Outcome) -> Option<usize> {
        Some(self.sand.cells().len() - 1)
    }

    fn clues() -> Vec<Clue<Self, Event, Outcome>> {
        vec![
            Clue::on_event(
                either(
                    "100 or more are thrown at once",
                    "모래가 한 번에 100 이상 흩날리는",
                ),
                |_, event| matches!(event, Event::Lifted { amount: 100.., .. }),
            ),
            Clue::on_event(
                either(
                    "a share in per cent leaves the grid",
                    "비율대로 날아간 모래가 격자 밖으로 나가는",
                ),
                |_, event| {
                    matches!(
                        event,
                        Event::Thrown(Throw {
                            part: Part::Share { .. },
                            amount: 1..,
                            to: None,
                            ..
                        })
                    )
                },
            ),
        ]
    }
}
