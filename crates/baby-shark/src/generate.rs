//! Seas that are aimed at each rule. With all numbers equally likely, the shark is mostly walled in.

use gridkit::cli::Rng;
use gridkit::{Grid, Pos};

use crate::input::{Input, MAX_SIDE, SHARK};
use crate::solve::solve;

gridkit::generator! {
    Side 2..=MAX_SIDE, largest 20 => feast;
    "mixed" 3..=20, |rng, side| long_game(rng, side, [6, 6, 4, 3, 2, 2, 2]), "more small fish than large ones"
        "큰 물고기보다 작은 물고기가 많음",
    "ties" 3..=10, |rng, side| sea(rng, side, [3, 2, 0, 0, 0, 0, 0]), "only prey, often equally near"
        "물고기가 모두 크기 1이고, 거리가 같은 먹이가 자주 나옴",
    "walls" 3..=12, |rng, side| long_game(rng, side, [5, 3, 1, 0, 0, 0, 4]), "6s force detours and seal prey in"
        "크기 6인 물고기가 길을 막고 먹이를 가둠",
    "own-size" 3..=8, |rng, side| long_game(rng, side, [2, 2, 4, 3, 1, 0, 0]), "many fish of the shark's own size"
        "상어와 크기가 같은 물고기가 많음",
    "feast" 5..=10, feast, "the shark eats every size, and from side 7 outgrows its own 9"
        "상어가 모든 크기의 물고기를 먹고, 한 변이 7칸 이상이면 9보다 커짐",
    "sparse" 2..=20, |rng, side| sea(rng, side, [5 * side, 4, 2, 1, 0, 0, 1]), "long ways between few fish, or none"
        "물고기가 드물거나 없음",
    "any" 2..=6, |rng, side| sea(rng, side, [1; 7]), "the shark is often walled in"
        "상어가 갇히는 일이 잦음",
}

fn feast(rng: &mut Rng, side: usize) -> Input {
    long_game(rng, side, [0, 6, 4, 3, 3, 3, 3])
}

fn long_game(rng: &mut Rng, side: usize, weights: [usize; 7]) -> Input {
    rng.best_of(
        4,
        |rng| sea(rng, side, weights),
        |input| solve(input).meals.len(),
    )
}

/// The `weights` are those of water and of each size.
fn sea(rng: &mut Rng, side: usize, weights: [usize; 7]) -> Input {
    let start = Pos::new(
        rng.often_extreme(0..=side - 1),
        rng.often_extreme(0..=side - 1),
    );
    let cell = |pos| {
        if pos == start {
            SHARK
        } else {
            rng.weighted(&weights)
        }
    };
    Input {
        sea: Grid::from_fn(side, side, cell),
        start,
    }
}
