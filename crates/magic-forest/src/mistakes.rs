//! What learners get wrong, each as a faulty twin of one piece of the rules.

use gridkit::rules::Log;
use gridkit::{Dir, Pos};

use self::Mistake::*;
use crate::input::{EAST, Input, NORTH, SOUTH, WEST};
use crate::rules::{EMPTY, Forest, Golem, Outcome, Place, enter, fall};

gridkit::mistakes! {
    for Forest;
    Phase(enter) => faulty_enter {
        StartsInRow0 "starts a golem with its south arm already in row 1, so that it cannot roll off a golem that reaches row 1"
            "골렘의 중앙을 0행에서 출발시켜서, 1행까지 쌓인 골렘을 피해 회전하지 못합니다",
        SwapsEastAndWestExits "reads the exit 1 as west and 3 as east"
            "출구 방향 1을 서쪽, 3을 동쪽으로 읽습니다",
    }
    Phase(fall) => faulty_fall {
        ChecksOnlyLanding "checks only where a roll lands, and not the place beside the golem that it passes"
            "회전할 때 도착할 자리만 확인하고, 거쳐 가는 옆자리는 확인하지 않습니다",
        ChecksOnlyBeside "checks a roll for other golems only beside the golem, and not one row lower, where it lands"
            "회전할 때 옆자리만 확인하고, 한 칸 내려간 자리에 다른 골렘이 있는지는 확인하지 않습니다",
        RollsEastFirst "tries the roll east before the roll west"
            "서쪽보다 동쪽 회전을 먼저 시도합니다",
        TurnsExitBackwards "turns the exit clockwise on a roll west, and anticlockwise on a roll east"
            "출구를 반대로 돌립니다(서쪽 회전에서 시계 방향, 동쪽 회전에서 반시계 방향)",
        NeverTurnsExit "leaves the exit as it is when a golem rolls"
            "골렘이 회전해도 출구 방향을 바꾸지 않습니다",
        NeverDropsAgain "does not try to drop again once a golem has rolled"
            "한 번 회전한 뒤에는 남쪽으로 내려갈 수 있는지 다시 확인하지 않습니다",
        RollsOnlyInside "lets a golem roll only when all of it is in the forest"
            "골렘의 몸이 모두 숲 안에 있을 때만 회전시킵니다",
        NoWallsInTheNorth "takes every cell north of the forest for free, even beyond the west and the east wall"
            "숲의 북쪽 바깥에서는 서쪽, 동쪽 벽을 넘는지 확인하지 않습니다",
        AvoidsColumn1 "never rolls a golem so far west that its arm is in column 1"
            "서쪽 범위 검사가 한 칸 좁아서, 서쪽 칸이 1열에 닿는 회전은 하지 못합니다",
        ReadsNegativeRows "looks up the rows north of the forest with a negative index, which reads the last rows"
            "숲의 북쪽 바깥을 음수 인덱스로 읽어서 숲의 맨 아래쪽 행을 보게 됩니다",
    }
    Phase(settle) => faulty_settle {
        StaysInRow1 "lets a golem stay with its centre in row 1, though its north arm is outside"
            "중앙이 1행이라 북쪽 칸이 숲 밖에 있는 골렘도 숲에 남깁니다",
        OverflowsInRow2 "clears the forest when a centre stops in row 2, though that golem is wholly inside"
            "중앙이 2행이라 몸이 모두 숲 안에 있는데도 숲을 비웁니다",
        KeepsOldExits "keeps the marks of the old exits when it clears the forest"
            "숲을 비울 때 출구 표시는 지우지 않습니다",
        NeverClears "skips a golem that sticks out, but leaves the others in the forest"
            "숲을 벗어난 골렘만 건너뛰고 숲은 비우지 않습니다",
        ClearsTheTotal "sets the total to 0 when it clears the forest"
            "숲을 비울 때 지금까지의 합도 0으로 만듭니다",
        EntersAgain "sends the golem that stuck out into the cleared forest again"
            "숲을 비운 뒤에, 숲을 벗어났던 골렘을 다시 내려보냅니다",
        EndsAtOverflow "stops at the first golem that sticks out, and ignores those after it"
            "골렘이 처음 숲을 벗어나면 남은 골렘을 처리하지 않고 끝냅니다",
    }
    Phase(walk) => faulty_walk {
        CrossesAnywhere "lets a spirit pass to another golem from any cell, not only from the exit"
            "정령이 출구가 아닌 칸에서도 다른 골렘으로 넘어갑니다",
        CrossesBothWays "also lets a spirit enter another golem through that one's exit, from a cell that is no exit"
            "지금 칸이 출구가 아니어도 옆 칸이 다른 골렘의 출구이면 넘어갑니다",
        CrossesOnlyToExits "lets a spirit pass from an exit only onto another exit"
            "정령이 출구에서 다른 골렘의 출구로만 넘어갑니다",
        CrossesOnce "lets a spirit leave its own golem, but not the next one"
            "정령이 바로 옆 골렘까지만 가고, 그 골렘의 출구로는 더 가지 않습니다",
        CrossesOnlyStraight "looks only straight ahead from an exit, and not to its two sides"
            "출구에서 정면 칸만 보고 양옆 칸은 보지 않습니다",
        NeverStepsNorth "never lets a spirit step north, though a way down may first lead up"
            "정령이 북쪽으로는 움직이지 않아서, 올라갔다가 내려가는 경로를 놓칩니다",
        ReusesOldScores "reuses the scores of the golems at the exit, though later golems may have opened a lower way from them"
            "출구에 닿은 골렘의 예전 점수를 그대로 써서, 그 뒤에 온 골렘 덕분에 생긴 경로를 놓칩니다",
        ScoresOneLess "scores each spirit one row too few, as when rows count from 0 or the centre's row is taken"
            "정령의 행 번호를 실제보다 1 작게 셉니다(행을 0부터 세거나 중앙의 행을 쓴 경우)",
    }
}

