//! What is said of the start, of each phase and of the end.

use gridkit::cli::replay::Telling;
use gridkit::lang::either;
use gridkit::{Pos, Turn, tr};
use itertools::Itertools;

use super::moment::{Moment, letter};
use crate::rules::{Event, Move, Relic, Site, block_around, worth};
use crate::ties::TieBreak;

pub(super) fn title(Moment { round, state, .. }: Moment) -> String {
    match state.scores.get(round - 1) {
        Some(score) => tr!("round {round}, score {score}" "{round}턴, 가치의 합 {score}"),
        None => tr!("round {round}, no move makes a relic" "{round}턴, 얻을 유물 없음"),
    }
}

pub(super) fn introduce(site: &Site, telling: &mut Telling) {
    let (rounds, length) = (site.rounds, site.wall.len());
    telling.say(
        tr!("The game ends after round {rounds} at the latest. Pieces on the wall: {length}."
        "탐사는 최대 {rounds}턴이고, 벽면에는 조각이 {length}개 있습니다."),
    );
}

pub(super) fn tell(phase: Moment, telling: &mut Telling) {
    let Moment { before, state, .. } = phase;
    match phase.events {
        [Event::Chose { chosen, among }] => tell_choice(*chosen, among, telling),
        [Event::FoundNoMove { .. }] => telling.stress(either(
            "None of the 27 moves makes a relic, so this round prints nothing.",
            "27가지 회전 중 어느 것으로도 유물이 생기지 않습니다. 이 턴에는 아무것도 출력하지 않습니다.",
        )),
        [Event::Turned(chosen)] => tell_turn(*chosen, before, telling),
        [Event::Collected { relics, link }] => tell_link(relics, *link, state, telling),
        [Event::FoundNoRelic] => telling.say(either(
            "The refill has made no relic, so the round is over.",
            "새로 생긴 유물이 없어 이번 턴이 끝납니다.",
        )),
        [Event::Printed { score }] => telling.say(match before.links.as_slice() {
            [_] => tr!("The round prints {score}." "이번 턴의 출력은 {score}입니다."),
            links => tr!("The round prints the sum of its links: {} = {score}."
                "1차 획득과 연쇄 획득을 모두 더해 출력합니다: {} = {score}.", links.iter().format(" + ")),
        }),
        filled => tell_refill(filled, state, telling),
    }
}

fn tell_choice(chosen: Move, among: &[Move], telling: &mut Telling) {
    let (centre, degrees, value) = (chosen.centre, chosen.angle.degrees(), chosen.value);
    telling.say(match among.iter().filter(|it| it.value == value).count() {
        1 => tr!("Of the 27 moves, only one has the greatest value, {value}."
            "1차 획득 가치의 최댓값은 {value}입니다. 27가지 회전 중 하나만 이 값이 나옵니다."),
        tied => tr!("Of the 27 moves, {tied} share the greatest value, {value}."
            "1차 획득 가치의 최댓값은 {value}입니다. 27가지 회전 중 {tied}가지가 이 값으로 동점입니다."),
    });
    for rule in TieBreak::ALL {
        let name = |it: Move| tr!("{} at {}°" "{} 중심 {}도", it.centre, it.angle.degrees());
        let losers = rule.losers(chosen, among).map(name).join(", ");
        if losers.is_empty() {
            continue;
        }
        let (row, col) = (centre.row + 1, centre.col + 1);
        telling.stress(match rule {
            TieBreak::Angle => tr!("The smallest angle wins the tie: {degrees}°. That puts out {losers}."
                "동점이면 각도가 가장 작은 회전({degrees}도)이 먼저입니다. 밀린 회전: {losers}."),
            TieBreak::Column => tr!("At the same angle, the smallest column wins: column {col}. That puts out {losers}."
                "각도가 같으면 중심의 열이 가장 작은 회전({col}열)이 먼저입니다. 밀린 회전: {losers}."),
            TieBreak::Row => tr!("At the same angle and column, the smallest row wins: row {row}. That puts out {losers}."
                "각도와 열이 같으면 중심의 행이 가장 작은 회전({row}행)이 먼저입니다. 밀린 회전: {losers}."),
        });
    }
    telling.say(tr!("The move is {degrees}° around {centre}."
        "{centre} 칸을 중심으로 하는 {degrees}도 회전을 고릅니다."));
}

