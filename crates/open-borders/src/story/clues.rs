//! The situations by which `judge` tells failing cases from passing ones.

use gridkit::cli::replay;
use gridkit::lang::either;
use gridkit::tr;

use super::unions;
use crate::rules::{Event, Outcome, World};

type Clue = replay::Clue<World, Event, Outcome>;

pub(super) fn all() -> Vec<Clue> {
    let mut clues = vec![
        Clue::on_event(
            either(
                "two neighbours differ by exactly L",
                "이웃한 나라의 인구 차이가 딱 L인",
            ),
            |world, event| matches!(*event, Event::Opened { difference, .. } if difference == world.low),
        ),
        Clue::on_event(
            either(
                "two neighbours differ by exactly R",
                "이웃한 나라의 인구 차이가 딱 R인",
            ),
            |world, event| matches!(*event, Event::Opened { difference, .. } if difference == world.high),
        ),
        Clue::on_event(
            either("one day has several unions", "하루에 연합이 여러 개 생기는"),
            |_, event| matches!(event, Event::Joined { number: 2, .. }),
        ),
        Clue::on_event(
            either("two unions touch", "서로 다른 연합이 맞닿는"),
            |world, event| is_once_a_day(event) && unions::shut_border_between(world).is_some(),
        ),
        Clue::on_event(
            either(
                "a union has a shut border within it",
                "한 연합 안에 닫힌 국경선이 있는",
            ),
            |world, event| is_once_a_day(event) && unions::shut_border_within(world).is_some(),
        ),
        Clue::on_event(
            either("an average is rounded down", "평균에서 소수점을 버리는"),
            |_, event| matches!(event, Event::Shared { members, total, .. } if total % members.len() as u64 > 0),
        ),
        Clue::at_the_end(
            either("no border ever opens", "국경선이 한 번도 열리지 않는"),
            |world, _| world.days == 0,
        ),
    ];
    clues.extend([3, 100].map(|size| {
        Clue::on_event(
            tr!("a union has {size} countries or more" "나라가 {size}개 이상인 연합이 생기는"),
            move |_, event| matches!(event, Event::Joined { members, .. } if members.len() >= size),
        )
    }));
    clues.extend([2, 10, 100].map(|days| {
        Clue::at_the_end(
            tr!("people move on {days} days or more" "인구 이동이 {days}일 이상 이어지는"),
            move |world, _| world.days >= days,
        )
    }));
    clues
}

fn is_once_a_day(event: &Event) -> bool {
    matches!(event, Event::Joined { number: 1, .. })
}
