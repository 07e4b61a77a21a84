//! Why each move is chosen, what it does, and why the game is a best one.

use gridkit::cli::replay::Telling;
use gridkit::lang::either;
use gridkit::rules::Choices;
use gridkit::{Dir, Pos, tr};
use itertools::Itertools;

use super::moment::Moment;
use crate::input::{EMPTY, MOVES};
use crate::rules::{Event, Game, Outcome};

/// Whether the moves that are left can make no larger tile.
pub(super) fn is_settled(game: &Game) -> bool {
    let is_no_gain = |dir| {
        let next = game.after(dir);
        next.score == game.score && is_settled(&next)
    };
    game.choices().into_iter().all(is_no_gain)
}

fn largest_in_reach(game: &Game) -> u32 {
    let after = |dir| largest_in_reach(&game.after(dir));
    game.choices()
        .into_iter()
        .map(after)
        .max()
        .unwrap_or(game.score.largest)
}

pub(super) fn introduce(game: &Game, telling: &mut Telling) {
    telling.say(tr!("The largest tile at the start is {}."
        "처음에 가장 큰 블록은 {}입니다.", game.score.largest));
    telling.say(either(
        "All 1,024 games of five moves are tried. The steps show one that makes the largest tile in the fewest moves.",
        "5번 이동하는 순서 1,024개를 모두 해 보고, 가장 큰 블록을 가장 빨리 만드는 순서 하나만 보여 줍니다.",
    ));
}

pub(super) fn tell_slide(phase: Moment, telling: &mut Telling) {
    let dir = phase.state.dir().word();
    tell_choice(phase.before, phase.state.dir(), telling);
    let mut has_slid = false;
    for event in phase.events {
        if let Event::Slid { tile, from, to } = *event {
            has_slid = true;
            telling.say(tr!("The {tile} on {from} slides {dir} to {to}."
                "{from} 칸의 {tile} 블록이 {dir}으로 밀려 {to} 칸으로 갑니다."));
        }
    }
    if !has_slid {
        telling
            .say(tr!("No tile has room to slide {dir}." "블록이 이미 모두 {dir}에 붙어 있습니다."));
    }
}

/// What each direction would lead to, from the `game` before the move.
fn tell_choice(game: &Game, chosen: Dir, telling: &mut Telling) {
    let largest = game.score.largest;
    let in_reach = Dir::ALL.map(|dir| largest_in_reach(&game.after(dir)));
    if in_reach == [largest; 4] {
        telling.say(tr!("This move is spare: no moves from here make a tile above {largest}."
            "남은 이동으로는 {largest}보다 큰 블록을 만들 수 없어서, 이 이동은 하지 않아도 됩니다."));
        return;
    }
    let each = Dir::ALL.map(|dir| format!("{} {}", dir.word(), in_reach[dir as usize]));
    telling.say(
        tr!("The largest tile that each direction can still lead to: {}."
        "방향별로, 남은 이동을 모두 써서 만들 수 있는 가장 큰 블록: {}", each.join(", ")),
    );
    let best = in_reach[chosen as usize];
    if in_reach.iter().filter(|&&tile| tile == best).count() > 1 {
        telling.say(
            tr!("This game goes {}, as no direction leads to the {best} sooner."
            "그중 {}을 고릅니다. {best} 블록을 이보다 빨리 만드는 방향은 없습니다.", chosen.word()),
        );
    }
}

pub(super) fn tell_merge(phase: Moment, telling: &mut Telling) {
    if phase.events.is_empty() {
        telling.say(match phase.state.dir() {
            Dir::Up | Dir::Down => either(
                "No column has equal tiles next to each other, so nothing merges.",
                "위아래로 맞닿은 같은 블록이 없어서 아무것도 합쳐지지 않습니다.",
            ),
            Dir::Left | Dir::Right => either(
                "No row has equal tiles next to each other, so nothing merges.",
                "좌우로 맞닿은 같은 블록이 없어서 아무것도 합쳐지지 않습니다.",
            ),
        });
    }
    for event in phase.events {
        match *event {
            Event::Began => {}
            Event::Merged { tile, near, far } => {
                tell_pair(phase.before, tile, [near, far], telling)
            }
            Event::Slid { tile, from, to } => telling
                .say(tr!("The {tile} on {from} closes up to {to}."
                "{from} 칸의 {tile} 블록이 빈자리를 메우며 {to} 칸으로 갑니다.")),
        }
    }
    tell_equal_neighbours(phase.state, telling);
    let largest = phase.state.score.largest;
    if largest > phase.before.score.largest {
        telling.stress(
            tr!("The largest tile is now {largest}." "이제 가장 큰 블록은 {largest}입니다."),
        );
    }
}

