//! What each phase says.

use gridkit::cli::replay::{Moment, Telling};
use gridkit::lang::either;
use gridkit::{Compass, Pos, tr};
use itertools::Itertools;

use super::ties::{other_way, rival};
use crate::rules::{Event, Flight, Game, Mover, Way, distance};

pub(super) fn tell(phase: Moment<'_, Game, Event>, telling: &mut Telling) {
    let Moment {
        before,
        state,
        events,
        round,
        ..
    } = phase;
    if events.is_empty() {
        telling.say(either(
            "No Santa is on the board.",
            "게임판에 남은 산타가 없습니다.",
        ));
    } else if phase.phase == Some("score") {
        tell_points(phase, telling);
    }
    for event in events {
        match *event {
            Event::Picked { santa, at, .. } => tell_pick(before, santa, at, telling),
            Event::Charged { from, dir, to } => telling.say(tr!(
                "Rudolph charges {} from {from} to {to}."
                "루돌프가 {from} 칸에서 {} 돌진해 {to} 칸으로 갑니다.", dir.towards())),
            Event::SatOut {
                santa,
                at,
                wakes_in,
            } => telling.say(tr!(
                "Santa {santa} is stunned, and stays at {at}. He wakes in round {wakes_in}."
                "{santa}번 산타는 기절해서 {at} 칸에 그대로 있습니다. {wakes_in}턴에 깨어납니다.")),
            Event::Chased {
                santa,
                from,
                ref ways,
                taken: Some(taken),
            } => {
                telling.say(step(santa, from, taken, state.rudolph) + &reason(ways, taken));
            }
            Event::Chased {
                santa,
                from,
                ref ways,
                taken: None,
            } => telling.say(stay(santa, from, ways)),
            Event::Collided {
                santa,
                mover,
                force,
                points_before,
                was_stunned,
            } => {
                let collision = collision(santa, mover, state.rudolph, points_before, force);
                telling.stress(format!("{collision} {}", stun(was_stunned, round + 2)));
            }
            Event::Thrown(flight) => telling.stress(throw(flight)),
            Event::Shoved { flight, by, .. } => telling.stress(shove(flight, by)),
            Event::Scored { .. } => {}
        }
    }
}

fn tell_pick(game: &Game, santa: usize, at: Pos, telling: &mut Telling) {
    let distance = distance(game.rudolph, at);
    telling.say(
        tr!("Rudolph picks Santa {santa} at {at}, at distance {distance}. Nobody is nearer."
        "루돌프가 가장 가까운 {santa}번 산타를 목표로 고릅니다. 위치는 {at}, 거리는 {distance}입니다."),
    );
    if let Some((other, cell)) = rival(game, at) {
        telling.stress(if cell.row == at.row {
            tr!("Santa {other} at {cell} is as near and in the same row, but the larger column wins."
                "{cell} 칸의 {other}번 산타는 거리와 행이 같지만 열이 더 작아 선택되지 않습니다.")
        } else {
            tr!("Santa {other} at {cell} is as near, but the larger row wins."
                "{cell} 칸의 {other}번 산타는 거리가 같지만 행이 더 작아 선택되지 않습니다.")
        });
    }
}

fn step(santa: usize, from: Pos, taken: Way, rudolph: Pos) -> String {
    let (before, after, to) = (distance(from, rudolph), taken.distance, taken.to);
    tr!("Santa {santa} steps {} from {from} to {to}: distance {before} becomes {after}."
        "{santa}번 산타가 {from} 칸에서 {} 움직여 {to} 칸으로 갑니다(거리 {before} → {after}).",
        Compass::from(taken.dir).towards())
}

/// Why he did not take his other step, if he had one. It goes on after a sentence.
fn reason(ways: &[Way], taken: Way) -> String {
    let Some(Way {
        dir,
        to,
        distance,
        blocked_by,
    }) = other_way(ways, taken)
    else {
        return String::new();
    };
    let dir = dir.word();
    match blocked_by {
        Some(other) => tr!(" The step {dir} to {to} is blocked by Santa {other}."
            " {dir} {to} 칸은 {other}번 산타가 있어서 갈 수 없습니다."),
        None if distance == taken.distance => {
            tr!(" The step {dir} is as near, but comes later in the order up, right, down, left."
                " {dir} 칸도 거리가 같지만 우선순위(상, 우, 하, 좌)가 낮습니다.")
        }
        None => tr!(" The step {dir} would only make it {distance}."
            " {dir}으로 가면 거리가 {distance}까지만 줄어듭니다."),
    }
}

