//! What learners get wrong, each as a faulty twin of one piece of the rules.

use std::cmp::Reverse;

use gridkit::Dir::{Down, Left, Right, Up};
use gridkit::{Dir, Grid, Pos};

use self::Mistake::*;
use crate::camera::Ways;
use crate::input::{Input, OPEN, WALL, is_camera};
use crate::rules::{Office, Outcome};

gridkit::mistakes! {
    for Office;
    Choices => faulty_choices {
        EachByItself "gives each camera the turn in which it sees the most by itself, instead of trying every choice"
            "모든 조합을 해 보지 않고, CCTV마다 혼자서 가장 많이 감시하는 방향을 고릅니다",
        MostNewCells "gives one camera after another the turn that adds the most cells, and never goes back on it"
            "CCTV를 차례로 보며 새로 감시하는 칸이 가장 많은 방향으로 정하고, 다른 방향은 해 보지 않습니다",
        TwoNeverUpDown "never turns a camera of kind 2 to look up and down"
            "2번 CCTV가 위아래를 보는 경우를 빠뜨립니다",
        ThreeNeverUpRight "never turns a camera of kind 3 to look up and right"
            "3번 CCTV가 위쪽과 오른쪽을 보는 경우를 빠뜨립니다",
        ThreeNeverDownRight "never turns a camera of kind 3 to look down and right"
            "3번 CCTV가 아래쪽과 오른쪽을 보는 경우를 빠뜨립니다",
        ThreeNeverDownLeft "never turns a camera of kind 3 to look down and left"
            "3번 CCTV가 아래쪽과 왼쪽을 보는 경우를 빠뜨립니다",
        ThreeNeverUpLeft "never turns a camera of kind 3 to look up and left"
            "3번 CCTV가 위쪽과 왼쪽을 보는 경우를 빠뜨립니다",
        FourNeverAllButUp "never turns a camera of kind 4 to look every way but up"
            "4번 CCTV가 위쪽만 빼고 보는 경우를 빠뜨립니다",
        FourNeverAllButDown "never turns a camera of kind 4 to look every way but down"
            "4번 CCTV가 아래쪽만 빼고 보는 경우를 빠뜨립니다",
        FourNeverAllButLeft "never turns a camera of kind 4 to look every way but left"
            "4번 CCTV가 왼쪽만 빼고 보는 경우를 빠뜨립니다",
        FourNeverAllButRight "never turns a camera of kind 4 to look every way but right"
            "4번 CCTV가 오른쪽만 빼고 보는 경우를 빠뜨립니다",
    }
    Phase(watch) => faulty_watch {
        StopsAtCamera "ends a line of sight at another camera"
            "다른 CCTV를 만나면 통과하지 않고 감시를 멈춥니다",
        StopsAtSeenCell "ends a line of sight at a cell that is seen already"
            "이미 감시 중인 칸을 만나면 거기서 감시를 멈춥니다",
        SeesThroughWalls "lets a line of sight go on behind a wall"
            "벽에서 멈추지 않고 벽 너머까지 감시합니다",
        SkipsIndexZero "tests the bounds with > 0, so that nothing in the first row or column is seen"
            "범위를 > 0으로 검사해서, 첫 행과 첫 열은 감시하지 못합니다",
        ColumnsUpToN "tests the column against N instead of M, so that a wide office is cut short"
            "열의 범위를 M이 아니라 N으로 검사해서, 가로로 긴 사무실의 오른쪽을 감시하지 못합니다",
        OverwritesCameras "marks a camera's cell as seen on the map itself, and so loses that camera"
            "지도에서 다른 CCTV가 있는 칸까지 감시 표시로 덮어써서, 그 CCTV가 사라집니다",
        IgnoresKindFive "lets the cameras of kind 5 see nothing"
            "5번 CCTV가 감시하는 칸을 표시하지 않습니다",
    }
    GoBack => faulty_go_back {
        KeepsMarks "marks the map itself, or a shallow copy, so that what one turn sees stays seen for the next"
            "원본이나 얕은 복사본에 감시 표시를 해서, 이전 방향에서 표시한 칸이 다음 방향에도 남습니다",
        ClearsSharedCells "undoes a turn by clearing all its cells, even those that another camera sees too"
            "감시 표시를 되돌릴 때, 다른 CCTV도 감시하고 있는 칸까지 지웁니다",
    }
    Score => faulty_score {
        CountsCameras "counts a camera's own cell as blind, unless another camera sees it"
            "다른 CCTV가 감시하지 않는 CCTV 칸도 사각지대로 셉니다",
        CountsWalls "counts the walls as blind cells"
            "벽도 사각지대로 셉니다",
        ZeroWithNoCamera "answers 0 for an office with no camera"
            "CCTV가 하나도 없으면 0을 출력합니다",
    }
}

