//! A step for each second. It steps through the solver's own [`Game`], and compares each second
//! with the one before to say why the sharks moved as they did.

use std::collections::HashMap;

use gridkit::cli::replay::{Cell, Frame, Holds, Key, Panel, Replay, Style};
use gridkit::lang::either;
use gridkit::tr;
use gridkit::{Dir, Grid, Pos};
use itertools::Itertools;
use serde::Serialize;

use crate::input::{DEADLINE, Shark};
use crate::solve::Game;
use crate::{Eviction, Input, Outcome, Survivor};

pub(crate) fn start<'a>(input: &'a Input, outcome: &'a Outcome) -> Box<dyn Replay + 'a> {
    Box::new(Rerun {
        input,
        outcome,
        game: Game::new(input),
        moves: Vec::new(),
    })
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
        gridkit::legend! {
            Solid "2^" "a shark and the way that it faces"
                "상어와 그 상어가 보는 방향",
            Alert "2^" "a shark that has just driven another out"
                "방금 다른 상어를 쫓아낸 상어",
            Faint "2" "a scent, with its owner's number"
                "냄새와 그 주인의 번호",
            Empty "0" "a clean cell"
                "냄새가 없는 칸",
        }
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
        let mut sharks: HashMap<Pos, (Style, Dir)> = rerun
            .game
            .survivors()
            .map(|it| (it.at, (Style::Solid, it.facing)))
            .collect();
        for eviction in rerun.evictions() {
            sharks
                .entry(eviction.at)
                .and_modify(|(style, _)| *style = Style::Alert);
        }
        let title = tr!(
            "second {step}, {} of {} sharks left",
            "{step}초, 상어 {1}마리 중 {0}마리 남음",
            sharks.len(),
            self.input.sharks.len()
        );
        let numbers: HashMap<Pos, u32> =
            rerun.game.survivors().map(|it| (it.at, it.shark)).collect();
        let scent = |pos| rerun.scent(pos).unwrap_or_default();
        let cell = move |pos| rerun.cell(pos, sharks.get(&pos).copied());
        let sea = Panel::new(either("sharks and scents", "상어와 냄새"), side, side, cell)
            .notes(either("seconds left", "냄새가 남은 시간"), "0");
        let mut frame = Frame::new(title, || rerun.state())
            .panel(sea)
            .follow(Holds::Labels, move |pos| {
                numbers.get(&pos).copied().unwrap_or(0)
            })
            .follow(Holds::ExpiringLabels, move |pos| scent(pos).0)
            .follow(Holds::Countdowns, move |pos| scent(pos).1);
        rerun.explain(step, &mut frame);
        frame
    }

    fn rules(&mut self) -> Vec<String> {
        let (mut retreats, mut late_retreats) = (false, false);
        while (self.game.second as usize) < self.last_step() {
            self.play_watched();
            for it in self
                .moves
                .iter()
                .filter(|it| matches!(it.onto, Onto::OwnScent))
            {
                retreats = true;
                late_retreats |= it.went != it.priorities[0];
            }
        }
        let (sharks, ended_at) = (&self.input.sharks, self.outcome.ended_at);
        let meetings = self
            .outcome
            .evictions
            .iter()
            .counts_by(|it| (it.second, it.at));
        let are_neighbours =
            |(a, b): (&Shark, &Shark)| Dir::ALL.iter().any(|&dir| a.pos.step(dir) == Some(b.pos));
        let rules = [
            (
                retreats,
                either(
                    "a shark falls back on its own scent",
                    "상어가 자기 냄새로 돌아가는",
                ),
            ),
            (
                late_retreats,
                either(
                    "a shark falls back on its own scent in a direction that is not its first",
                    "상어가 1순위가 아닌 방향의 자기 냄새로 돌아가는",
                ),
            ),
            (
                self.last_step() as u32 > self.input.scent_life,
                either("a scent fades", "냄새가 사라지는"),
            ),
            (
                meetings.values().any(|&losers| losers > 1),
                either(
                    "three or more sharks meet",
                    "상어 세 마리 이상이 한 칸에서 만나는",
                ),
            ),
            (
                !meetings.keys().map(|(second, _)| second).all_unique(),
                either(
                    "sharks meet on two cells in one second",
                    "같은 초에 두 칸에서 상어가 만나는",
                ),
            ),
            (
                sharks.iter().tuple_combinations().any(are_neighbours),
                either(
                    "two sharks start side by side",
                    "두 상어가 인접한 칸에서 시작하는",
                ),
            ),
            (
                ended_at == Some(1),
                either("the game ends at second 1", "1초 만에 끝나는"),
            ),
            (
                ended_at == Some(DEADLINE),
                either(
                    "the game ends at exactly second 1000",
                    "정확히 1000초에 끝나는",
                ),
            ),
            (ended_at.is_none(), either("the answer is -1", "답이 -1인")),
            (
                ended_at.is_some(),
                either("the game ends in time", "1000초 안에 끝나는"),
            ),
        ];
        rules
            .into_iter()
            .filter(|&(happens, _)| happens)
            .map(|(_, rule)| rule.into())
            .collect()
    }
}

