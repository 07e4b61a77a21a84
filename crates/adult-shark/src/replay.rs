//! A step for each second. It steps through the solver's own [`Game`], and compares each second
//! with the one before to say why the sharks moved as they did.

use std::collections::HashMap;

use gridkit::cli::replay::{Cell, Frame, Holds, Key, Panel, Replay, Style};
use gridkit::{Dir, Grid, Pos};
use itertools::Itertools;
use serde::Serialize;

use crate::input::{DEADLINE, Shark};
use crate::solve::Game;
use crate::{Eviction, Input, Outcome, Survivor};

const LEGEND: &[Key] = &[
    Key { style: Style::Solid, sample: "2^", meaning: "a shark and the way that it faces" },
    Key { style: Style::Alert, sample: "2^", meaning: "a shark that has just driven another out" },
    Key { style: Style::Faint, sample: "2", meaning: "a scent, with its owner's number" },
    Key { style: Style::Empty, sample: "0", meaning: "a clean cell" },
];

pub(crate) fn start<'a>(input: &'a Input, outcome: &'a Outcome) -> Box<dyn Replay + 'a> {
    Box::new(Rerun { input, outcome, game: Game::new(input), moves: Vec::new() })
}

struct Rerun<'a> {
    input: &'a Input,
    outcome: &'a Outcome,
    game: Game,
    /// Those of the second that was played last.
    moves: Vec<Move>,
}

#[derive(Clone, Copy, Serialize)]
struct Move {
    shark: u32,
    from: Pos,
    faced: Dir,
    priorities: [Dir; 4],
    went: Dir,
    to: Pos,
    onto: Onto,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Onto {
    Clean,
    OwnScent,
}

#[derive(Serialize)]
struct State<'a> {
    sharks: Vec<Survivor>,
    scent_owners: Grid<u32>,
    scent_seconds_left: Grid<u32>,
    moves: &'a [Move],
    evictions: &'a [Eviction],
}

impl Replay for Rerun<'_> {
    fn legend(&self) -> &'static [Key] {
        LEGEND
    }

    fn last_step(&self) -> usize {
        self.outcome.ended_at.unwrap_or(DEADLINE) as usize
    }

    fn frame(&mut self, step: usize) -> Frame<'_> {
        if self.game.second < step as u32 {
            self.game.play_until(step as u32 - 1);
            self.play_watched();
        }
        let (rerun, side) = (&*self, self.input.side);
        let mut sharks: HashMap<Pos, (Style, Dir)> =
            rerun.game.survivors().map(|it| (it.at, (Style::Solid, it.facing))).collect();
        for eviction in rerun.evictions() {
            sharks.entry(eviction.at).and_modify(|(style, _)| *style = Style::Alert);
        }
        let title =
            format!("second {step}, {} of {} sharks left", sharks.len(), self.input.sharks.len());
        let numbers: HashMap<Pos, u32> =
            rerun.game.survivors().map(|it| (it.at, it.shark)).collect();
        let scent = |pos| rerun.scent(pos).unwrap_or_default();
        let cell = move |pos| rerun.cell(pos, sharks.get(&pos).copied());
        let sea = Panel::new("sharks and scents", side, side, cell).notes("seconds left", "0");
        let mut frame = Frame::new(title, || rerun.state())
            .panel(sea)
            .follow(Holds::Labels, move |pos| numbers.get(&pos).copied().unwrap_or(0))
            .follow(Holds::ExpiringLabels, move |pos| scent(pos).0)
            .follow(Holds::Countdowns, move |pos| scent(pos).1);
        rerun.explain(step, &mut frame);
        frame
    }

    fn rules(&mut self) -> Vec<String> {
        let (mut retreats, mut late_retreats) = (false, false);
        while (self.game.second as usize) < self.last_step() {
            self.play_watched();
            for it in self.moves.iter().filter(|it| matches!(it.onto, Onto::OwnScent)) {
                retreats = true;
                late_retreats |= it.went != it.priorities[0];
            }
        }
        let (sharks, ended_at) = (&self.input.sharks, self.outcome.ended_at);
        let meetings = self.outcome.evictions.iter().counts_by(|it| (it.second, it.at));
        let are_neighbours =
            |(a, b): (&Shark, &Shark)| Dir::ALL.iter().any(|&dir| a.pos.step(dir) == Some(b.pos));
        let rules = [
            (retreats, "a shark falls back on its own scent"),
            (
                late_retreats,
                "a shark falls back on its own scent in a direction that is not its first",
            ),
            (self.last_step() as u32 > self.input.scent_life, "a scent fades"),
            (meetings.values().any(|&losers| losers > 1), "three or more sharks meet"),
            (
                !meetings.keys().map(|(second, _)| second).all_unique(),
                "sharks meet on two cells in one second",
            ),
            (
                sharks.iter().tuple_combinations().any(are_neighbours),
                "two sharks start side by side",
            ),
            (ended_at == Some(1), "the game ends at second 1"),
            (ended_at == Some(DEADLINE), "the game ends at exactly second 1000"),
            (ended_at.is_none(), "the answer is -1"),
            (ended_at.is_some(), "the game ends in time"),
        ];
        rules.into_iter().filter(|&(happens, _)| happens).map(|(_, rule)| rule.into()).collect()
    }
}

