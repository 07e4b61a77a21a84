//! The rules as they read: a list of fireballs on each cell, and a new grid for each turn.

use gridkit::cli::replay::Style;
use gridkit::lang::either;
use gridkit::{Compass, Grid, Pos, tr_lazy};
use itertools::Itertools;
use serde::Serialize;

use crate::input::Fireball;
use crate::mistakes::Slip::{self, *};
use crate::{Input, Outcome};

type Play<'a> = gridkit::cli::Play<'a, Slip, Sky>;

#[derive(Clone, Serialize)]
pub(crate) struct Sky {
    pub(crate) fireballs: Grid<Vec<Fireball>>,
}

/// Plays all turns, slowly.
pub fn solve(input: &Input) -> Outcome {
    play(input, &mut Play::default())
}

pub(crate) fn play(input: &Input, play: &mut Play<'_>) -> Outcome {
    let empty = || Grid::new(input.side, input.side, Vec::new());
    let all = |sky: &Sky| {
        sky.fireballs
            .cells()
            .iter()
            .flatten()
            .copied()
            .collect_vec()
    };
    let mass = |balls: &[Fireball]| balls.iter().map(|ball| u64::from(ball.mass)).sum::<u64>();
    let mut sky = Sky { fireballs: empty() };
    for ball in input.fireballs() {
        let speed = if play.has(KeepsReducedSpeed) {
            ball.speed % input.side as u32
        } else {
            ball.speed
        };
        sky.fireballs[ball.at].push(Fireball { speed, ..ball });
    }
    play.say(tr_lazy!("Fireballs: {}." "파이어볼은 {}개입니다.", input.lines.len()));
    play.step(&sky, either("the start", "처음 상태"));

    for turn in 1..=input.turns - usize::from(play.has(OneTurnShort)) {
        let mut landed = empty();
        for ball in all(&sky) {
            let at = flown(ball, input.side, play);
            play.say(tr_lazy!("Mass {} flies {} {} from {} to {at}." "질량 {}짜리가 {2}으로 {1}칸 날아갑니다: {3} → {at}",
                ball.mass, ball.speed, ball.facing.word(), ball.at));
            landed[at].push(Fireball { at, ..ball });
        }
        for met in landed.cells_mut() {
            if met.len() >= 2 || met.len() == 1 && play.has(SplitsLone) {
                *met = pieces(met, play);
            }
        }
        sky.fireballs = landed;
        play.step(&sky, tr_lazy!("turn {turn}, total mass {}" "{turn}번째 이동, 질량의 합 {}", mass(&all(&sky))));
    }
    play.conclude(either(
        "That was the last turn.",
        "마지막 이동이 끝났습니다.",
    ));
    Outcome {
        mass: mass(&all(&sky)),
        fireballs: all(&sky).into_iter().sorted().collect(),
    }
}

fn flown(ball: Fireball, side: usize, play: &mut Play<'_>) -> Pos {
    let (down, right) = ball.facing.offset();
    let [row, col] = [(ball.at.row, down), (ball.at.col, right)].map(|(at, sign)| {
        let far = at as isize + sign * ball.speed as isize;
        play.rule(
            far < 0,
            either(
                "a fireball leaves by the top or the left",
                "파이어볼이 위나 왼쪽 경계를 넘는",
            ),
        );
        if play.has(DropsTheSign) {
            far.unsigned_abs() % side
        } else {
            far.rem_euclid(side as isize) as usize
        }
    });
    Pos::new(row, col)
}

fn pieces(met: &[Fireball], play: &mut Play<'_>) -> Vec<Fireball> {
    let (at, count) = (met[0].at, met.len() as u32);
    let sum = |part: fn(&Fireball) -> u32| met.iter().map(part).fold(0, u32::saturating_add);
    let mass = if play.has(DividesEachMass) {
        sum(|it| it.mass / 5)
    } else {
        sum(|it| it.mass) / 5
    };
    let speed = sum(|it| it.speed) / if play.has(SpeedByFive) { 5 } else { count };
    let mut parities = met.iter().map(|ball| ball.facing as usize % 2);
    let are_alike = match () {
        () if play.has(ParityBySum) => parities.sum::<usize>() % 2 == 0,
        () if play.has(OnlyAllEven) => parities.all(|parity| parity == 0),
        () if play.has(ParityOfTwo) => parities.take(2).all_equal(),
        () => parities.all_equal(),
    };
    play.mark(at, Style::Alert);
    play.rule(true, either("fireballs meet", "파이어볼이 만나는"));
    play.rule(
        count > 2,
        either(
            "three or more fireballs meet",
            "파이어볼이 세 개 이상 만나는",
        ),
    );
    play.rule(
        mass == 0,
        either("pieces have mass 0", "나뉜 파이어볼의 질량이 0인"),
    );
    if mass == 0 && !play.has(MasslessFlyOn) {
        play.event(
            tr_lazy!("At {at}, {count} meet with a mass under 5, and vanish."
            "{at} 칸에서 만난 {count}개는 질량의 합이 5보다 작아서 사라집니다."),
        );
        return Vec::new();
    }
    let dirs = if are_alike != play.has(SwapsDirections) {
        [0, 2, 4, 6]
    } else {
        [1, 3, 5, 7]
    };
    play.event(tr_lazy!("At {at}, directions {:?} meet. The pieces have mass {mass}, speed {speed} and directions {dirs:?}."
        "{at} 칸에서 방향이 {:?}인 것들이 만납니다. 나뉜 뒤의 질량 {mass}, 속력 {speed}, 방향 {dirs:?}",
        met.iter().map(|ball| ball.facing as usize).collect_vec()));
    dirs.map(|dir| Fireball {
        at,
        mass,
        speed,
        facing: Compass::ALL[dir],
    })
    .to_vec()
}
