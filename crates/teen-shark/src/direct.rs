//! The rules as they read: one grid of fish, which is searched for each number in turn.

use gridkit::cli::replay::Style;
use gridkit::lang::either;
use gridkit::{Compass, Grid, Pos, tr_lazy};
use itertools::Itertools;
use serde::Serialize;

use crate::input::SIDE;
use crate::mistakes::Slip::{self, *};
use crate::{Input, Outcome};

type Play<'a> = gridkit::cli::Play<'a, Slip, Sea>;

#[derive(Clone, Serialize)]
pub(crate) struct Sea {
    pub(crate) fish: Grid<Option<(u8, Compass)>>,
    /// The last is where the shark is, and the way that it faces.
    pub(crate) meals: Vec<(u8, Pos, Compass)>,
    #[serde(skip)]
    pub(crate) had_choice: bool,
}

/// Tries every game, slowly.
pub fn solve(input: &Input) -> Outcome {
    play(input, &mut Play::default())
}

pub(crate) fn play(input: &Input, play: &mut Play<'_>) -> Outcome {
    let fish = Grid::from_vec(SIDE, SIDE, input.fish().map(Some).collect()).expect("16 fish");
    let mut sea = Sea {
        fish,
        meals: Vec::new(),
        had_choice: false,
    };
    play.say(either(
        "The shark comes in at (1,1).",
        "상어가 (1,1) 칸으로 들어옵니다.",
    ));
    play.step(&sea, either("the start", "처음 상태"));
    let totals = eat(&mut sea, Pos::new(0, 0), play);
    let best = totals.iter().copied().max().unwrap_or(0);
    play.rule(
        totals.len() > 1,
        either("the shark has a choice", "상어에게 선택지가 여럿인"),
    );
    play.conclude(tr_lazy!("All games are tried. The best total is {best}." "모든 경우 중 가장 큰 합은 {best}입니다."));
    Outcome { best, totals }
}

/// The totals of all games that go on from this meal.
fn eat(sea: &mut Sea, at: Pos, play: &mut Play<'_>) -> Vec<u32> {
    let Some((number, facing)) = sea.fish[at].take() else {
        return Vec::new();
    };
    sea.meals.push((number, at, facing));
    let meals = sea.meals.iter().map(|meal| u32::from(meal.0));
    let total = meals.clone().skip(play.has(NoFirstMeal).into()).sum();
    let eaten = meals.collect_vec();
    play.say(
        tr_lazy!("The shark eats fish {number} at {at}, and faces {}."
        "상어가 {at} 칸의 {number}번 물고기를 먹고 {}을 봅니다.", facing.word()),
    );

    (1..=16).for_each(|number| swim(sea, number, at, play));
    let line = std::iter::successors(Some(at), |&pos| sea.fish.ahead(pos, facing))
        .skip(1)
        .collect_vec();
    let reach = line.iter().take(if play.has(NearestOnly) { 1 } else { 3 });
    let reach = reach.take_while(|&&pos| sea.fish[pos].is_some() || !play.has(LineEndsAtGap));
    let mut prey = reach
        .copied()
        .filter(|&pos| sea.fish[pos].is_some())
        .collect_vec();
    if play.has(Greedy) {
        prey = prey.into_iter().max_set_by_key(|&pos| sea.fish[pos]);
    }
    prey.iter().for_each(|&pos| play.mark(pos, Style::Alert));
    play.rule(
        !line.starts_with(&prey),
        either(
            "the shark can cross an empty cell",
            "상어가 빈칸을 건너뛸 수 있는",
        ),
    );
    play.rule(
        eaten.len() > 1,
        either("the shark has a second meal", "상어가 두 마리 이상 먹는"),
    );
    match prey.is_empty() {
        true => play.event(
            tr_lazy!("No fish is in line, so this game ends with {total}."
            "그 방향에 물고기가 없어서 이 경우는 {total}점으로 끝납니다."),
        ),
        false => {
            play.say(tr_lazy!("Prey in line: {}" "먹을 수 있는 칸: {}", prey.iter().format(" ")))
        }
    }
    play.step(
        sea,
        format_args!("{} = {total}", eaten.iter().format(" + ")),
    );

    sea.had_choice |= prey.len() > 1;
    let mut totals = Vec::new();
    for next in prey {
        let mut copy = sea.clone();
        totals.extend(eat(&mut copy, next, play));
        if play.has(SharesBoard) {
            sea.fish = copy.fish;
        }
    }
    if totals.is_empty() {
        vec![total]
    } else {
        totals
    }
}

fn swim(sea: &mut Sea, number: u8, shark: Pos, play: &mut Play<'_>) {
    let found = sea
        .fish
        .positions()
        .find_map(|pos| Some((pos, sea.fish[pos].filter(|it| it.0 == number)?)));
    let Some((from, (_, faced))) = found else {
        return;
    };
    let mut dir = faced;
    for _ in 0..if play.has(NeverTurns) { 1 } else { 8 } {
        let is_barred = |&to: &Pos| {
            to == shark && !play.has(FishEnterShark)
                || play.has(AvoidsEmpty) && sea.fish[to].is_none()
        };
        let Some(to) = sea.fish.ahead(from, dir).filter(|to| !is_barred(to)) else {
            dir = dir.turned(if play.has(Clockwise) { 1 } else { -1 });
            continue;
        };
        let (own, other) = (
            (number, if play.has(ForgetsTurn) { faced } else { dir }),
            sea.fish[to],
        );
        (sea.fish[from], sea.fish[to]) = match other {
            Some(other) if play.has(SwapsNumbersOnly) => {
                (Some((other.0, own.1)), Some((number, other.1)))
            }
            _ => (other, Some(own)),
        };
        return play.say(
            tr_lazy!("Fish {number} faced {}, and goes {} from {from} to {to}."
            "{}을 보던 {number}번 물고기가 {}으로 갑니다: {from} → {to}", faced.word(), dir.word()),
        );
    }
}
