//! The site, with what a phase did marked on it. Beside a choice stand the values of all moves, each
//! on the cell of its centre.

use gridkit::cli::replay::{Cell, Key, Line, Panel, Style};
use gridkit::lang::either;
use gridkit::{Grid, Pos, Turn, tr};

use super::moment::{Moment, letter};
use crate::input::SIDE;
use crate::rules::{ANGLES, Event, Move, Relic, block_around};
use crate::ties::TieBreak;

pub(super) fn legend() -> &'static [Key] {
    gridkit::legend! {
        Solid "1" in 1 "a piece, by its kind" "조각과 그 번호",
        Focus "2*" in 2 "a piece of the chosen block" "고른 3×3 격자의 조각",
        Focus "[3]" as "3" in 3 "a piece of a relic that is removed now; each relic has a letter"
            "지금 사라지는 유물의 조각. 유물마다 알파벳이 붙습니다",
        Focus "4+" in 4 "a new piece; its place on the wall gives the order of the refill"
            "새로 채운 조각. 벽면에서의 순번이 곧 채운 순서입니다",
        Alert "5!" "the value of the chosen move" "고른 회전의 가치",
        Candidate "5=" as "5" "the value of a move that lost a tie" "동점이었다가 밀린 회전의 가치",
        Faint "0" as "0" "the value of any other move" "나머지 회전의 가치",
    }
}

pub(super) fn panels(moment: Moment<'_>) -> Vec<Panel<'_>> {
    let pieces = &moment.state.pieces;
    let plain = || site(pieces, |_| None);
    if moment.phase.is_none() {
        return vec![plain()];
    }
    match moment.events {
        [Event::Chose { chosen, among }] => {
            with_values(with_block(pieces, *chosen), Some(*chosen), among)
        }
        [Event::FoundNoMove { among }] => with_values(plain(), None, among),
        [Event::Turned(chosen)] => {
            vec![with_block(pieces, *chosen).line(Line::Path, way_of_a_corner(*chosen))]
        }
        [Event::Collected { relics, .. }] => vec![with_relics(pieces, relics)],
        [Event::Filled { .. }, ..] => vec![with_new_pieces(pieces, moment.events)],
        _ => vec![plain()],
    }
}

/// A cell that is not `marked` shows its piece.
fn site<'a>(pieces: &'a Grid<u8>, marked: impl Fn(Pos) -> Option<Cell> + 'a) -> Panel<'a> {
    Panel::of(either("site", "유적지"), pieces, move |at, &kind| {
        marked(at).unwrap_or_else(|| Cell::new(Style::Solid, kind).group(kind.into()))
    })
}

/// In text, it stands between the two `signs`.
fn focused(kind: u8, [before, after]: [&str; 2]) -> Cell {
    let cell = Cell::new(Style::Focus, format_args!("{before}{kind}{after}"));
    cell.label(kind).group(kind.into())
}

fn with_block(pieces: &Grid<u8>, Move { centre, .. }: Move) -> Panel<'_> {
    let block = block_around(centre);
    let marked = move |at| {
        let detail = || tr!("in the block around {centre}" "중심이 {centre} 칸인 3×3 격자의 조각");
        (block.contains(at)).then(|| focused(pieces[at], ["", "*"]).detail(detail()))
    };
    site(pieces, marked).border(block)
}

/// The corners that the block's top left piece passes.
fn way_of_a_corner(Move { centre, angle, .. }: Move) -> impl Iterator<Item = Pos> {
    let Pos { row, col } = block_around(centre).top_left;
    let corners = [(0, 0), (0, 2), (2, 2), (2, 0)];
    let passed = corners.into_iter().take(angle as usize + 1);
    passed.map(move |(down, right)| Pos::new(row + down, col + right))
}

fn with_relics<'a>(pieces: &'a Grid<u8>, relics: &'a [Relic]) -> Panel<'a> {
    let marked = |at| {
        let index = relics.iter().position(|relic| relic.cells.contains(&at))?;
        let (Relic { kind, cells }, name) = (&relics[index], letter(index));
        let detail = tr!("relic {name}, worth {}" "유물 {name}, 가치 {}", cells.len());
        Some(focused(*kind, ["[", "]"]).note(name).detail(detail))
    };
    site(pieces, marked).notes(either("relics", "유물"), ".")
}

fn with_new_pieces<'a>(pieces: &'a Grid<u8>, events: &[Event]) -> Panel<'a> {
    let filled = events.iter().filter_map(|event| match *event {
        Event::Filled { at, number, .. } => Some((at, number)),
        _ => None,
    });
    let (order, numbers): (Vec<_>, Vec<_>) = filled.unzip();
    let path = order.clone();
    let marked = move |at| {
        let number = numbers[order.iter().position(|&filled| filled == at)?];
        let detail = tr!("piece {number} of the wall" "벽면의 조각, 순번 {number}");
        let cell = focused(pieces[at], ["", "+"]).detail(detail);
        Some(cell.note(format_args!("#{number}")))
    };
    site(pieces, marked)
        .notes(either("places on the wall", "벽면에서의 순번"), ".")
        .line(Line::Path, path)
}

fn with_values<'a>(site: Panel<'a>, chosen: Option<Move>, among: &'a [Move]) -> Vec<Panel<'a>> {
    let values = ANGLES.map(|angle| {
        let title = match angle {
            Turn::Quarter => either("values at 90°", "90도 회전의 가치"),
            Turn::Half => either("values at 180°", "180도 회전의 가치"),
            _ => either("values at 270°", "270도 회전의 가치"),
        };
        Panel::new(title, SIDE, SIDE, move |at| {
            match among.iter().find(|it| (it.centre, it.angle) == (at, angle)) {
                Some(&tried) => value(tried, chosen),
                None => Cell::new(Style::Empty, '.')
                    .detail(either("no block's centre", "중심이 될 수 없는 칸")),
            }
        })
    });
    [site].into_iter().chain(values).collect()
}

fn value(tried: Move, chosen: Option<Move>) -> Cell {
    let value = tried.value;
    if chosen == Some(tried) {
        return Cell::new(Style::Alert, format_args!("{value}!")).label(value);
    }
    let why = match chosen.and_then(|chosen| TieBreak::between(chosen, tried)) {
        None => return Cell::new(Style::Faint, value),
        Some(TieBreak::Angle) => either("ties, but its angle is larger", "동점이지만 각도가 더 큼"),
        Some(TieBreak::Column) => either("ties, but its column is larger", "동점이지만 열이 더 큼"),
        Some(TieBreak::Row) => either("ties, but its row is larger", "동점이지만 행이 더 큼"),
    };
    let cell = Cell::new(Style::Candidate, format_args!("{value}="));
    cell.label(value).detail(why)
}
