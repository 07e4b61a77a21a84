//! How the board looks. Each part of the snake points to the one before it, so that a coiled body can be read.

use gridkit::cli::replay::{Cell, Key, Moment, Panel, Style};
use gridkit::lang::either;
use gridkit::{Dir, Pos};

use crate::rules::{Event, Game};

const SNAKE_COLOUR: usize = 1;
const APPLE_COLOUR: usize = 2;

pub(super) fn legend() -> &'static [Key] {
    gridkit::legend! {
        Focus "H^" in SNAKE_COLOUR "the head, and the way that it faces" "머리와 그 방향",
        Focus "@^" as "@" in SNAKE_COLOUR "the head, on an apple" "사과가 있는 칸에 들어간 머리",
        Solid "o^" in SNAKE_COLOUR "the body; arrows lead to the head" "몸. 화살표를 따라가면 머리가 나옴",
        Solid "t^" in SNAKE_COLOUR "the tail" "꼬리",
        Solid "A" in APPLE_COLOUR "an apple" "사과",
        Alert "X^" "the head, where it has crashed" "부딪힌 머리",
        Candidate "_" "the cell that the tail has just left" "꼬리가 방금 떠난 칸",
        Empty "." "an empty cell" "빈칸",
    }
}

pub(super) fn panel<'a>(moment: Moment<'a, Game, Event>) -> Panel<'a> {
    let game = moment.state;
    let just_left = moment.events.iter().find_map(|event| match *event {
        Event::TailLeft { at } => Some(at),
        _ => None,
    });
    // One pass over the body, and not one for each cell.
    let mut part_on = game.has_apple.map(|_| None);
    for (part, &at) in game.body.iter().enumerate().rev() {
        part_on[at] = Some(part);
    }
    let cell = move |at: Pos, &has_apple: &bool| match part_on[at] {
        Some(part) => snake_cell(game, part),
        None if has_apple => Cell::new(Style::Solid, "A").group(APPLE_COLOUR),
        None if just_left == Some(at) => Cell::new(Style::Candidate, "_"),
        None => Cell::new(Style::Empty, "."),
    };
    Panel::of(either("board", "보드"), &game.has_apple, cell)
}

/// The `part` counts from the head.
fn snake_cell(game: &Game, part: usize) -> Cell {
    if part == 0 && game.has_crashed {
        return Cell::new(Style::Alert, "X").heading(game.facing);
    }
    let cell = if part == 0 {
        let is_on_apple = game.has_apple[game.head()];
        Cell::new(Style::Focus, if is_on_apple { "@" } else { "H" }).heading(game.facing)
    } else {
        let is_tail = part + 1 == game.body.len();
        let leads_on = |&dir: &Dir| game.body[part].step(dir) == Some(game.body[part - 1]);
        let dir = Dir::ALL.into_iter().find(leads_on);
        Cell::new(Style::Solid, if is_tail { "t" } else { "o" })
            .heading(dir.expect("parts that adjoin"))
    };
    cell.group(SNAKE_COLOUR)
}
