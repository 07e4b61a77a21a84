//! Games that are aimed at each rule. Most long games have more fish than the judge allows, so each
//! kind draws again, with ever fewer fish, until one is legal.

use gridkit::Pos;
use gridkit::cli::Rng;

use crate::input::{Input, JUDGED_FISH, MAX_ROUNDS, SIDE};
use crate::solve::solve;

gridkit::generator! {
    Rounds 1..=MAX_ROUNDS, largest 100 => |rng, rounds| most_fish(rng, rounds, 4);
    "any" 1..=20, |rng, rounds| game(rng, rounds, 10, SIDE), "any fish"
        "물고기의 수와 위치가 모두 무작위",
    "few" 1..=20, |rng, rounds| game(rng, rounds, 2, SIDE), "one or two fish, so that walks often meet none"
        "물고기가 한두 마리뿐이라 상어가 못 잡는 턴이 많음",
    "corner" 2..=16, |rng, rounds| game(rng, rounds, 10, 2), "all start in one corner, where smells shut fish in"
        "물고기가 한쪽 구석에 몰려 있어 냄새에 갇히기 쉬움",
    "long" 20..=60, |rng, rounds| game(rng, rounds, 3, SIDE), "many rounds"
        "연습 횟수가 많음",
    "crowded" 16..=26, |rng, rounds| most_fish(rng, rounds, 8), "close to a million fish"
        "물고기가 백만 마리에 가까움",
}

fn most_fish(rng: &mut Rng, rounds: usize, tries: usize) -> Input {
    rng.best_of(
        tries,
        |rng| game(rng, rounds, 10, SIDE),
        |input| solve(input).total,
    )
}

/// The fish start within `spread` rows and columns of a corner.
fn game(rng: &mut Rng, rounds: usize, mut most: usize, spread: usize) -> Input {
    loop {
        let top = 1 + rng.below(2) * (SIDE - spread);
        let left = 1 + rng.below(2) * (SIDE - spread);
        let count = rng.often_extreme(1..=most);
        let fish = |_| {
            [
                top + rng.below(spread),
                left + rng.below(spread),
                rng.within(1..=8),
            ]
        };
        let lines = (0..count).map(fish).collect();
        let input = Input {
            rounds,
            lines,
            shark: Pos::new(rng.below(SIDE), rng.below(SIDE)),
        };
        if solve(&input).total <= JUDGED_FISH {
            return input;
        }
        most = (most - 1).max(1);
    }
}
