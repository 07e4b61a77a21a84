//! The replay and the clues of a game. There is a step for each column.

mod board;
mod picture;
mod sentences;

use gridkit::cli::replay::{Clue, Frame, Key, Moment, PhaseTitle, Story, Telling};
use gridkit::lang::either;
use gridkit::{Dir, Grid, tr};
use serde::Serialize;

use crate::rules::{Event, Outcome, Sea};

#[derive(Serialize)]
struct Json {
    /// Between `swim` and `eat`, a cell has the largest of its sharks.
    sharks: Grid<Option<JsonShark>>,
    caught: u64,
}

#[derive(Serialize)]
struct JsonShark {
    size: u32,
    speed: u32,
    facing: Dir,
}

impl Story<Event, Outcome> for Sea {
    const PHASE_TITLES: &[PhaseTitle] = gridkit::phase_titles! {
        catch "the angler fishes" "낚시",
        swim "the sharks swim" "상어 이동",
        eat "the largest on a cell eats the others" "잡아먹기",
    };

    fn legend() -> &'static [Key] {
        picture::legend()
    }

    fn title(Moment { round, state, .. }: Moment<'_, Self, Event>) -> String {
        tr!("column {round}, total {}" "{round}번 열, 잡은 크기의 합 {}", state.caught)
    }

    fn introduce(&self, telling: &mut Telling) {
        telling.say(either(
            "The angler stands left of column 1.",
            "낚시왕은 1번 열의 왼쪽에 있습니다.",
        ));
    }

    fn tell(phase: Moment<'_, Self, Event>, telling: &mut Telling) {
        match phase.phase {
            Some("catch") => sentences::tell_catch(phase, telling),
            Some("swim") => sentences::tell_swims(phase, telling),
            _ => sentences::tell_eating(phase, telling),
        }
    }

    fn conclude(_: Moment<'_, Self, Event>, outcome: &Outcome, telling: &mut Telling) {
        telling.stress(
            tr!("That was the last column. The sizes caught add up to {}."
            "마지막 열까지 낚시를 마쳤습니다. 잡은 상어의 크기를 모두 더하면 {}입니다.", outcome.caught),
        );
    }

    fn draw<'a>(moment: Moment<'a, Self, Event>, frame: Frame<'a>) -> Frame<'a> {
        picture::draw(moment, frame)
    }

    fn json(Moment { state, .. }: Moment<'_, Self, Event>) -> impl Serialize {
        let sharks = board::largest_sharks(state).map(|largest| {
            largest.map(|shark| JsonShark {
                size: shark.size,
                speed: shark.speed,
                facing: shark.facing,
            })
        });
        Json {
            sharks,
            caught: state.caught,
        }
    }

    fn rounds(&self, _: &Outcome) -> Option<usize> {
        Some(self.walls.width)
    }

    fn clues() -> Vec<Clue<Self, Event, Outcome>> {
        vec![
            Clue::at_the_end(
                either("R and C differ", "R과 C가 다른"),
                |sea: &Sea, _| sea.walls.height != sea.walls.width,
            ),
            Clue::on_event(
                either("a shark has speed 0", "속력이 0인 상어가 있는"),
                |_, event| matches!(event, Event::Swam(swim) if swim.before.speed == 0),
            ),
            Clue::on_event(
                either(
                    "a shark swims a whole lap in a second",
                    "상어가 1초에 한 번 이상 왕복하는",
                ),
                is_whole_lap,
            ),
            Clue::on_event(
                either("sharks land on one cell", "여러 상어가 한 칸에 모이는"),
                |_, event| matches!(event, Event::Eaten { .. }),
            ),
        ]
    }
}

fn is_whole_lap(sea: &Sea, event: &Event) -> bool {
    let Event::Swam(swim) = event else {
        return false;
    };
    swim.before.speed as usize >= 2 * sea.walls.steps_across(swim.before.facing)
}
