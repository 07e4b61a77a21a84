//! The replay's way to a late second: the fast solution plays up to it, and the rules play only that
//! second. On the largest grid they would visit 16 million cells for each second before it.

use gridkit::Grid;
use gridkit::cli::replay::{Replay, with_short_cut};

use crate::block_grid::BlockGrid;
use crate::input::Input;
use crate::rules::{Outcome, Sea};
use crate::scent::Scent;
use crate::solve::Game;

pub(crate) fn replay<'a>(input: &'a Input, outcome: &'a Outcome) -> Box<dyn Replay + 'a> {
    with_short_cut(input, outcome, |seconds| sea_after(input, seconds as u32))
}

fn sea_after(input: &Input, seconds: u32) -> Sea {
    let mut game = Game::new(input);
    game.play_until(seconds);
    let mut scents = BlockGrid::new(input.side, None);
    for at in Grid::new(input.side, input.side, ()).positions() {
        if let Some((owner, left_at)) = game.scents.last_visit(at)
            && seconds - left_at < input.scent_life
        {
            scents[at] = Some(Scent::new(owner, left_at));
        }
    }
    Sea {
        sharks: game.survivors().collect(),
        scents,
        scent_life: input.scent_life,
        priorities: input.sharks.iter().map(|shark| shark.priorities).collect(),
        seconds_passed: seconds,
        evictions: game.evictions,
    }
}
