//! What learners get wrong, each as a faulty twin of one piece of the rules.

use gridkit::rules::{Log, Rules};
use gridkit::{Dir, Grid};

use self::Mistake::*;
use crate::input::{Input, Shark};
use crate::rules::{Outcome, Sea, Walls, catch, moved};

gridkit::mistakes! {
    for Sea;
    Phase(swim) => faulty_swim {
        LapTooLong "reduces a speed modulo twice the side, where a lap has 2 × (side - 1) steps"
            "왕복 거리는 2 × (변의 길이 - 1)인데, 속력을 2 × (변의 길이)로 나눈 나머지를 씁니다",
        HalfALap "reduces a speed modulo the side less 1, which is only half a lap"
            "속력을 왕복 거리의 절반인 (변의 길이 - 1)로 나눈 나머지를 씁니다",
        OtherSidesLap "swaps R and C when it reduces a speed"
            "속력을 왕복 거리로 나눈 나머지를 구할 때 R과 C를 바꿔 씁니다",
        TurnCostsAStep "spends a step on turning round at a wall"
            "벽에서 방향만 바꾼 것도 한 칸 이동한 것으로 셉니다",
        ForgetsTurn "does not keep a shark's new direction after it has turned round"
            "벽에서 바뀐 상어의 방향을 저장하지 않습니다",
        FightsTheUnmoved "moves the sharks within one grid, so that one that arrives fights one that has yet to leave"
            "원래 격자에서 상어를 바로 옮겨서, 먼저 도착한 상어가 아직 떠나지 않은 상어와 싸웁니다",
        LastStays "lets the last shark to arrive on a cell replace a larger one"
            "크기를 비교하지 않고 나중에 도착한 상어로 칸을 덮어씁니다",
        LosesTheStill "loses the sharks of speed 0 when it fills the new grid"
            "새 격자를 채울 때 속력이 0인 상어를 빠뜨립니다",
    }
    Start => faulty_start {
        ThreeIsLeft "reads direction 3 as left and 4 as right"
            "방향 3을 왼쪽, 4를 오른쪽으로 읽습니다",
        SwimsFirst "moves the sharks before the first catch"
            "첫 낚시를 하기 전에 상어를 움직입니다",
    }
    IsOver => faulty_is_over {
        StopsEarly "stops before the last column"
            "마지막 열에서 낚시하지 않습니다",
    }
    Phase(catch) => faulty_catch {
        CatchesAll "catches every shark in the column, not only the nearest"
            "가장 위의 한 마리만 잡아야 하는데 그 열의 상어를 모두 잡습니다",
    }
}

fn faulty_start(input: &Input, made: Made) -> Sea {
    let mut sea = Sea::start(input);
    for shark in &mut sea.sharks {
        if made.has(ThreeIsLeft) && matches!(shark.facing, Dir::Left | Dir::Right) {
            shark.facing = shark.facing.opposite();
        }
    }
    if made.has(SwimsFirst) {
        faulty_swim(&mut sea, made);
    }
    sea
}

fn faulty_is_over(sea: &Sea, made: Made) -> bool {
    sea.columns_visited + usize::from(made.has(StopsEarly)) == sea.walls.width
}

fn faulty_catch(sea: &mut Sea, made: Made) {
    let col = sea.columns_visited;
    catch(sea, &mut Log::unread());
    if made.has(CatchesAll) {
        for shark in sea.sharks.extract_if(.., |shark| shark.at.col == col) {
            sea.caught += u64::from(shark.size);
        }
    }
}

/// As in most programs, the sharks leave one grid in reading order and fight as they land on another.
/// So `eat` finds nothing left to do.
fn faulty_swim(sea: &mut Sea, made: Made) {
    let mut waiting = Grid::new(sea.walls.height, sea.walls.width, None::<Shark>);
    let mut landed = waiting.clone();
    for &shark in &sea.sharks {
        waiting[shark.at] = Some(shark);
    }
    for from in waiting.positions() {
        let Some(shark) = waiting[from].take() else {
            continue;
        };
        let shark = swum(shark, sea.walls, made);
        if made.has(FightsTheUnmoved) {
            waiting[shark.at].take_if(|unmoved| unmoved.size < shark.size);
            if waiting[shark.at].is_some() {
                continue;
            }
        }
        if made.has(LosesTheStill) && shark.speed == 0 {
            continue;
        }
        if landed[shark.at].is_none_or(|other| other.size < shark.size || made.has(LastStays)) {
            landed[shark.at] = Some(shark);
        }
    }
    sea.sharks = landed.cells().iter().flatten().copied().collect();
}

fn swum(mut shark: Shark, walls: Walls, made: Made) -> Shark {
    let first_facing = shark.facing;
    let steps_for_a_turn = usize::from(made.has(TurnCostsAStep));
    let wall_to_wall = walls.steps_across(shark.facing);
    let mut to_the_wall = walls.steps_ahead(shark.at, shark.facing);
    let mut steps_left = reduced_speed(shark, walls, made);
    while steps_left > to_the_wall {
        shark.at = walls.last_cell(shark.at, shark.facing);
        steps_left -= to_the_wall + steps_for_a_turn;
        shark.facing = shark.facing.opposite();
        to_the_wall = wall_to_wall;
    }
    shark.at = moved(shark.at, shark.facing, steps_left);
    if made.has(ForgetsTurn) {
        shark.facing = first_facing;
    }
    shark
}

fn reduced_speed(shark: Shark, walls: Walls, made: Made) -> usize {
    let speed = shark.speed as usize;
    let wall_to_wall = walls.steps_across(shark.facing);
    if made.has(LapTooLong) {
        speed % (2 * (wall_to_wall + 1))
    } else if made.has(HalfALap) {
        speed % wall_to_wall
    } else if made.has(OtherSidesLap) {
        speed % (2 * walls.steps_across(shark.facing.turned(1)))
    } else {
        speed
    }
}
