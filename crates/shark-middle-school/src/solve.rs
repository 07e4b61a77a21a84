//! The fast solution, in O(M·N²) a round.
//!
//! Go through the grid in reading order, and flood from each coloured block that is in no group yet.
//! That block is its group's anchor, since an earlier one would have flooded it.
//!
//! ```text
//! 0 1      The rainbow block is in the group of the 1, and in that of the 2s. So a flood uses up
//! 2 2      only its coloured blocks.
//! ```
//!
//! The whole ranking is then one tuple, in which greater is better: (blocks, rainbows, anchor).

use gridkit::{Grid, Pos, Search, Turn};

use crate::Input;
use crate::input::{BLACK, EMPTY, RAINBOW};

/// How a game went.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The sum of all rounds: the answer.
    pub score: u64,
    pub(crate) anchors: Vec<Pos>,
    pub(crate) blocks: Grid<i8>,
}

/// Plays the game.
pub fn solve(input: &Input) -> Outcome {
    let (mut blocks, mut search) = (input.blocks.clone(), Search::new(&input.blocks));
    let (mut score, mut anchors) = (0, Vec::new());
    while let Some(anchor) = best_anchor(&blocks, &mut search) {
        let group = group(&blocks, anchor, &mut search);
        group.iter().for_each(|&pos| blocks[pos] = EMPTY);
        score += (group.len() as u64).pow(2);
        anchors.push(anchor);

        blocks.fall(EMPTY, |&block| block == BLACK);
        blocks.turn(Turn::ThreeQuarters);
        blocks.fall(EMPTY, |&block| block == BLACK);
    }
    Outcome {
        score,
        anchors,
        blocks,
    }
}

fn best_anchor(blocks: &Grid<i8>, search: &mut Search) -> Option<Pos> {
    let mut awaits_group = blocks.map(|&block| block > RAINBOW);
    let ranks = blocks.positions().filter_map(|anchor| {
        let group = awaits_group[anchor].then(|| group(blocks, anchor, search))?;
        group.iter().for_each(|&pos| awaits_group[pos] = false);
        let rainbows = group.iter().filter(|&&pos| blocks[pos] == RAINBOW).count();
        (group.len() >= 2).then_some((group.len(), rainbows, anchor))
    });
    ranks.max().map(|(_, _, anchor)| anchor)
}

fn group<'a>(blocks: &Grid<i8>, anchor: Pos, search: &'a mut Search) -> &'a [Pos] {
    let colour = blocks[anchor];
    search.region(blocks, anchor, |&block| block == colour || block == RAINBOW)
}
