//! What each phase did, and why.

use gridkit::cli::replay::{Moment, Style, Telling};
use gridkit::lang::either;
use gridkit::{Compass, Pos, tr};
use itertools::Itertools;

use super::words;
use crate::rules::{
    DICTIONARY_ORDER, Event, Obstacle, SMELL_ROUNDS, School, Sea, Walk, total, way,
};

pub(super) fn tell(phase: Moment<Sea, Event>, telling: &mut Telling) {
    let Moment { before, state, .. } = phase;
    let is_routine = |event: &&Event| !matches!(event, Event::Stuck { .. });
    for event in phase.events.iter().sorted_by_key(is_routine) {
        match *event {
            Event::Copied { count } => {
                telling.say(tr!("The spell copies {count} fish before they move."
                    "움직이기 전의 물고기 {count}마리를 칸과 방향 그대로 복제해 둡니다."));
            }
            Event::Swam { school, to, facing } => telling.say(swam(before, school, to, facing)),
            Event::Stuck { school } => tell_stuck(before, school, telling),
            Event::Walked {
                from,
                walk,
                meal,
                ref tied,
            } => {
                tell_walk(from, walk, meal, telling);
                tell_tie(walk, tied, telling);
            }
            Event::Ate { at, count } => telling.say(ate(before, at, count)),
            // These are told together, below.
            Event::Faded { .. } => {}
            Event::Appeared { count } => {
                telling.say(
                    tr!("The copies appear where they were made: {} + {count} = {} fish."
                    "복제해 둔 물고기가 원래 칸에 나타납니다: {} + {count} = {}마리",
                    total(&before.fish), total(&state.fish)),
                );
            }
        }
    }
    if phase.phase == Some("fade") {
        tell_fading(phase, telling);
    }
}

/// The directions that a school tries in vain, in the order of its turns.
pub(super) fn blocked_ways(sea: &Sea, school: School) -> impl Iterator<Item = (Compass, Obstacle)> {
    (0..8).map_while(move |turns| {
        let facing = school.facing.turned(-turns);
        Some((facing, way(sea, school.at, facing).err()?))
    })
}

/// Such as `→ smell, ↗ ↑ edge`.
fn obstacles(sea: &Sea, school: School) -> String {
    let runs = blocked_ways(sea, school).chunk_by(|&(_, obstacle)| obstacle);
    let mut named_runs = runs.into_iter().map(|(obstacle, run)| {
        let arrows = run.map(|(facing, _)| words::arrow(facing)).join(" ");
        let name = match obstacle {
            Obstacle::Edge => either("edge", "격자 밖"),
            Obstacle::Shark => either("shark", "상어"),
            Obstacle::Smell => either("smell", "냄새"),
        };
        format!("{arrows} {name}")
    });
    named_runs.join(", ")
}

fn swam(sea: &Sea, school: School, to: Pos, facing: Compass) -> String {
    let from = school.at;
    let fish = words::school(school);
    if facing == school.facing {
        return tr!("From {from}, {fish} swam straight to {to}."
            "{from} 칸에서 {fish}가 방향 그대로 {to} 칸으로 갑니다.");
    }
    let arrow = words::arrow(facing);
    let obstacles = obstacles(sea, school);
    tr!("From {from}, {fish} turned to {arrow} and swam to {to}. Blocked: {obstacles}."
        "{from} 칸에서 {fish}가 {arrow} 방향으로 돌아 {to} 칸으로 갑니다. 막힌 방향: {obstacles}")
}

fn tell_stuck(sea: &Sea, school: School, telling: &mut Telling) {
    let at = school.at;
    let fish = words::school(school);
    let obstacles = obstacles(sea, school);
    // The shark's cell keeps its own style, or the shark could not be seen.
    if at != sea.shark {
        telling.mark(at, Style::Alert);
    }
    telling.stress(tr!("At {at}, {fish} could not move. Blocked: {obstacles}."
        "{at} 칸에서 {fish}는 갈 곳이 없어 그대로 있습니다. 막힌 방향: {obstacles}"));
}

fn tell_walk(from: Pos, walk: Walk, meal: u128, telling: &mut Telling) {
    let steps = words::steps(walk.steps);
    let [first, second, third] = walk.cells;
    telling.say(
        tr!("The shark walks {steps} from {from}: {first} {second} {third}."
        "상어가 {from} 칸에서 {steps} 순서로 움직입니다: {first} {second} {third}"),
    );
    if meal == 0 {
        telling.stress(either(
            "No walk meets a fish, but the shark must still walk.",
            "어느 경로에도 물고기가 없지만 상어는 그래도 움직입니다.",
        ));
        return;
    }
    telling.say(tr!("It eats {meal} fish, and no walk eats more."
        "모두 {meal}마리를 잡습니다. 더 많이 잡는 경로는 없습니다."));
    if first == third {
        telling.say(tr!("It enters {first} twice, but that cell counts once."
            "{first} 칸에 두 번 들어가지만 그 칸은 한 번만 셉니다."));
    }
}

fn tell_tie(walk: Walk, tied: &[Walk], telling: &mut Telling) {
    let Some(runner_up) = tied.first() else {
        return;
    };
    let count = tied.len() + 1;
    let taken = words::steps(walk.steps);
    let next = words::steps(runner_up.steps);
    let order = DICTIONARY_ORDER.map(words::step).join(" < ");
    telling.say(
        tr!("Of {count} walks that tie, {taken} is first in dictionary order ({order}). The next is {next}."
        "같은 수를 잡는 경로 {count}개 중 {taken} 경로가 사전 순({order})으로 가장 앞입니다. 그다음은 {next} 경로입니다."),
    );
}

fn ate(before: &Sea, at: Pos, count: u128) -> String {
    if before.smells[at] > 0 {
        tr!("At {at} it eats {count}, and the smell there starts anew, for this round and two more."
            "{at} 칸에서 {count}마리를 잡습니다. 있던 냄새는 새 냄새로 바뀌어 이번 턴과 다음 두 턴 동안 남습니다.")
    } else {
        tr!("At {at} it eats {count}, which leaves a smell for this round and two more."
            "{at} 칸에서 {count}마리를 잡습니다. 냄새가 생겨 이번 턴과 다음 두 턴 동안 남습니다.")
    }
}

fn tell_fading(Moment { round, events, .. }: Moment<Sea, Event>, telling: &mut Telling) {
    if events.is_empty() {
        telling.say(either("There is no smell.", "냄새가 있는 칸이 없습니다."));
    }
    for left in 0..SMELL_ROUNDS {
        let mut faded = events.iter().filter_map(|event| match *event {
            Event::Faded { at, rounds_left } if rounds_left == left => Some(at),
            _ => None,
        });
        let cells = faded.join(" ");
        if cells.is_empty() {
            continue;
        }
        telling.say(match left {
            0 => tr!("The smell at {cells} is from two rounds ago, and vanishes."
                "{cells} 칸의 냄새는 두 턴 전에 생긴 것이라 사라집니다."),
            _ => tr!("The smell at {cells} lasts until the end of round {}."
                "{cells} 칸의 냄새는 {}회차가 끝날 때 사라집니다.", round + left as usize),
        });
    }
}
