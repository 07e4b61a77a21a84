//! What the replay says. Every Korean direction ends in 쪽, so a particle may follow one.

use gridkit::cli::replay::Telling;
use gridkit::lang::either;
use gridkit::rules::{Choices, Log};
use gridkit::{Dir, Grid, Pos, tr};
use itertools::Itertools;

use crate::camera::{Camera, Ways};
use crate::input::{OPEN, is_camera};
use crate::rules::{Office, Outcome, count, turn, watch};

/// It names the choice in full, as a list of the titles alone must give the best choice.
pub(super) fn title(Camera { at, ways, .. }: Camera) -> String {
    tr!("the camera at {at} looks {}" "{at} 칸의 CCTV가 {}을 감시", listed(ways))
}

pub(super) fn introduce(office: &Office, telling: &mut Telling) {
    let (open, cameras) = (count(office), office.cameras.len());
    telling.say(tr!("Open cells: {open}. Cameras: {cameras}."
        "빈칸은 {open}개, CCTV는 {cameras}대입니다."));
    telling.say(if cameras == 0 {
        either(
            "With no camera there is nothing to turn, and nothing is seen.",
            "돌릴 CCTV가 없으므로 어느 칸도 감시되지 않습니다.",
        )
    } else {
        either(
            "Every choice of turns is tried. The steps show one of the best, a camera at a time in reading order.",
            "CCTV 방향의 조합을 모두 해 보고, 사각지대가 가장 작은 조합 하나를 윗줄의 CCTV부터 한 대씩 보여 줍니다.",
        )
    });
}

/// The `office` is as it was before the camera was turned.
pub(super) fn tell_turn(office: &Office, camera: Camera, telling: &mut Telling) {
    let Camera { at, kind, ways } = camera;
    if camera.turns().len() == 1 {
        return telling.say(tr!("The camera at {at} is of kind {kind}, and looks all four ways however it is turned."
            "{at} 칸의 {kind}번 CCTV는 어떻게 돌려도 네 방향을 모두 봅니다."));
    }
    telling.say(
        tr!("The camera at {at}, of kind {kind}, is turned to look {}."
        "{at} 칸의 {kind}번 CCTV가 {}을 보도록 돌립니다.", listed(ways)),
    );

    let end_of = |&ways| (ways, fewest_blind(office, ways));
    let ends = camera.turns().iter().map(end_of).collect_vec();
    let described =
        |&(ways, blind): &(Ways, u8)| tr!("{blind} for {}" "{} {blind}칸", listed(ways));
    telling.say(tr!("The fewest blind cells that each turn can lead to from here: {}."
        "방향별로 마지막에 남는 사각지대의 최솟값: {}", ends.iter().map(described).join(either("; ", " / "))));

    let gain = |ways| office.gain(camera.looking(ways));
    let best = ends.iter().map(|&(_, blind)| blind).min();
    let worse = ends.iter().filter(|&&(_, blind)| Some(blind) > best);
    if let Some(&(tempting, _)) = worse.max_by_key(|&&(ways, _)| gain(ways))
        && gain(tempting) > gain(ways)
    {
        telling.stress(tr!("Looking {} would add more cells now, {} against {}, but later cameras can see some of those anyway."
            "{}을 보면 당장은 {}칸을 새로 감시해서 지금의 {}칸보다 많지만, 아직 돌리지 않은 CCTV가 감시할 수 있는 칸과 겹쳐서 결국 손해입니다.",
            listed(tempting), gain(tempting), gain(ways)));
    }
}

/// If the next camera looks these `ways`, and the later ones do their best.
fn fewest_blind(office: &Office, ways: Ways) -> u8 {
    let mut office = office.clone();
    office.choose(ways);
    turn(&mut office, &mut Log::unread());
    watch(&mut office, &mut Log::unread());
    let later = office.choices().into_iter();
    let fewest = later.map(|ways| fewest_blind(&office, ways)).min();
    fewest.unwrap_or_else(|| count(&office))
}

