//! What learners get wrong, each as a faulty twin of one piece of the rules.

use gridkit::Dir;
use itertools::Itertools;

use self::Mistake::*;
use crate::input::Input;
use crate::rules::{
    DICTIONARY_ORDER, Outcome, SMELL_ROUNDS, School, Sea, Walk, by_cell, meal, merged, walks,
};

gridkit::mistakes! {
    for Sea;
    Phase(hunt) => faulty_hunt {
        NeverReturns "forbids the shark to enter a cell twice in a walk"
            "상어가 한 번 지난 칸에 다시 들어가지 못하게 합니다",
        CountsTwice "counts the fish on a cell twice when a walk enters it twice"
            "상어가 같은 칸에 두 번 들어가면 그 칸의 물고기를 두 번 셉니다",
        StaysWithoutFish "leaves the shark where it is when no walk meets a fish"
            "잡을 물고기가 없으면 상어를 움직이지 않습니다",
        UpDownLeftRight "orders the walks by up, down, left, right, not by up, left, down, right"
            "사전 순을 상, 좌, 하, 우가 아니라 상, 하, 좌, 우로 매깁니다",
        LastOfTheBest "takes the last of the best walks, not the first"
            "잡는 수가 같은 경로 중 사전 순으로 가장 앞이 아니라 가장 뒤인 것을 고릅니다",
        SmellTooShort "lets a smell block the fish for one round, not two"
            "냄새가 한 턴 일찍 사라져서 물고기를 두 턴이 아니라 한 턴만 막습니다",
        SmellTooLong "lets a smell block the fish for three rounds, not two"
            "냄새가 한 턴 늦게 사라져서 물고기를 두 턴이 아니라 세 턴 동안 막습니다",
        SmellsEverywhere "leaves a smell on cells of the walk that had no fish"
            "상어가 지난 칸이면 물고기가 없었어도 냄새를 남깁니다",
    }
    Phase(swim) => faulty_swim {
        Clockwise "turns the fish clockwise"
            "물고기를 시계 방향으로 회전시킵니다",
        ForgetsTurn "does not keep the new direction of a fish that has turned"
            "회전한 물고기의 새 방향을 저장하지 않습니다",
        FishEnterShark "lets the fish enter the shark's cell"
            "상어가 있는 칸으로도 물고기를 이동시킵니다",
        StuckFishVanish "loses the fish that cannot move"
            "움직일 수 없는 물고기를 없애 버립니다",
        CopiesAfterSwim "copies the fish as they are after their move, as a shallow copy does"
            "이동하기 전이 아니라 이동한 뒤의 물고기를 복제합니다(얕은 복사를 하면 이렇게 됩니다)",
    }
}

fn faulty_hunt(sea: &mut Sea, made: Made) {
    let fish_on = by_cell(&sea.fish);
    let order = if made.has(UpDownLeftRight) {
        Dir::ALL
    } else {
        DICTIONARY_ORDER
    };
    let counted_meal = |walk: &Walk| {
        if made.has(CountsTwice) {
            walk.cells.iter().map(|&at| fish_on[at]).sum()
        } else {
            meal(*walk, &fish_on)
        }
    };
    let best_walks = walks(sea, order)
        .into_iter()
        .filter(|walk| !made.has(NeverReturns) || walk.cells.iter().all_unique())
        .max_set_by_key(counted_meal);
    let walk = if made.has(LastOfTheBest) {
        best_walks[best_walks.len() - 1]
    } else {
        best_walks[0]
    };
    if made.has(StaysWithoutFish) && counted_meal(&walk) == 0 {
        return;
    }
    let smell_rounds =
        SMELL_ROUNDS + u32::from(made.has(SmellTooLong)) - u32::from(made.has(SmellTooShort));
    for at in walk.cells {
        sea.shark = at;
        sea.fish.retain(|school| school.at != at);
        if fish_on[at] > 0 || made.has(SmellsEverywhere) {
            sea.smells[at] = smell_rounds;
        }
    }
}

fn faulty_swim(sea: &mut Sea, made: Made) {
    let swum = sea
        .fish
        .iter()
        .filter_map(|&school| after_faulty_swim(sea, school, made));
    sea.fish = merged(swum.collect());
    if made.has(CopiesAfterSwim) {
        sea.copies = sea.fish.clone();
    }
}

/// `None` if the school is lost.
fn after_faulty_swim(sea: &Sea, mut school: School, made: Made) -> Option<School> {
    let turn = if made.has(Clockwise) { 1 } else { -1 };
    for turns in 0..8 {
        let facing = school.facing.turned(turn * turns);
        if let Some(to) = sea.smells.step(school.at, facing)
            && (to != sea.shark || made.has(FishEnterShark))
            && sea.smells[to] == 0
        {
            school.at = to;
            if !made.has(ForgetsTurn) {
                school.facing = facing;
            }
            return Some(school);
        }
    }
    (!made.has(StuckFishVanish)).then_some(school)
}
