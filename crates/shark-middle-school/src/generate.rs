//! Grids that are aimed at each rule. With one colour no rainbow block is contested, so most have more.

use gridkit::Grid;
use gridkit::cli::Rng;

use crate::input::{Input, MAX_SIDE};

gridkit::generator! {
    Side 1..=MAX_SIDE, largest 20 => |rng, side| blocks(rng, side, 5, [1, 1, 15]);
    "any" 1..=12, |rng, side| coloured(rng, side, 1, [1, 1, 4]), "any blocks, and any number of colours"
        "블록 배치와 색의 수가 모두 무작위",
    "rainbows" 2..=10, |rng, side| coloured(rng, side, 3, [1, 3, 5]), "several colours contest many rainbow blocks"
        "무지개 블록이 많아 여러 색의 그룹이 겹침",
    "ties" 3..=10, |rng, side| coloured(rng, side, 4, [2, 2, 9]), "small groups, which often tie"
        "그룹이 작아서 크기가 같은 그룹이 자주 나옴",
    "rainbow-ties" 4..=12, |rng, side| coloured(rng, side, 3, [5, 3, 5]), "groups tie though they have rainbow blocks"
        "무지개 블록이 든 그룹끼리 크기가 같음",
    "black" 3..=12, |rng, side| coloured(rng, side, 2, [3, 1, 5]), "black blocks hold up the others"
        "떨어지는 블록이 검은 블록에 자주 걸림",
    "no-rainbow" 2..=8, |rng, side| coloured(rng, side, 2, [1, 0, 7]), "only the anchors break ties"
        "무지개 블록이 없어, 크기가 같으면 기준 블록으로 고름",
    "one-group" 1..=20, one_group, "nearly all is one group for the highest scores, or there is none"
        "격자 대부분이 한 그룹이라 점수가 아주 크거나, 그룹이 아예 없음",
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
