//! What learners get wrong: the direct solution again, with slips in it.

use gridkit::{Dir, Grid};
use itertools::Itertools;

use crate::input::Shark;
use crate::{Input, Solver};

gridkit::mistakes! {
    Solver, [Slip], answer:
    StopsEarly "stops at second 999, so a game that ends at second 1000 gives -1"
        "999초에서 멈춰서, 1000초에 끝나는 입력에도 -1을 출력합니다",
    StopsLate "plays second 1001, where the answer is already -1"
        "답이 이미 -1인 1001초까지 진행합니다",
    MovesOneByOne "moves the sharks one after another, so a later shark avoids the scent that an earlier one has just left"
        "상어를 한 마리씩 움직여서, 뒤의 상어가 앞의 상어가 방금 뿌린 냄새를 피합니다",
    MeetsUnmovedSharks "leaves a scent only when a shark moves off, and lets it fight a shark that has not moved yet"
        "상어가 칸을 떠날 때만 냄새를 남기고, 아직 움직이지 않은 상어와 싸우게 합니다",
    ScentTooShort "lets a scent fade a second too early"
        "냄새를 1초 일찍 없앱니다",
    ScentTooLong "keeps a scent a second too long"
        "냄새를 1초 더 남겨 둡니다",
    NoStartingScent "leaves no scent on the starting cells"
        "시작하는 칸에 냄새를 뿌리지 않습니다",
    NoFreshScent "does not renew a scent when its shark comes back to it"
        "상어가 자기 냄새로 돌아와도 냄새를 새로 뿌리지 않습니다",
    LoserLeavesScent "lets a shark that was driven out leave its scent on that cell"
        "쫓겨난 상어의 냄새를 그 칸에 남깁니다",
    ScentLeavesWithShark "wipes all scents of a shark when it is driven out"
        "상어가 쫓겨날 때 그 상어의 냄새를 모두 지웁니다",
    NeverTurns "does not turn a shark after its move"
        "이동한 뒤에 상어의 방향을 바꾸지 않습니다",
    NoTurnOnRetreat "does not turn a shark that falls back on its own scent"
        "자기 냄새로 돌아갈 때 상어의 방향을 바꾸지 않습니다",
    OwnScentIsClean "takes a shark's own scent as readily as a clean cell"
        "자기 냄새가 있는 칸을 냄새 없는 칸과 똑같이 취급합니다",
    RetreatIgnoresPriorities "looks for a shark's own scent in the order up, down, left, right, not by its priorities"
        "자기 냄새를 우선순위가 아니라 위, 아래, 왼쪽, 오른쪽 순서로 찾습니다",
    RetreatTakesLast "takes the last neighbour with a shark's own scent, not the first"
        "자기 냄새가 있는 칸 중에서 첫 칸이 아니라 마지막 칸을 고릅니다",
    HighestStays "keeps the shark with the highest number where several meet"
        "여럿이 만나면 번호가 가장 큰 상어를 남깁니다",
    FirstFoundStays "keeps the shark that came from the lowest row and column where several meet"
        "여럿이 만나면 행과 열이 가장 작은 칸에서 온 상어를 남깁니다",
    CountsOneLoserACell "counts only one shark as gone when three or four meet"
        "서너 마리가 만나도 한 마리만 쫓겨난 것으로 셉니다",
}

fn answer(input: &Input, slips: &[Slip]) -> i32 {
    let mut sea = Sea {
        slips,
        life: input.scent_life + u32::from(slips.contains(&Slip::ScentTooLong))
            - u32::from(slips.contains(&Slip::ScentTooShort)),
        second: 0,
        sharks: (1..).zip(input.sharks.iter().copied()).collect(),
        scents: Grid::new(input.side, input.side, (0, 0)),
    };
    if !sea.has(Slip::NoStartingScent) && !sea.has(Slip::MeetsUnmovedSharks) {
        sea.sharks.clone().into_iter().for_each(|shark| sea.leave_scent(shark, 0));
    }
    let deadline = 1000 + u32::from(slips.contains(&Slip::StopsLate))
        - u32::from(slips.contains(&Slip::StopsEarly));
    let mut counted = input.sharks.len();
    while counted > 1 && sea.second < deadline {
        sea.second += 1;
        counted -= if slips.contains(&Slip::MeetsUnmovedSharks) {
            sea.play_in_place()
        } else {
            sea.play()
        };
    }
    if counted == 1 { sea.second as i32 } else { -1 }
}

