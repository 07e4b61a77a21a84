//! What the replay shows: a panel of sharks and scents, and the same in JSON.

use std::collections::HashMap;
use std::rc::Rc;

use gridkit::cli::replay::{self, Cell, Frame, Holds, Key, Line, Panel, Style};
use gridkit::lang::either;
use gridkit::{Pos, tr};
use serde::{Serialize, Serializer};

use crate::rules::{Event, Eviction, Move, Sea, Survivor};
use crate::scent::Scent;

type Moment<'a> = replay::Moment<'a, Sea, Event>;

/// More arrows than this would hide the board.
const MOST_ARROWS: usize = 12;

pub(super) fn legend() -> &'static [Key] {
    gridkit::legend! {
        Solid "2^" "a shark and the way that it faces" "상어의 번호와 보는 방향",
        Focus "2^" "the lowest number of several sharks on one cell"
            "한 칸에 모인 상어 중 번호가 가장 작은 상어",
        Alert "2^" "a shark that has just driven another out" "방금 다른 상어를 쫓아낸 상어",
        Faint "2" "a scent, with its owner's number" "냄새(숫자는 뿌린 상어의 번호)",
        Empty "0" "a clean cell" "냄새가 없는 칸",
    }
}

/// The lowest number on a cell, and those that it meets there.
struct Occupant {
    lowest: Survivor,
    style: Style,
    others: Vec<u32>,
}

pub(super) fn draw<'a>(moment: Moment<'a>, frame: Frame<'a>) -> Frame<'a> {
    let sea = moment.state;
    let occupants = Rc::new(occupants(moment));
    let shown = Rc::clone(&occupants);
    let cell = move |at| match (shown.get(&at), sea.scents[at].map(Scent::owner)) {
        (Some(occupant), _) => shark_cell(occupant).note(seconds_left(sea, at)),
        (None, Some(owner)) => Cell::new(Style::Faint, owner)
            .group(owner as usize)
            .detail(tr!("the scent of shark {owner}" "{owner}번 상어의 냄새"))
            .note(seconds_left(sea, at)),
        (None, None) => Cell::new(Style::Empty, 0),
    };
    let side = sea.scents.side();
    let mut panel = Panel::new(either("sharks and scents", "상어와 냄새"), side, side, cell)
        .notes(either("seconds left", "냄새 남은 시간"), "0");
    if moment.phase.is_some() && sea.sharks.len() <= MOST_ARROWS {
        for swum in moves(moment) {
            panel = panel.line(Line::Path, [swum.from, swum.to]);
        }
    }
    let facing = Rc::clone(&occupants);
    let number_on = move |at| {
        occupants
            .get(&at)
            .map_or(0, |occupant| occupant.lowest.shark)
    };
    frame
        .panel(panel)
        .follow(Holds::Labels, number_on)
        .follow(Holds::ExpiringLabels, |at| owner(sea, at))
        .follow(Holds::Countdowns, |at| seconds_left(sea, at))
        .follow_facings(move |at| facing.get(&at).map(|occupant| occupant.lowest.facing))
}

fn occupants(moment: Moment) -> HashMap<Pos, Occupant> {
    let mut occupants = HashMap::with_capacity(moment.state.sharks.len());
    for &shark in &moment.state.sharks {
        let occupant = occupants.entry(shark.at).or_insert(Occupant {
            lowest: shark,
            style: Style::Solid,
            others: Vec::new(),
        });
        if occupant.lowest != shark {
            occupant.style = Style::Focus;
            occupant.others.push(shark.shark);
        }
    }
    for eviction in evictions(moment) {
        occupants.entry(eviction.at).and_modify(|occupant| {
            occupant.style = Style::Alert;
            occupant.others.push(eviction.shark);
        });
    }
    occupants
}

fn shark_cell(occupant: &Occupant) -> Cell {
    let Survivor { shark, facing, .. } = occupant.lowest;
    let mut detail = tr!("shark {shark}, facing {}" "{shark}번 상어, {}을 봄", facing.word());
    for other in &occupant.others {
        detail += &if occupant.style == Style::Alert {
            tr!(", has just driven out shark {other}" ", 방금 {other}번 상어를 쫓아냄")
        } else {
            tr!(", meets shark {other}" ", {other}번 상어와 만남")
        };
    }
    Cell::new(occupant.style, shark)
        .group(shark as usize)
        .heading(facing)
        .detail(detail)
}

#[derive(Serialize)]
struct Json<'a> {
    sharks: &'a [Survivor],
    scent_owners: Rows<'a>,
    scent_seconds_left: Rows<'a>,
    moves: Vec<&'a Move>,
    evictions: Vec<&'a Eviction>,
}

/// A grid of numbers that is worked out a row at a time, as it is written.
struct Rows<'a> {
    sea: &'a Sea,
    value: fn(&Sea, Pos) -> u32,
}

impl Serialize for Rows<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let side = self.sea.scents.side();
        serializer.collect_seq((0..side).map(|row| {
            let values = (0..side).map(|col| (self.value)(self.sea, Pos::new(row, col)));
            values.collect::<Vec<_>>()
        }))
    }
}

pub(super) fn json(moment: Moment<'_>) -> impl Serialize {
    let sea = moment.state;
    let rows = |value| Rows { sea, value };
    Json {
        sharks: &sea.sharks,
        scent_owners: rows(owner),
        scent_seconds_left: rows(seconds_left),
        moves: moves(moment).collect(),
        evictions: evictions(moment).collect(),
    }
}

fn moves(moment: Moment<'_>) -> impl Iterator<Item = &Move> {
    moment.events.iter().filter_map(|event| match event {
        Event::Swam(swum) => Some(swum),
        _ => None,
    })
}

fn evictions(moment: Moment<'_>) -> impl Iterator<Item = &Eviction> {
    moment.events.iter().filter_map(|event| match event {
        Event::DrivenOut(eviction) => Some(eviction),
        _ => None,
    })
}

/// 0 for a clean cell.
fn owner(sea: &Sea, at: Pos) -> u32 {
    sea.scents[at].map_or(0, Scent::owner)
}

/// For how many more seconds' choices the scent counts, and 0 for a clean cell.
fn seconds_left(sea: &Sea, at: Pos) -> u32 {
    sea.scents[at].map_or(0, |scent| {
        scent.left_at() + sea.scent_life - sea.seconds_passed
    })
}
