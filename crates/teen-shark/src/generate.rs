//! Seas that are aimed at each rule. Unless the first fish faces inwards, the game ends at once.

use gridkit::cli::Rng;

use crate::input::{Input, SIDE};
use crate::solve::solve;

gridkit::generator! {
    Side SIDE..=SIDE, largest SIDE => |rng, _| most_games(rng, 300);
    "any" SIDE..=SIDE, |rng, _| sea(rng, [1, 8]), "often over after one meal"
        "한 마리만 먹고 끝나는 경우가 많음",
    "inwards" SIDE..=SIDE, |rng, _| sea(rng, INWARDS), "the first fish faces into the grid"
        "첫 물고기가 격자 안쪽을 봄",
    "long" SIDE..=SIDE, |rng, _| rng.best_of(20, |rng| sea(rng, INWARDS), |input| solve(input).best), "a high total, and so many gaps"
        "상어가 많이 먹어서 점수가 높고 빈칸이 많음",
    "choices" SIDE..=SIDE, |rng, _| most_games(rng, 20), "the shark has many choices"
        "상어의 선택지가 많음",
}

const INWARDS: [u8; 2] = [5, 7];

fn most_games(rng: &mut Rng, tries: usize) -> Input {
    rng.best_of(
        tries,
        |rng| sea(rng, INWARDS),
        |input| solve(input).totals.len(),
    )
}

/// The first fish has a direction from `least` to `most`.
fn sea(rng: &mut Rng, [least, most]: [u8; 2]) -> Input {
    let pairs = rng
        .shuffled(1..=16)
        .into_iter()
        .flat_map(|number| [number, rng.number(1..=8)]);
    let mut rows = pairs.collect::<Vec<_>>().as_chunks().0.to_vec();
    rows[0][1] = rng.number(least..=most);
    Input { rows }
}
