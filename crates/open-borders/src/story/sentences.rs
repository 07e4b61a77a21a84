//! What each event says, in English and in Korean.

use gridkit::cli::replay::{Moment, Telling};
use gridkit::lang::either;
use gridkit::{Pos, tr};
use itertools::Itertools;

use super::unions;
use crate::rules::{Border, Event, World};

/// Of a larger union, the picture shows the members better than a sentence.
const MOST_LISTED: usize = 8;

pub(super) fn introduce(world: &World, telling: &mut Telling) {
    telling.say(
        tr!("A border opens if the two populations differ by at least L = {} and at most R = {}."
        "이웃한 두 나라의 인구 차이가 {} 이상 {} 이하이면 국경선이 열립니다.", world.low, world.high),
    );
}

pub(super) fn tell(phase: Moment<World, Event>, telling: &mut Telling) {
    for event in phase.events {
        match *event {
            Event::Opened { border, difference } => {
                tell_opening(phase.before, border, difference, telling);
            }
            Event::Joined {
                number,
                ref members,
            } => tell_union(number, members, telling),
            Event::Shared {
                number,
                ref members,
                total,
                each,
            } => {
                tell_share(number, members.len() as u64, total, each, telling);
            }
        }
    }
    tell_shut_borders(phase.state, telling);
}

pub(super) fn conclude(world: &World, telling: &mut Telling) {
    let (mut too_close, mut too_far) = (0, 0);
    world.for_each_border(|border| {
        too_close += usize::from(world.difference(border) < world.low);
        too_far += usize::from(world.difference(border) > world.high);
    });
    if too_close + too_far == 0 {
        return telling.stress(either(
            "A single country has no border, so nobody moves.",
            "나라가 하나뿐이라 국경선이 없고, 인구 이동도 없습니다.",
        ));
    }
    telling.stress(tr!("No border opens on day {}, so that day does not count."
        "{}일 차에는 국경선이 하나도 열리지 않아서 끝납니다. 이날은 세지 않습니다.", world.days + 1));
    telling.say(
        tr!("Borders with a difference below L: {too_close}. Above R: {too_far}."
        "인구 차이가 L보다 작은 국경선은 {too_close}개, R보다 큰 국경선은 {too_far}개입니다."),
    );
}

fn tell_opening(world: &World, border: Border, difference: u32, telling: &mut Telling) {
    let [one, other] = border;
    let [first, second] = border.map(|at| world.populations[at]);
    let end = match (difference == world.low, difference == world.high) {
        (true, true) => either(", exactly L and R", "(딱 L이자 R)"),
        (true, false) => either(", exactly L", "(딱 L)"),
        (false, true) => either(", exactly R", "(딱 R)"),
        (false, false) => "",
    };
    telling.say(
        tr!("The border of {one} and {other} opens: |{first} - {second}| = {difference}{end}."
        "{one} 칸과 {other} 칸 사이의 국경선이 열립니다: |{first} - {second}| = {difference}{end}"),
    );
}

fn tell_union(number: usize, members: &[Pos], telling: &mut Telling) {
    let count = members.len();
    let listed = members.iter().sorted().take(MOST_LISTED).join(" ");
    let rest = if count > MOST_LISTED { " ..." } else { "" };
    telling.say(tr!("Union {number} has {count} countries: {listed}{rest}"
        "{number}번 연합에 속한 나라는 {count}개입니다: {listed}{rest}"));
}

fn tell_share(number: usize, count: u64, total: u64, each: u32, telling: &mut Telling) {
    telling.say(match total % count {
        0 => tr!("Union {number} shares a total of {total} among {count} countries: {each} each."
            "{number}번 연합의 {total}명을 {count}개 나라가 {each}명씩 나눕니다."),
        left => tr!("Union {number} shares a total of {total} among {count} countries: {each} each, and the remainder of {left} is dropped."
            "{number}번 연합의 {total}명을 {count}개 나라가 {each}명씩 나눕니다. 나머지 {left}명은 버립니다."),
    });
}

/// One example of each sort that a search is apt to get wrong.
fn tell_shut_borders(world: &World, telling: &mut Telling) {
    if let Some(border @ [one, other]) = unions::shut_border_within(world) {
        telling.stress(tr!("{one} and {other} differ by {}, so their own border stays shut. Other open borders still put them in one union."
            "{one} 칸과 {other} 칸 사이는 인구 차이가 {}명이라 닫혀 있습니다. 그래도 다른 나라를 거쳐 이어지므로 같은 연합입니다.",
            world.difference(border)));
    }
    if let Some(border @ [one, other]) = unions::shut_border_between(world) {
        telling.stress(tr!("Two unions touch at {one} and {other}, but stay apart: a difference of {} keeps that border shut."
            "{one} 칸과 {other} 칸은 맞닿아 있지만 서로 다른 연합입니다. 인구 차이가 {}명이라 국경선이 닫혀 있습니다.",
            world.difference(border)));
    }
}
