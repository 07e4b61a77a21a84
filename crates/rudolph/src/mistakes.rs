//! What learners get wrong, each as a faulty twin of one piece of the rules.

use gridkit::rules::Rules;
use gridkit::{Compass, Dir, Pos};
use itertools::Itertools;

use self::Mistake::*;
use crate::input::Input;
use crate::rules::{Game, Mover, Outcome, distance, fly, step_towards};

gridkit::mistakes! {
    for Game;
    Start => faulty_start {
        MovesInListedOrder "moves the Santas in the order of their lines, not by rising number"
            "산타를 번호 순서가 아니라 입력에 나온 순서대로 움직입니다",
        PrintsInListedOrder "prints the points in the order of the Santas' lines, not by number"
            "점수를 산타 번호 순서가 아니라 입력에 나온 순서대로 출력합니다",
        IgnoresNumbers "numbers the Santas by their lines, though the input may list them in any order"
            "입력에 적힌 번호를 쓰지 않고, 나온 순서대로 산타에 번호를 붙입니다",
        SwapsForces "mixes up C, which is Rudolph's force, and D, which is a Santa's"
            "루돌프의 힘(C)과 산타의 힘(D)을 바꿔 씁니다",
    }
    // A collision happens in both phases, so they share their mistakes.
    Phase(charge) => faulty_charge, Phase(chase) => faulty_chase {
        PicksByManhattan "picks Rudolph's target by rows plus columns, not by the sum of their squares"
            "루돌프의 목표를 고를 때 제곱의 합이 아니라 맨해튼 거리를 씁니다",
        PicksSmallerRow "lets Rudolph pick the smaller row among the nearest Santas, not the larger"
            "가장 가까운 산타가 여럿일 때 행이 큰 쪽이 아니라 작은 쪽을 고릅니다",
        PicksSmallerColumn "lets Rudolph pick the smaller column when distance and row are equal, not the larger"
            "거리와 행이 같은 산타 중 열이 큰 쪽이 아니라 작은 쪽을 고릅니다",
        PicksColumnFirst "compares the columns of the nearest Santas before their rows"
            "가장 가까운 산타가 여럿일 때 행보다 열을 먼저 비교합니다",
        PicksLowestNumber "lets Rudolph pick the lowest number among the nearest Santas, not the larger row and column"
            "가장 가까운 산타가 여럿일 때 행과 열을 보지 않고 번호가 작은 산타를 고릅니다",
        PicksOnlyAwake "leaves stunned Santas out when Rudolph picks his target"
            "루돌프의 목표를 고를 때 기절한 산타를 뺍니다",
        PicksAfterHisStep "measures the distance to each Santa from where Rudolph's step would end, not from where he stands"
            "루돌프가 서 있는 칸이 아니라 한 칸 움직인 뒤의 칸에서 거리를 재어 목표를 고릅니다",
        TakesFirstNearerStep "lets a Santa take the first step that is nearer, not the nearest; Manhattan distance does that too"
            "산타가 네 방향을 다 비교하지 않고, 가까워지는 방향을 찾자마자 움직입니다(맨해튼 거리를 써도 이렇게 됩니다)",
        TakesLastEqualStep "lets a Santa take the last of equally near steps in the order up, right, down, left, not the first"
            "산타가 갈 수 있는 두 칸이 똑같이 가까울 때 우선순위(상, 우, 하, 좌)가 낮은 방향을 고릅니다",
        TakesDownBeforeRight "lets a Santa prefer down to right, though the order is up, right, down, left"
            "우선순위가 상, 우, 하, 좌인데 산타가 오른쪽보다 아래쪽을 먼저 고릅니다",
        StepsAway "lets a Santa step away from Rudolph when no nearer cell is free"
            "루돌프와 가까워지는 칸이 모두 막힌 산타를 그대로 두지 않고 멀어지는 칸으로 움직입니다",
        GivesUpWhenBlocked "leaves a Santa standing when his best step is blocked, though another is nearer too"
            "루돌프와 가장 가까운 칸이 막히면, 다른 방향으로 다가갈 수 있어도 산타를 움직이지 않습니다",
        ActsAfterShovedOut "gives a turn, from his old cell, to a Santa whom another's collision has just shoved off the board"
            "앞 번호 산타의 충돌로 밀려서 탈락한 산타를 건너뛰지 않고 원래 칸에서 움직입니다",
        ActsFromOldCell "moves a Santa from his old cell, though another's collision has just shoved him to a new one"
            "앞 번호 산타의 충돌로 밀려난 산타를 새 칸이 아니라 원래 칸에서 움직입니다",
        WakesEarly "wakes a Santa in round k + 1 after a collision in round k, not in round k + 2"
            "k번째 턴에 충돌한 산타를 k + 2번째가 아니라 k + 1번째 턴에 깨웁니다",
        MissesOneTurn "lets a Santa whom Rudolph hits miss one turn, though he misses this round's and the next"
            "루돌프에게 받힌 산타는 그 턴과 다음 턴을 쉬어야 하는데 그 턴만 쉬게 합니다",
        MissesTwoTurns "lets a Santa who runs into Rudolph miss two more turns, not only the next"
            "루돌프에게 가서 부딪힌 산타는 다음 턴만 쉬어야 하는데 두 턴을 쉬게 합니다",
        KeepsOldStun "does not start the stun afresh when Rudolph hits a stunned Santa"
            "기절한 산타가 또 받혔을 때 기절 기간을 새로 세지 않습니다",
        StunsAddUp "adds a new stun to what is left of the old one, where it should start afresh"
            "기절한 산타가 또 받혔을 때 기절 기간을 새로 세지 않고 남은 기간에 더합니다",
        NoPointsWhenThrownOut "gives no points for a collision that throws the Santa off the board"
            "충돌한 산타가 게임판 밖으로 날아가면 충돌 점수를 주지 않습니다",
        ThrowsForwards "throws a Santa who runs into Rudolph onwards, not back the way he came"
            "루돌프에게 가서 부딪힌 산타를 반대 방향이 아니라 가던 방향으로 날립니다",
        ThrowsFromOwnCell "counts the D cells from where the Santa stood, not from Rudolph's cell"
            "산타가 날아가는 D칸을 충돌한 칸이 아니라 산타가 서 있던 칸에서부터 셉니다",
        ShovesHimself "with D = 1, finds the Santa still marked on his old cell, and shoves him off it"
            "산타의 원래 칸을 비우지 않아서, D = 1일 때 그 칸으로 돌아온 산타가 자기 자신을 밀어냅니다",
        ShovesByForce "shoves a Santa as far as the throw went, not one cell"
            "착지한 칸에 있던 산타를 한 칸이 아니라 충돌한 힘만큼 밉니다",
        ShoveStuns "stuns a Santa who is only shoved"
            "다른 산타에게 밀리기만 한 산타도 기절시킵니다",
        ShoveScores "gives the points of a collision to each shoved Santa too"
            "다른 산타에게 밀리기만 한 산타에게도 충돌 점수를 줍니다",
    }
    Phase(score) => faulty_score {
        StunnedGainNothing "gives a stunned Santa no point at the end of a round"
            "턴이 끝날 때 기절한 산타에게는 1점을 주지 않습니다",
        OutGainToo "gives the point at the end of a round to Santas who are out too"
            "턴이 끝날 때 탈락한 산타에게도 1점을 줍니다",
    }
    IsOver => faulty_is_over {
        StopsOneRoundEarly "plays M - 1 rounds, not M"
            "M턴이 아니라 M - 1턴만 진행합니다",
    }
}

