//! The map, and beside it the die, unfolded round its top face:
//!
//! ```text
//!        north
//! west   top     east
//!        south
//!        bottom
//! ```

use gridkit::cli::replay::{Cell, Key, Line, Panel, Rulers, Style};
use gridkit::lang::either;
use gridkit::{Pos, tr};

use crate::rules::{Die, Event, Game};

/// The groups that give the two panels their colours.
const MAP: usize = 1;
const DIE: usize = 3;

const NORTH_FACE: Pos = Pos::new(0, 1);
const WEST_FACE: Pos = Pos::new(1, 0);
const TOP_FACE: Pos = Pos::new(1, 1);
const EAST_FACE: Pos = Pos::new(1, 2);
const SOUTH_FACE: Pos = Pos::new(2, 1);
const BOTTOM_FACE: Pos = Pos::new(3, 1);

pub(super) fn legend() -> &'static [Key] {
    gridkit::legend! {
        Faint "0" as "0" in MAP "a cell that holds 0" "0이 적힌 칸",
        Solid "7" in MAP "a cell that holds another number" "0이 아닌 수가 적힌 칸",
        Focus "7*" in MAP "the cell under the die" "주사위가 놓인 칸",
        Alert "7!" "the cell under the die, when an order is skipped" "명령이 무시될 때 주사위가 놓인 칸",
        Solid "T7" in DIE "a face of the die: T top, B bottom, N north, S south, E east, W west"
            "주사위의 면: T 윗면, B 바닥면, N 북쪽, S 남쪽, E 동쪽, W 서쪽",
        Focus "[T7]" in DIE "the face that is copied to, copied from or printed" "복사나 출력에 쓰인 면",
    }
}

pub(super) fn map<'a>(game: &'a Game, events: &[Event]) -> Panel<'a> {
    let cell = move |at, &number: &u8| {
        if at == game.at {
            let (style, sign) = if game.is_skipped {
                (Style::Alert, '!')
            } else {
                (Style::Focus, '*')
            };
            Cell::new(style, format_args!("{number}{sign}"))
                .label(number)
                .group(MAP)
        } else if number == 0 {
            Cell::new(Style::Faint, number).group(MAP)
        } else {
            Cell::new(Style::Solid, number).group(MAP)
        }
    };
    let panel = Panel::of(either("map", "지도"), &game.map, cell);
    match events.first() {
        Some(&Event::Rolled { from, to, .. }) => panel.line(Line::Path, [from, to]),
        _ => panel,
    }
}

pub(super) fn unfolded(die: Die, events: &[Event]) -> Panel<'static> {
    let used = match events.last() {
        Some(Event::CopiedToCell { .. } | Event::MovedToDie { .. }) => Some(BOTTOM_FACE),
        Some(Event::Printed { .. }) => Some(TOP_FACE),
        _ => None,
    };
    let cell = move |place| {
        let (letter, name, number) = match place {
            NORTH_FACE => ('N', either("north", "북쪽 면"), die.north),
            WEST_FACE => ('W', either("west", "서쪽 면"), die.west),
            TOP_FACE => ('T', either("top", "윗면"), die.top),
            EAST_FACE => ('E', either("east", "동쪽 면"), die.east),
            SOUTH_FACE => ('S', either("south", "남쪽 면"), die.south),
            BOTTOM_FACE => ('B', either("bottom", "바닥면"), die.bottom),
            _ => return Cell::new(Style::Empty, '.').detail(either("no face", "면이 없는 자리")),
        };
        let text = format!("{letter}{number}");
        let face = if used == Some(place) {
            Cell::new(Style::Focus, format_args!("[{text}]")).label(text)
        } else {
            Cell::new(Style::Solid, text)
        };
        face.group(DIE)
            .detail(tr!("the {name} face holds {number}" "{name}: {number}"))
    };
    Panel::new(either("die, unfolded", "주사위 전개도"), 4, 3, cell).rulers(Rulers::Neither)
}
