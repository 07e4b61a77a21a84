//! What learners get wrong, each as a faulty twin of one piece of the rules.

use std::collections::VecDeque;
use std::iter::successors;

use gridkit::rules::Rules;
use gridkit::{Compass, Dir, Pos};

use self::Mistake::*;
use crate::input::Input;
use crate::rules::{Outcome, PREFERRED, War};

gridkit::mistakes! {
    for War;
    Phase(choose) => faulty_choose {
        AttackerIgnoresLastFired "does not ask which fired most recently when turrets tie for the least power"
            "공격력이 가장 낮은 포탑이 여럿일 때 가장 최근에 공격한 포탑을 먼저 고르지 않습니다",
        AttackerIgnoresSum "skips the rule of the larger row + column when it chooses the attacker"
            "공격자를 고를 때 행과 열의 합이 가장 큰 포탑이라는 조건을 빠뜨립니다",
        AttackerByRow "breaks the attacker's last tie by the larger row, not the larger column"
            "공격자를 고를 때 행과 열의 합까지 같으면 열이 아니라 행 번호가 큰 포탑을 고릅니다",
        AttackerNearTheTopLeft "breaks the attacker's ties by the smaller row + column and the smaller column, as for the target"
            "공격자를 고를 때도 공격 대상처럼 행과 열의 합이 작은 포탑, 열 번호가 작은 포탑을 먼저 고릅니다",
        TargetIgnoresLastFired "does not ask which fired longest ago when turrets tie for the most power"
            "공격력이 가장 높은 포탑이 여럿일 때 공격한 지 가장 오래된 포탑을 먼저 고르지 않습니다",
        TargetIgnoresSum "skips the rule of the smaller row + column when it chooses the target"
            "공격 대상을 고를 때 행과 열의 합이 가장 작은 포탑이라는 조건을 빠뜨립니다",
        TargetByRow "breaks the target's last tie by the smaller row, not the smaller column"
            "공격 대상을 고를 때 행과 열의 합까지 같으면 열이 아니라 행 번호가 작은 포탑을 고릅니다",
        KeepsOldMarks "never clears its marks, so a turret that once fired or was hurt is not repaired again"
            "공격에 관여했다는 표시를 턴마다 지우지 않아서, 한 번 관여한 포탑은 다시 정비되지 않습니다",
        ClearsMarksByN "clears its marks only in the first N columns, as when N stands for M"
            "공격에 관여했다는 표시를 지울 때 M 대신 N을 써서 앞의 N개 열만 지웁니다",
    }
    Phase(boost) => faulty_boost {
        CountsRoundsFromZero "counts rounds from 0, so the first attacker looks as if it had never fired"
            "턴을 0부터 세어서 첫 공격자를 한 번도 공격하지 않은 포탑과 구별하지 못합니다",
        ForgetsWhoFired "never uses the round in which a turret last fired, for the attacker or for the target"
            "공격자와 공격 대상을 고를 때 마지막으로 공격한 턴을 전혀 반영하지 않습니다",
        CountsShots "breaks ties by how often a turret has fired, not by when it last did"
            "공격력이 같을 때 마지막으로 공격한 턴이 아니라 공격한 횟수를 비교합니다",
        TargetCountsAsFired "records the round for the target too, as if it had fired"
            "공격을 받은 포탑도 그 턴에 공격한 것으로 기록합니다",
        TargetsItself "chooses the target after the boost without leaving out the attacker, which then fires at itself"
            "공격력을 올린 뒤에 공격자를 빼지 않고 대상을 골라서, 공격자가 자기 자신을 공격합니다",
    }
    Phase(fire) => faulty_fire {
        LaserStopsAtEdges "does not let the laser cross an edge of the grid"
            "레이저가 가장자리에서 반대편으로 넘어가지 못합니다",
        LaserCrossesBroken "lets the laser pass over broken turrets"
            "레이저가 부서진 포탑도 지나갑니다",
        PrefersDown "tries down before right for the laser, as when rows and columns are swapped"
            "행과 열을 바꿔 쓴 것처럼 레이저의 방향을 우/하/좌/상이 아니라 하/우/상/좌 순서로 봅니다",
        PrefersUp "tries the laser's directions as up, down, left, right, not as right, down, left, up"
            "레이저의 방향을 우/하/좌/상이 아니라 상/하/좌/우 순서로 봅니다",
        PrefersUpToLeft "tries up before left for the laser"
            "레이저의 방향을 우/하/좌/상이 아니라 우/하/상/좌 순서로 봅니다",
        SearchesFromTarget "prefers right, down, left, up on the way from the target, not from the attacker"
            "우/하/좌/상 우선순위를 공격자가 아니라 공격 대상에서 출발하는 경로에 적용합니다",
        HitsTargetTwice "counts the target as part of the laser's route, so that it also loses the half"
            "공격 대상도 레이저 경로에 넣어서 절반의 피해를 한 번 더 줍니다",
        RoundsHalfUp "rounds half of the power up"
            "절반의 피해를 계산할 때 내림하지 않고 올림합니다",
        ShellHurtsAttacker "lets the shell's blast hurt the attacker"
            "포탄의 피해 범위 안에 있는 공격자에게도 피해를 줍니다",
        BlastStopsAtEdges "does not let the shell's blast cross an edge of the grid"
            "포탄의 피해 범위가 가장자리에서 반대편으로 넘어가지 않습니다",
        BlastMissesFarCorner "wraps the blast over one edge but not over two at once, so it misses the opposite corner"
            "포탄이 모서리에 떨어질 때 행과 열이 둘 다 넘어가는 대각선 반대쪽 모서리 칸을 빠뜨립니다",
        BlastHasNoDiagonals "lets the shell's blast reach four cells, not eight"
            "포탄의 피해를 주변 8칸이 아니라 상하좌우 4칸에만 줍니다",
    }
    Phase(break_down) => faulty_break_down {
        NegativeStands "takes only a power of exactly 0 for broken, so a turret with a negative power plays on"
            "공격력이 정확히 0일 때만 부서졌다고 봐서, 음수가 된 포탑이 계속 남습니다",
    }
    Phase(repair) => faulty_repair {
        RepairsBroken "repairs broken turrets too, which then stand again"
            "부서진 포탑도 정비해서 다시 살려 냅니다",
        RepairsAttacker "repairs the attacker too"
            "공격자도 정비합니다",
        RepairsBystanders "repairs the turrets that lost half of the power"
            "절반의 피해를 입은 포탑도 정비합니다",
    }
    Score => faulty_score {
        BoostsLastTurret "boosts the last turret once more before it sees that no other stands"
            "포탑이 하나만 남았는지 확인하기 전에 그 포탑의 공격력을 한 번 더 올립니다",
        PlaysOnAlone "plays on when one turret is left, and boosts it in every round"
            "포탑이 하나만 남아도 멈추지 않고 턴마다 공격력을 올립니다",
    }
}

