//! The rules as they read: a cell is one step further than its nearest neighbour.

use gridkit::cli::Format;
use gridkit::cli::replay::Style;
use gridkit::{Grid, Pos};
use serde::Serialize;

use crate::input::{OPEN, START};
use crate::mistakes::Slip::{self, *};
use crate::{Input, Outcome};

type Play<'a> = gridkit::cli::Play<'a, Slip, Walk>;

#[derive(Clone, Serialize)]
pub(crate) struct Walk {
    pub(crate) maze: Grid<u8>,
    pub(crate) distances: Grid<Option<u32>>,
}

/// Searches the maze, slowly: it goes over all cells for each distance.
pub fn solve(input: &Input) -> Outcome {
    play(input, &mut Play::default())
}

pub(crate) fn play(input: &Input, play: &mut Play<'_>) -> Outcome {
    let mut walk = Walk { maze: input.maze.clone(), distances: input.maze.map(|_| None) };
    let (mut newest, mut distance) = (vec![START], u32::from(play.has(CountsCells)));
    while !newest.is_empty() {
        for &pos in &newest {
            walk.distances[pos] = Some(distance);
            play.mark(pos, Style::Focus);
        }
        play.say(format_args!("Cells at this distance: {}.", newest.len()));
        play.step(&walk, format_args!("distance {distance}"));

        let Walk { maze, distances } = &walk;
        let is_next = |&pos: &Pos| {
            let mut from = maze.neighbours(pos).filter(|&it| it < pos || !play.has(NeverTurnsBack));
            maze[pos] == OPEN && distances[pos].is_none() && from.any(|it| distances[it].is_some())
        };
        (newest, distance) = (maze.positions().filter(is_next).collect(), distance + 1);
    }

    let steps = walk.distances[input.goal()].or(play.has(ZeroForNoWay).then_some(0));
    play.rule(steps.is_none(), "there is no way");
    play.rule(steps > Some(2 * (input.side() as u32 - 1)), "the way has to turn back");
    play.conclude(if steps.is_some() { "The goal is reached." } else { "There is no way." });
    Outcome { steps, distances: walk.distances }
}
