//! The rules as they read: a list of sharks and a grid of fading scents, in O(N²) a second.

use std::cmp::Reverse;

use gridkit::{Dir, Grid, Pos};
use itertools::Itertools;

use crate::mistakes::Slip::{self, *};
use crate::{Eviction, Input, Outcome, Survivor};

type Play<'a> = gridkit::cli::Play<'a, Slip>;

/// Plays the game, slowly.
pub fn solve(input: &Input) -> Outcome {
    play(input, &mut Play::default())
}

pub(crate) fn play(input: &Input, play: &mut Play<'_>) -> Outcome {
    let shift =
        |later, earlier, to: u32| to + u32::from(play.has(later)) - u32::from(play.has(earlier));
    let life = shift(ScentTooLong, ScentTooShort, input.scent_life);
    let mut sea = Sea {
        input,
        play,
        life,
        scents: Grid::new(input.side, input.side, CLEAN),
    };
    let sharks = (1..).zip(&input.sharks);
    let mut sharks = sharks
        .map(|(shark, it)| Survivor {
            shark,
            at: it.pos,
            facing: it.facing,
        })
        .collect_vec();
    if !play.has(NoStartingScent) && !play.has(MeetsUnmovedSharks) {
        sharks.iter().for_each(|&shark| sea.leave_scent(shark, 0));
    }

    let (mut evictions, mut counted) = (Vec::new(), sharks.len());
    for second in 1..=shift(StopsLate, StopsEarly, 1000) {
        if play.has(MeetsUnmovedSharks) {
            sea.move_in_place(&mut sharks);
            counted = sharks.len();
        } else {
            let losers = sea.play_second(&mut sharks, second);
            let cells = || losers.iter().map(|loser| loser.at).unique().count();
            counted -= if play.has(CountsOneLoserACell) {
                cells()
            } else {
                losers.len()
            };
            evictions.extend(losers);
        }
        if counted == 1 {
            return Outcome {
                ended_at: Some(second),
                evictions,
                survivors: sharks,
            };
        }
    }
    Outcome {
        ended_at: None,
        evictions,
        survivors: sharks,
    }
}

#[derive(Clone, Copy)]
struct Scent {
    owner: u32,
    seconds_left: u32,
}

const CLEAN: Scent = Scent {
    owner: 0,
    seconds_left: 0,
};

struct Sea<'a> {
    input: &'a Input,
    play: &'a Play<'a>,
    life: u32,
    scents: Grid<Scent>,
}

impl Sea<'_> {
    /// Of those that meet, the first in `sharks` stays.
    fn play_second(&mut self, sharks: &mut Vec<Survivor>, second: u32) -> Vec<Eviction> {
        if self.play.has(HighestStays) {
            sharks.sort_by_key(|it| Reverse(it.shark));
        } else if self.play.has(FirstFoundStays) {
            sharks.sort_by_key(|it| it.at);
        }
        for shark in &mut *sharks {
            *shark = self.moved(*shark);
            if self.play.has(MovesOneByOne) {
                self.leave_scent(*shark, 1);
            }
        }
        self.fade();

        let mut first_on = self.scents.map(|_| None);
        let losers = sharks
            .extract_if(.., |it| {
                *first_on[it.at].get_or_insert(it.shark) != it.shark
            })
            .collect_vec();
        sharks.iter().for_each(|&shark| self.leave_scent(shark, 0));
        for &loser in &losers {
            if self.play.has(LoserLeavesScent) {
                self.leave_scent(loser, 0);
            } else if self.play.has(ScentLeavesWithShark) {
                self.scents = self
                    .scents
                    .map(|&it| if it.owner == loser.shark { CLEAN } else { it });
            }
        }
        let eviction = |Survivor { shark, at, .. }| {
            Some(Eviction {
                second,
                shark,
                by: first_on[at]?,
                at,
            })
        };
        losers.into_iter().filter_map(eviction).collect()
    }

    /// A slip's second, on a single grid of sharks, where the moved and the unmoved are mixed.
    fn move_in_place(&mut self, sharks: &mut Vec<Survivor>) {
        let mut index = 0;
        while let Some(&shark) = sharks.get(index) {
            self.leave_scent(shark, 0);
            sharks[index] = self.moved(shark);
            let met = sharks
                .iter()
                .position(|it| it.shark != shark.shark && it.at == sharks[index].at);
            if let Some(other) = met {
                sharks.remove(other.max(index));
            }
            index += usize::from(met.is_none_or(|other| other > index));
        }
        self.fade();
    }

    /// A slip can leave a shark with no move, and then it stays.
    fn moved(&self, Survivor { shark, at, facing }: Survivor) -> Survivor {
        let Self {
            input,
            play,
            scents,
            ..
        } = self;
        let list = input.sharks[shark as usize - 1].priorities[facing as usize];
        let retreats = match list {
            _ if play.has(RetreatIgnoresPriorities) => Dir::ALL,
            [a, b, c, d] if play.has(RetreatTakesLast) => [d, c, b, a],
            _ => list,
        };
        let ways = |list: [Dir; 4]| {
            list.into_iter()
                .filter_map(|dir| Some((scents.step(at, dir)?, dir)))
        };
        let is_own = |next: Pos| scents[next].seconds_left > 0 && scents[next].owner == shark;
        let is_clean =
            |next: Pos| scents[next].seconds_left == 0 || play.has(OwnScentIsClean) && is_own(next);
        let clean = ways(list).find(|&(next, _)| is_clean(next));
        let way = clean.or_else(|| ways(retreats).find(|&(next, _)| is_own(next)));
        let (at, dir) = way.unwrap_or((at, facing));
        let keeps_facing = play.has(NeverTurns) || play.has(NoTurnOnRetreat) && clean.is_none();
        Survivor {
            shark,
            at,
            facing: if keeps_facing { facing } else { dir },
        }
    }

    fn fade(&mut self) {
        for scent in self.scents.cells_mut() {
            scent.seconds_left = scent.seconds_left.saturating_sub(1);
        }
    }

    /// `early` is 1 if this second's fading is still to come.
    fn leave_scent(&mut self, Survivor { shark, at, .. }: Survivor, early: u32) {
        let old = self.scents[at];
        if !(self.play.has(NoFreshScent) && old.owner == shark && old.seconds_left > early) {
            self.scents[at] = Scent {
                owner: shark,
                seconds_left: self.life + early,
            };
        }
    }
}