fn faulty_start(input: &Input, made: Made) -> Game {
    let mut game = Game::start(input);
    let line_of = |number| {
        let mut numbers = input.santas.iter().map(|listed| listed.number);
        numbers
            .position(|other| other == number)
            .expect("a line for each number")
    };
    if made.has(MovesInListedOrder) || made.has(IgnoresNumbers) {
        game.santas.sort_by_key(|santa| line_of(santa.number));
    }
    if made.has(PrintsInListedOrder) || made.has(IgnoresNumbers) {
        for santa in &mut game.santas {
            santa.number = line_of(santa.number) + 1;
        }
    }
    if made.has(SwapsForces) {
        std::mem::swap(&mut game.rudolph_force, &mut game.santa_force);
    }
    game
}

fn faulty_score(game: &mut Game, made: Made) {
    for index in 0..game.santas.len() {
        let gains = match game.santas[index].at {
            Some(_) => !(made.has(StunnedGainNothing) && game.is_stunned(index)),
            None => made.has(OutGainToo),
        };
        game.santas[index].points += usize::from(gains);
    }
}

fn faulty_is_over(game: &Game, made: Made) -> bool {
    game.is_over() || (made.has(StopsOneRoundEarly) && game.round + 1 == game.last_round)
}

fn faulty_charge(game: &mut Game, made: Made) {
    game.round += 1;
    if let Some(target) = faulty_target(game, made) {
        let (dir, to) = step_towards(game, target);
        game.rudolph = to;
        if let Some(index) = game.santa_at(to) {
            faulty_collide(game, Mover::Rudolph, index, dir, made);
        }
    }
}

