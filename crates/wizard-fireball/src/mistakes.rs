//! What learners get wrong, each as a faulty twin of one piece of the rules.

use gridkit::rules::Rules;
use gridkit::{Compass, Pos};
use itertools::Itertools;

use self::Mistake::*;
use crate::input::{Fireball, Input};
use crate::rules::{Outcome, Sky};

gridkit::mistakes! {
    for Sky;
    Start => faulty_start {
        KeepsReducedSpeed "stores a speed modulo N, and later averages that"
            "속력을 N으로 나눈 나머지로 저장해 두고 그 값으로 평균을 냅니다",
    }
    Phase(fly) => faulty_fly {
        DropsTheSign "takes the absolute value of a negative row or column, in place of wrapping round"
            "행이나 열 번호가 음수가 되면 반대쪽 끝으로 넘기지 않고 절댓값을 씁니다",
    }
    Phase(merge_and_split) => faulty_merge_and_split {
        ParityBySum "judges \"all even or all odd\" by the sum of the directions"
            "방향이 모두 짝수이거나 모두 홀수인지를 방향의 합으로 판단합니다",
        OnlyAllEven "sends the pieces to 0, 2, 4 and 6 when all directions are even, but not when all are odd"
            "방향이 모두 홀수인 경우를 빠뜨리고 모두 짝수일 때만 0, 2, 4, 6 방향으로 나눕니다",
        ParityOfTwo "compares the directions of only the first two fireballs that meet"
            "만난 파이어볼 중 처음 두 개의 방향만 비교합니다",
        SwapsDirections "swaps the two sets of directions for the pieces"
            "나뉜 파이어볼의 방향을 정할 때 0, 2, 4, 6과 1, 3, 5, 7을 반대로 씁니다",
        SpeedByFive "divides the total speed by 5, not by the number of fireballs that met"
            "속력의 합을 모인 파이어볼의 개수가 아니라 5로 나눕니다",
        DividesEachMass "divides each mass by 5 before adding them up"
            "질량을 더하기 전에 하나씩 5로 나눕니다",
        MasslessFlyOn "lets pieces of mass 0 fly on, and meet others"
            "질량이 0인 파이어볼을 없애지 않아서 나중에 다른 파이어볼과 합쳐집니다",
        SplitsLone "splits a fireball that is alone on its cell"
            "칸에 파이어볼이 하나뿐일 때도 네 개로 나눕니다",
    }
    IsOver => faulty_is_over {
        OneTurnShort "plays one turn too few"
            "이동을 한 번 덜 합니다",
    }
}

fn faulty_start(input: &Input, made: Made) -> Sky {
    let mut sky = Sky::start(input);
    if made.has(KeepsReducedSpeed) {
        for ball in sky.fireballs.cells_mut().iter_mut().flatten() {
            ball.speed %= input.side as u32;
        }
    }
    sky
}

fn faulty_fly(sky: &mut Sky, made: Made) {
    let side = sky.fireballs.height();
    let onto_grid = |unwrapped: i64| {
        let kept = if made.has(DropsTheSign) {
            unwrapped.abs()
        } else {
            unwrapped
        };
        kept.rem_euclid(side as i64) as usize
    };
    let mut landed = sky.fireballs.map(|_| Vec::new());
    for ball in sky.all_fireballs() {
        let [row, col] = ball.unwrapped_landing().map(onto_grid);
        let at = Pos::new(row, col);
        landed[at].push(Fireball { at, ..ball });
    }
    sky.fireballs = landed;
    sky.turns_left -= 1;
}

fn faulty_merge_and_split(sky: &mut Sky, made: Made) {
    let least = if made.has(SplitsLone) { 1 } else { 2 };
    for balls in sky.fireballs.cells_mut() {
        if balls.len() >= least {
            *balls = faulty_pieces(balls, made);
        }
    }
}

fn faulty_pieces(merged: &[Fireball], made: Made) -> Vec<Fireball> {
    // Speeds that are divided by 5 can grow without end.
    let sum = |part: fn(&Fireball) -> u32| merged.iter().map(part).fold(0, u32::saturating_add);
    let mass = if made.has(DividesEachMass) {
        sum(|ball| ball.mass / 5)
    } else {
        sum(|ball| ball.mass) / 5
    };
    if mass == 0 && !made.has(MasslessFlyOn) {
        return Vec::new();
    }
    let speed_divisor = if made.has(SpeedByFive) {
        5
    } else {
        merged.len() as u32
    };
    let speed = sum(|ball| ball.speed) / speed_divisor;
    let directions = if seem_alike(merged, made) != made.has(SwapsDirections) {
        [0, 2, 4, 6]
    } else {
        [1, 3, 5, 7]
    };
    let piece = |direction: usize| Fireball {
        at: merged[0].at,
        mass,
        speed,
        facing: Compass::ALL[direction],
    };
    directions.map(piece).to_vec()
}

/// Whether the directions are taken to be all even or all odd.
fn seem_alike(merged: &[Fireball], made: Made) -> bool {
    let mut parities = merged.iter().map(|ball| ball.direction() % 2);
    if made.has(ParityBySum) {
        parities.sum::<usize>() % 2 == 0
    } else if made.has(OnlyAllEven) {
        parities.all(|parity| parity == 0)
    } else if made.has(ParityOfTwo) {
        parities.take(2).all_equal()
    } else {
        parities.all_equal()
    }
}

fn faulty_is_over(sky: &Sky, made: Made) -> bool {
    sky.turns_left <= usize::from(made.has(OneTurnShort))
}