const MISSED_TURNS: [(Mistake, Ways); 9] = [
    (TwoNeverUpDown, &[Up, Down]),
    (ThreeNeverUpRight, &[Up, Right]),
    (ThreeNeverDownRight, &[Down, Right]),
    (ThreeNeverDownLeft, &[Down, Left]),
    (ThreeNeverUpLeft, &[Up, Left]),
    (FourNeverAllButUp, &[Down, Left, Right]),
    (FourNeverAllButDown, &[Up, Left, Right]),
    (FourNeverAllButLeft, &[Up, Down, Right]),
    (FourNeverAllButRight, &[Up, Down, Left]),
];

fn faulty_choices(office: &Office, made: Made) -> Vec<Ways> {
    let Some(&camera) = office.cameras.get(office.turned) else {
        return Vec::new();
    };
    let is_missed = |ways| {
        let mut missed = MISSED_TURNS.iter();
        missed.any(|&(mistake, turn)| turn == ways && made.has(mistake))
    };
    let turns = camera.turns().iter().copied();
    let turns = turns.filter(|&ways| !is_missed(ways));
    if !made.has(EachByItself) && !made.has(MostNewCells) {
        return turns.collect();
    }
    let worth = |ways| match made.has(EachByItself) {
        true => office.view(camera.looking(ways)).count(),
        false => office.gain(camera.looking(ways)),
    };
    Vec::from_iter(turns.min_by_key(|&ways| Reverse(worth(ways))))
}

fn faulty_watch(office: &mut Office, made: Made) {
    let camera = office.last_turned();
    if (made.has(OverwritesCameras) && office.seen[camera.at])
        || (made.has(IgnoresKindFive) && camera.kind == 5)
    {
        return;
    }
    for &way in camera.ways {
        for at in faulty_line(&office.cells, camera.at, way, made) {
            if made.has(StopsAtSeenCell) && office.cells[at] == OPEN && office.seen[at] {
                break;
            }
            office.seen[at] = true;
        }
    }
}

fn faulty_line(cells: &Grid<u8>, from: Pos, way: Dir, made: Made) -> impl Iterator<Item = Pos> {
    let ends_at = move |at: Pos| {
        (cells[at] == WALL && !made.has(SeesThroughWalls))
            || (is_camera(cells[at]) && made.has(StopsAtCamera))
            || ((at.row == 0 || at.col == 0) && made.has(SkipsIndexZero))
            || (at.col >= cells.height() && made.has(ColumnsUpToN))
    };
    cells.ray(from, way).take_while(move |&at| !ends_at(at))
}

fn faulty_go_back(office: &mut Office, left: Office, made: Made) {
    let camera = left.last_turned();
    if made.has(KeepsMarks) {
        office.seen = left.seen;
    } else if made.has(ClearsSharedCells) {
        office.seen = left.seen;
        for &way in camera.ways {
            for at in faulty_line(&office.cells, camera.at, way, made) {
                office.seen[at] = false;
            }
        }
    }
}

fn faulty_score(office: &Office, made: Made) -> Reverse<u8> {
    if made.has(ZeroWithNoCamera) && office.cameras.is_empty() {
        return Reverse(0);
    }
    let is_counted = |&(at, &content): &(Pos, &u8)| match content {
        OPEN => !office.seen[at],
        WALL => made.has(CountsWalls),
        _ => !office.seen[at] && made.has(CountsCameras),
    };
    Reverse(office.cells.iter().filter(is_counted).count() as u8)
}
