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

use crate::input::{BLACK, EMPTY, Input, RAINBOW};
use crate::rules::Outcome;

/// Plays the game.
pub fn solve(input: &Input) -> Outcome {
    let mut blocks = input.blocks.clone();
    let mut search = Search::new(&blocks);
    let mut score = 0;
    let mut anchors = Vec::new();
    while let Some(anchor) = best_anchor(&blocks, &mut search) {
        let group = group(&blocks, anchor, &mut search);
        for &pos in group {
            blocks[pos] = EMPTY;
        }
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
    let mut best = None;
    for anchor in blocks.positions() {
        if !awaits_group[anchor] {
            continue;
        }
        let group = group(blocks, anchor, search);
        for &pos in group {
            awaits_group[pos] = false;
        }
        if group.len() >= 2 {
            let rainbows = group.iter().filter(|&&pos| blocks[pos] == RAINBOW).count();
            best = best.max(Some((group.len(), rainbows, anchor)));
        }
    }
    best.map(|(_, _, anchor)| anchor)
}

fn group<'a>(blocks: &Grid<i8>, anchor: Pos, search: &'a mut Search) -> &'a [Pos] {
    let colour = blocks[anchor];
    search.region(blocks, anchor, |&block| block == colour || block == RAINBOW)
}