fn faulty_enter(forest: &mut Forest, made: Made) {
    enter(forest, &mut Log::unread());
    let mut golem = forest.current_golem();
    if made.has(StartsInRow0) {
        golem = golem.dropped();
    }
    if made.has(SwapsEastAndWestExits) && matches!(golem.exit, EAST | WEST) {
        golem.exit = golem.exit.opposite();
    }
    forest.golem = Some(golem);
}

fn faulty_fall(forest: &mut Forest, made: Made) {
    let sides = if made.has(RollsEastFirst) {
        [EAST, WEST]
    } else {
        [WEST, EAST]
    };
    let mut golem = forest.current_golem();
    let mut may_drop = true;
    loop {
        if may_drop && fits(forest, golem.centre.step(SOUTH), made) {
            golem = golem.dropped();
        } else if let Some(side) = sides
            .into_iter()
            .find(|&side| can_roll(forest, golem, side, made))
        {
            golem = rolled(golem, side, made);
            may_drop = !made.has(NeverDropsAgain);
        } else {
            break;
        }
    }
    forest.golem = Some(golem);
}

fn fits(forest: &Forest, centre: Place, made: Made) -> bool {
    let looked_up = |mut place: Place| {
        if made.has(ReadsNegativeRows) && place.row < 1 {
            place.row += forest.owners.height() as isize;
        }
        place
    };
    centre
        .cross()
        .into_iter()
        .filter(|place| place.row >= 1 || !made.has(NoWallsInTheNorth))
        .all(|place| forest.obstacle_at(looked_up(place)).is_none())
}

