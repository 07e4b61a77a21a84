//! What each event says, in English and in Korean.

use gridkit::cli::replay::{Moment, Telling};
use gridkit::lang::either;
use gridkit::{Compass, Pos, tr};
use itertools::Itertools;

use super::trip;
use crate::rules::{Event, Prey, Sea};

pub(super) fn introduce(sea: &Sea, telling: &mut Telling) {
    telling.say(
        tr!("The shark at {} has size {}." "상어는 {} 칸에 있고, 크기는 {}입니다.", sea.shark, sea.size),
    );
}

pub(super) fn tell(event: &Event, phase: Moment<Sea, Event>, telling: &mut Telling) {
    let Moment { before, state, .. } = phase;
    match *event {
        Event::Chose {
            prey: Prey { at, steps },
            ref equally_near,
        } => {
            if equally_near.is_empty() {
                telling.say(tr!("The nearest prey is at {at}, at distance {steps}."
                    "가장 가까운 먹이는 {at} 칸에 있고, 거리는 {steps}입니다."));
            } else {
                tell_tie(before, Prey { at, steps }, equally_near, telling);
            }
        }
        Event::Swam { from, to, steps } => {
            if trip::is_detour(from, to, steps) {
                telling.stress(tr!("Larger fish force a detour: {steps} steps instead of {}."
                    "큰 물고기를 피해 돌아가느라 {}칸이 아니라 {steps}칸을 갑니다.", from.manhattan(to)));
            }
            telling.say(tr!("The shark swims from {from} to {to} by a shortest way: {}."
                "상어가 {from} 칸에서 {to} 칸까지 최단 경로로 갑니다: {}", directions(&trip::path(before, to))));
            telling.say(tr!("Seconds so far: {} + {steps} = {}."
                "지금까지 걸린 시간: {} + {steps} = {}초", before.seconds, state.seconds));
        }
        Event::Ate { at, fish } => {
            telling.say(tr!("It eats the {fish} at {at}: meal {0} of the {1} that it needs to grow."
                "{at} 칸에서 크기 {fish}인 물고기를 먹습니다. 자라는 데 필요한 {1}마리 중 {0}마리째입니다.",
                state.eaten, state.size));
        }
        Event::Grew { size } => {
            telling.stress(tr!("After {} meals it grows to size {size}, and the count returns to 0."
                "{}마리를 먹었으므로 크기가 커져 이제 {size}입니다. 먹은 수는 0부터 다시 셉니다.", before.eaten));
        }
    }
}

pub(super) fn conclude(sea: &Sea, telling: &mut Telling) {
    let mut prey_left = sea.fish.find_all(|&fish| sea.can_eat(fish));
    let Some(first) = prey_left.next() else {
        return telling.stress(either(
            "No fish is smaller than the shark, so it stops.",
            "상어보다 작은 물고기가 없어서 끝납니다.",
        ));
    };
    telling.stress(match prey_left.count() {
        0 => tr!("Larger fish block every way to the prey at {first}, so the shark stops."
            "{first} 칸에 먹이가 남았지만 큰 물고기에 막혀 갈 수 없어서 끝납니다."),
        more => tr!("Larger fish block every way to the prey at {first} and to {more} more, so the shark stops."
            "{first} 칸의 먹이와 다른 먹이 {more}마리가 남았지만, 모두 큰 물고기에 막혀 갈 수 없어서 끝납니다."),
    });
}

/// Names the rule by which each of the `others` loses.
fn tell_tie(sea: &Sea, Prey { at, steps }: Prey, others: &[Pos], telling: &mut Telling) {
    telling.say(
        tr!("The nearest prey are tied at distance {steps}: {at} {}."
        "가장 가까운 먹이가 여럿입니다(거리 {steps}): {at} {}", others.iter().join(" ")),
    );
    let (same_row, lower): (Vec<Pos>, Vec<Pos>) =
        others.iter().partition(|other| other.row == at.row);
    if !lower.is_empty() {
        telling.say(tr!("The top row wins, which rules out {}."
            "거리가 같으면 위쪽이 먼저이므로 {} 칸은 제외합니다.", lower.iter().join(" ")));
    }
    if !same_row.is_empty() {
        telling.say(tr!("Within a row the left column wins, which rules out {}."
            "행이 같으면 왼쪽이 먼저이므로 {} 칸은 제외합니다.", same_row.iter().join(" ")));
    }
    match trip::other_prey_met_first(sea, at) {
        None => telling.say(tr!("The shark picks {at}." "{at} 칸의 먹이를 고릅니다.")),
        Some(first) => telling.stress(
            tr!("The shark picks {at}, though a search up, left, right, down meets {first} first."
            "위, 왼쪽, 오른쪽, 아래 순서의 BFS는 {first} 칸을 먼저 만나지만, 규칙에 따라 {at} 칸의 먹이를 고릅니다."),
        ),
    }
}

fn directions(path: &[Pos]) -> String {
    trip::straight_parts(path)
        .map(|(steps, dir)| tr!("{steps} {}" "{} {steps}칸", Compass::from(dir).towards()))
        .join(", ")
}
