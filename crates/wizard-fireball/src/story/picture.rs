//! How the grid looks at the start and after each phase.

use std::collections::HashSet;

use gridkit::cli::replay::{Cell, Frame, Holds, Key, Moment, Panel, Style};
use gridkit::lang::either;
use gridkit::{Pos, tr};
use itertools::Itertools;

use crate::input::Fireball;
use crate::rules::{Event, Sky};

/// More arrows than this would hide the board.
const MOST_ARROWS: usize = 8;

pub(super) fn legend() -> &'static [Key] {
    gridkit::legend! {
        Solid "7↑" "a fireball's mass and direction" "파이어볼의 질량과 방향",
        Alert "2:15" as "2:15" "fireballs that share a cell, as count:total mass, with their total speed"
            "파이어볼 2개가 모였고 질량의 합은 15 (속력도 합으로 표시)",
        Focus "3+" as "3+" "four pieces of mass 3, facing 0, 2, 4 and 6, like a +"
            "질량 3인 네 개로 나뉨, 방향은 + 모양(0, 2, 4, 6)",
        Focus "3x" "four pieces of mass 3, facing 1, 3, 5 and 7, like an x"
            "질량 3인 네 개로 나뉨, 방향은 x 모양(1, 3, 5, 7)",
        Faint "-" as "-" "pieces of mass 0 vanished here" "파이어볼이 소멸한 칸",
        Empty "0" "an empty cell" "빈칸",
    }
}

pub(super) fn draw<'a>(moment: Moment<'a, Sky, Event>, frame: Frame<'a>) -> Frame<'a> {
    let fireballs = &moment.state.fireballs;
    let is_flight = moment.phase == Some("fly");
    let has_split = moment.round > 0 && !is_flight;
    let vanished = vanished_cells(moment.events);
    let cell = move |at, balls: &Vec<Fireball>| match balls[..] {
        [] if vanished.contains(&at) => Cell::new(Style::Faint, "-"),
        [] => Cell::new(Style::Empty, 0),
        [ball] => lone_cell(ball),
        [piece, ..] if has_split => pieces_cell(piece, balls),
        _ => meeting_cell(balls),
    };
    let mut panel =
        Panel::of(either("masses", "질량"), fireballs, cell).notes(either("speeds", "속력"), ".");
    if is_flight && moment.events.len() <= MOST_ARROWS {
        for event in moment.events {
            if let Event::Flew { ball, to } = *event {
                panel = panel.arrival(ball.at, to, ball.facing);
            }
        }
    }
    // Between turns, all fireballs on a cell are equally heavy.
    let first_mass = |at| fireballs[at].first().map_or(0, |ball| ball.mass);
    frame.panel(panel).follow(Holds::Amounts, first_mass)
}

fn vanished_cells(events: &[Event]) -> HashSet<Pos> {
    let cell = |event: &Event| match *event {
        Event::Vanished { at, .. } => Some(at),
        _ => None,
    };
    events.iter().filter_map(cell).collect()
}

fn lone_cell(ball: Fireball) -> Cell {
    Cell::new(Style::Solid, ball.mass)
        .heading(ball.facing)
        .note(ball.speed)
        .group(3)
}

/// The sign has the shape of the four directions.
fn pieces_cell(piece: Fireball, pieces: &[Fireball]) -> Cell {
    let sign = if piece.facing.straight().is_some() {
        '+'
    } else {
        'x'
    };
    let Fireball { mass, speed, .. } = piece;
    let directions = pieces.iter().map(|piece| piece.direction()).join(", ");
    Cell::new(Style::Focus, format_args!("{mass}{sign}"))
        .note(speed)
        .group(1)
        .detail(
            tr!("four pieces of mass {mass} and speed {speed}, facing {directions}"
            "질량 {mass}, 속력 {speed}인 네 개, 방향은 {directions}"),
        )
}

fn meeting_cell(balls: &[Fireball]) -> Cell {
    let count = balls.len();
    let mass: u32 = balls.iter().map(|ball| ball.mass).sum();
    let speed: u32 = balls.iter().map(|ball| ball.speed).sum();
    let directions = balls.iter().map(|ball| ball.direction()).join(", ");
    Cell::new(Style::Alert, format_args!("{count}:{mass}"))
        .note(speed)
        .detail(tr!("{count} fireballs of total mass {mass} and total speed {speed}, facing {directions}"
            "파이어볼 {count}개, 질량의 합 {mass}, 속력의 합 {speed}, 방향은 {directions}"))
}
