//! What each event says, in English and in Korean.

use gridkit::cli::replay::{Moment, Telling};
use gridkit::lang::either;
use gridkit::{Pos, tr};
use itertools::Itertools;

use super::ages::{counted, listed};
use crate::rules::{Event, Farm, can_breed};

pub(super) fn introduce(farm: &Farm, telling: &mut Telling) {
    telling.say(either(
        "Every cell starts with 5 food. A is first added in winter.",
        "처음 양분은 모든 칸이 5입니다. A는 겨울이 되어야 더합니다.",
    ));
    for at in farm.trees.find_all(|ages| !ages.is_empty()) {
        telling.say(tr!("Planted at {at}: {}." "{at} 칸에 심은 나무: {}", listed(&farm.trees[at])));
    }
}

pub(super) fn tell(phase: Moment<Farm, Event>, telling: &mut Telling) {
    let Moment { before, state, .. } = phase;
    for event in phase.events {
        telling.say(sentence(event, before, state));
    }
    if before.living() > 0 && state.living() == 0 {
        telling.stress(either(
            "The last tree has died, so none will grow again.",
            "나무가 모두 죽었습니다. 이제 새 나무도 생기지 않습니다.",
        ));
    }
    if phase.events.is_empty() {
        telling.say(match phase.phase {
            Some("spring") => either("There is no tree to feed.", "양분을 먹을 나무가 없습니다."),
            Some("summer") => either("No tree died this spring.", "올봄에 죽은 나무가 없습니다."),
            _ => either(
                "No living tree's age is a multiple of 5.",
                "살아 있는 나무 중에 나이가 5의 배수인 나무가 없습니다.",
            ),
        });
    }
}

fn sentence(event: &Event, before: &Farm, state: &Farm) -> String {
    match *event {
        Event::Fed { at, trees, eaten } => {
            tr!("At {at} these feed and grow a year older: {}. Food: {} - {eaten} = {}."
                "{at} 칸에서 {}가 양분을 먹고 한 살 자랍니다. 양분: {} - {eaten} = {}",
                listed(&before.trees[at][..trees]), before.food[at], state.food[at])
        }
        Event::Starved { at, .. } => {
            tr!("At {at} the food left, {}, is less than their age, so these die: {}."
                "{at} 칸에 남은 양분({})이 나이보다 적어서 {}가 죽습니다.",
                state.food[at], listed(&state.dead[at]))
        }
        Event::Rotted { at, food } => {
            let halves = counted(&before.dead[at])
                .map(|(age, count)| {
                    tr!("{count} of age {age} → {count} × {}"
                    "{age}살 {count}그루 → {count} × {}", age / 2)
                })
                .join(", ");
            tr!("At {at} each dead tree leaves half its age, rounded down: {halves}. Food: {} + {food} = {}."
                "{at} 칸의 죽은 나무가 나이의 절반(소수점 버림)만큼 양분이 됩니다({halves}). 양분: {} + {food} = {}",
                before.food[at], state.food[at])
        }
        Event::Bred { at, parents } => breeding(before, at, parents),
        Event::Supplied => tr!("Every cell gains its food from A, with trees or without."
            "나무가 있든 없든 모든 칸에 A만큼 양분을 더합니다."),
    }
}

fn breeding(farm: &Farm, at: Pos, parents: usize) -> String {
    let ages = farm.trees[at].iter().copied().filter(|&age| can_breed(age));
    let (ages, neighbours) = (listed(&ages.collect_vec()), farm.neighbours(at).join(" "));
    if neighbours.is_empty() {
        return tr!("At {at} these would breed, but the cell has no neighbour: {ages}."
            "{at} 칸의 {ages}는 번식할 나이지만 인접한 칸이 없습니다.");
    }
    tr!("At {at} these breed, as their age is a multiple of 5: {ages}. Each neighbour gains {parents} of age 1: {neighbours}."
        "{at} 칸의 {ages}는 나이가 5의 배수라서 번식합니다. 인접한 칸마다 1살 나무가 {parents}그루씩 생깁니다: {neighbours}")
}
