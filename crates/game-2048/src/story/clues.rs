//! The situations that the failing cases may have in common.

use gridkit::Dir;
use gridkit::cli::replay::Clue;
use gridkit::lang::either;
use itertools::Itertools;

use crate::input::{EMPTY, MOVES};
use crate::rules::{Event, Game, Outcome};

pub(super) fn all() -> Vec<Clue<Game, Event, Outcome>> {
    let mut clues = vec![
        Clue::at_the_end(
            either(
                "no move changes the board",
                "어느 방향으로 밀어도 보드가 그대로인",
            ),
            |game: &Game, _| game.is_stuck(),
        ),
        Clue::at_the_end(
            either(
                "the answer is a tile that was there at the start",
                "처음부터 있던 블록이 답인",
            ),
            |game: &Game, _| game.score.made_in.0 == 0,
        ),
        Clue::at_the_end(
            either(
                "the largest tile needs all five moves",
                "5번을 모두 이동해야 답이 나오는",
            ),
            |game: &Game, _| game.score.made_in.0 == MOVES,
        ),
        Clue::at_the_end(
            either("the answer is above 1,024", "답이 1,024보다 큰"),
            |_, outcome: &Outcome| outcome.largest > 1024,
        ),
        Clue::on_event(
            either(
                "some move brings three equal tiles together in a line",
                "이동하다 보면 같은 블록 3개가 한 줄에 나란히 모이는",
            ),
            |game, event| matches!(event, Event::Began) && has_equal_run(game, 3),
        ),
        Clue::on_event(
            either(
                "some move leaves a new tile next to an equal one in its line",
                "방금 합쳐진 블록이 그 줄의 같은 블록과 맞닿을 때가 있는",
            ),
            |game, event| matches!(event, Event::Merged { .. }) && has_equal_run(game, 2),
        ),
    ];
    clues.extend(Dir::ALL.map(|dir| {
        let words =
            gridkit::tr!("every best game has a move {}" "{}으로 밀어야만 답이 나오는", dir.word());
        Clue::at_the_end(words, move |_, outcome: &Outcome| {
            outcome.winners().all(|game| moves_of(game).contains(&dir))
        })
    }));
    clues
}

/// Whether a line of the latest move has so many equal tiles one after another.
fn has_equal_run(game: &Game, len: usize) -> bool {
    game.lines().any(|line| {
        let mut runs = line.cells().map(|at| game.tiles[at]).dedup_with_count();
        runs.any(|(count, tile)| tile != EMPTY && count >= len)
    })
}

/// The last first. In base 4, a game's place among the scores has a digit for each move.
fn moves_of(game: usize) -> impl Iterator<Item = Dir> {
    (0..MOVES).map(move |digit| Dir::ALL[(game >> (2 * digit)) % 4])
}
