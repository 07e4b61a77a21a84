//! How the world looks: each union in a colour of its own, and a line across each open border.

use gridkit::cli::replay::{Cell, Frame, Holds, Key, Line, Moment, Panel, Style};
use gridkit::lang::either;
use gridkit::tr;

use super::unions;
use crate::rules::{Event, World};

pub(super) fn legend() -> &'static [Key] {
    gridkit::legend! {
        Focus "21" "the population of a country in one of the day's unions" "그날 연합에 속한 나라의 인구",
        Solid "60" "the population of any other country" "연합에 속하지 않은 나라의 인구",
    }
}

pub(super) fn draw<'a>(moment: Moment<'a, World, Event>, frame: Frame<'a>) -> Frame<'a> {
    let Moment { before, state, .. } = moment;
    let unions = unions::of(moment);
    let has_unions = !unions.is_empty();
    let numbers = unions::numbers(state, unions);

    let title = either("populations", "인구");
    let mut panel = Panel::of(title, &state.populations, move |at, population| {
        let Some(number) = numbers[at] else {
            return Cell::new(Style::Solid, population);
        };
        Cell::new(Style::Focus, population)
            .group(number)
            .note(number)
            .detail(
                tr!("in union {number}, with a population of {} in the morning"
                "{number}번 연합. 이동 전 인구는 {}명", before.populations[at]),
            )
    });
    if has_unions {
        panel = panel.notes(either("unions", "연합 번호"), "-");
    }
    for event in moment.events {
        if let Event::Opened { border, .. } = *event {
            panel = panel.line(Line::Track, border);
        }
    }
    frame
        .panel(panel)
        .follow(Holds::Amounts, |at| state.populations[at])
}
