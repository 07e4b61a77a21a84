//! How each phase looks: the board, and the points beside it.

use gridkit::cli::replay::{Cell, Frame, Holds, Key, Line, Moment, Panel, Rulers, Style};
use gridkit::lang::either;
use gridkit::{Compass, Pos, Rect, tr};

use crate::rules::{Event, Flight, Game, Santa};

const POINTS_PER_ROW: usize = 4;

pub(super) fn legend() -> &'static [Key] {
    gridkit::legend! {
        Focus "R" in 0 "Rudolph" "루돌프",
        Solid "7" "a Santa who is awake" "깨어 있는 산타",
        Faint "7z" as "7z" "a stunned Santa" "기절한 산타",
        Alert "7z" as "7z" "a Santa who has just been thrown, and is stunned" "방금 충돌로 날아가 기절한 산타",
        Solid "7↑" "the way that somebody has just stepped, or been thrown or shoved" "방금 움직이거나 날아가거나 밀린 방향",
        Focus "7" in 1 "a Santa who has just been shoved" "방금 다른 산타에게 밀린 산타",
        Faint "7x" as "7x" "where a Santa has just left the board" "산타가 방금 게임판을 벗어난 자리",
        Solid "7:9" as "9" "Santa 7 has 9 points; x marks one who is out" "7번 산타가 9점(x 표시는 탈락)",
        Empty "0" "an empty cell" "빈칸",
    }
}

pub(super) fn draw<'a>(moment: Moment<'a, Game, Event>, frame: Frame<'a>) -> Frame<'a> {
    let game = moment.state;
    // By the end of a whole round, others may be where these things happened.
    let events = if moment.phase.is_some() {
        moment.events
    } else {
        &[]
    };
    let mut numbers = game.board.map(|()| 0);
    for (index, at) in game.on_board() {
        numbers[at] = game.santas[index].number;
    }
    let mut exits = game.board.map(|()| None);
    for event in events {
        if let Event::Thrown(flight) | Event::Shoved { flight, .. } = *event
            && flight.to.is_none()
        {
            exits[last_cell(game, flight)] = Some(flight);
        }
    }
    let followed = numbers.clone();
    let title = either("board", "게임판");
    let board = Panel::of(title, &game.board, move |at, ()| {
        let cell = match numbers[at] {
            _ if at == game.rudolph => rudolph_cell(events),
            0 => return exits[at].map_or_else(|| Cell::new(Style::Empty, 0), exit_cell),
            number => santa_cell(game, number, events),
        };
        match exits[at] {
            Some(Flight { santa, .. }) => cell.note(format_args!("{santa}x")),
            None => cell,
        }
    });
    frame
        .panel(with_lines(board, game, events))
        .panel(points(game))
        .follow(Holds::Things { nothing: 0 }, move |at| followed[at] as u32)
}

fn rudolph_cell(events: &[Event]) -> Cell {
    let cell = Cell::new(Style::Focus, "R")
        .group(0)
        .detail(either("Rudolph", "루돌프"));
    events.iter().fold(cell, |cell, event| match *event {
        Event::Charged { dir, .. } => cell.heading(dir),
        _ => cell,
    })
}

fn exit_cell(Flight { santa, dir, .. }: Flight) -> Cell {
    Cell::new(Style::Faint, format_args!("{santa}x"))
        .heading(dir)
        .group(santa)
        .detail(tr!("Santa {santa} has just left the board here"
            "{santa}번 산타가 방금 게임판을 벗어난 자리"))
}

fn santa_cell(game: &Game, number: usize, events: &[Event]) -> Cell {
    let last_move = events.iter().rev().find_map(|event| move_of(number, event));
    let style = last_move.map(|(style, _)| style);
    let cell = if game.is_stunned(number - 1) {
        let wakes_in = game.santas[number - 1].wakes_in;
        Cell::new(style.unwrap_or(Style::Faint), format_args!("{number}z"))
            .detail(tr!("Santa {number}, stunned; he wakes in round {wakes_in}"
                "기절한 {number}번 산타, {wakes_in}턴에 깨어남"))
    } else {
        Cell::new(style.unwrap_or(Style::Solid), number)
            .detail(tr!("Santa {number}, awake" "깨어 있는 {number}번 산타"))
    };
    match last_move {
        Some((_, dir)) => cell.group(number).heading(dir),
        None => cell.group(number),
    }
}

/// How an event that moves this Santa makes him look.
fn move_of(number: usize, event: &Event) -> Option<(Style, Compass)> {
    let (santa, style, dir) = match *event {
        Event::Chased {
            santa,
            taken: Some(way),
            ..
        } => (santa, Style::Solid, way.dir.into()),
        Event::Thrown(flight) => (flight.santa, Style::Alert, flight.dir),
        Event::Shoved { flight, .. } => (flight.santa, Style::Focus, flight.dir),
        _ => return None,
    };
    (santa == number).then_some((style, dir))
}

/// Adds a border round Rudolph's target, and an arrow for his charge, each throw and each shove.
fn with_lines<'a>(board: Panel<'a>, game: &Game, events: &[Event]) -> Panel<'a> {
    events.iter().fold(board, |board, event| match *event {
        Event::Picked { at, .. } => board.border(Rect {
            top_left: at,
            height: 1,
            width: 1,
        }),
        Event::Charged { from, to, .. } => board.line(Line::Path, [from, to]),
        Event::Thrown(flight) | Event::Shoved { flight, .. } => match last_cell(game, flight) {
            last if last == flight.from => board,
            last => board.line(Line::Path, [flight.from, last]),
        },
        _ => board,
    })
}

/// Where a flight ends, or else the cell over which it leaves the board.
fn last_cell(game: &Game, Flight { from, dir, to, .. }: Flight) -> Pos {
    to.or_else(|| game.board.ray(from, dir).last())
        .unwrap_or(from)
}

/// By number, in rows.
fn points(game: &Game) -> Panel<'_> {
    let width = game.santas.len().min(POINTS_PER_ROW);
    let height = game.santas.len().div_ceil(width);
    Panel::new(either("points", "점수"), height, width, move |cell| {
        let santa = game.santas.get(cell.row * width + cell.col);
        santa.map_or_else(|| Cell::new(Style::Empty, "."), points_cell)
    })
    .rulers(Rulers::Neither)
}

fn points_cell(
    &Santa {
        number, at, points, ..
    }: &Santa,
) -> Cell {
    let (style, mark, remark) = match at {
        Some(_) => (Style::Solid, "", ""),
        None => (Style::Faint, "x", either(", and he is out", ", 탈락")),
    };
    Cell::new(style, format_args!("{number}{mark}:{points}"))
        .label(points)
        .note(format_args!("#{number}{mark}"))
        .group(number)
        .detail(tr!("the points of Santa {number}: {points}{remark}" "{number}번 산타: {points}점{remark}"))
}
