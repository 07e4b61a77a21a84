//! What learners get wrong, each as a faulty twin of one piece of the rules.

use gridkit::rules::Choices;
use gridkit::{Compass, Pos};
use itertools::Itertools;

use self::Mistake::*;
use crate::input::{Fish, Input};
use crate::rules::{Outcome, Sea, find};

gridkit::mistakes! {
    for Sea;
    GoBack => faulty_go_back {
        SharesBoard "shares one board between the shark's choices, as a shallow copy does, so that a later choice starts where an earlier one ended"
            "격자를 복사하지 않거나 얕은 복사를 해서, 앞의 선택이 바꿔 놓은 격자에서 다음 먹이를 고릅니다",
    }
    Phase(swim) => faulty_swim {
        ForgetsTurn "does not keep the new direction of a fish that has turned"
            "회전한 물고기의 새 방향을 저장하지 않습니다",
        Clockwise "turns the fish clockwise"
            "물고기를 시계 방향으로 회전시킵니다",
        NeverTurns "leaves a fish where it is when its way is barred"
            "길이 막힌 물고기를 회전시키지 않고 제자리에 둡니다",
        SwapsNumbersOnly "swaps the numbers of two fish, but not their directions"
            "두 물고기가 자리를 바꿀 때 번호만 옮기고 방향은 원래 칸에 남겨 둡니다",
        AvoidsEmpty "keeps the fish out of empty cells, or leaves the shark's old cells marked as the shark"
            "물고기가 빈칸으로 가지 못하게 하거나, 상어가 떠난 칸을 비우지 않습니다",
        FishEnterShark "lets the fish enter the shark's cell"
            "상어가 있는 칸으로도 물고기를 이동시킵니다",
    }
    Choices => faulty_choices {
        LineEndsAtGap "ends the shark's line at the first empty cell"
            "상어의 먹이를 찾다가 빈칸이 나오면 그 너머는 확인하지 않습니다",
        NearestOnly "lets the shark move only one cell"
            "상어를 바로 앞 칸으로만 이동시킵니다",
        Greedy "always eats the highest number in line, and tries no other choice"
            "다른 선택을 해 보지 않고 늘 번호가 가장 큰 물고기를 먹습니다",
    }
    Score => faulty_score {
        NoFirstMeal "leaves the first meal out of the total"
            "처음 먹은 물고기의 번호를 점수에 더하지 않습니다",
    }
}

fn faulty_go_back(sea: &mut Sea, left: Sea, made: Made) {
    if made.has(SharesBoard) {
        sea.fish = left.fish;
    }
}

fn faulty_swim(sea: &mut Sea, made: Made) {
    for number in 1..=16 {
        let Some((from, mut fish)) = find(sea, number) else {
            continue;
        };
        let Some((to, facing)) = faulty_way(sea, from, fish.facing, made) else {
            continue;
        };
        if !made.has(ForgetsTurn) {
            fish.facing = facing;
        }
        (sea.fish[from], sea.fish[to]) = match sea.fish[to] {
            Some(other) if made.has(SwapsNumbersOnly) => (
                Some(Fish {
                    number: other.number,
                    ..fish
                }),
                Some(Fish { number, ..other }),
            ),
            other => (other, Some(fish)),
        };
    }
}

fn faulty_way(sea: &Sea, from: Pos, faced: Compass, made: Made) -> Option<(Pos, Compass)> {
    let tries = if made.has(NeverTurns) { 1 } else { 8 };
    let sense = if made.has(Clockwise) { 1 } else { -1 };
    let is_open = |to: Pos| {
        (to != sea.shark || made.has(FishEnterShark))
            && (sea.fish[to].is_some() || !made.has(AvoidsEmpty))
    };
    (0..tries)
        .map(|turns| faced.turned(sense * turns))
        .filter_map(|dir| Some((sea.fish.step(from, dir)?, dir)))
        .find(|&(to, _)| is_open(to))
}

fn faulty_choices(sea: &Sea, made: Made) -> Vec<Pos> {
    let Some(last_meal) = sea.meals.last() else {
        return sea.choices();
    };
    let prey = sea
        .fish
        .ray(sea.shark, last_meal.fish.facing)
        .take(if made.has(NearestOnly) { 1 } else { usize::MAX })
        .take_while(|&at| sea.fish[at].is_some() || !made.has(LineEndsAtGap))
        .filter(|&at| sea.fish[at].is_some());
    if made.has(Greedy) {
        prey.max_set_by_key(|&at| sea.fish[at].map(|fish| fish.number))
    } else {
        prey.collect()
    }
}

fn faulty_score(sea: &Sea, made: Made) -> u32 {
    let counted = sea.meals.iter().skip(made.has(NoFirstMeal).into());
    counted.map(|meal| u32::from(meal.fish.number)).sum()
}