fn tell_pair(before: &Game, tile: u32, [near, far]: [Pos; 2], telling: &mut Telling) {
    telling.say(
        tr!("The {tile}s on {near} and {far} merge into one {} on {near}."
        "{near} 칸과 {far} 칸의 {tile} 블록이 합쳐져 {near} 칸의 {} 블록이 됩니다.", 2 * tile),
    );
    let (tiles, dir) = (&before.tiles, before.dir());
    let equal_behind = tiles
        .ray(far, dir.opposite())
        .take_while(|&at| tiles[at] == tile);
    if let Ok(third) = equal_behind.exactly_one() {
        let side = either(["top", "bottom", "left", "right"][dir as usize], dir.word());
        telling.say(
            tr!("The {tile} on {third} is left over, as pairs are taken from the {side}."
            "{side}부터 짝을 짓기 때문에 {third} 칸의 {tile} 블록은 남습니다."),
        );
    }
}

/// Of two equal neighbours after a merge, at least one is new.
fn tell_equal_neighbours(game: &Game, telling: &mut Telling) {
    for (near, far) in game.lines().flat_map(|line| line.cells().tuple_windows()) {
        let tile = game.tiles[near];
        if tile != EMPTY && tile == game.tiles[far] {
            telling.say(tr!("The {tile}s now on {near} and {far} do not merge: a new tile waits for the next move."
                "이제 {near} 칸과 {far} 칸에 {tile} 블록이 나란히 있지만, 방금 합쳐진 블록은 같은 이동에서 또 합쳐지지 않습니다."));
        }
    }
}

pub(super) fn conclude(game: &Game, outcome: &Outcome, telling: &mut Telling) {
    let (largest, made_in) = (outcome.largest, game.score.made_in.0);
    let moves = game.moves[..made_in]
        .iter()
        .map(|dir| dir.word())
        .join(", ");
    telling.stress(match made_in {
        0 => tr!("No game makes a tile above the {largest} that was there at the start."
            "어떻게 이동해도 처음부터 있던 {largest} 블록보다 큰 블록은 만들 수 없습니다."),
        1 => tr!("One move makes the {largest}: {moves}." "{moves}으로 한 번만 밀면 {largest} 블록이 나옵니다."),
        MOVES => tr!("The {largest} needs all five moves: {moves}."
            "{largest} 블록을 만들려면 5번을 모두 이동해야 합니다. 순서는 {moves}입니다."),
        _ => tr!("The {largest} takes {made_in} moves, and no game makes it sooner: {moves}."
            "{largest} 블록을 만들려면 적어도 {made_in}번 이동해야 합니다. 순서는 {moves}입니다."),
    });
    if made_in > 0 {
        telling.say(ranking_sentence(outcome));
    }
    let total: u64 = game.tiles.cells().iter().map(|&tile| u64::from(tile)).sum();
    if total < 2 * u64::from(largest) {
        telling.say(tr!("All tiles add up to only {total}, so no number of moves could make {}."
            "블록을 모두 더해도 {total}밖에 안 되므로, 아무리 이동해도 {} 블록은 나오지 않습니다.", 2 * largest));
    }
}

/// How the best games stand among all the others.
fn ranking_sentence(outcome: &Outcome) -> String {
    let (largest, winners) = (outcome.largest, outcome.winners().count());
    let tiles = outcome.scores.iter().map(|score| score.largest);
    match tiles.filter(|&tile| tile < largest).max() {
        None => tr!("All 1,024 games make it, and none a larger one."
            "이동 순서 1,024개 모두에서 이 블록이 나오고, 더 큰 블록은 나오지 않습니다."),
        Some(next) => {
            tr!("Of the 1,024 games, {winners} make it, and none a larger one. The next best ends with {next}."
            "이동 순서 1,024개 중 {winners}개에서 이 블록이 나오고, 나머지에서는 최대 {next}입니다.")
        }
    }
}