fn faulty_choose(war: &mut War, made: Made) {
    for at in war.power.positions() {
        let is_missed = made.has(ClearsMarksByN) && at.col >= war.power.height();
        let is_marked = war.is_hurt[at] || (war.round > 0 && at == war.attacker);
        war.is_hurt[at] = is_marked && (made.has(KeepsOldMarks) || is_missed);
    }
    war.round += 1;
    let strength = |at: Pos, [ignores_last_fired, ignores_sum, by_row]: [Mistake; 3]| {
        let mut strength = war.strength(at);
        if made.has(ignores_last_fired) {
            strength.last_fired.0 = 0;
        }
        if made.has(ignores_sum) {
            strength.row_plus_col.0 = 0;
        }
        if made.has(by_row) {
            strength.col.0 = at.row;
        }
        strength
    };
    let of_attacker = [AttackerIgnoresLastFired, AttackerIgnoresSum, AttackerByRow];
    let of_target = [TargetIgnoresLastFired, TargetIgnoresSum, TargetByRow];
    let weakest = war.standing().min_by_key(|&at| {
        let mut strength = strength(at, of_attacker);
        if made.has(AttackerNearTheTopLeft) {
            strength.row_plus_col.0 = usize::MAX - strength.row_plus_col.0;
            strength.col.0 = usize::MAX - strength.col.0;
        }
        strength
    });
    let others = war.standing().filter(|&at| Some(at) != weakest);
    let strongest = others.max_by_key(|&at| strength(at, of_target));
    (war.attacker, war.target) = weakest.zip(strongest).expect("two turrets stand");
}

