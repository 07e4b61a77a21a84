//! How the sea looks: the distances while the shark chooses, and its path once it has swum.

use gridkit::Pos;
use gridkit::cli::replay::{Cell, Frame, Holds, Key, Line, Moment, Panel, Style};
use gridkit::lang::either;

use super::trip;
use crate::rules::{Event, Sea, WATER};

const SHARK_COLOUR: usize = 0;
const PREY_COLOUR: usize = 1;

pub(super) fn legend() -> &'static [Key] {
    gridkit::legend! {
        Focus "S2" in SHARK_COLOUR "the shark and its size" "상어와 그 크기",
        Solid "1" "a fish and its size; a bold one is prey" "물고기와 그 크기. 굵은 글씨는 먹이",
        Faint "5" "a fish that is no smaller than the shark" "상어와 크기가 같거나 더 커서 못 먹는 물고기",
        Focus "1*" in PREY_COLOUR "the prey that the shark picks" "상어가 고른 먹이",
        Alert "1" "prey that is as near, but loses by its row or column" "거리는 같지만 더 아래쪽이거나 오른쪽이라 고르지 않은 먹이",
        Empty "0" "water" "빈칸",
    }
}

pub(super) fn draw<'a>(moment: Moment<'a, Sea, Event>, frame: Frame<'a>) -> Frame<'a> {
    let sea = moment.state;
    let (mut lost_the_tie, mut path): (&[Pos], _) = (&[], None);
    for event in moment.events {
        match event {
            Event::Chose { equally_near, .. } => lost_the_tie = equally_near,
            Event::Swam { to, .. } => path = Some(trip::path(moment.before, *to)),
            Event::Ate { .. } | Event::Grew { .. } => {}
        }
    }

    let steps_to = sea.target.map(|_| sea.steps_from_shark());
    let mut panel = Panel::of(either("sea", "공간"), &sea.fish, move |at, _| {
        let cell = cell(sea, at, lost_the_tie);
        match steps_to.as_ref().and_then(|steps_to| steps_to[at]) {
            Some(steps) => cell.note(steps),
            None => cell,
        }
    });
    if sea.target.is_some() {
        panel = panel.notes(either("steps from the shark", "상어로부터의 거리"), "-");
    }
    if let Some(path) = path {
        panel = panel.line(Line::Path, path);
    }
    frame
        .panel(panel)
        .follow(Holds::Things { nothing: 0 }, |at| sea.fish[at])
        .follow_score(sea.seconds.into())
}

fn cell(sea: &Sea, at: Pos, lost_the_tie: &[Pos]) -> Cell {
    let fish = sea.fish[at];
    if at == sea.shark {
        Cell::new(Style::Focus, format_args!("S{}", sea.size)).group(SHARK_COLOUR)
    } else if fish == WATER {
        Cell::new(Style::Empty, fish)
    } else if sea.target.is_some_and(|prey| prey.at == at) {
        Cell::new(Style::Focus, format_args!("{fish}*"))
            .label(fish)
            .group(PREY_COLOUR)
            .detail(either("the prey that the shark picks", "상어가 고른 먹이"))
    } else if lost_the_tie.contains(&at) {
        Cell::new(Style::Alert, fish).group(PREY_COLOUR)
    } else if sea.can_eat(fish) {
        Cell::new(Style::Solid, fish).group(PREY_COLOUR)
    } else if sea.can_pass(fish) {
        Cell::new(Style::Faint, fish).detail(either(
            "as large as the shark, which can pass it but not eat it",
            "상어와 크기가 같아서 지나갈 수만 있는 물고기",
        ))
    } else {
        Cell::new(Style::Faint, fish).detail(either(
            "larger than the shark, so it blocks the way",
            "상어보다 커서 지나갈 수 없는 물고기",
        ))
    }
}