pub(super) fn tell_line(
    cells: &Grid<u8>,
    from: Pos,
    way: Dir,
    reach: usize,
    telling: &mut Telling,
) {
    let line = || cells.ray(from, way).take(reach);
    let end = match cells.ray(from, way).nth(reach) {
        Some(wall) => tr!("the wall on {wall}" "{wall} 칸의 벽"),
        None => tr!("the edge" "사무실 끝"),
    };
    let (way, open) = (way.word(), line().filter(|&at| cells[at] == OPEN).join(" "));
    telling.say(if open.is_empty() {
        tr!("Looking {way}, it has no open cell before {end}." "{way}으로는 {end}까지 빈칸이 없습니다.")
    } else {
        tr!("Looking {way}, it sees {open}, as far as {end}." "{way}으로 {end}까지 {open} 칸을 감시합니다.")
    });
    let last_open = line().positions(|at| cells[at] == OPEN).last();
    let passed = line().take(last_open.unwrap_or(0));
    for at in passed.filter(|&at| is_camera(cells[at])) {
        telling.say(tr!("The camera at {at} does not block that line."
            "{at} 칸의 CCTV는 시야를 막지 않습니다."));
    }
}

/// What the latest camera adds to those before it.
pub(super) fn tell_gain(before: &Office, after: &Office, telling: &mut Telling) {
    let view = after.view(after.last_turned());
    let shared = view.filter(|&at| before.seen[at]).join(" ");
    if !shared.is_empty() {
        telling.say(
            tr!("An earlier camera sees {shared} already. A cell counts only once."
            "{shared} 칸은 먼저 돌린 CCTV가 이미 감시하고 있으므로 다시 세지 않습니다."),
        );
    }
    let (from, to) = (count(before), count(after));
    telling.say(if from == to {
        tr!("The count of blind cells stays at {to}." "사각지대는 그대로 {to}칸입니다.")
    } else {
        tr!("The count of blind cells falls from {from} to {to}." "사각지대가 {from}칸에서 {to}칸으로 줄어듭니다.")
    });
}

pub(super) fn conclude(office: &Office, outcome: &Outcome, telling: &mut Telling) {
    telling.stress(match outcome.best {
        0 => tr!("No cell is blind." "사각지대가 없습니다."),
        1 => tr!("1 open cell stays blind." "남은 사각지대는 1칸입니다."),
        blind => tr!("{blind} open cells stay blind." "남은 사각지대는 {blind}칸입니다."),
    });
    if !office.cameras.is_empty() {
        telling.say(ranking(outcome));
    }
}

/// How the best choice stands among all the others.
fn ranking(Outcome { best, counts }: &Outcome) -> String {
    let all = counts.len();
    let tied = counts.iter().filter(|&blind| blind == best).count();
    match counts.iter().filter(|&blind| blind > best).min() {
        None if all == 1 => tr!("There is no other choice of turns." "다른 조합은 없습니다."),
        None => {
            tr!("All {all} choices of turns give the same." "조합 {all}개 중 어느 것을 골라도 결과는 같습니다.")
        }
        Some(next) if tied == 1 => {
            tr!("Of {all} choices of turns, only this leaves so few. The next best leaves {next}."
            "조합 {all}개 중 최솟값이 나오는 것은 이 조합뿐입니다. 그다음으로 좋은 조합의 사각지대는 {next}칸입니다.")
        }
        Some(next) => {
            tr!("Of {all} choices of turns, {tied} leave so few, and none fewer. The next best leaves {next}."
            "조합 {all}개 중 {tied}개에서 최솟값이 나옵니다. 그다음으로 좋은 조합의 사각지대는 {next}칸입니다.")
        }
    }
}

fn listed(ways: Ways) -> String {
    match ways {
        [one, other] => tr!("{} and {}" "{}과 {}", one.word(), other.word()),
        [others @ .., last] if !others.is_empty() => {
            tr!("{} and {}" "{}, {}", others.iter().map(|way| way.word()).join(", "), last.word())
        }
        _ => ways.iter().map(|way| way.word()).collect(),
    }
}