fn faulty_boost(war: &mut War, made: Made) {
    war.power[war.attacker] += war.boost_amount();
    if made.has(CountsShots) {
        war.last_fired[war.attacker] += 1;
    } else if !made.has(ForgetsWhoFired) {
        war.last_fired[war.attacker] = war.round - u32::from(made.has(CountsRoundsFromZero));
    }
    if made.has(TargetsItself) && war.strength(war.attacker) > war.strength(war.target) {
        war.target = war.attacker;
    }
    if made.has(TargetCountsAsFired) {
        war.last_fired[war.target] = war.round;
    }
}

fn faulty_fire(war: &mut War, made: Made) {
    let power = war.power[war.attacker];
    let half = (power + i32::from(made.has(RoundsHalfUp))) / 2;
    let bystanders = faulty_route(war, made).unwrap_or_else(|| faulty_blast(war, made));
    let losses = bystanders.into_iter().map(|at| (at, half));
    for (at, loss) in losses.chain([(war.target, power)]) {
        if war.is_standing[at] {
            war.power[at] -= loss;
            war.is_hurt[at] = true;
        }
    }
}

/// The cells on it that lose the half.
fn faulty_route(war: &War, made: Made) -> Option<Vec<Pos>> {
    let (start, goal) = if made.has(SearchesFromTarget) {
        (war.target, war.attacker)
    } else {
        (war.attacker, war.target)
    };
    let mut came_from = war.power.map(|_| None);
    let mut queue = VecDeque::from([start]);
    while let Some(at) = queue.pop_front() {
        for dir in faulty_preference(made) {
            let next = war.next_to(at, dir);
            let is_stopped = made.has(LaserStopsAtEdges) && war.power.step(at, dir).is_none();
            let is_open = war.is_standing[next] || made.has(LaserCrossesBroken);
            if is_open && !is_stopped && next != start && came_from[next].is_none() {
                came_from[next] = Some(at);
                queue.push_back(next);
            }
        }
    }
    let is_hurt = |&at: &Pos| at != war.attacker && (at != war.target || made.has(HitsTargetTwice));
    let route = successors(Some(goal), |&at| came_from[at]).filter(is_hurt);
    (goal == start || came_from[goal].is_some()).then(|| route.collect())
}

fn faulty_preference(made: Made) -> [Dir; 4] {
    if made.has(PrefersDown) {
        [Dir::Down, Dir::Right, Dir::Up, Dir::Left]
    } else if made.has(PrefersUp) {
        [Dir::Up, Dir::Down, Dir::Left, Dir::Right]
    } else if made.has(PrefersUpToLeft) {
        [Dir::Right, Dir::Down, Dir::Up, Dir::Left]
    } else {
        PREFERRED
    }
}

fn faulty_blast(war: &War, made: Made) -> Vec<Pos> {
    let target = war.target;
    let reached = |dir: Compass| {
        let at = war.next_to(target, dir);
        let gaps = [at.row.abs_diff(target.row), at.col.abs_diff(target.col)];
        let edges_crossed = gaps.into_iter().filter(|&gap| gap > 1).count();
        let is_missed = (made.has(BlastStopsAtEdges) && edges_crossed > 0)
            || (made.has(BlastMissesFarCorner) && edges_crossed == 2)
            || (made.has(BlastHasNoDiagonals) && dir.straight().is_none());
        let is_spared = at == war.attacker && !made.has(ShellHurtsAttacker);
        (!is_missed && !is_spared).then_some(at)
    };
    Compass::ALL.into_iter().filter_map(reached).collect()
}

fn faulty_break_down(war: &mut War, made: Made) {
    for at in war.power.positions() {
        if war.power[at] == 0 || (war.power[at] < 0 && !made.has(NegativeStands)) {
            war.is_standing[at] = false;
            war.power[at] = 0;
        }
    }
}

fn faulty_repair(war: &mut War, made: Made) {
    for at in war.power.positions() {
        let is_left_out = if at == war.attacker {
            !made.has(RepairsAttacker)
        } else {
            war.is_hurt[at] && (at == war.target || !made.has(RepairsBystanders))
        };
        if !is_left_out && (war.is_standing[at] || made.has(RepairsBroken)) {
            war.power[at] += 1;
            war.is_standing[at] = war.power[at] != 0;
        }
    }
}

fn faulty_score(war: &War, made: Made) -> Outcome {
    let rounds_left = war.last_round - war.round;
    let boosts = if made.has(PlaysOnAlone) {
        rounds_left
    } else {
        rounds_left.min(made.has(BoostsLastTurret).into())
    };
    let mut outcome = war.score();
    outcome.greatest_power += boosts as i32 * war.boost_amount();
    outcome
}
