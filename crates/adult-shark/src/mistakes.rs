//! What learners get wrong, each as a faulty twin of one piece of the rules.

use std::cmp::Reverse;

use gridkit::rules::{Log, Phase, Rules};
use gridkit::{Dir, Pos};
use itertools::Itertools;

use self::Mistake::*;
use crate::block_grid::BlockGrid;
use crate::input::{DEADLINE, Input};
use crate::rules::{Event, Outcome, Sea, Survivor, drive_out, fade};
use crate::scent::Scent;

gridkit::mistakes! {
    for Sea;
    Start => faulty_start {
        ScentTooShort "lets a scent fade a second too early"
            "냄새를 1초 일찍 없앱니다",
        ScentTooLong "keeps a scent a second too long"
            "냄새를 1초 더 남겨 둡니다",
        NoStartingScent "leaves no scent on the starting cells"
            "상어의 처음 위치에 냄새를 뿌리지 않습니다",
    }
    Phases => faulty_phases {
        MeetsUnmovedSharks "leaves a scent only when a shark moves off, and lets it fight a shark that has not moved yet"
            "상어가 칸을 떠날 때만 냄새를 남기고, 아직 움직이지 않은 상어와 싸우게 합니다",
    }
    Phase(swim) => faulty_swim {
        MovesOneByOne "moves the sharks one after another, so a later shark avoids the scent that an earlier one has just left"
            "한 마리가 움직일 때마다 바로 냄새를 뿌려서, 다음 상어가 그 칸을 피해 갑니다",
        NeverTurns "does not turn a shark after its move"
            "이동한 뒤에 상어의 방향을 바꾸지 않습니다",
        NoTurnOnRetreat "does not turn a shark that falls back on its own scent"
            "자기 냄새로 돌아갈 때 상어의 방향을 바꾸지 않습니다",
        OwnScentIsClean "takes a shark's own scent as readily as a clean cell"
            "자기 냄새가 있는 칸을 냄새 없는 칸과 똑같이 취급합니다",
        RetreatIgnoresPriorities "looks for a shark's own scent in the order up, down, left, right, not by its priorities"
            "자기 냄새를 우선순위가 아니라 위, 아래, 왼쪽, 오른쪽 순서로 찾습니다",
        RetreatTakesLast "takes the last neighbour with a shark's own scent, not the first"
            "자기 냄새가 있는 칸이 여럿이면 우선순위가 가장 낮은 칸을 고릅니다",
        FirstFoundStays "keeps the shark that came from the lowest row and column where several meet"
            "상어가 겹치면 번호와 상관없이, 격자를 위에서부터 훑을 때 먼저 찾은 상어를 남깁니다",
    }
    Phase(drive_out) => faulty_drive_out {
        HighestStays "keeps the shark with the highest number where several meet"
            "상어가 겹치면 번호가 가장 큰 상어를 남깁니다",
    }
    Phase(leave_scents) => faulty_leave_scents {
        NoFreshScent "does not renew a scent when its shark comes back to it"
            "상어가 자기 냄새로 돌아와도 냄새를 새로 뿌리지 않습니다",
        LoserLeavesScent "lets a shark that was driven out leave its scent on that cell"
            "상어가 겹친 칸을 쫓겨난 상어의 냄새로 덮어씁니다",
        ScentLeavesWithShark "wipes all scents of a shark when it is driven out"
            "상어가 쫓겨날 때 그 상어의 냄새를 모두 지웁니다",
    }
    IsOver => faulty_is_over {
        StopsEarly "stops at second 999, so a game that ends at second 1000 gives -1"
            "999초에서 멈춰서, 1000초에 끝나는 입력에도 -1을 출력합니다",
        StopsLate "plays second 1001, where the answer is already -1"
            "1001초까지 진행해서, -1이 답인 입력에 1001을 출력합니다",
    }
    Score => faulty_score {
        CountsOneLoserACell "counts only one shark as gone when three or four meet"
            "한 칸에 서너 마리가 겹쳐도 한 마리만 쫓겨난 것으로 셉니다",
    }
}

fn faulty_start(input: &Input, made: Made) -> Sea {
    let mut sea = Sea::start(input);
    sea.scent_life += u32::from(made.has(ScentTooLong));
    sea.scent_life -= u32::from(made.has(ScentTooShort));
    if made.has(NoStartingScent) || sea.scent_life == 0 {
        wipe_scents(&mut sea);
    }
    sea
}

fn faulty_phases(made: Made) -> Vec<Phase<Sea, Event>> {
    if !made.has(MeetsUnmovedSharks) {
        return Sea::PHASES.to_vec();
    }
    // It is named `swim`, so that `faulty_swim` takes its place if that has mistakes to add.
    let swim_and_fight = Phase::Once("swim", |sea, _| {
        swim_on_one_grid(sea, gridkit::rules::Made(&[]));
    });
    vec![swim_and_fight, Phase::Once("fade", fade)]
}

