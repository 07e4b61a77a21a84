//! Games that are aimed at each rule.
//!
//! Only the greatest power is printed, so a fault shows only if it reaches the strongest turret. That
//! takes powers that lie close together, and about as many rounds as there are turrets.

use std::ops::RangeInclusive;

use gridkit::cli::Rng;
use gridkit::rules::Rules;
use gridkit::{Compass, Grid, Pos};

use crate::disputed::ended_before_dispute;
use crate::input::{Input, MAX_JUDGED_POWER, MAX_JUDGED_ROUNDS, MAX_SIDE, MIN_JUDGED_SIDE};
use crate::rules::War;
use crate::solve::solve;
use crate::ties::{Role, TieBreak};

gridkit::generator! {
    LongerSide MIN_JUDGED_SIDE..=MAX_SIDE, largest 10 => largest;
    "ties" 4..=7, ties, "few different powers, so that the cells break ties"
        "공격력이 같은 포탑이 많아서 위치로 우선순위가 갈림",
    "rematches" 4..=6, rematches, "turrets that have fired tie with others"
        "공격한 적이 있는 포탑이 다른 포탑과 동점이 됨",
    "lasers" 4..=10, |rng, side| close_powers(rng, side, 75..=100), "few broken turrets, so that routes tie and cross the edges"
        "부서진 포탑이 적어서 최단 경로가 여럿이고 가장자리를 넘어감",
    "detours" 4..=10, |rng, side| close_powers(rng, side, 45..=70), "routes wind round broken turrets, or there is none"
        "레이저가 부서진 포탑을 피해 돌아가거나 경로가 없음",
    "shells" 4..=8, shells, "turrets that touch mostly by their corners, and a strong one in a corner of the grid"
        "포탑이 주로 대각선으로만 닿아 있고, 강한 포탑이 모서리에 있음",
    "few" 4..=10, few, "two to five turrets, so that the game often ends early"
        "포탑이 2~5개뿐이라 자주 일찍 끝남",
    "strong" 4..=10, strong, "powers at or near 5,000"
        "공격력이 5,000이거나 그 근처",
    "any" 4..=10, any, "any powers, and any number of rounds"
        "공격력과 턴 수가 모두 무작위",
}

fn ties(rng: &mut Rng, side: usize) -> Input {
    let (least, spread) = (rng.often_extreme(1..=30), *rng.pick(&[0, 1, 20, 60]));
    let (ground, rounds) = (ground(rng, side, 40..=100), rng.number(1..=16));
    game(rng, &ground, rounds, |rng| {
        least + spread * rng.number(0..=2)
    })
}

/// Such a tie is a matter of luck, so this is the best of several games for the attacker or the target.
fn rematches(rng: &mut Rng, side: usize) -> Input {
    let role = *rng.pick(&[Role::Attacker, Role::Target]);
    let draw = |rng: &mut Rng| {
        let (ground, rounds) = (ground(rng, side, 30..=90), rng.number(3..=12));
        let boost = (ground.height() + ground.width()) as i32;
        let (least, middling) = (rng.number(1..=4), *rng.pick(&[3, 8]));
        game(rng, &ground, rounds, |rng| {
            least + boost * rng.weighted::<i32>(&[1, middling, 1]) - rng.number(0..=least - 1)
        })
    };
    rng.best_of(8, draw, |input| ties_by_last_fired(input, role))
}

fn ties_by_last_fired(input: &Input, role: Role) -> usize {
    let mut count = 0;
    War::watch(input, |played| {
        let tie = (played.phase == "choose").then(|| role.tie(played.state));
        count += usize::from(
            tie.flatten()
                .is_some_and(|tie| tie.broken_by == TieBreak::LastFired),
        );
    });
    count
}

/// A few weak turrets fire at many that are strong enough to last.
fn close_powers(rng: &mut Rng, side: usize, percent: RangeInclusive<usize>) -> Input {
    let ground = ground(rng, side, percent);
    let (least, rounds) = (rng.number(20..=200), lasting_rounds(rng, &ground));
    game(rng, &ground, rounds, |rng| {
        if rng.percent(20) {
            rng.number(1..=20)
        } else {
            least + rng.number(0..=15)
        }
    })
}

