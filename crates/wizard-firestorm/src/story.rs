//! The sentences, the pictures and the clues of a game. There is a step for each cast.

mod picture;

use std::cmp::Reverse;

use gridkit::cli::replay::{Clue, Frame, Holds, Key, PhaseTitle, Story, Style, Telling};
use gridkit::lang::either;
use gridkit::{Grid, tr, tr_lazy};
use itertools::Itertools;
use serde::Serialize;

use self::picture::{Moment, block_side, first_corners, picture};
use crate::input::MAX_JUDGED_EXPONENT;
use crate::rules::{Event, Glacier, Outcome, count_icy_neighbours};

#[derive(Serialize)]
struct Json<'a> {
    ice: &'a Grid<i16>,
    block: usize,
}

impl Story<Event, Outcome> for Glacier {
    const PHASE_TITLES: &[PhaseTitle] = gridkit::phase_titles! {
        turn "the blocks turn" "부분 격자 회전",
        melt "the ice melts" "얼음 녹이기",
        find_lumps "the largest lump" "가장 큰 덩어리 찾기",
    };

    fn legend() -> &'static [Key] {
        gridkit::legend! {
            Solid "7" "an amount of ice" "얼음의 양",
            Focus "7" "a cell that has just lost 1" "방금 1만큼 녹은 칸",
            Alert "7" "a cell that keeps its ice, though fewer than 3 neighbours have ice now"
                "인접한 얼음 칸이 방금 3개 미만으로 줄었지만 이번에는 녹지 않은 칸",
            Solid "7*" as "7*" in 2 "a cell of the largest lump, at the end" "마지막에 남은 가장 큰 덩어리의 칸",
            Faint "7" "a cell of another lump, at the end" "마지막에 남은 다른 덩어리의 칸",
            Empty "0" "no ice" "얼음이 없는 칸",
        }
    }

    fn title(Moment { round, state, .. }: Moment) -> String {
        let level = state.levels[round - 1];
        tr!("cast {round}, level {level}" "파이어스톰 {round}회차, L = {level}")
    }

    fn introduce(&self, telling: &mut Telling) {
        telling.say(tr!("Casts to come: {}." "파이어스톰을 {}번 시전합니다.", self.levels.len()));
    }

    fn tell(phase: Moment, telling: &mut Telling) {
        match phase.phase {
            Some("turn") => tell_turn(phase, telling),
            Some("melt") => tell_melting(phase, telling),
            _ => tell_lumps(phase, telling),
        }
    }

    fn conclude(_: Moment, outcome: &Outcome, telling: &mut Telling) {
        telling.stress(
            tr!("That was the last cast. Ice left: {}. Cells in the largest lump: {}."
            "시전이 모두 끝났습니다. 남은 얼음의 합은 {}, 가장 큰 덩어리는 {}칸입니다.",
            outcome.total, outcome.largest_lump),
        );
    }

    fn draw<'a>(moment: Moment<'a>, frame: Frame<'a>) -> Frame<'a> {
        let ice = &moment.state.ice;
        frame
            .panel(picture(moment))
            .follow_signed(Holds::Amounts, |at| ice[at].into())
    }

    fn json(Moment { state, .. }: Moment) -> impl Serialize {
        Json {
            ice: &state.ice,
            block: block_side(state),
        }
    }

    fn rounds(&self, _: &Outcome) -> Option<usize> {
        Some(self.levels.len())
    }

    fn clues() -> Vec<Clue<Self, Event, Outcome>> {
        let has_level = |wanted: usize| {
            Clue::on_event(
                tr!("a cast has level {wanted}" "L = {wanted}인 파이어스톰을 시전하는"),
                move |_, event| matches!(*event, Event::Cast { level } if usize::from(level) == wanted),
            )
        };
        let others = [
            Clue::on_event(
                either("a cell melts away", "얼음이 다 녹아 0이 되는 칸이 있는"),
                |glacier: &Glacier, event| matches!(*event, Event::Melted { at, .. } if glacier.ice[at] == 0),
            ),
            Clue::at_the_end(
                either("no ice is left", "얼음이 남지 않는"),
                |_, outcome: &Outcome| outcome.total == 0,
            ),
            Clue::at_the_end(
                either("the largest lump is one cell", "가장 큰 덩어리가 한 칸인"),
                |_, outcome: &Outcome| outcome.largest_lump == 1,
            ),
        ];
        (0..=MAX_JUDGED_EXPONENT)
            .map(has_level)
            .chain(others)
            .collect()
    }
}

