//! The sentences, the pictures and the clues of the search. There is a step for each meal that it
//! tries, nearer prey first.

use gridkit::cli::replay::{
    self, Cell, Clue, Frame, Holds, Key, Line, Panel, PhaseTitle, Story, Style, Telling,
};
use gridkit::lang::either;
use gridkit::rules::Choices;
use gridkit::{Compass, Grid, Pos, tr};
use itertools::Itertools;
use serde::Serialize;

use crate::input::Fish;
use crate::rules::{Event, Meal, Outcome, Sea};

type Moment<'a> = replay::Moment<'a, Sea, Event>;

#[derive(Serialize)]
struct Json {
    fish: Grid<Option<(u8, Compass)>>,
    meals: Vec<(u8, Pos, Compass)>,
}

impl Story<Event, Outcome> for Sea {
    const PHASE_TITLES: &[PhaseTitle] = gridkit::phase_titles! {
        eat "the shark eats" "물고기 먹기",
        swim "the fish swim" "물고기 이동",
    };

    fn legend() -> &'static [Key] {
        gridkit::legend! {
            Focus "S↑" "the shark and the way that it faces" "상어와 그 방향",
            Solid "7↑" "a fish and the way that it faces" "물고기와 그 방향",
            Alert "7↑" "a fish that the shark can eat next" "상어가 다음에 먹을 수 있는 물고기",
            Empty "0" "an empty cell" "빈칸",
        }
    }

    fn title(Moment { round, state, .. }: Moment) -> String {
        tr!("meal {round}, total {}" "먹이 {round}마리째, 합계 {}", sum(state))
    }

    fn introduce(&self, telling: &mut Telling) {
        telling.say(tr!("The shark comes in at {}." "상어가 {} 칸으로 들어옵니다.", self.shark));
    }

    fn tell(phase: Moment, telling: &mut Telling) {
        for event in phase.events {
            match *event {
                Event::Ate(meal) => tell_meal(meal, phase, telling),
                Event::Swam {
                    fish,
                    faced,
                    from,
                    to,
                    swapped_with,
                } => {
                    let swap = swapped_with.map_or(String::new(), |other| {
                        tr!(" It changes places with fish {}." " {}번 물고기와 자리를 바꿉니다.", other.number)
                    });
                    telling.say(swim_sentence(fish, faced, from, to) + &swap);
                }
            }
        }
        if phase.phase == Some("swim") {
            tell_prey(phase.state, telling);
        }
    }

    fn conclude(
        Moment {
            round: step, state, ..
        }: Moment,
        _: &Outcome,
        telling: &mut Telling,
    ) {
        let route = state.meals.iter().map(|meal| meal.at).join(" → ");
        telling.stress(tr!("All games are tried. The best ended in step {step}: the shark goes {route}, and eats {}."
            "모든 경우를 해 보았습니다. 점수가 가장 높은 경우는 {step}단계에서 끝났습니다. 경로는 {route}, 합계는 {}입니다.", sum(state)));
    }

    fn draw<'a>(Moment { state: sea, .. }: Moment<'a>, frame: Frame<'a>) -> Frame<'a> {
        let cell = |at, fish: &Option<Fish>| match (fish, sea.meals.last()) {
            (Some(fish), _) => Cell::new(Style::Solid, fish.number)
                .heading(fish.facing)
                .group(1),
            (None, Some(meal)) if meal.at == at => Cell::new(Style::Focus, 'S')
                .heading(meal.fish.facing)
                .group(0),
            (None, _) => Cell::new(Style::Empty, 0),
        };
        let number = |at: Pos| {
            // A program may keep anything on the shark's cell.
            let is_compared = sea.meals.is_empty() || at != sea.shark;
            is_compared.then(|| sea.fish[at].map_or(0, |fish| u32::from(fish.number)))
        };
        let route = sea.meals.iter().map(|meal| meal.at);
        frame
            .panel(Panel::of(either("sea", "공간"), &sea.fish, cell).line(Line::Path, route))
            .follow(Holds::Things { nothing: 0 }, number)
            .follow_facings(|at| sea.fish[at].map(|fish| fish.facing))
    }

    fn json(Moment { state, .. }: Moment) -> impl Serialize {
        let meals = state.meals.iter();
        Json {
            fish: state
                .fish
                .map(|cell| cell.map(|fish| (fish.number, fish.facing))),
            meals: meals
                .map(|Meal { fish, at }| (fish.number, *at, fish.facing))
                .collect(),
        }
    }

    fn clues() -> Vec<Clue<Self, Event, Outcome>> {
        vec![
            Clue::at_the_end(
                either(
                    "the shark has a choice",
                    "상어가 고를 수 있는 먹이가 여럿인",
                ),
                |_, outcome: &Outcome| outcome.totals.len() > 1,
            ),
            Clue::on_event(
                either(
                    "the shark can cross an empty cell",
                    "상어가 빈칸을 건너뛸 수 있는",
                ),
                |sea, event| matches!(event, Event::Swam { .. }) && can_cross_a_gap(sea),
            ),
            Clue::on_event(
                either("the shark has a second meal", "상어가 두 마리 이상 먹는"),
                |sea: &Sea, _| sea.meals.len() > 1,
            ),
        ]
    }
}

/// Such as `7 + 15 = 22`.
fn sum(sea: &Sea) -> String {
    let numbers = sea.meals.iter().map(|meal| meal.fish.number).join(" + ");
    if sea.meals.len() > 1 {
        format!("{numbers} = {}", sea.score())
    } else {
        numbers
    }
}

fn tell_meal(Meal { fish, at }: Meal, Moment { before, .. }: Moment, telling: &mut Telling) {
    if before.choices().first() != Some(&at) {
        telling.stress(
            tr!("The search goes back to the sea after {}, and tries the next prey."
            "합계가 {}점이던 상태로 되돌아가서 다음 먹이를 골라 봅니다.", sum(before)),
        );
    }
    telling.say(tr!("The shark eats fish {} at {at}, and faces {}."
        "상어가 {at} 칸의 {}번 물고기를 먹고 {} 방향을 봅니다.", fish.number, fish.facing.word()));
}

fn swim_sentence(Fish { number, facing }: Fish, faced: Compass, from: Pos, to: Pos) -> String {
    if facing == faced {
        tr!("Fish {number} goes {} from {from} to {to}."
            "{number}번 물고기가 {from} 칸에서 {} {to} 칸으로 갑니다.", facing.word())
    } else {
        tr!("Fish {number} faced {}, turns, and goes {} from {from} to {to}."
            "{} 방향을 보던 {number}번 물고기가 회전해서 {from} 칸에서 {} {to} 칸으로 갑니다.",
            faced.word(), facing.word())
    }
}

fn tell_prey(sea: &Sea, telling: &mut Telling) {
    let prey = sea.choices();
    for &at in &prey {
        telling.mark(at, Style::Alert);
    }
    if prey.is_empty() {
        telling.stress(tr!("No fish is in line, so this game ends with {}."
            "상어가 보는 방향에 물고기가 없어서 이 경우는 {}점으로 끝납니다.", sea.score()));
    } else {
        telling.say(tr!("Prey in line: {}" "먹을 수 있는 칸: {}", prey.iter().format(" ")));
    }
}

fn can_cross_a_gap(sea: &Sea) -> bool {
    sea.meals.last().is_some_and(|meal| {
        let line = sea.fish.ray(sea.shark, meal.fish.facing).collect_vec();
        !line.starts_with(&sea.choices())
    })
}
