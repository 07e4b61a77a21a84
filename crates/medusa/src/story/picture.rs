//! How each phase looks. Roads matter only to her route, so they have a panel of their own.

use std::rc::Rc;

use gridkit::cli::replay::{Cell, Frame, Holds, Key, Line, Moment, Panel, Rulers, Style};
use gridkit::lang::either;
use gridkit::{Dir, Grid, Pos, tr};
use itertools::Itertools;

use super::board::{chases, facings, warrior_counts, ways};
use crate::rules::{Event, Town, UP_FIRST, is_on_her_way};
use crate::sight::View;

/// More paths than this would hide the board.
const MOST_PATHS: usize = 60;

const STONE_COLOUR: usize = 0;
const SIGHT_COLOUR: usize = 6;
const WARRIOR_COLOUR: usize = 2;
const MEDUSA_COLOUR: usize = 4;

pub(super) fn legend() -> &'static [Key] {
    gridkit::legend! {
        Focus "M^" in MEDUSA_COLOUR "Medusa, and the way that she faces" "메두사와 바라보는 방향",
        Alert "M+2" as "M+2" "Medusa, and the warriors who have reached her" "메두사와 그 칸에 도착한 전사의 수",
        Solid "2" in WARRIOR_COLOUR "a number of warriors" "전사의 수",
        Focus "2s" as "2s" in STONE_COLOUR "warriors who are stone" "돌이 된 전사의 수",
        Solid "2h" as "2h" in WARRIOR_COLOUR "warriors who are hidden by another" "다른 전사에게 가려진 전사의 수",
        Faint "*" as "*" in SIGHT_COLOUR "a cell in her sight" "메두사의 시야에 든 칸",
        Candidate "-" "a cell of her cone that a warrior hides" "전사에게 가려진 칸",
        Solid "P" in MEDUSA_COLOUR "the park" "공원",
        Faint "o" as "o" in MEDUSA_COLOUR "the rest of her route" "메두사의 남은 경로",
        Wall "#" "no road" "도로가 아닌 칸",
        Empty "." "any other cell" "그 밖의 칸",
    }
}

pub(super) fn draw<'a>(moment: Moment<'a, Town, Event>, frame: Frame<'a>) -> Frame<'a> {
    let town = moment.state;
    let counts = Rc::new(warrior_counts(town));
    let mut frame = frame.panel(warriors(moment, Rc::clone(&counts)));
    frame = match facings(moment.events).filter(|_| moment.phase.is_some()) {
        Some((facing, counts)) => frame.panel(counts_by_facing(facing, counts)),
        None => frame.panel(roads(town)),
    };
    // The sight is not followed: programs keep one for each facing, and mark it in many ways. At the park
    // a right program stops without touching its grid.
    if town.warriors_at_start <= Holds::MOST_COUNTED as usize && is_on_her_way(town) {
        frame = frame.follow(Holds::Counts, move |at| counts[at]);
    }
    frame
}

fn warriors<'a>(moment: Moment<'a, Town, Event>, counts: Rc<Grid<u32>>) -> Panel<'a> {
    let town = moment.state;
    let title = either("warriors and sight", "전사와 시야");
    let mut panel = Panel::of(title, &town.views, move |at, &view| {
        if at == town.medusa {
            medusa(town.facing, counts[at])
        } else {
            any_other_cell(view, counts[at])
        }
    });
    if let (Some("walk"), [Event::Walked { from, to, .. }, ..]) = (moment.phase, moment.events) {
        panel = panel.line(Line::Path, [*from, *to]);
    }
    let moves = chases(moment.events).filter(|(_, chase)| chase.from != chase.to);
    for (_, chase) in moves.take(MOST_PATHS) {
        let halfway = town.neighbour(chase.from, ways(chase)[0]);
        panel = panel.line(
            Line::Path,
            [chase.from, halfway, chase.to].into_iter().dedup(),
        );
    }
    panel
}

fn medusa(facing: Option<Dir>, warriors: u32) -> Cell {
    let cell = match warriors {
        0 => Cell::new(Style::Focus, "M").detail(either("Medusa", "메두사")),
        _ => Cell::new(Style::Alert, format_args!("M+{warriors}"))
            .label(format_args!("M+{warriors}"))
            .detail(tr!("Medusa; warriors on her cell: {warriors}" "메두사와 전사 {warriors}명")),
    };
    match facing {
        Some(dir) => cell.group(MEDUSA_COLOUR).heading(dir),
        None => cell.group(MEDUSA_COLOUR),
    }
}

fn any_other_cell(view: View, warriors: u32) -> Cell {
    match (view, warriors) {
        (View::OutsideCone, 0) => Cell::new(Style::Empty, "."),
        (View::InSight, 0) => Cell::new(Style::Faint, "*").label("*").group(SIGHT_COLOUR),
        (View::Hidden, 0) => Cell::new(Style::Candidate, "-"),
        (View::OutsideCone, _) => Cell::new(Style::Solid, warriors).group(WARRIOR_COLOUR),
        (View::Hidden, _) => Cell::new(Style::Solid, format_args!("{warriors}h"))
            .label(format_args!("{warriors}h"))
            .group(WARRIOR_COLOUR)
            .detail(either(
                "warriors who are hidden by another",
                "다른 전사에게 가려진 전사의 수",
            )),
        (View::InSight, _) => Cell::new(Style::Focus, format_args!("{warriors}s"))
            .label(format_args!("{warriors}s"))
            .group(STONE_COLOUR)
            .detail(either("warriors who are stone", "돌이 된 전사의 수")),
    }
}

fn roads(town: &Town) -> Panel<'_> {
    let route = town.route().collect_vec();
    let mut is_on_route = town.is_road.map(|_| false);
    for &at in &route {
        is_on_route[at] = true;
    }
    let cell = move |at, &is_road: &bool| {
        if at == town.medusa {
            medusa(None, 0)
        } else if at == town.park {
            Cell::new(Style::Solid, "P")
                .group(MEDUSA_COLOUR)
                .detail(either("the park", "공원"))
        } else if is_on_route[at] {
            let detail = either("the rest of her route", "메두사의 남은 경로");
            Cell::new(Style::Faint, "o")
                .label("o")
                .group(MEDUSA_COLOUR)
                .detail(detail)
        } else if is_road {
            Cell::new(Style::Empty, ".")
        } else {
            Cell::new(Style::Wall, "#")
        }
    };
    Panel::of(
        either("roads and route", "도로와 경로"),
        &town.is_road,
        cell,
    )
    .line(Line::Path, route)
}

/// Each count stands on its side of her.
fn counts_by_facing(facing: Dir, counts: [usize; 4]) -> Panel<'static> {
    const MIDDLE: Pos = Pos::new(1, 1);
    let cell = move |at| match UP_FIRST
        .into_iter()
        .find(|&dir| MIDDLE.step(dir) == Some(at))
    {
        Some(dir) => {
            let style = if dir == facing {
                Style::Focus
            } else {
                Style::Solid
            };
            Cell::new(style, counts[dir as usize]).group(WARRIOR_COLOUR).detail(
                tr!("the warriors in sight if she faces {}" "{}을 볼 때 보이는 전사의 수", dir.word()))
        }
        None if at == MIDDLE => medusa(Some(facing), 0),
        None => Cell::new(Style::Empty, "."),
    };
    Panel::new(
        either("in sight, by facing", "방향별로 보이는 전사"),
        3,
        3,
        cell,
    )
    .rulers(Rulers::Neither)
}