impl Rerun<'_> {
    fn play_watched(&mut self) {
        let is_clean =
            |pos: Pos| pos.row.max(pos.col) < self.input.side && self.scent(pos).is_none();
        let saw_clean =
            |it: &Survivor| Dir::ALL.iter().filter_map(|&dir| it.at.step(dir)).any(is_clean);
        let before = self.game.survivors().map(|it| (it, saw_clean(&it))).collect_vec();
        self.game.play_until(self.game.second + 1);

        let losers = self.evictions().iter().map(|it| (it.shark, it.at));
        let after = self.game.survivors().map(|it| (it.shark, it.at)).merge(losers);
        let moves = before.into_iter().zip_eq(after).map(|((old, saw_clean), (shark, to))| Move {
            shark,
            from: old.at,
            faced: old.facing,
            priorities: self.input.sharks[shark as usize - 1].priorities[old.facing as usize],
            went: Dir::ALL
                .into_iter()
                .find(|&dir| old.at.step(dir) == Some(to))
                .expect("a neighbour"),
            to,
            onto: if saw_clean { Onto::Clean } else { Onto::OwnScent },
        });
        self.moves = moves.collect();
    }

    /// Those of the second that was played last.
    fn evictions(&self) -> &[Eviction] {
        let all = &self.game.evictions;
        &all[all.partition_point(|eviction| eviction.second < self.game.second)..]
    }

    /// The owner of the scent on `pos`, and for how many more seconds it counts.
    fn scent(&self, pos: Pos) -> Option<(u32, u32)> {
        let (owner, left_at) = self.game.scents.last_visit(pos)?;
        let seconds_left = (left_at + self.input.scent_life).saturating_sub(self.game.second);
        (seconds_left > 0).then_some((owner, seconds_left))
    }

    fn explain(&self, step: usize, frame: &mut Frame<'_>) {
        if step == 0 {
            let life = self.input.scent_life;
            frame.say(format_args!(
                "Each shark leaves its scent. With k = {life}, that counts up to second {life}."
            ));
        }
        for Eviction { shark, by, at, .. } in self.evictions() {
            frame.event(format_args!("Shark {by} drives out shark {shark} at {at}."));
        }
        if step == self.last_step() {
            frame.event(match self.outcome.ended_at {
                Some(second) => format!("Only shark 1 is left, so the answer is {second}."),
                None => {
                    format!("Shark 1 is not alone after second {DEADLINE}, so the answer is -1.")
                }
            });
        }
        if let Some(other) = self.other_colour().filter(|_| step == 0 || step == self.last_step()) {
            frame.say(format_args!(
                "Sharks 1 and {other} start on opposite chessboard colours. Every shark changes \
                 colour every second, so one of each colour is always left."
            ));
        }
        for Move { shark, faced, priorities, went, to, onto, .. } in &self.moves {
            let why = match onto {
                Onto::Clean => "the first clean cell",
                Onto::OwnScent => "nothing is clean, so the first with its own scent",
            };
            let list = priorities.iter().format(", ");
            frame.say(format_args!(
                "Shark {shark} goes {went} to {to}: {why} (facing {faced}: {list})."
            ));
        }
    }

    /// The first shark that does not start on the colour of shark 1.
    fn other_colour(&self) -> Option<usize> {
        let mut colours = self.input.sharks.iter().map(|it| (it.pos.row + it.pos.col) % 2);
        let first = colours.next()?;
        colours.position(|colour| colour != first).map(|index| index + 2)
    }

    fn cell(&self, pos: Pos, shark: Option<(Style, Dir)>) -> Cell {
        let seconds_left = self.scent(pos).map(|(_, seconds_left)| seconds_left);
        let cell = match (self.game.scents.last_visit(pos), shark) {
            (Some((owner, _)), Some((style, facing))) => Cell::new(style, owner)
                .group(owner as usize)
                .facing(facing)
                .detail(format_args!("shark {owner}, facing {facing}")),
            (Some((owner, _)), None) if seconds_left.is_some() => Cell::new(Style::Faint, owner)
                .group(owner as usize)
                .detail(format_args!("the scent of shark {owner}")),
            _ => return Cell::new(Style::Empty, 0),
        };
        cell.note(seconds_left.unwrap_or(0))
    }

    fn state(&self) -> State<'_> {
        let (side, scent) = (self.input.side, |pos| self.scent(pos).unwrap_or_default());
        State {
            sharks: self.game.survivors().collect(),
            scent_owners: Grid::from_fn(side, side, |pos| scent(pos).0),
            scent_seconds_left: Grid::from_fn(side, side, |pos| scent(pos).1),
            moves: &self.moves,
            evictions: self.evictions(),
        }
    }
}