fn shells(rng: &mut Rng, side: usize) -> Input {
    let mut ground = ground(rng, side, 70..=100);
    let (height, width) = (ground.height(), ground.width());
    let corner = Pos::new(*rng.pick(&[0, height - 1]), *rng.pick(&[0, width - 1]));
    for at in ground.positions() {
        ground[at] &= at.manhattan(corner).is_multiple_of(2) || rng.percent(15);
    }
    ground[corner] = true;
    for dir in Compass::DIAGONALS {
        let at = ground.wrapped(corner, dir, 1);
        ground[at] = true;
    }
    let (rounds, most) = (lasting_rounds(rng, &ground), rng.number(10..=120));
    let mut input = game(rng, &ground, rounds, |rng| rng.number(1..=most));
    input.power[corner] = most + 1;
    ended_before_dispute(input)
}

fn few(rng: &mut Rng, side: usize) -> Input {
    let mut ground = ground(rng, side, 0..=0);
    let more = rng.within(0..=3);
    for at in rng.cells(ground.height(), ground.width(), more) {
        ground[at] = true;
    }
    let rounds = *rng.pick(&[1, 2, 3, 4, 6, 10, MAX_JUDGED_ROUNDS]);
    let most = *rng.pick(&[1, 10, 40, 200, MAX_JUDGED_POWER]);
    game(rng, &ground, rounds, |rng| rng.often_extreme(1..=most))
}

fn strong(rng: &mut Rng, side: usize) -> Input {
    let ground = ground(rng, side, 20..=100);
    let (rounds, spread) = (lasting_rounds(rng, &ground), *rng.pick(&[0, 3, 40, 4000]));
    game(rng, &ground, rounds, |rng| {
        MAX_JUDGED_POWER - spread + rng.often_extreme(0..=spread)
    })
}

fn any(rng: &mut Rng, side: usize) -> Input {
    let ground = ground(rng, side, 20..=100);
    let rounds = rng.often_extreme(1..=MAX_JUDGED_ROUNDS);
    let most = *rng.pick(&[30, 300, MAX_JUDGED_POWER]);
    game(rng, &ground, rounds, |rng| rng.number(1..=most))
}

/// Weak attackers do little harm, so a game with many of them lasts.
fn largest(rng: &mut Rng, side: usize) -> Input {
    let ground = Grid::new(side, side, true);
    let draw = |rng: &mut Rng| {
        game(rng, &ground, MAX_JUDGED_ROUNDS, |rng| {
            if rng.percent(30) {
                rng.number(1..=300)
            } else {
                MAX_JUDGED_POWER
            }
        })
    };
    rng.best_of(4, draw, |input| solve(input).rounds_played)
}

/// Where turrets stand: on about so many `percent` of the cells, and on two at least.
fn ground(rng: &mut Rng, side: usize, percent: RangeInclusive<usize>) -> Grid<bool> {
    let sides = [side, rng.often_extreme(MIN_JUDGED_SIDE..=side)];
    let sides = rng.shuffled(sides);
    let mut ground = Grid::new(sides[0], sides[1], false);
    let count = sides[0] * sides[1] * rng.often_extreme(percent) / 100;
    for at in rng.cells(sides[0], sides[1], count.max(2)) {
        ground[at] = true;
    }
    ground
}

/// Enough for most turrets to be the target.
fn lasting_rounds(rng: &mut Rng, ground: &Grid<bool>) -> u32 {
    let turrets = ground.find_all(|&stands| stands).count() as u32;
    rng.number(turrets / 2..=2 * turrets).min(MAX_JUDGED_ROUNDS)
}

fn game(
    rng: &mut Rng,
    ground: &Grid<bool>,
    rounds: u32,
    mut power: impl FnMut(&mut Rng) -> i32,
) -> Input {
    let power = ground.map(|&stands| if stands { power(rng) } else { 0 });
    ended_before_dispute(Input { power, rounds })
}
