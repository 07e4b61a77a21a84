//! What each phase did and why, in English and in Korean.

use std::cmp::Reverse;

use gridkit::cli::replay::{Moment, Telling};
use gridkit::lang::either;
use gridkit::{Dir, Pos, tr, tr_lazy};
use itertools::Itertools;

use crate::input::{BLACK, RAINBOW};
use crate::rules::{Board, Event, Group, TieBreak};

/// More positions than this would not be read.
const MOST_LISTED: usize = 8;

pub(super) fn tell(phase: Moment<Board, Event>, telling: &mut Telling) {
    let Moment {
        before,
        state,
        events,
        ..
    } = phase;
    // Only a fall can have no event.
    if events.is_empty() {
        telling.say(either("No block can fall.", "떨어질 블록이 없습니다."));
    }
    for event in events {
        match event {
            Event::Found { groups } => {
                telling.say(tr!("Groups found: {groups}." "블록 그룹은 {groups}개입니다."));
                tell_shared_rainbows(state, telling);
                tell_groups(state, telling);
            }
            Event::Removed { group, points } => {
                let size = group.cells.len();
                let anchor = group.anchor;
                telling.say(
                    tr!("The group of anchor {anchor} is removed: none is larger."
                    "기준 블록이 {anchor} 칸인 그룹을 제거합니다. 이보다 큰 그룹은 없습니다."),
                );
                tell_ties(group, events, telling);
                telling.say(tr!("Its {size} blocks score {size}² = {points}. The total: {} + {points} = {}."
                    "블록 {size}개를 없애 {size}² = {points}점을 얻습니다. 점수의 합: {} + {points} = {}",
                    before.score, state.score));
            }
            // It is told beside the winner.
            Event::LostTie { .. } => {}
            Event::Fell { from, to } => tell_fall(*from, *to, state, telling),
            Event::Turned => tell_turn(state, telling),
        }
    }
}

/// The rainbow blocks that are in two groups or more, in reading order.
pub(super) fn shared_rainbows(board: &Board) -> Vec<Pos> {
    let cells = board.groups.iter().flat_map(|group| &group.cells).copied();
    let rainbows = cells.filter(|&at| board.blocks[at] == RAINBOW);
    rainbows.duplicates().sorted().collect()
}

fn tell_shared_rainbows(board: &Board, telling: &mut Telling) {
    let shared = shared_rainbows(board);
    if shared.len() > MOST_LISTED {
        telling.say(
            tr!("{} rainbow blocks count in groups of more than one colour."
            "무지개 블록 {}개는 여러 색의 그룹에 함께 들어갑니다.", shared.len()),
        );
    } else if !shared.is_empty() {
        telling.say(
            tr!("Rainbow blocks that count in groups of more than one colour: {}."
            "{} 칸의 무지개 블록은 여러 색의 그룹에 함께 들어갑니다.", shared.iter().join(" ")),
        );
    }
}

/// The largest come first, since a long list is cut short.
fn tell_groups(board: &Board, telling: &mut Telling) {
    let order = |group: &&Group| (Reverse(group.cells.len()), group.anchor);
    for Group {
        cells,
        rainbows,
        anchor,
    } in board.groups.iter().sorted_by_key(order)
    {
        telling.say(
            tr_lazy!("The group of anchor {anchor}: colour {}, size {}, rainbow blocks {rainbows}."
            "기준 블록이 {anchor} 칸인 그룹: {}번 색, 크기 {}, 무지개 블록 {rainbows}개",
            board.blocks[*anchor], cells.len()),
        );
    }
}

fn tell_ties(winner: &Group, events: &[Event], telling: &mut Telling) {
    for event in events {
        if let Event::LostTie { group, rule } = event {
            telling.stress(lost_tie(winner, group, *rule));
        }
    }
}

fn lost_tie(winner: &Group, loser: &Group, rule: TieBreak) -> String {
    let anchor = loser.anchor;
    match rule {
        TieBreak::Rainbows => tr!(
            "The group of anchor {anchor} is as large, but has fewer rainbow blocks: {} < {}."
            "기준 블록이 {anchor} 칸인 그룹은 크기가 같지만, 무지개 블록이 더 적어 선택되지 않습니다: {} < {}",
            loser.rainbows, winner.rainbows),
        TieBreak::AnchorRow => tr!(
            "The group of anchor {anchor} ties on size and rainbow blocks, but its anchor's row is smaller: {} < {}."
            "기준 블록이 {anchor} 칸인 그룹은 크기와 무지개 블록 수가 같지만, 기준 블록의 행이 더 작아 선택되지 않습니다: {} < {}",
            anchor.row + 1, winner.anchor.row + 1),
        TieBreak::AnchorColumn => tr!(
            "The group of anchor {anchor} ties on size, rainbow blocks and row, but its anchor's column is smaller: {} < {}."
            "기준 블록이 {anchor} 칸인 그룹은 크기, 무지개 블록 수, 행이 같지만, 기준 블록의 열이 더 작아 선택되지 않습니다: {} < {}",
            anchor.col + 1, winner.anchor.col + 1),
    }
}

fn tell_fall(from: Pos, to: Pos, Board { blocks, .. }: &Board, telling: &mut Telling) {
    let support = match blocks.step(to, Dir::Down) {
        None => either("the floor", "바닥"),
        Some(below) if blocks[below] == BLACK => either("a black block", "검은 블록"),
        Some(_) => either("another block", "다른 블록"),
    };
    telling.say(tr_lazy!("The {} at {from} falls to {to}, onto {support}."
        "{from} 칸의 {}번 블록이 {to} 칸까지 떨어져 {support}에 닿습니다.", blocks[to]));
}

fn tell_turn(board: &Board, telling: &mut Telling) {
    telling.say(either(
        "The grid turns a quarter anticlockwise, with its black blocks.",
        "검은 블록을 포함해 격자 전체가 반시계 방향으로 90도 회전합니다.",
    ));
    let last = board.blocks.height() - 1;
    let top_left = Pos::new(0, 0);
    let top_right = Pos::new(0, last);
    let bottom_left = Pos::new(last, 0);
    telling.say(tr!("The top row is now the left column: {top_right} went to {top_left}, and {top_left} to {bottom_left}."
        "맨 위 행이 맨 왼쪽 열이 됩니다. {top_right} 칸은 {top_left} 칸으로, {top_left} 칸은 {bottom_left} 칸으로 갑니다."));
}