fn faulty_target(game: &Game, made: Made) -> Option<Pos> {
    let measure = if made.has(PicksByManhattan) {
        Pos::manhattan
    } else {
        distance
    };
    let rank = |coordinate: usize, smaller_first| {
        coordinate as isize * if made.has(smaller_first) { 1 } else { -1 }
    };
    let tie_break = |index: usize, at: Pos| {
        let (row, col) = (
            rank(at.row, PicksSmallerRow),
            rank(at.col, PicksSmallerColumn),
        );
        if made.has(PicksLowestNumber) {
            (index as isize, 0)
        } else if made.has(PicksColumnFirst) {
            (col, row)
        } else {
            (row, col)
        }
    };
    let from = |target| {
        if made.has(PicksAfterHisStep) {
            step_towards(game, target).1
        } else {
            game.rudolph
        }
    };
    game.on_board()
        .filter(|&(index, _)| !(made.has(PicksOnlyAwake) && game.is_stunned(index)))
        .min_by_key(|&(index, at)| (measure(from(at), at), tie_break(index, at)))
        .map(|(_, at)| at)
}

fn faulty_chase(game: &mut Game, made: Made) {
    for (index, old_cell) in game.on_board().collect_vec() {
        let from = match game.santas[index].at {
            _ if game.is_stunned(index) => continue,
            None if made.has(ActsAfterShovedOut) => old_cell,
            None => continue,
            Some(_) if made.has(ActsFromOldCell) => old_cell,
            Some(at) => at,
        };
        if let Some((dir, to)) = faulty_step(game, from, made) {
            game.santas[index].at = Some(to);
            if to == game.rudolph {
                let thrown = if made.has(ThrowsForwards) {
                    dir
                } else {
                    dir.opposite()
                };
                faulty_collide(game, Mover::Santa, index, thrown.into(), made);
            }
        }
    }
}

fn faulty_step(game: &Game, from: Pos, made: Made) -> Option<(Dir, Pos)> {
    let mut dirs = if made.has(TakesDownBeforeRight) {
        Dir::ALL
    } else {
        Dir::CLOCKWISE
    };
    if made.has(TakesLastEqualStep) {
        dirs.reverse();
    }
    let measure = if made.has(TakesFirstNearerStep) {
        Pos::manhattan
    } else {
        distance
    };
    let to_rudolph = |at| measure(at, game.rudolph);
    let is_free = |at| game.santa_at(at).is_none();
    dirs.into_iter()
        .filter_map(|dir| Some((dir, game.board.step(from, dir)?)))
        .filter(|&(_, to)| to_rudolph(to) < to_rudolph(from) || made.has(StepsAway))
        .filter(|&(_, to)| made.has(GivesUpWhenBlocked) || is_free(to))
        .min_by_key(|&(_, to)| to_rudolph(to))
        .filter(|&(_, to)| is_free(to))
}

fn faulty_collide(game: &mut Game, mover: Mover, index: usize, dir: Compass, made: Made) {
    let (force, wakes_in) = (game.force(mover), game.round + stunned_rounds(mover, made));
    if made.has(StunsAddUp) && game.is_stunned(index) {
        game.santas[index].wakes_in += wakes_in - game.round;
    } else if !(made.has(KeepsOldStun) && game.is_stunned(index)) {
        game.santas[index].wakes_in = wakes_in;
    }
    let flies_further = mover == Mover::Santa
        && (made.has(ThrowsFromOwnCell) || (made.has(ShovesHimself) && force == 1));
    let flight = fly(game, index, dir, force + usize::from(flies_further));
    if flight.to.is_some() || !made.has(NoPointsWhenThrownOut) {
        game.santas[index].points += force;
    }

    let mut landed = index;
    while let Some(shoved) = game.sharing_a_cell_with(landed) {
        fly(
            game,
            shoved,
            dir,
            if made.has(ShovesByForce) { force } else { 1 },
        );
        if made.has(ShoveStuns) {
            game.santas[shoved].wakes_in = wakes_in;
        }
        if made.has(ShoveScores) {
            game.santas[shoved].points += force;
        }
        landed = shoved;
    }
}

/// The round of the collision is one of them.
fn stunned_rounds(mover: Mover, made: Made) -> usize {
    match mover {
        Mover::Rudolph if made.has(MissesOneTurn) => 1,
        Mover::Santa if made.has(MissesTwoTurns) => 3,
        _ if made.has(WakesEarly) => 1,
        _ => 2,
    }
}
