//! The sentences, the pictures and the clues of a game. There is a step for each order.

use gridkit::cli::replay::{
    self, Cell, Clue, Frame, Holds, Key, Panel, PhaseTitle, Story, Style, Telling,
};
use gridkit::lang::either;
use gridkit::{Grid, Pos, tr, tr_lazy};
use itertools::Itertools;
use serde::Serialize;

use crate::input::Order;
use crate::rules::{Event, Outcome, Sky};

type Moment<'a> = replay::Moment<'a, Sky, Event>;

/// More arrows than this would hide the board.
const MOST_ARROWS: usize = 6;

#[derive(Serialize)]
struct Json<'a> {
    water: &'a Grid<u16>,
    clouds: &'a [Pos],
}

impl Story<Event, Outcome> for Sky {
    const PHASE_TITLES: &[PhaseTitle] = gridkit::phase_titles! {
        drift "the clouds move" "구름 이동",
        rain "it rains" "비 내리기",
        copy_water "wet diagonals add water" "물복사버그",
        form_clouds "new clouds form" "새 구름 생성",
    };

    fn legend() -> &'static [Key] {
        gridkit::legend! {
            Faint "7" "an amount of water" "물의 양",
            Focus "7" "a cell that was just rained on" "방금 비가 내린 칸",
            Solid "7*" "a cell under a cloud" "구름이 있는 칸",
            Alert "7" "a cell with 2 or more that gets no cloud, since it was rained on"
                "물이 2 이상이지만 방금 비가 내려서 구름이 생기지 않는 칸",
        }
    }

    fn title(Moment { round, state, .. }: Moment) -> String {
        let Order { dir, steps } = state.orders[round - 1];
        tr!("order {round}, {} by {steps}" "명령 {round}, {} {steps}칸", dir.towards())
    }

    fn introduce(&self, telling: &mut Telling) {
        let cells = self.clouds.iter().join(" ");
        telling.say(tr!("The clouds start over {cells}." "구름은 {cells} 칸에서 시작합니다."));
    }

    fn tell(phase: Moment, telling: &mut Telling) {
        for event in phase.events {
            tell_event(event, phase, telling);
        }
        if phase.phase == Some("form_clouds") {
            tell_barred_cells(phase, telling);
        }
    }

    fn conclude(_: Moment, outcome: &Outcome, telling: &mut Telling) {
        telling.stress(tr!("That was the last order. The water adds up to {}."
            "마지막 명령이 끝났습니다. 물의 양을 모두 더하면 {}입니다.", outcome.total));
    }

    fn draw<'a>(moment: Moment<'a>, frame: Frame<'a>) -> Frame<'a> {
        let Moment {
            state: sky,
            events,
            phase,
            ..
        } = moment;
        let mut is_cloudy = sky.water.map(|_| false);
        for &cloud in &sky.clouds {
            is_cloudy[cloud] = true;
        }
        let cell = move |at, amount: &u16| {
            if sky.is_rained_on[at] {
                Cell::new(Style::Focus, amount).group(1)
            } else if is_cloudy[at] {
                Cell::new(Style::Solid, format_args!("{amount}*")).label(amount)
            } else {
                Cell::new(Style::Faint, amount).group(1)
            }
        };
        let mut panel = Panel::of(either("water", "물"), &sky.water, cell);
        for event in events
            .iter()
            .filter(|_| sky.clouds.len() <= MOST_ARROWS && phase.is_some())
        {
            if let Event::Drifted { from, to } = *event {
                panel = panel.arrival(from, to, sky.orders[sky.orders_done - 1].dir);
            }
        }
        frame
            .panel(panel)
            .follow(Holds::Amounts, |at| u32::from(sky.water[at]))
    }

    fn json(Moment { state, .. }: Moment) -> impl Serialize {
        Json {
            water: &state.water,
            clouds: &state.clouds,
        }
    }

    fn rounds(&self, _: &Outcome) -> Option<usize> {
        Some(self.orders.len())
    }

    fn clues() -> Vec<Clue<Self, Event, Outcome>> {
        vec![
            Clue::on_event(
                either(
                    "an order finds no cloud",
                    "움직일 구름이 하나도 없을 때가 있는",
                ),
                |_, event| matches!(event, Event::Ordered { clouds: 0, .. }),
            ),
            Clue::on_event(
                either(
                    "the clouds move N cells or more",
                    "구름이 한 번에 N칸 이상 움직이는",
                ),
                |sky: &Sky, event| matches!(event, Event::Ordered { order, .. } if order.steps >= sky.water.height()),
            ),
            Clue::on_event(
                either("rain falls on a dry cell", "물이 없는 칸에 비가 내리는"),
                |_, event| {
                    matches!(
                        event,
                        Event::Rained {
                            water_before: 0,
                            ..
                        }
                    )
                },
            ),
        ]
    }
}

fn tell_event(event: &Event, Moment { before, state, .. }: Moment, telling: &mut Telling) {
    match *event {
        Event::Ordered { clouds: 0, .. } => {
            telling.stress(either(
                "There is no cloud to move.",
                "움직일 구름이 없습니다.",
            ));
        }
        Event::Ordered { .. } => {}
        Event::Drifted { from, to } => {
            telling.say(tr_lazy!("The cloud at {from} moves to {to}." "{from} 칸의 구름이 {to} 칸으로 갑니다."));
        }
        Event::Rained { at, water_before } => {
            telling.say(tr_lazy!("It rains on {at}: {water_before} + 1 = {}."
                "{at} 칸에 비가 내립니다: {water_before} + 1 = {}", state.water[at]));
        }
        Event::Copied { at, wet_diagonals } => {
            telling.say(
                tr_lazy!("{at} gains 1 for each diagonal with water: {} + {wet_diagonals} = {}."
                "{at} 칸은 물이 있는 대각선 칸의 수만큼 물이 늘어납니다: {} + {wet_diagonals} = {}",
                before.water[at], state.water[at]),
            );
        }
        Event::Formed { at } => {
            telling.say(tr_lazy!("A cloud forms at {at}: {} - 2 = {}."
                "{at} 칸에 구름이 생기고 물이 줄어듭니다: {} - 2 = {}", before.water[at], state.water[at]));
        }
    }
}

fn tell_barred_cells(Moment { before, .. }: Moment, telling: &mut Telling) {
    for at in before.water.positions() {
        if before.is_rained_on[at] && before.water[at] >= 2 {
            telling.mark(at, Style::Alert);
            telling.say(tr_lazy!("{at} has {}, but was just rained on, so it gets no cloud."
                "{at} 칸은 물이 {}만큼 있지만 방금 비가 내린 칸이라 구름이 생기지 않습니다.", before.water[at]));
        }
    }
}