fn can_roll(forest: &Forest, golem: Golem, side: Dir, made: Made) -> bool {
    let beside = golem.centre.step(side);
    let landing = beside.step(SOUTH);
    let may_start = golem.centre.row > 1 || !made.has(RollsOnlyInside);
    let may_pass = made.has(ChecksOnlyLanding) || fits(forest, beside, made);
    let may_land = if made.has(ChecksOnlyBeside) {
        let is_between_walls = 1 < landing.col && landing.col < forest.owners.width() as isize;
        is_between_walls && landing.row < forest.owners.height() as isize
    } else {
        fits(forest, landing, made)
    };
    let is_avoided = made.has(AvoidsColumn1) && side == WEST && landing.col == 2;
    may_start && may_pass && may_land && !is_avoided
}

fn rolled(golem: Golem, side: Dir, made: Made) -> Golem {
    let mut rolled = golem.rolled(side);
    if made.has(NeverTurnsExit) {
        rolled.exit = golem.exit;
    } else if made.has(TurnsExitBackwards) {
        rolled.exit = rolled.exit.opposite();
    }
    rolled
}

fn faulty_settle(forest: &mut Forest, made: Made) {
    let first_row_to_stay_in = if made.has(StaysInRow1) {
        1
    } else if made.has(OverflowsInRow2) {
        3
    } else {
        2
    };
    let golem = forest.current_golem();
    if golem.centre.row >= first_row_to_stay_in {
        forest.put(golem);
        return;
    }
    clear(forest, made);
    if made.has(EntersAgain) && !made.has(NeverClears) {
        enter(forest, &mut Log::unread());
        fall(forest, &mut Log::unread());
        forest.put(forest.current_golem());
        return;
    }
    forest.golem = None;
    forest.scores.push(0);
    if made.has(EndsAtOverflow) {
        forest.scores.resize(forest.arrivals.len(), 0);
    }
}

fn clear(forest: &mut Forest, made: Made) {
    if !made.has(NeverClears) {
        forest.owners.cells_mut().fill(EMPTY);
    }
    if !made.has(NeverClears) && !made.has(KeepsOldExits) {
        forest.is_exit.cells_mut().fill(false);
    }
    if made.has(ClearsTheTotal) {
        forest.scores.fill(0);
    }
}

fn faulty_walk(forest: &mut Forest, made: Made) {
    let (start, own) = (forest.spirit_start(), forest.current_golem().number);
    let mut is_reached = forest.owners.map(|_| false);
    let (mut waiting, mut lowest_row) = (vec![start], 0);
    while let Some(from) = waiting.pop() {
        if std::mem::replace(&mut is_reached[from], true) {
            continue;
        }
        let owner = forest.owners[from];
        if made.has(ReusesOldScores) && owner != own {
            lowest_row = lowest_row.max(forest.scores[owner - 1]);
        } else {
            lowest_row = lowest_row.max(from.row + 1);
            waiting.extend(
                Dir::ALL
                    .into_iter()
                    .filter_map(|dir| step(forest, from, dir, made)),
            );
        }
    }
    forest
        .scores
        .push(lowest_row - usize::from(made.has(ScoresOneLess)));
}

/// The cell towards `dir`, if the spirit steps onto it.
fn step(forest: &Forest, from: Pos, dir: Dir, made: Made) -> Option<Pos> {
    let Forest {
        owners, is_exit, ..
    } = forest;
    let to = owners.step(from, dir).filter(|&to| owners[to] != EMPTY)?;
    if made.has(NeverStepsNorth) && dir == NORTH {
        return None;
    }
    if owners[to] == owners[from] {
        return Some(to);
    }
    let has_centre_behind = owners
        .step(from, dir.opposite())
        .is_some_and(|at| owners[at] == owners[from]);
    let may_leave =
        is_exit[from] || made.has(CrossesAnywhere) || made.has(CrossesBothWays) && is_exit[to];
    let is_refused = made.has(CrossesOnlyToExits) && !is_exit[to]
        || made.has(CrossesOnce) && owners[from] != forest.current_golem().number
        || made.has(CrossesOnlyStraight) && !has_centre_behind;
    (may_leave && !is_refused).then_some(to)
}
