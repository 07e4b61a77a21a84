//! What is said of the start, of each event and of the end.

use gridkit::cli::replay::Telling;
use gridkit::lang::either;
use gridkit::{Dir, Pos, tr};
use itertools::Itertools;

use super::moment::Moment;
use crate::input::{EAST, NORTH, SOUTH, WEST};
use crate::rules::{EMPTY, Event, Forest, Golem, Obstacle, Outcome, Place};

pub(super) fn title(forest: &Forest) -> String {
    let (number, total) = (forest.scores.len(), total(forest));
    match forest.scores[number - 1] {
        0 => {
            tr!("golem {number}, overflow, total {total}" "{number}번 골렘, 숲을 비움, 합 {total}")
        }
        row => {
            tr!("golem {number}, spirit in row {row}, total {total}" "{number}번 골렘, 정령은 {row}행, 합 {total}")
        }
    }
}

pub(super) fn introduce(forest: &Forest, telling: &mut Telling) {
    telling.say(tr!("The forest has {} rows and {} columns, and is empty. It is open to the north."
        "숲은 {}행 {}열이고 비어 있습니다. 북쪽만 열려 있습니다.", forest.owners.height(), forest.owners.width()));
}

pub(super) fn tell(
    Moment {
        before,
        state,
        events,
        ..
    }: Moment,
    telling: &mut Telling,
) {
    let is_drop = |event: &Event| matches!(event, Event::Dropped { .. });
    for run in events.chunk_by(|one, next| is_drop(one) && is_drop(next)) {
        match run[run.len() - 1] {
            Event::Entered { golem } => {
                telling.say(tr!("Golem {} starts outside the forest. Its centre is {}, and its exit faces {}."
                    "{}번 골렘이 숲 밖에서 출발합니다. 중앙은 {}에 있고 출구는 {}입니다.",
                    golem.number, whereabouts(golem.centre), golem.exit.map_word()));
            }
            Event::Dropped { to, .. } => {
                telling.say(tr!("It drops {}, and its centre is {}." "남쪽으로 {} 내려가 중앙이 {}에 옵니다.",
                    rows(run.len()), whereabouts(to.centre)));
            }
            Event::Rolled { from, to, side } => tell_roll(state, from, to, side, telling),
            Event::Stopped { golem } if golem.centre.row + 1 == state.owners.height() as isize => {
                telling.say(tr!("Its south arm is in the last row, so it stops." "골렘의 남쪽 칸이 마지막 행에 닿아서 멈춥니다."));
            }
            Event::Stopped { golem } => {
                let [south, west, east] =
                    [SOUTH, WEST, EAST].map(|dir| hindrance(state, golem, dir));
                telling.say(tr!("It stops with its centre {}. Drop: {south}. Roll west: {west}. Roll east: {east}."
                    "더 움직일 수 없어 멈춥니다. 중앙은 {}에 있습니다. 남쪽 이동: {south}. 서쪽 회전: {west}. 동쪽 회전: {east}.",
                    whereabouts(golem.centre)));
            }
            Event::Overflowed { golem } => tell_overflow(before, golem, telling),
            Event::Stayed { golem } => {
                telling.say(tr!("Golem {} is wholly in the forest, and stays. Its centre is {}, and its exit is {}."
                    "{}번 골렘은 몸이 모두 숲 안에 있어서 그대로 남습니다. 중앙은 {}, 출구는 {}입니다.",
                    golem.number, whereabouts(golem.centre), whereabouts(golem.exit_place())));
            }
            Event::Walked { ref way, row } => tell_walk(state, way, row, telling),
        }
    }
}

pub(super) fn conclude(outcome: &Outcome, telling: &mut Telling) {
    telling.stress(tr!("No golem is left. The spirits' rows add up to {}."
        "남은 골렘이 없습니다. 정령이 도착한 행 번호의 합은 {}입니다.", outcome.total()));
}

fn tell_roll(forest: &Forest, from: Golem, to: Golem, side: Dir, telling: &mut Telling) {
    let south = hindrance(forest, from, SOUTH);
    let (reasons, turn) = if side == WEST {
        (
            tr!("Drop: {south}." "남쪽 이동: {south}."),
            either("anticlockwise", "반시계"),
        )
    } else {
        let west = hindrance(forest, from, WEST);
        (
            tr!("Drop: {south}. Roll west: {west}." "남쪽 이동: {south}. 서쪽 회전: {west}."),
            either("clockwise", "시계"),
        )
    };
    let roll = tr!("{reasons} So it rolls {}, and its centre is {}. The exit turns {turn}, from {} to {}."
        "{reasons} 그래서 {}으로 회전해 중앙이 {}에 옵니다. 출구는 {turn} 방향으로 돌아 {}에서 {}이 됩니다.",
        side.map_word(), whereabouts(to.centre), from.exit.map_word(), to.exit.map_word());
    if side == WEST && forest.can_roll(from, EAST) {
        telling.stress(tr!("{roll} It could roll east too, but west comes first."
            "{roll} 동쪽으로도 회전할 수 있지만 서쪽이 먼저입니다."));
    } else {
        telling.say(roll);
    }
}

