//! The rules as they read: a list of fish, in which equal ones are counted, and smells that fade.

use gridkit::Dir::{self, Down, Left, Right, Up};
use gridkit::lang::either;
use gridkit::{Compass, Grid, Pos, tr_lazy};
use itertools::Itertools;
use serde::Serialize;

use crate::input::SIDE;
use crate::mistakes::Slip::{self, *};
use crate::{Input, Outcome};

type Play<'a> = gridkit::cli::Play<'a, Slip, Sea>;

#[derive(Clone, Serialize)]
pub(crate) struct Sea {
    /// A cell, a direction, and how many.
    pub(crate) fish: Vec<(Pos, Compass, u128)>,
    pub(crate) shark: Pos,
    /// For how many more rounds each cell blocks the fish.
    pub(crate) smells: Grid<u32>,
}

impl Sea {
    pub(crate) fn count(&self, is_counted: impl Fn(Pos) -> bool) -> u128 {
        self.fish
            .iter()
            .filter(|it| is_counted(it.0))
            .map(|it| it.2)
            .sum()
    }

    fn add(&mut self, more: impl IntoIterator<Item = (Pos, Compass, u128)>) {
        let all = self.fish.drain(..).chain(more).sorted();
        self.fish = all
            .coalesce(|a, b| {
                if (a.0, a.1) == (b.0, b.1) {
                    Ok((a.0, a.1, a.2 + b.2))
                } else {
                    Err((a, b))
                }
            })
            .collect();
    }
}

/// Plays all rounds, slowly.
pub fn solve(input: &Input) -> Outcome {
    play(input, &mut Play::default())
}

pub(crate) fn play(input: &Input, play: &mut Play<'_>) -> Outcome {
    let mut sea = Sea {
        fish: Vec::new(),
        shark: input.shark,
        smells: Grid::new(SIDE, SIDE, 0),
    };
    sea.add(input.fish().map(|(pos, dir)| (pos, dir, 1)));
    play.say(tr_lazy!("The shark starts at {}." "상어는 {} 칸에서 시작합니다.", sea.shark));
    play.step(&sea, either("the start", "처음 상태"));
    let life = 2 + u32::from(play.has(SmellTooLong)) - u32::from(play.has(SmellTooShort));
    for round in 1..=input.rounds {
        let copies = sea.fish.clone();
        sea.fish = copies
            .iter()
            .filter_map(|&fish| swim(&sea, fish, play))
            .collect();
        let copies = if play.has(CopiesAfterSwim) {
            sea.fish.clone()
        } else {
            copies
        };
        sea.smells = sea.smells.map(|left| left.saturating_sub(1));
        for pos in walk(&sea, play) {
            if sea.count(|it| it == pos) > 0 || play.has(SmellsEverywhere) {
                sea.smells[pos] = life;
            }
            sea.fish.retain(|it| it.0 != pos);
            sea.shark = pos;
        }
        sea.add(copies);
        play.step(&sea, tr_lazy!("round {round}, {} fish" "{round}번째 연습, 물고기 {}마리", sea.count(|_| true)));
    }
    play.conclude(either(
        "That was the last round.",
        "마지막 연습이 끝났습니다.",
    ));
    let mut fish = Grid::new(SIDE, SIDE, [0; 8]);
    sea.fish
        .iter()
        .for_each(|&(pos, dir, count)| fish[pos][dir as usize] = count);
    Outcome {
        total: sea.count(|_| true),
        fish,
        shark: sea.shark,
    }
}

fn swim(
    sea: &Sea,
    (from, faced, count): (Pos, Compass, u128),
    play: &mut Play<'_>,
) -> Option<(Pos, Compass, u128)> {
    let mut dir = faced;
    for _ in 0..8 {
        let to = sea
            .smells
            .step(from, dir)
            .filter(|&to| to != sea.shark || play.has(FishEnterShark));
        play.rule(
            to.is_some_and(|to| sea.smells[to] > 0),
            either("a smell turns a fish", "냄새 때문에 물고기가 회전하는"),
        );
        if let Some(to) = to.filter(|&to| sea.smells[to] == 0) {
            play.say(tr_lazy!("{count} fish at {from} faced {}, and went {} to {to}."
                "{from} 칸에서 {}을 보던 {count}마리가 {} {to} 칸으로 갑니다.", faced.word(), dir.word()));
            return Some((to, if play.has(ForgetsTurn) { faced } else { dir }, count));
        }
        dir = dir.turned(if play.has(Clockwise) { 1 } else { -1 });
    }
    play.rule(
        true,
        either("a fish cannot move", "움직일 수 없는 물고기가 있는"),
    );
    play.event(tr_lazy!("{count} fish at {from} cannot move." "{from} 칸의 {count}마리는 움직일 수 없습니다."));
    Some((from, faced, count)).filter(|_| !play.has(StuckFishVanish))
}

fn walk(sea: &Sea, play: &mut Play<'_>) -> Vec<Pos> {
    let order = if play.has(UpDownLeftRight) {
        Dir::ALL
    } else {
        [Up, Left, Down, Right]
    };
    let mut walks = vec![Vec::new()];
    for _ in 0..3 {
        let longer = walks
            .iter()
            .cartesian_product(order)
            .filter_map(|(walk, dir)| {
                let next = sea.smells.step(*walk.last().unwrap_or(&sea.shark), dir)?;
                (!walk.contains(&next) || !play.has(NeverReturns))
                    .then(|| [walk, &[next][..]].concat())
            });
        walks = longer.collect();
    }
    let eaten = |walk: &Vec<Pos>| match play.has(CountsTwice) {
        true => walk.iter().map(|&pos| sea.count(|it| it == pos)).sum(),
        false => sea.count(|pos| walk.contains(&pos)),
    };
    let best = walks.into_iter().max_set_by_key(eaten);
    let walk = best[if play.has(LastOfTheBest) {
        best.len() - 1
    } else {
        0
    }]
    .clone();
    let most = eaten(&walk);
    play.rule(
        most == 0,
        either(
            "no walk meets a fish",
            "상어가 어느 길로 가도 물고기를 못 만나는",
        ),
    );
    play.rule(
        walk[0] == walk[2],
        either(
            "the shark enters a cell twice",
            "상어가 같은 칸에 두 번 들어가는",
        ),
    );
    play.event(tr_lazy!("The shark walks {} and eats {most}."
        "상어가 {} 칸을 지나며 {most}마리를 없앱니다.", walk.iter().format(" ")));
    if best.len() > 1 {
        play.say(
            tr_lazy!("Of {} walks that eat as many, it is the first in dictionary order."
            "그만큼 없애는 길 {}가지 중 사전 순으로 첫째입니다.", best.len()),
        );
    }
    if most == 0 && play.has(StaysWithoutFish) {
        Vec::new()
    } else {
        walk
    }
}
