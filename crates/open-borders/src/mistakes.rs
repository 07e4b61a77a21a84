//! What learners get wrong, each as a faulty twin of one piece of the rules.
//!
//! Every mistaken game ends as a right one does: its unions are apart, none has only equal
//! members, and the shares are rounded down.

use gridkit::rules::Rules;
use gridkit::{Grid, Pos};

use self::Mistake::*;
use crate::input::Input;
use crate::rules::{Outcome, Union, World};

/// Fractions are played as so many parts of a person. This is 11!, which small unions divide.
const PARTS: u32 = 39_916_800;

gridkit::mistakes! {
    for World;
    Start => faulty_start {
        KeepsFractions "keeps the fraction of a union's average, and does not round it down"
            "연합의 평균을 구할 때 소수점을 버리지 않습니다",
    }
    Phase(open) => faulty_open {
        ExcludesLow "keeps a border shut when the difference is exactly L"
            "인구 차이가 딱 L일 때 국경선을 열지 않습니다",
        ExcludesHigh "keeps a border shut when the difference is exactly R"
            "인구 차이가 딱 R일 때 국경선을 열지 않습니다",
        MarksShutNeighbour "marks a neighbour as visited although the border stays shut, so that it cannot join by another way"
            "국경선이 열리지 않은 이웃까지 방문 처리해서, 그 나라가 다른 쪽으로도 연합에 들어가지 못합니다",
        ComparesWithFirst "compares a neighbour with the country where the search began, not with the one across the border"
            "인구 차이를 바로 옆 나라가 아니라 탐색을 시작한 나라와 비교해서 구합니다",
        OnlyRightAndDown "searches only to the right and down, and so misses members that are reached to the left or up"
            "오른쪽과 아래쪽으로만 탐색해서, 왼쪽이나 위쪽으로 이어지는 나라를 놓칩니다",
        JoinsTouchingUnions "treats unions that touch as one, although the borders between them are shut"
            "사이의 국경선이 닫혀 있는데도 맞닿은 연합을 하나로 합칩니다",
        OneUnionForAll "takes one average over all countries with an open border, not one for each union"
            "연합마다 평균을 따로 구하지 않고, 국경선이 열린 모든 나라의 평균을 한꺼번에 구합니다",
        OneUnionADay "lets only the first union that it finds share, and then starts the next day"
            "처음 찾은 연합 하나만 인구를 나누고 다음 날로 넘어갑니다",
        KeepsVisited "does not clear its visited marks, and so finds no union after the first day"
            "방문 배열을 날마다 초기화하지 않아서 둘째 날부터 연합을 찾지 못합니다",
    }
    Score => faulty_score {
        CountsUnions "counts the unions, not the days"
            "인구 이동이 일어난 날의 수가 아니라 연합의 개수를 셉니다",
        CountsQuietDay "also counts the last day, on which no border opens"
            "국경선이 하나도 열리지 않는 마지막 날도 답에 넣습니다",
    }
}

fn faulty_start(input: &Input, made: Made) -> World {
    let parts = if made.has(KeepsFractions) { PARTS } else { 1 };
    World::start(&Input {
        populations: input.populations.map(|population| population * parts),
        low: input.low * parts,
        high: input.high * parts,
    })
}

fn faulty_open(world: &mut World, made: Made) {
    if made.has(KeepsVisited) && world.days > 0 {
        return;
    }
    let mut unions = faulty_search(world, made);
    if made.has(JoinsTouchingUnions) {
        let mut is_member = world.populations.map(|_| false);
        unions.iter().flatten().for_each(|&at| is_member[at] = true);
        let regions = is_member.regions(|&is_member| is_member);
        unions = regions.iter().map(|it| it.cells().collect()).collect();
    }
    if made.has(OneUnionForAll) && !unions.is_empty() {
        unions = vec![unions.concat()];
    }
    if made.has(OneUnionADay) {
        unions.truncate(1);
    }
    world.unions = unions;
}

/// As most learners search: breadth first, from each unvisited country in reading order.
fn faulty_search(world: &World, made: Made) -> Vec<Union> {
    let low = world.low + u32::from(made.has(ExcludesLow));
    let high = world.high - u32::from(made.has(ExcludesHigh));
    let [marks_shut, compares_with_first, only_right_and_down] =
        [MarksShutNeighbour, ComparesWithFirst, OnlyRightAndDown].map(|it| made.has(it));

    let mut is_visited: Grid<bool> = world.populations.map(|_| false);
    let (mut unions, mut members) = (Vec::new(), Vec::<Pos>::new());
    for first in world.populations.positions() {
        if std::mem::replace(&mut is_visited[first], true) {
            continue;
        }
        members.clear();
        members.push(first);
        let mut searched = 0;
        while let Some(&member) = members.get(searched) {
            let compared = if compares_with_first { first } else { member };
            for next in world.populations.neighbours(member) {
                if is_visited[next] || (only_right_and_down && next < member) {
                    continue;
                }
                let opens = (low..=high).contains(&world.difference([compared, next]));
                is_visited[next] = opens || marks_shut;
                if opens {
                    members.push(next);
                }
            }
            searched += 1;
        }
        if members.len() > 1 {
            unions.push(members.clone());
        }
    }
    unions
}

fn faulty_score(world: &World, made: Made) -> Outcome {
    let mut outcome = world.score();
    if made.has(CountsUnions) {
        outcome.days = outcome.unions;
    }
    outcome.days += u32::from(made.has(CountsQuietDay));
    outcome
}
