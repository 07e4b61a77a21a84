//! Classes that are aimed at each rule. Here a student is known by their turn, counted from 0.

use std::sync::Arc;

use gridkit::cli::Measure::{Growth, Speedup, Startup};
use gridkit::cli::{Rng, Workload};
use itertools::Itertools;

use crate::input::{Input, JUDGED_SIDES, MAX_SIDE, Student};
use crate::solve::solve;

gridkit::generator! {
    Side *JUDGED_SIDES.start()..=MAX_SIDE;
    "random" JUDGED_SIDES, random, "anyone likes anyone"
        "좋아하는 학생을 무작위로 고름",
    "cliques" JUDGED_SIDES, cliques, "groups of five gather round one, who gets four liked neighbours"
        "다섯 명씩 모여 가운데 학생이 좋아하는 네 명과 인접함",
    "neighbours" JUDGED_SIDES, neighbours, "most end up beside all whom they like, for the highest sums"
        "대부분의 학생이 좋아하는 학생들에게 둘러싸여 만족도의 합이 매우 큼",
    "popular" JUDGED_SIDES, popular, "everyone likes the same few students"
        "모두가 같은 몇 명을 좋아함",
    "unseated" JUDGED_SIDES, unseated, "likes of those not yet seated, so rules 2 and 3 decide"
        "아직 앉지 않은 학생을 좋아해서 규칙 2와 3으로 자리가 정해짐",
    "ties" JUDGED_SIDES, ties, "likes of those just seated, so seats tie at every rule"
        "방금 앉은 학생을 좋아해서 규칙마다 동점이 나옴",
    "last-seats" JUDGED_SIDES, last_seats, "the last seats have no free and no liked neighbour"
        "마지막에 남는 자리의 상하좌우에 좋아하는 학생도 빈자리도 없음",
}

fn random(rng: &mut Rng, side: usize) -> Input {
    class(rng, side, |_, _| Vec::new())
}

fn cliques(rng: &mut Rng, side: usize) -> Input {
    class(rng, side, |rng, turn| {
        let leader = turn - turn % 5;
        if turn == leader || rng.percent(15) {
            (leader..leader + 5).collect()
        } else {
            vec![leader, turn + 1, turn + 2, turn + 3]
        }
    })
}

/// New likes move some students again, so a few rounds bring the class closer to its wishes.
fn neighbours(rng: &mut Rng, side: usize) -> Input {
    let mut input = unseated(rng, side);
    for _ in 0..rng.within(1..=4) {
        let seating = solve(&input).seating;
        let seats = seating
            .positions()
            .sorted_by_key(|&seat| seating[seat])
            .collect_vec();
        for student in Arc::make_mut(&mut input.students) {
            let around = seating.neighbours(seats[student.number as usize - 1]);
            let likes = around
                .map(|seat| seating[seat])
                .chain(student.likes)
                .unique()
                .next_array();
            student.likes = likes.expect("four likes");
        }
    }
    input
}

fn popular(rng: &mut Rng, side: usize) -> Input {
    let among = if rng.percent(50) { 9 } else { side * side };
    let stars = (0..rng.within(2..=7))
        .map(|_| rng.below(among))
        .collect_vec();
    class(rng, side, |rng, _| rng.shuffled(stars.iter().copied()))
}

fn unseated(rng: &mut Rng, side: usize) -> Input {
    class(rng, side, |rng, turn| later(rng, turn, side))
}

fn ties(rng: &mut Rng, side: usize) -> Input {
    class(rng, side, |rng, turn| {
        let recent = (0..rng.below(4)).map(|_| turn.saturating_sub(rng.within(1..=5)));
        recent.chain(turn + 1..turn + 5).collect()
    })
}

/// The first half spread out and leave single gaps. The rest like only those in one corner.
fn last_seats(rng: &mut Rng, side: usize) -> Input {
    class(rng, side, |rng, turn| {
        if turn < side * side / 2 || rng.percent(30) {
            later(rng, turn, side)
        } else {
            rng.shuffled(0..6)
        }
    })
}

fn later(rng: &mut Rng, turn: usize, side: usize) -> Vec<usize> {
    (0..8).map(|_| rng.within(turn..=side * side - 1)).collect()
}

/// Each student likes the first four of their `wishes` that are other students, or else anyone.
fn class(
    rng: &mut Rng,
    side: usize,
    mut wishes: impl FnMut(&mut Rng, usize) -> Vec<usize>,
) -> Input {
    let count = side * side;
    let numbers = rng.shuffled(1..=count as u32);
    let student = |turn: usize| {
        let wished = wishes(rng, turn)
            .into_iter()
            .chain(std::iter::repeat_with(|| rng.below(count)));
        let liked = wished
            .filter(|&other| other != turn && other < count)
            .unique()
            .take(4)
            .collect_vec();
        let liked = rng.shuffled(liked);
        Student {
            number: numbers[turn],
            likes: std::array::from_fn(|at| numbers[liked[at]]),
        }
    };
    Input::new(side, (0..count).map(student).collect())
}

pub(crate) const WORKLOADS: &[Workload<Input>] = &[
    Workload {
        name: "random likes",
        make: random,
        measures: &[
            Startup { size: 20 },
            Speedup {
                size: 20,
                target: 25,
            },
            Speedup {
                size: 200,
                target: 2500,
            },
            Growth {
                from: 316,
                to: 1000,
            },
        ],
    },
    Workload {
        name: "four favourites",
        make: |rng, side| class(rng, side, |_, _| vec![0, 1, 2, 3]),
        measures: &[Growth {
            from: 316,
            to: 1000,
        }],
    },
];