/// Why the golem cannot drop, or roll to that side. Panics if it can.
fn hindrance(forest: &Forest, golem: Golem, dir: Dir) -> String {
    let next = golem.centre.step(dir);
    let obstacle = forest
        .obstacle(next)
        .or_else(|| forest.obstacle(next.step(SOUTH)));
    match obstacle.expect("a move that was not made") {
        Obstacle::Wall(side) => tr!("blocked by the {} wall" "{} 벽에 막힘", side.map_word()),
        Obstacle::Golem { at } if dir != SOUTH && forest.fits(next.step(SOUTH)) => {
            tr!("there is room to land, but golem {} at {at} blocks the step to the side"
                "도착할 자리는 비었지만 옆으로 갈 때 {at} 칸의 {}번 골렘에 막힘", forest.owners[at])
        }
        Obstacle::Golem { at } => {
            tr!("blocked by golem {} at {at}" "{at} 칸의 {}번 골렘에 막힘", forest.owners[at])
        }
    }
}

fn tell_overflow(forest: &Forest, golem: Golem, telling: &mut Telling) {
    let others = forest
        .owners
        .cells()
        .iter()
        .filter(|&&owner| owner != EMPTY)
        .unique()
        .count();
    telling.stress(tr!("Golem {} sticks out of the forest: its north arm is {}. All {} golems are removed, this one too."
        "{}번 골렘의 북쪽 칸이 {}에 있어 숲을 벗어납니다. 이 골렘을 포함해 골렘 {}개를 모두 없앱니다.",
        golem.number, whereabouts(golem.centre.step(NORTH)), others + 1));
    telling.say(tr!("Its spirit scores nothing, and the total stays {}."
        "이 정령의 행 번호는 더하지 않습니다. 합은 그대로 {}입니다.", total(forest)));
}

fn tell_walk(forest: &Forest, way: &[Pos], row: usize, telling: &mut Telling) {
    let (start, end) = (way[0], way[way.len() - 1]);
    telling.say(tr!("The spirit starts at {start}, the centre of golem {}."
        "정령은 {}번 골렘의 중앙인 {start} 칸에서 출발합니다.", forest.owners[start]));
    if forest.owners[end] == forest.owners[start] {
        telling.say(why_it_stays(forest));
    }
    for (&from, &to) in way.iter().tuple_windows() {
        let (left, entered) = (forest.owners[from], forest.owners[to]);
        let crossing = tr!("From {from}, the exit of golem {left}, it steps onto golem {entered} at {to}."
            "{left}번 골렘의 출구인 {from} 칸에서 {entered}번 골렘의 {to} 칸으로 넘어갑니다.");
        if entered > left {
            telling.stress(tr!("{crossing} That golem came later, so the spirit of golem {left} did not have this way."
                "{crossing} {left}번 골렘의 정령이 움직일 때는 이 골렘이 아직 없어서 갈 수 없던 경로입니다."));
        } else if entered < left {
            telling.say(crossing);
        }
    }
    let total = total(forest);
    telling.say(tr!("It ends at {end}. Row {row} is the lowest that it can reach, so the total is {} + {row} = {total}."
        "{end} 칸에 도착합니다. 갈 수 있는 가장 남쪽 행은 {row}행입니다. 합: {} + {row} = {total}", total - row));
}

/// Why a spirit ends in its own golem.
fn why_it_stays(forest: &Forest) -> String {
    let golem = forest.current_golem();
    let exit = forest
        .cell(golem.exit_place())
        .expect("an exit in the forest");
    let is_another = |at: Pos| ![EMPTY, golem.number].contains(&forest.owners[at]);
    if forest.owners.neighbours(exit).any(is_another) {
        tr!("The exit at {exit} leads to other golems, but to no lower row."
            "출구인 {exit} 칸에서 다른 골렘으로 넘어갈 수 있지만 더 남쪽으로는 가지 못합니다.")
    } else {
        tr!("The exit at {exit} adjoins no other golem." "출구인 {exit} 칸에 닿은 다른 골렘이 없습니다.")
    }
}

/// The forest's rulers start at row 1, so a place to its north is given from there.
fn whereabouts(Place { row, col }: Place) -> String {
    let at = Pos::new(row.max(1) as usize - 1, col as usize - 1);
    if row >= 1 {
        tr!("at {at}" "{at} 칸")
    } else {
        tr!("{} above {at}" "{at} 칸의 {} 위", rows((1 - row) as usize))
    }
}

fn rows(count: usize) -> String {
    match count {
        1 => tr!("1 row" "1칸"),
        _ => tr!("{count} rows" "{count}칸"),
    }
}

fn total(forest: &Forest) -> usize {
    forest.scores.iter().sum()
}