impl Rerun<'_> {
    fn play_watched(&mut self) {
        let is_clean =
            |pos: Pos| pos.row.max(pos.col) < self.input.side && self.scent(pos).is_none();
        let saw_clean = |it: &Survivor| {
            Dir::ALL
                .iter()
                .filter_map(|&dir| it.at.step(dir))
                .any(is_clean)
        };
        let before = self
            .game
            .survivors()
            .map(|it| (it, saw_clean(&it)))
            .collect_vec();
        self.game.play_until(self.game.second + 1);

        let losers = self.evictions().iter().map(|it| (it.shark, it.at));
        let after = self
            .game
            .survivors()
            .map(|it| (it.shark, it.at))
            .merge(losers);
        let moves = before
            .into_iter()
            .zip_eq(after)
            .map(|((old, saw_clean), (shark, to))| Move {
                shark,
                from: old.at,
                faced: old.facing,
                priorities: self.input.sharks[shark as usize - 1].priorities[old.facing as usize],
                went: Dir::ALL
                    .into_iter()
                    .find(|&dir| old.at.step(dir) == Some(to))
                    .expect("a neighbour"),
                to,
                onto: if saw_clean {
                    Onto::Clean
                } else {
                    Onto::OwnScent
                },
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
            frame.say(tr!(
                "Each shark leaves its scent. With k = {life}, that counts up to second {life}.",
                "상어마다 냄새를 뿌립니다. k = {life}이므로 {life}초의 이동까지 영향을 줍니다."
            ));
        }
        for Eviction { shark, by, at, .. } in self.evictions() {
            frame.event(tr!(
                "Shark {by} drives out shark {shark} at {at}.",
                "{at} 칸에서 {by}번 상어가 {shark}번 상어를 쫓아냅니다."
            ));
        }
        if step == self.last_step() {
            frame.event(match self.outcome.ended_at {
                Some(second) => tr!(
                    "Only shark 1 is left, so the answer is {second}.",
                    "1번 상어만 남았으므로 답은 {second}입니다."
                ),
                None => {
                    tr!(
                        "Shark 1 is not alone after second {DEADLINE}, so the answer is -1.",
                        "{DEADLINE}초가 지나도 다른 상어가 남아 있으므로 답은 -1입니다."
                    )
                }
            });
        }
        if let Some(other) = self
            .other_colour()
            .filter(|_| step == 0 || step == self.last_step())
        {
            frame.say(tr!("Sharks 1 and {other} start on opposite chessboard colours. Every shark changes \
                 colour every second, so one of each colour is always left.", "1번 상어와 {other}번 상어는 체스판의 서로 다른 색 칸에서 시작합니다. 모든 상어의 칸 색이 매초 바뀌므로 색마다 한 마리는 끝까지 남습니다."
            ));
        }
        for Move {
            shark,
            faced,
            priorities,
            went,
            to,
            onto,
            ..
        } in &self.moves
        {
            let why = match onto {
                Onto::Clean => either("the first clean cell", "냄새가 없는 첫 칸"),
                Onto::OwnScent => either(
                    "nothing is clean, so the first with its own scent",
                    "냄새 없는 칸이 없어서 자기 냄새가 있는 첫 칸",
                ),
            };
            let (list, faced, went) = (
                priorities.map(Dir::word).join(", "),
                faced.word(),
                went.word(),
            );
            frame.say(tr!("Shark {shark} goes {went} to {to}: {why} (facing {faced}: {list}).", "{shark}번 상어가 {went} {to} 칸으로 갑니다: {why} ({faced}을 볼 때의 우선순위: {list})."
            ));
        }
    }

    /// The first shark that does not start on the colour of shark 1.
    fn other_colour(&self) -> Option<usize> {
        let mut colours = self
            .input
            .sharks
            .iter()
            .map(|it| (it.pos.row + it.pos.col) % 2);
        let first = colours.next()?;
        colours
            .position(|colour| colour != first)
            .map(|index| index + 2)
    }

    fn cell(&self, pos: Pos, shark: Option<(Style, Dir)>) -> Cell {
        let seconds_left = self.scent(pos).map(|(_, seconds_left)| seconds_left);
        let cell = match (self.game.scents.last_visit(pos), shark) {
            (Some((owner, _)), Some((style, facing))) => Cell::new(style, owner)
                .group(owner as usize)
                .heading(facing)
                .detail(self.describe_shark(owner, facing)),
            (Some((owner, _)), None) if seconds_left.is_some() => Cell::new(Style::Faint, owner)
                .group(owner as usize)
                .detail(tr!("the scent of shark {owner}", "{owner}번 상어의 냄새")),
            _ => return Cell::new(Style::Empty, 0),
        };
        cell.note(seconds_left.unwrap_or(0))
    }

    fn describe_shark(&self, shark: u32, facing: Dir) -> String {
        let mut words = tr!(
            "shark {shark}, facing {}",
            "{shark}번 상어, {}을 봄",
            facing.word()
        );
        for loser in self.evictions().iter().filter(|it| it.by == shark) {
            words += &tr!(
                ", has just driven out shark {}",
                ", 방금 {}번 상어를 쫓아냄",
                loser.shark
            );
        }
        words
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
