//! What each event says, in English and in Korean.

use gridkit::cli::replay::{Moment, Telling};
use gridkit::lang::either;
use gridkit::{Pos, tr, tr_lazy};
use itertools::Itertools;

use crate::rules::{Event, Ring, Room, share};

pub(super) fn introduce(room: &Room, telling: &mut Telling) {
    let [upper, lower] = Ring::BOTH.map(|ring| room.purifier(ring));
    telling.say(
        tr!("The purifier stands on {upper} and {lower}. The dust adds up to {}."
        "공기청정기는 {upper} 칸과 {lower} 칸에 있습니다. 미세먼지의 합은 {}입니다.", room.total()),
    );
    for ring in Ring::BOTH {
        let (purifier, corners) = (room.purifier(ring), room.corners(ring).iter().join(" "));
        telling.say(match ring {
            Ring::Upper => {
                tr!("The upper ring runs anticlockwise from {purifier}, and turns at {corners}."
                "위쪽 바람은 {purifier} 칸에서 나와 반시계 방향으로 돕니다. 꺾이는 칸: {corners}")
            }
            Ring::Lower => {
                tr!("The lower ring runs clockwise from {purifier}, and turns at {corners}."
                "아래쪽 바람은 {purifier} 칸에서 나와 시계 방향으로 돕니다. 꺾이는 칸: {corners}")
            }
        });
    }
}

pub(super) fn tell_spread(phase: Moment<Room, Event>, telling: &mut Telling) {
    if phase.events.is_empty() {
        telling.say(either(
            "No cell has 5 or more, so nothing spreads.",
            "양이 5 이상인 칸이 없어서 확산이 일어나지 않습니다.",
        ));
    } else if phase.events.len() > 1 {
        telling.say(either(
            "All cells give at once, from what they had when the second began.",
            "모든 칸이 확산 전의 양을 기준으로 동시에 확산됩니다.",
        ));
    }
    for event in phase.events {
        if let Event::Spread {
            from,
            amount,
            receivers,
        } = *event
        {
            let (share, obstacles) = (share(amount), obstacles(phase.before, from, receivers));
            let kept = amount - share * receivers;
            telling.say(tr_lazy!("The {amount} at {from} gives {share} in each of {receivers} directions, and keeps {kept}.{obstacles}"
                "{from} 칸의 미세먼지({amount})가 {receivers}방향으로 {share}씩 확산되고, 남는 양은 {kept}입니다.{obstacles}"));
        }
    }
}

/// Why a cell gives to fewer than four.
fn obstacles(room: &Room, from: Pos, receivers: u32) -> &'static str {
    let inside = room.dust.neighbours(from).count() as u32;
    match (inside < 4, receivers < inside) {
        (false, false) => "",
        (true, false) => either(
            " None goes through a wall.",
            " 벽 쪽으로는 확산되지 않습니다.",
        ),
        (false, true) => either(
            " None goes to the purifier.",
            " 공기청정기 쪽으로는 확산되지 않습니다.",
        ),
        (true, true) => either(
            " None goes through a wall or to the purifier.",
            " 벽과 공기청정기 쪽으로는 확산되지 않습니다.",
        ),
    }
}

pub(super) fn tell_blow(phase: Moment<Room, Event>, telling: &mut Telling) {
    for ring in Ring::BOTH {
        tell_ring(ring, phase, telling);
    }
    let (before, after) = (phase.before.total(), phase.state.total());
    telling.say(match before - after {
        0 => tr!("No dust enters the purifier, so the total stays {after}."
            "공기청정기로 들어간 미세먼지가 없어서 합은 그대로 {after}입니다."),
        gone => tr!("Dust left: {before} - {gone} = {after}." "남은 미세먼지: {before} - {gone} = {after}"),
    });
}

/// Of the moves, only those at a ring's ends and corners are told, in the wind's order.
fn tell_ring(own: Ring, phase: Moment<Room, Event>, telling: &mut Telling) {
    let room = phase.before;
    let (cells, corners) = (room.cells_of(own), room.corners(own));
    let (name, way) = match own {
        Ring::Upper => either(("upper", "anticlockwise"), ("위쪽", "반시계")),
        Ring::Lower => either(("lower", "clockwise"), ("아래쪽", "시계")),
    };
    if cells.iter().all(|&at| room.dust[at] == 0) {
        return telling.say(tr!("There is no dust on the {name} ring."
            "{name} 바람이 지나는 칸에는 미세먼지가 없습니다."));
    }
    telling.say(tr!("The dust on the {name} ring moves one cell {way}."
        "{name} 바람이 미세먼지를 {way} 방향으로 한 칸씩 밉니다."));
    for event in phase.events.iter().rev() {
        match *event {
            Event::Moved {
                ring,
                from,
                to,
                amount,
            } if ring == own => {
                if from == cells[0] {
                    telling.say(tr!("The {amount} at {from} moves to {to}, and clean air leaves 0 behind it."
                        "{from} 칸의 미세먼지({amount})가 {to} 칸으로 가고, 그 자리는 깨끗한 바람이 들어와 0이 됩니다."));
                } else if corners.contains(&from) {
                    telling.say(tr!("The {amount} at {from} turns the corner, to {to}."
                        "모서리인 {from} 칸의 미세먼지({amount})가 방향을 꺾어 {to} 칸으로 갑니다."));
                }
            }
            Event::Purified { ring, from, amount } if ring == own => {
                telling.stress(
                    tr!("The {amount} at {from} enters the purifier, and is gone."
                    "{from} 칸의 미세먼지({amount})가 공기청정기로 들어가 사라집니다."),
                );
            }
            _ => {}
        }
    }
}

pub(super) fn conclude(room: &Room, telling: &mut Telling) {
    telling.stress(
        tr!("The time is up. Without the purifier's two -1s, the cells add up to {}."
        "T초가 모두 지났습니다. 공기청정기(-1)를 제외한 모든 칸을 더하면 {}입니다.", room.total()),
    );
}