fn tell_turn(phase: Moment, telling: &mut Telling) {
    let side = block_side(phase.state);
    if side == 1 {
        telling.say(either(
            "At level 0 a block is one cell, so nothing moves. The melting still follows.",
            "L = 0일 때는 부분 격자가 한 칸이라 돌려도 그대로입니다. 그래도 얼음 녹이기는 진행합니다.",
        ));
        return;
    }
    telling.say(tr!("Each block of {side} × {side} turns clockwise: its top row becomes its right column."
        "{side} × {side} 부분 격자를 각각 시계 방향으로 90도 돌립니다. 맨 위 행이 맨 오른쪽 열이 됩니다."));
    let moves = first_corners(phase)
        .map(|(from, to, amount)| tr!("{amount} from {from} to {to}" "{from} 칸의 얼음 {amount} → {to}"))
        .join(", ");
    telling.say(tr!("The ice at the first block's corners moves: {moves}."
        "왼쪽 위 부분 격자의 네 귀퉁이는 이렇게 옮겨 갑니다: {moves}"));
}

fn tell_melting(
    Moment {
        before,
        state,
        events,
        ..
    }: Moment,
    telling: &mut Telling,
) {
    if events.is_empty() {
        telling.say(either("No ice melts.", "녹는 얼음이 없습니다."));
    } else if state.ice.find(|&amount| amount > 0).is_none() {
        telling.stress(either(
            "The last of the ice melts.",
            "남아 있던 얼음이 모두 녹습니다.",
        ));
    }
    for event in events {
        if let Event::Melted { at, icy_neighbours } = *event {
            telling.say(tr_lazy!("{at} melts: {} - 1 = {}. Its neighbours with ice: {icy_neighbours}, fewer than 3."
                "{at} 칸은 인접한 얼음 칸이 3개 미만({icy_neighbours}개)이라 녹습니다: {} - 1 = {}",
                before.ice[at], state.ice[at]));
        }
    }
    for (at, &amount) in state.ice.iter() {
        if amount > 0 && amount == before.ice[at] && count_icy_neighbours(&state.ice, at) < 3 {
            let counted = count_icy_neighbours(&before.ice, at);
            telling.mark(at, Style::Alert);
            telling.say(tr_lazy!("{at} keeps its ice, though a neighbour melts away: cells melt at once, and before that {counted} of its neighbours had ice."
                "{at} 칸은 옆 칸이 다 녹았지만 이번에는 녹지 않습니다. 얼음은 동시에 녹는데, 녹기 전에는 인접한 얼음 칸이 {counted}개였기 때문입니다."));
        }
    }
}

fn tell_lumps(Moment { state, events, .. }: Moment, telling: &mut Telling) {
    let lumps = events.iter().filter_map(|event| match event {
        Event::LumpFound { cells } => Some(cells),
        _ => None,
    });
    let largest = &state.largest_lump;
    if largest.is_empty() {
        telling.say(either(
            "There is no ice, and so no lump.",
            "얼음이 없으니 덩어리도 없습니다.",
        ));
    }
    for cells in lumps.sorted_by_key(|cells| Reverse(cells.len())) {
        let (first, size) = (cells[0], cells.len());
        if first == largest[0] {
            telling.say(tr_lazy!("The lump that has {first} is the largest, marked with *. Its cells: {size}."
                "{first} 칸이 속한 덩어리가 {size}칸으로 가장 큽니다. 별표(*)로 표시했습니다."));
        } else if size == largest.len() {
            telling.say(tr_lazy!("The lump that has {first} is just as large. Only the size counts, so only the first is marked."
                "{first} 칸이 속한 덩어리도 {size}칸입니다. 답에는 칸 수만 필요하므로 먼저 찾은 덩어리만 표시합니다."));
        } else {
            telling.say(
                tr_lazy!("The lump that has {first} is smaller. Its cells: {size}."
                "{first} 칸이 속한 덩어리는 {size}칸으로 더 작습니다."),
            );
        }
    }
}