type Numbered = (u32, Shark);

struct Sea<'a> {
    slips: &'a [Slip],
    life: u32,
    second: u32,
    sharks: Vec<Numbered>,
    /// The owner, and the last second for which it counts.
    scents: Grid<(u32, u32)>,
}

impl Sea<'_> {
    fn has(&self, slip: Slip) -> bool {
        self.slips.contains(&slip)
    }

    /// Plays a second, and returns how many sharks it counts as gone.
    fn play(&mut self) -> usize {
        let mut sharks = std::mem::take(&mut self.sharks);
        if self.has(Slip::HighestStays) {
            sharks.sort_by_key(|&(number, _)| std::cmp::Reverse(number))
        } else if self.has(Slip::FirstFoundStays) {
            sharks.sort_by_key(|(_, shark)| shark.pos)
        }
        for shark in &mut sharks {
            *shark = self.moved(*shark);
            if self.has(Slip::MovesOneByOne) {
                self.leave_scent(*shark, self.second);
            }
        }
        let mut taken = self.scents.map(|_| false);
        let (stayers, losers): (Vec<_>, Vec<_>) =
            sharks.into_iter().partition(|(_, it)| !std::mem::replace(&mut taken[it.pos], true));
        stayers.iter().for_each(|&shark| self.leave_scent(shark, self.second));
        self.sharks = stayers;
        for &loser in &losers {
            if self.has(Slip::LoserLeavesScent) {
                self.leave_scent(loser, self.second)
            } else if self.has(Slip::ScentLeavesWithShark) {
                self.scents = self.scents.map(|&it| if it.0 == loser.0 { (0, 0) } else { it });
            }
        }
        if self.has(Slip::CountsOneLoserACell) {
            losers.iter().unique_by(|(_, shark)| shark.pos).count()
        } else {
            losers.len()
        }
    }

    /// A second on a single grid of sharks, where the moved and the unmoved are mixed.
    fn play_in_place(&mut self) -> usize {
        let before = self.sharks.len();
        let mut index = 0;
        while let Some(&shark) = self.sharks.get(index) {
            self.leave_scent(shark, self.second - 1);
            let (number, moved) = self.moved(shark);
            let met = self.sharks.iter().position(|it| it.0 != number && it.1.pos == moved.pos);
            self.sharks[index] = (number, moved);
            if let Some(other) = met {
                self.sharks.remove(other.max(index));
            }
            index += usize::from(met.is_none_or(|other| other > index));
        }
        before - self.sharks.len()
    }

    /// A slip can leave a shark with no move, and then it stays.
    fn moved(&self, (number, shark): Numbered) -> Numbered {
        let list = shark.priorities[shark.facing as usize];
        let retreat_list = if self.has(Slip::RetreatIgnoresPriorities) {
            Dir::ALL
        } else if self.has(Slip::RetreatTakesLast) {
            [list[3], list[2], list[1], list[0]]
        } else {
            list
        };
        let first = |list: [Dir; 4], owners: &[Option<u32>]| {
            let mut ways =
                list.into_iter().filter_map(|dir| Some((self.scents.step(shark.pos, dir)?, dir)));
            ways.find(|&(next, _)| owners.contains(&self.owner(self.scents[next])))
        };
        let clean = first(list, &[None, (self.has(Slip::OwnScentIsClean)).then_some(number)]);
        let way = clean.or_else(|| first(retreat_list, &[Some(number)]));
        let (pos, dir) = way.unwrap_or((shark.pos, shark.facing));
        let turns = if self.has(Slip::NeverTurns) {
            false
        } else if self.has(Slip::NoTurnOnRetreat) {
            clean.is_some()
        } else {
            true
        };
        (number, Shark { pos, facing: if turns { dir } else { shark.facing }, ..shark })
    }

    fn owner(&self, (owner, until): (u32, u32)) -> Option<u32> {
        (owner != 0 && until >= self.second).then_some(owner)
    }

    fn leave_scent(&mut self, (number, shark): Numbered, second: u32) {
        let (owner, until) = self.scents[shark.pos];
        if !self.has(Slip::NoFreshScent) || owner != number || until <= second {
            self.scents[shark.pos] = (number, second + self.life);
        }
    }
}