fn faulty_swim(sea: &mut Sea, made: Made) {
    if made.has(MeetsUnmovedSharks) {
        return swim_on_one_grid(sea, made);
    }
    if made.has(FirstFoundStays) {
        // `drive_out` keeps the first in the list.
        sea.sharks.sort_by_key(|shark| shark.at);
    }
    for index in 0..sea.sharks.len() {
        let shark = moved(sea, sea.sharks[index], made);
        sea.sharks[index] = shark;
        if made.has(MovesOneByOne) && !keeps_old_scent(sea, shark.at, shark.shark, made) {
            sea.scents[shark.at] = Some(Scent::new(shark.shark, sea.seconds_passed + 1));
        }
    }
}

/// The sharks that have moved and those that have not stand on the same grid.
fn swim_on_one_grid(sea: &mut Sea, made: Made) {
    if sea.seconds_passed == 0 {
        wipe_scents(sea);
    }
    let mut index = 0;
    while let Some(&shark) = sea.sharks.get(index) {
        leave_scent(sea, shark.at, shark.shark, made);
        let shark = moved(sea, shark, made);
        sea.sharks[index] = shark;
        let is_met = |other: &Survivor| other.shark != shark.shark && other.at == shark.at;
        let met = sea.sharks.iter().position(is_met);
        if let Some(other) = met {
            sea.sharks.remove(other.max(index));
        }
        if met.is_none_or(|other| other > index) {
            index += 1;
        }
    }
}

/// A mistake can leave a shark with no move, and then it stays.
fn moved(sea: &Sea, Survivor { shark, at, facing }: Survivor, made: Made) -> Survivor {
    let priorities = sea.priorities[shark as usize - 1][facing as usize];
    let mut retreats = priorities;
    if made.has(RetreatIgnoresPriorities) {
        retreats = Dir::ALL;
    } else if made.has(RetreatTakesLast) {
        retreats.reverse();
    }
    let ways = |dirs: [Dir; 4]| {
        dirs.into_iter()
            .filter_map(|dir| Some((sea.scents.step(at, dir)?, dir)))
    };
    let is_own = |next: Pos| sea.scents[next].map(Scent::owner) == Some(shark);
    let is_clean =
        |next: Pos| sea.scents[next].is_none() || made.has(OwnScentIsClean) && is_own(next);
    let clean = ways(priorities).find(|&(next, _)| is_clean(next));
    let way = clean.or_else(|| ways(retreats).find(|&(next, _)| is_own(next)));
    let (to, went) = way.unwrap_or((at, facing));
    let keeps_facing = made.has(NeverTurns) || made.has(NoTurnOnRetreat) && clean.is_none();
    Survivor {
        shark,
        at: to,
        facing: if keeps_facing { facing } else { went },
    }
}

fn faulty_drive_out(sea: &mut Sea, made: Made) {
    if made.has(HighestStays) {
        sea.sharks.sort_by_key(|shark| Reverse(shark.shark));
    }
    drive_out(sea, &mut Log::unread());
}

fn faulty_leave_scents(sea: &mut Sea, made: Made) {
    for shark in sea.sharks.clone() {
        leave_scent(sea, shark.at, shark.shark, made);
    }
    let earlier = sea
        .evictions
        .partition_point(|eviction| eviction.second < sea.seconds_passed);
    for index in earlier..sea.evictions.len() {
        let loser = sea.evictions[index];
        if made.has(LoserLeavesScent) {
            leave_scent(sea, loser.at, loser.shark, made);
        } else if made.has(ScentLeavesWithShark) {
            sea.scents
                .remove_where(|scent| scent.owner() == loser.shark);
        }
    }
}

fn leave_scent(sea: &mut Sea, at: Pos, owner: u32, made: Made) {
    if sea.scent_life > 0 && !keeps_old_scent(sea, at, owner, made) {
        sea.scents[at] = Some(Scent::new(owner, sea.seconds_passed));
    }
}

fn keeps_old_scent(sea: &Sea, at: Pos, owner: u32, made: Made) -> bool {
    made.has(NoFreshScent) && sea.scents[at].map(Scent::owner) == Some(owner)
}

fn wipe_scents(sea: &mut Sea) {
    sea.scents = BlockGrid::new(sea.scents.side(), None);
}

fn faulty_is_over(sea: &Sea, made: Made) -> bool {
    let last_second = DEADLINE + u32::from(made.has(StopsLate)) - u32::from(made.has(StopsEarly));
    sea.sharks.len() == 1 || sea.seconds_passed == last_second
}

/// A count that has missed a shark never comes down to 1.
fn faulty_score(sea: &Sea, made: Made) -> Outcome {
    let mut outcome = sea.score();
    let mut meetings = sea.evictions.iter().map(|loser| (loser.second, loser.at));
    if made.has(CountsOneLoserACell) && !meetings.all_unique() {
        outcome.ended_at = None;
    }
    outcome
}
