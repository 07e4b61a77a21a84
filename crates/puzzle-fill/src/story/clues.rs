//! The situations that `judge` can name.

use gridkit::cli::replay;
use gridkit::lang::either;
use gridkit::{Turn, tr};

use super::matching::Miss;
use crate::input::JUDGED_CELLS;
use crate::rules::{Event, Outcome, Puzzle};

type Clue = replay::Clue<Puzzle, Event, Outcome>;

pub(super) fn all() -> Vec<Clue> {
    let others = [
        Clue::on_event(
            either("a piece has to be turned", "조각을 돌려야 하는"),
            |_, event| matches!(event, Event::Fits { fill, .. } if fill.turn != Turn::Zero),
        ),
        Clue::on_event(
            either(
                "a piece that is no rectangle fills a hole",
                "직사각형이 아닌 조각을 놓는",
            ),
            |puzzle, event| {
                matches!(*event, Event::Placed { hole, cells, .. } if {
                    let shape = &puzzle.holes.get(hole).shape;
                    shape.height() * shape.width() != cells
                })
            },
        ),
        on_miss(
            either(
                "a shape has more holes than pieces",
                "같은 모양의 빈 공간이 조각보다 많은",
            ),
            |miss| matches!(miss, Miss::AllUsed { .. }),
        ),
        on_miss(
            either(
                "only a hole's mirror image is a piece",
                "빈 공간을 뒤집은 모양의 조각만 있는",
            ),
            |miss| matches!(miss, Miss::OnlyMirrorImage { .. }),
        ),
        on_miss(
            either(
                "no piece has the shape of some hole",
                "어떤 조각과도 모양이 다른 빈 공간이 있는",
            ),
            |miss| matches!(miss, Miss::NoSuchShape),
        ),
        Clue::at_the_end(
            either("a piece is left over", "조각이 남는"),
            |puzzle, _| puzzle.is_used.contains(&false),
        ),
    ];
    let of_turns = [Turn::Quarter, Turn::Half, Turn::ThreeQuarters].map(needs_turn);
    JUDGED_CELLS
        .map(fills_size)
        .chain(others)
        .chain(of_turns)
        .collect()
}

fn fills_size(size: usize) -> Clue {
    Clue::on_event(
        tr!("a hole of size {size} is filled" "{size}칸짜리 빈 공간을 채우는"),
        move |_, event| matches!(*event, Event::Placed { cells, .. } if cells == size),
    )
}

fn needs_turn(turn: Turn) -> Clue {
    Clue::on_event(
        tr!("a piece has to be turned by {} degrees clockwise" "조각을 시계 방향으로 {}도 돌려야 하는",
            turn.degrees()),
        move |_, event| matches!(event, Event::Fits { fill, .. } if fill.turn == turn),
    )
}

fn on_miss(words: &str, applies: fn(Miss<'_>) -> bool) -> Clue {
    Clue::on_event(
        words,
        move |puzzle, event| matches!(*event, Event::NothingFits { hole } if applies(Miss::of(puzzle, hole))),
    )
}
