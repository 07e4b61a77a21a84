//! A step for each distance.

use gridkit::cli::replay::{Cell, Frame, Key, Panel, Replay, Style};
use gridkit::{Grid, Pos};
use serde::Serialize;

use crate::{Input, Outcome};

const LEGEND: &[Key] = &[
    Key { style: Style::Wall, sample: "#", meaning: "a wall" },
    Key { style: Style::Empty, sample: ".", meaning: "a cell that is not reached yet" },
    Key { style: Style::Faint, sample: "3", meaning: "a cell and its distance" },
    Key { style: Style::Focus, sample: "3", meaning: "a cell that this step reaches" },
];

pub(crate) fn start<'a>(input: &'a Input, outcome: &'a Outcome) -> Box<dyn Replay + 'a> {
    Box::new(Search { input, outcome })
}

#[derive(Clone, Copy)]
struct Search<'a> {
    input: &'a Input,
    outcome: &'a Outcome,
}

#[derive(Serialize)]
struct State {
    distances: Grid<Option<u32>>,
}

impl Replay for Search<'_> {
    fn legend(&self) -> &'static [Key] {
        LEGEND
    }

    fn last_step(&self) -> usize {
        let furthest = self.outcome.distances.cells().iter().flatten().max();
        self.outcome.steps().or(furthest.copied()).unwrap_or(0) as usize
    }

    fn frame(&mut self, step: usize) -> Frame<'_> {
        let (search, side, distance) = (*self, self.input.side(), step as u32);
        let maze = Panel::new("maze", side, side, move |pos| search.cell(pos, distance));
        let reached = move |steps: &Option<u32>| steps.filter(|&steps| steps <= distance);
        let state = move || State { distances: search.outcome.distances.map(reached) };
        let mut frame = Frame::new(format_args!("distance {step}"), state).panel(maze);
        match (step == self.last_step(), self.outcome.steps()) {
            (true, Some(_)) => frame.event("The search reaches the goal."),
            (true, None) => frame.event("No new cell is next to these, so there is no way."),
            (false, _) => frame.say("The open neighbours of the newest cells come next."),
        }
        frame
    }

    fn rules(&mut self) -> Vec<String> {
        let straight = 2 * (self.input.side() as u32 - 1);
        match self.outcome.steps() {
            None => vec!["there is no way".into()],
            Some(steps) if steps > straight => vec!["the way has to turn back".into()],
            Some(_) => Vec::new(),
        }
    }
}

impl Search<'_> {
    fn cell(self, pos: Pos, distance: u32) -> Cell {
        match self.outcome.distances[pos] {
            Some(steps) if steps == distance => Cell::new(Style::Focus, steps).group(0),
            Some(steps) if steps < distance => Cell::new(Style::Faint, steps).group(0),
            _ if self.input.walls[pos] => Cell::new(Style::Wall, '#'),
            _ => Cell::new(Style::Empty, '.'),
        }
    }
}