fn tell_turn(Move { centre, angle, .. }: Move, before: &Site, telling: &mut Telling) {
    let degrees = angle.degrees();
    telling.say(tr!("The block around {centre} turns {degrees}° clockwise."
        "{centre} 칸을 중심으로 3×3 격자가 시계 방향으로 {degrees}도 회전합니다."));
    let block = before.pieces.cropped(block_around(centre));
    let top_row = block.row(0).iter().join(" ");
    let place = match angle {
        Turn::Quarter => either("right column, from the top", "오른쪽 열에 위에서부터"),
        Turn::Half => either("bottom row, from the right", "맨 아래 행에 오른쪽부터"),
        _ => either("left column, from the bottom", "왼쪽 열에 아래에서부터"),
    };
    telling.say(tr!("Its top row, {top_row}, becomes its {place}."
        "3×3 격자의 맨 위 행에 있던 조각({top_row})은 {place} 놓입니다."));
}

fn tell_link(relics: &[Relic], link: usize, after: &Site, telling: &mut Telling) {
    if link > 1 {
        telling.stress(
            tr!("The refill has made a relic, so the chain goes on: this is link {link}."
            "채운 조각으로 유물이 또 생겼습니다. 이번 턴의 {link}차 획득입니다."),
        );
    }
    for (index, Relic { kind, cells }) in relics.iter().enumerate() {
        let (name, size, cells) = (letter(index), cells.len(), cells.iter().join(", "));
        telling.say(
            tr!("Relic {name} has {size} pieces of kind {kind}: {cells}."
            "유물 {name}: {kind}번 조각 {size}개, {cells}."),
        );
    }
    let (worth, so_far) = (worth(relics), after.links.iter().sum::<usize>());
    telling.say(
        tr!("These {worth} pieces are removed, and the round's score is now {so_far}."
        "조각 {worth}개가 사라집니다. 이번 턴에 지금까지 얻은 가치는 {so_far}입니다."),
    );
}

fn tell_refill(events: &[Event], after: &Site, telling: &mut Telling) {
    let (first, last) = (after.taken + 1 - events.len(), after.taken);
    telling.say(tr!("Pieces {first} to {last} of the wall fill the columns from the left, and each from the bottom."
        "벽면에서 순번이 {first}~{last}인 조각을 왼쪽 열부터, 같은 열에서는 아래부터 채웁니다."));
    let filled = events.iter().filter_map(|event| match *event {
        Event::Filled { at, kind, .. } => Some((at, kind)),
        _ => None,
    });
    for (col, cells) in &filled.chunk_by(|(at, _)| at.col + 1) {
        let gets = |(at, kind): (Pos, u8)| tr!("{at} gets {kind}" "{at} 칸에 {kind}번");
        let cells = cells.map(gets).join(either(", then ", ", "));
        telling.say(tr!("Column {col}: {cells}." "{col}열: {cells}."));
    }
    if last == after.wall.len() {
        telling.stress(either(
            "That was the wall's last piece.",
            "벽면의 마지막 조각까지 썼습니다.",
        ));
    }
}

pub(super) fn conclude(site: &Site, telling: &mut Telling) {
    let (played, rounds) = (site.scores.len(), site.rounds);
    telling.stress(if site.has_ended_early {
        tr!("The game ends here. Rounds that scored: {played} of {rounds}."
            "탐사는 여기서 끝납니다. 최대 {rounds}턴 중 {played}턴 동안 유물을 얻었습니다.")
    } else {
        tr!("Round {rounds} was the last, so the game is over." "{rounds}턴을 모두 마쳐 탐사가 끝납니다.")
    });
}
