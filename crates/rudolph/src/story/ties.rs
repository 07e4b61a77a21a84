//! Who or what came second, for both the sentences and the clues.

use gridkit::Pos;

use crate::rules::{Game, Way, distance};

/// Of the other Santas who are as near to Rudolph as `target`, the one whom he would pick next: his
/// number and his cell. `game` is as the charge found it.
pub(super) fn rival(game: &Game, target: Pos) -> Option<(usize, Pos)> {
    let nearest = distance(game.rudolph, target);
    game.on_board()
        .filter(|&(_, at)| at != target && distance(game.rudolph, at) == nearest)
        .max_by_key(|&(_, at)| at)
        .map(|(index, at)| (game.santas[index].number, at))
}

/// The nearer step that a Santa did not take. He never has more than two.
pub(super) fn other_way(ways: &[Way], taken: Way) -> Option<Way> {
    ways.iter().copied().find(|&way| way != taken)
}
