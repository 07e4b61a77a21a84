//! What learners get wrong, each as a faulty twin of one piece of the rules.

use gridkit::rules::{Phase, Rules};
use gridkit::{Dir, Pos, phases};

use self::Mistake::*;
use crate::input::{Input, MAX_ROUNDS};
use crate::rules::{Event, FULL_STRENGTH, House, Outcome, blow, check, cool, count, mix, sideways};

gridkit::mistakes! {
    for House;
    Start => faulty_start {
        OneSidedWalls "notes a wall only on the cell that the input names, so that air and heat pass it from the other side"
            "벽을 입력에 나온 칸에만 표시해서, 반대쪽 칸에서는 바람도 온도 조절도 벽에 막히지 않습니다",
    }
    Phase(blow) => faulty_blow {
        ForwardFirst "takes a diagonal forward first and then sideways, and so looks at the wrong walls"
            "대각선 바람의 벽을 '옆으로 간 뒤 앞으로'가 아니라 '앞으로 간 뒤 옆으로' 순서로 검사합니다",
        IgnoresSideWall "looks for no wall on the sideways step of a diagonal"
            "대각선 바람이 옆으로 한 칸 갈 때는 벽을 검사하지 않습니다",
        NeedsStraight "gives up both diagonals when a wall stops the air straight ahead"
            "바로 앞이 벽으로 막히면 대각선 두 칸으로도 바람을 보내지 않습니다",
        EachRoute "warms a cell once for each route by which a heater's air gets there"
            "한 온풍기의 바람이 여러 경로로 닿는 칸에 경로마다 온도를 더합니다",
        Overwrites "keeps only the last heater's gain where the air of several meets"
            "여러 온풍기의 바람이 겹치는 칸에서 상승량을 더하지 않고 마지막 온풍기의 값으로 덮어씁니다",
    }
    Phase(mix) => faulty_mix {
        MixesInPlace "mixes pair by pair, from temperatures that earlier pairs have already changed"
            "온도 조절을 동시에 하지 않고, 앞에서 이미 바뀐 온도로 다음 칸을 계산합니다",
        MixesThroughWalls "lets heat pass through walls when it mixes"
            "온도를 조절할 때 벽을 검사하지 않습니다",
        FloorsNegative "rounds a negative difference down, as Python's // does, so that too much passes leftwards and upwards"
            "음수인 온도 차를 파이썬의 // 연산처럼 내림해서, 왼쪽과 위쪽 칸으로 온도를 더 많이 옮깁니다",
    }
    Phase(cool) => faulty_cool {
        CornersTwice "cools each of the four corners twice, with its row and with its column"
            "네 꼭짓점 칸의 온도를 행에서 한 번, 열에서 한 번, 모두 두 번 내립니다",
        BelowZero "also cools an outer cell that is at 0"
            "온도가 0인 바깥쪽 칸도 온도를 내립니다",
    }
    Phase(check) => faulty_check {
        MoreThanK "waits until the watched cells are above K, though K itself is enough"
            "조사하는 칸의 온도가 K 이상인지가 아니라 K보다 큰지 검사합니다",
        AnyWatched "ends the test as soon as one watched cell is warm enough"
            "조사하는 칸 중 하나만 K 이상이어도 테스트를 끝냅니다",
        ChecksOnlyOnce "stops looking at a watched cell once it has reached K, though it can fall below again"
            "한 번 K 이상이 된 칸은 온도가 다시 내려갈 수 있는데도 더 검사하지 않습니다",
    }
    Phases => faulty_phases {
        ChecksBeforeCooling "checks the watched cells before the outer cells cool"
            "바깥쪽 칸의 온도를 내리기 전에 조사하는 칸을 검사합니다",
    }
    IsOver => faulty_is_over {
        SkipsRound100 "prints 101 for a test that ends in round 100"
            "정확히 100번째 턴에 끝나는 경우에도 101을 출력합니다",
    }
    Score => faulty_score {
        Prints100 "prints 100, not 101, when 100 rounds are not enough"
            "100턴 안에 끝나지 않을 때 101이 아니라 100을 출력합니다",
    }
}