fn stay(santa: usize, at: Pos, ways: &[Way]) -> String {
    let blocker = |&Way { to, blocked_by, .. }: &Way| {
        blocked_by.map(|other| tr!("Santa {other} at {to}" "{to} 칸에 {other}번 산타"))
    };
    let blockers = ways.iter().filter_map(blocker).join(either(" and ", ", "));
    tr!("Santa {santa} stays at {at}: every nearer step is blocked, by {blockers}."
        "{santa}번 산타는 {at} 칸에 그대로 있습니다. 루돌프와 가까워지는 칸이 모두 막혔습니다: {blockers}.")
}

fn collision(santa: usize, mover: Mover, at: Pos, points: usize, force: usize) -> String {
    let sum = format!("{points} + {force} = {}", points + force);
    match mover {
        Mover::Rudolph => tr!("At {at}, Rudolph hits Santa {santa}, who gains C points: {sum}."
            "{at} 칸에서 루돌프가 {santa}번 산타를 들이받고, 산타는 C점을 얻습니다({sum})."),
        Mover::Santa => tr!("At {at}, Santa {santa} runs into Rudolph and gains D points: {sum}."
            "{at} 칸에서 {santa}번 산타가 루돌프에게 부딪혀 D점을 얻습니다({sum})."),
    }
}

fn stun(was_stunned: bool, wakes_in: usize) -> String {
    let last = wakes_in - 1;
    if was_stunned {
        tr!("His stun starts afresh, and lasts to the end of round {last}."
            "기절 중에 또 받혔으므로 기절 기간이 {last}턴까지로 늘어납니다.")
    } else {
        tr!("He is stunned to the end of round {last}." "{last}턴까지 기절합니다.")
    }
}

fn throw(
    Flight {
        santa,
        from,
        dir,
        cells,
        to,
    }: Flight,
) -> String {
    let dir = dir.towards();
    match to {
        Some(to) => tr!("Santa {santa} is thrown {cells} {dir} from {from}, and lands on {to}."
            "{santa}번 산타가 {from} 칸에서 {dir} {cells}칸 날아가 {to} 칸에 떨어집니다."),
        None => {
            tr!("Santa {santa} is thrown {cells} {dir} from {from}, off the board. He is out, and keeps his points."
            "{santa}번 산타가 {from} 칸에서 {dir} {cells}칸 날아가 게임판을 벗어납니다. 탈락하지만 점수는 남습니다.")
        }
    }
}

fn shove(
    Flight {
        santa,
        from,
        dir,
        to,
        ..
    }: Flight,
    by: usize,
) -> String {
    let dir = dir.towards();
    match to {
        Some(to) => tr!("Santa {by} shoves Santa {santa} {dir} from {from} to {to}."
            "{from} 칸에 있던 {santa}번 산타가 {by}번 산타 때문에 {dir} 밀려 {to} 칸으로 갑니다."),
        None => {
            tr!("Santa {by} shoves Santa {santa} {dir} from {from}, off the board. Santa {santa} is out."
            "{from} 칸에 있던 {santa}번 산타가 {by}번 산타 때문에 {dir} 밀려 게임판을 벗어나 탈락합니다.")
        }
    }
}

fn tell_points(Moment { state, events, .. }: Moment<'_, Game, Event>, telling: &mut Telling) {
    let gain = |event: &Event| match *event {
        Event::Scored { santa } => {
            let points = state.santas[santa - 1].points;
            Some(tr!("Santa {santa} has {points}" "{santa}번 {points}점"))
        }
        _ => None,
    };
    let gains = events.iter().filter_map(gain).join(", ");
    telling.say(
        tr!("Each Santa on the board, stunned or not, gains 1. Now {gains}."
        "게임판에 남은 산타는 기절했어도 1점씩 얻습니다. 현재 점수는 {gains}입니다."),
    );
}
