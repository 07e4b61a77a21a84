//! The sentences that say why each split has its mass, its speed and its directions.

use gridkit::cli::replay::Telling;
use gridkit::lang::either;
use gridkit::{Pos, tr};
use itertools::Itertools;

use crate::input::Fireball;
use crate::rules::{Event, Parity};

pub(super) const SENTENCES_OF_A_SPLIT: usize = 3;

pub(super) fn tell(events: &[Event], telling: &mut Telling) {
    if events.is_empty() {
        telling.say(either(
            "No cell has two or more, so nothing merges.",
            "파이어볼이 둘 이상 모인 칸이 없어서 그대로입니다.",
        ));
    }
    for event in events {
        match event {
            Event::Split {
                at,
                merged,
                parity,
                pieces,
            } => {
                for sentence in split(*at, merged, *parity, pieces) {
                    telling.say(sentence);
                }
            }
            Event::Vanished { at, merged } => {
                let (count, mass) = (merged.len(), division(merged, |ball| ball.mass, 5, 0));
                telling.stress(
                    tr!("At {at}, {count} merge and vanish, since a piece would have mass {mass}."
                    "{at} 칸에서 {count}개가 합쳐지지만 나뉜 질량이 0이라 소멸합니다: {mass}"),
                );
            }
            Event::Flew { .. } => {}
        }
    }
}

/// Each names the cell, so that a page links all of them with it.
fn split(
    at: Pos,
    merged: &[Fireball],
    parity: Parity,
    pieces: &[Fireball; 4],
) -> [String; SENTENCES_OF_A_SPLIT] {
    let (count, [piece, ..]) = (merged.len() as u32, pieces);
    let mass = division(merged, |ball| ball.mass, 5, piece.mass);
    let speed = division(merged, |ball| ball.speed, count, piece.speed);
    let (old, new) = (directions(merged), directions(pieces));
    let reason = match parity {
        Parity::AllEven => either("all even", "모두 짝수라서"),
        Parity::AllOdd => either("all odd", "모두 홀수라서"),
        Parity::Mixed => either("a mix of even and odd", "짝수와 홀수가 섞여 있어서"),
    };
    [
        tr!("At {at}, {count} merge and split into four. Each has mass {mass}."
            "{at} 칸에서 {count}개가 합쳐져 네 개로 나뉩니다. 각각의 질량: {mass}"),
        tr!("The pieces at {at} have the average speed: {speed}."
            "{at} 칸의 새 속력은 모인 {count}개의 평균 속력입니다: {speed}"),
        tr!("The directions that met at {at} are {old}: {reason}, so the pieces face {new}."
            "{at} 칸에 모인 파이어볼의 방향은 {old}입니다. {reason} 새 방향은 {new}입니다."),
    ]
}

/// Such as `(30 + 22) / 5 = 52 / 5, rounded down to 10`. The `quotient` is the one that the rules found.
fn division(
    merged: &[Fireball],
    part: fn(&Fireball) -> u32,
    divisor: u32,
    quotient: u32,
) -> String {
    let terms = merged.iter().map(part).join(" + ");
    let total: u32 = merged.iter().map(part).sum();
    let working = format!("({terms}) / {divisor} = {total} / {divisor}");
    if total.is_multiple_of(divisor) {
        format!("{working} = {quotient}")
    } else {
        tr!("{working}, rounded down to {quotient}" "{working}, 버림하면 {quotient}")
    }
}

fn directions(balls: &[Fireball]) -> String {
    balls.iter().map(|ball| ball.direction()).join(", ")
}