fn faulty_start(input: &Input, made: Made) -> House {
    let mut house = House::start(input);
    if made.has(OneSidedWalls) {
        for wall in &input.walls {
            house.walls[wall.beyond][wall.side.opposite() as usize] = false;
        }
    }
    house
}

fn faulty_blow(house: &mut House, made: Made) {
    let mut gains = house.temperatures.map(|_| 0);
    for heater in &house.heaters {
        let mut cells = Vec::from_iter(house.open_step(heater.at, heater.facing));
        for strength in (1..=FULL_STRENGTH).rev() {
            let mut further = Vec::new();
            for at in cells {
                gains[at] = strength + if made.has(Overwrites) { 0 } else { gains[at] };
                for next in faulty_onward(house, at, heater.facing, made) {
                    if made.has(EachRoute) || !further.contains(&next) {
                        further.push(next);
                    }
                }
            }
            cells = further;
        }
    }
    for (at, gain) in gains.iter() {
        house.temperatures[at] += gain;
    }
}

fn faulty_onward(house: &House, from: Pos, ahead: Dir, made: Made) -> impl Iterator<Item = Pos> {
    let straight = house.open_step(from, ahead);
    let beside = |at, side| match made.has(IgnoresSideWall) {
        true => house.temperatures.step(at, side),
        false => house.open_step(at, side),
    };
    let [one, other] = sideways(ahead).map(|side| {
        if made.has(ForwardFirst) {
            beside(straight?, side)
        } else if made.has(NeedsStraight) && straight.is_none() {
            None
        } else {
            house.open_step(beside(from, side)?, ahead)
        }
    });
    [one, straight, other].into_iter().flatten()
}

fn faulty_mix(house: &mut House, made: Made) {
    let before = house.temperatures.clone();
    for from in before.positions() {
        for dir in [Dir::Right, Dir::Down] {
            let to = match made.has(MixesThroughWalls) {
                true => before.step(from, dir),
                false => house.open_step(from, dir),
            };
            let Some(to) = to else { continue };
            let difference = match made.has(MixesInPlace) {
                true => house.temperatures[from] - house.temperatures[to],
                false => before[from] - before[to],
            };
            let amount = match made.has(FloorsNegative) {
                true => difference.div_euclid(4),
                false => difference / 4,
            };
            house.temperatures[from] -= amount;
            house.temperatures[to] += amount;
        }
    }
}

fn faulty_cool(house: &mut House, made: Made) {
    let most_times = if made.has(CornersTwice) { 2 } else { 1 };
    for at in house.temperatures.positions() {
        for _ in 0..house.outer_lines_through(at).min(most_times) {
            if house.temperatures[at] > 0 || made.has(BelowZero) {
                house.temperatures[at] -= 1;
            }
        }
    }
}

fn faulty_check(house: &mut House, made: Made) {
    let least = house.target + i32::from(made.has(MoreThanK));
    let mut too_cold = house.watched.clone();
    too_cold.retain(|&at| house.temperatures[at] < least);
    house.is_warm_enough = match made.has(AnyWatched) {
        true => too_cold.len() < house.watched.len(),
        false => too_cold.is_empty(),
    };
    if made.has(ChecksOnlyOnce) {
        house.watched = too_cold;
    }
}

fn faulty_phases(made: Made) -> Vec<Phase<House, Event>> {
    const CHECK_FIRST: &[Phase<House, Event>] = phases![blow, mix, count, check, cool];
    match made.has(ChecksBeforeCooling) {
        true => CHECK_FIRST.to_vec(),
        false => House::PHASES.to_vec(),
    }
}

fn faulty_is_over(house: &House, made: Made) -> bool {
    house.is_over() || (made.has(SkipsRound100) && house.chocolates == MAX_ROUNDS - 1)
}

fn faulty_score(house: &House, made: Made) -> Outcome {
    let mut outcome = house.score();
    if made.has(Prints100) {
        outcome.answer = outcome.answer.min(MAX_ROUNDS);
    }
    outcome
}
