//! Grids that are aimed at each rule. With one colour no rainbow block is contested, so most have more.

use gridkit::Grid;
use gridkit::cli::Rng;

use crate::input::{Input, MAX_SIDE};

gridkit::generator! {
    Side 1..=MAX_SIDE, largest 20 => |rng, side| blocks(rng, side, 5, [1, 1, 15]);
    "any" 1..=12, |rng, side| coloured(rng, side, 1, [1, 1, 4]), "any blocks, and any number of colours"
        "블록과 색의 수가 모두 무작위",
    "rainbows" 2..=10, |rng, side| coloured(rng, side, 3, [1, 3, 5]), "several colours contest many rainbow blocks"
        "여러 색이 많은 무지개 블록을 두고 겹침",
    "ties" 3..=10, |rng, side| coloured(rng, side, 4, [2, 2, 9]), "small groups, which often tie"
        "그룹이 작아서 동점이 잦음",
    "rainbow-ties" 4..=12, |rng, side| coloured(rng, side, 3, [5, 3, 5]), "groups tie though they have rainbow blocks"
        "무지개 블록이 든 그룹끼리 동점이 됨",
    "black" 3..=12, |rng, side| coloured(rng, side, 2, [3, 1, 5]), "black blocks hold up the others"
        "검은 블록이 다른 블록을 받침",
    "no-rainbow" 2..=8, |rng, side| coloured(rng, side, 2, [1, 0, 7]), "only the anchors break ties"
        "기준 블록으로만 동점을 가름",
    "one-group" 1..=20, one_group, "nearly all is one group for the highest scores, or there is none"
        "거의 모두 한 그룹이라 점수가 가장 크거나, 그룹이 없음",
}

fn one_group(rng: &mut Rng, side: usize) -> Input {
    let weights = *rng.pick(&[[0, 1, 9], [0, 9, 1], [1, 5, 30], [1, 3, 0]]);
    blocks(rng, side, 1, weights)
}

fn coloured(rng: &mut Rng, side: usize, least_colours: i8, weights: [usize; 3]) -> Input {
    let colours = rng.number(least_colours..=5);
    blocks(rng, side, colours, weights)
}

/// The `weights` are those of black, rainbow and coloured blocks.
fn blocks(rng: &mut Rng, side: usize, colours: i8, weights: [usize; 3]) -> Input {
    let block = |_| match rng.weighted::<i8>(&weights) - 1 {
        1 => rng.number(1..=colours),
        black_or_rainbow => black_or_rainbow,
    };
    Input {
        colours,
        blocks: Grid::from_fn(side, side, block),
    }
}
