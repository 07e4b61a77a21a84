//! Smaller inputs. The format's own cuts change a time or drop an order, and the snake then goes
//! somewhere else. These cut moves out of its way, and write the apples and the orders anew.

use std::iter::successors;
use std::ops::Range;

use gridkit::cli::{Format, Rng, Shrinker};
use gridkit::rules::Rules;
use gridkit::{Dir, Grid, Pos};

use crate::input::{Input, Order, START, Turn};
use crate::rules::{Event, Game};

/// A cut of one width is tried in no more places than this.
const MOST_PLACES: usize = 16;

pub(crate) const SHRINKER: Shrinker<Input> = Shrinker {
    weight: <Input as Format>::SHRINKER.weight,
    variations,
};

/// One second of a game.
#[derive(Clone, Copy)]
struct Move {
    from: Pos,
    dir: Dir,
    eats: bool,
}

impl Move {
    /// The lower of the two rows, or columns, that it goes between.
    fn line(self) -> usize {
        match self.dir {
            Dir::Down => self.from.row,
            Dir::Right => self.from.col,
            Dir::Up => self.from.row.wrapping_sub(1),
            Dir::Left => self.from.col.wrapping_sub(1),
        }
    }
}

fn variations(input: &Input, rng: &mut Rng) -> Vec<Input> {
    let (side, moves) = (input.side, moves(input));
    let mut all = Vec::from_iter(rebuilt(side, &moves, &|_| false));
    for lines in cuts(side - 1) {
        let is_cut = |index: usize| lines.contains(&moves[index].line());
        all.extend(rebuilt(side - lines.len(), &moves, &is_cut));
    }
    for seconds in cuts(moves.len()) {
        all.extend(rebuilt(side, &moves, &|index| seconds.contains(&index)));
    }
    for apples in cuts(input.apples.len()) {
        let mut fewer = input.clone();
        fewer.apples.drain(apples);
        all.push(fewer);
    }
    all.extend((<Input as Format>::SHRINKER.variations)(input, rng));
    all
}

/// Parts of `0..len`, the widest first.
fn cuts(len: usize) -> Vec<Range<usize>> {
    let mut cuts = Vec::new();
    let half = |&width: &usize| (width > 1).then_some(width.next_power_of_two() / 2);
    for width in successors((len > 0).then_some(len), half) {
        let places = len - width + 1;
        let starts = (0..places).step_by(places.div_ceil(MOST_PLACES));
        cuts.extend(starts.map(|start| start..start + width));
    }
    cuts
}

/// The last one is the crash.
fn moves(input: &Input) -> Vec<Move> {
    let mut moves = Vec::new();
    Game::watch(input, |played| {
        if let [Event::Advanced { from, to }] = *played.events {
            moves.push(Move {
                from,
                dir: played.state.facing,
                eats: to.is_some_and(|to| played.state.has_apple[to]),
            });
        }
    });
    moves
}

/// The game of the moves that are not cut, unless the snake would have to turn right round. A meal that
/// is cut comes on the next new cell instead, so that the snake keeps its length.
fn rebuilt(side: usize, moves: &[Move], is_cut: &dyn Fn(usize) -> bool) -> Option<Input> {
    let (mut apples, mut orders) = (Vec::new(), Vec::new());
    let mut was_entered = Grid::new(side, side, false);
    was_entered[START] = true;
    let (mut head, mut facing, mut last_dir) = (START, Dir::Right, None);
    let (mut second, mut meals_owed) = (0, 0);
    for (index, &Move { dir, eats, .. }) in moves.iter().enumerate() {
        meals_owed += usize::from(eats);
        if is_cut(index) {
            continue;
        }
        if let Some(last) = last_dir.replace(dir).filter(|&last| last != dir) {
            let leads_there = |turn: &Turn| turn.applied_to(last) == dir;
            let turn = Turn::ALL.into_iter().find(leads_there)?;
            facing = turn.applied_to(facing);
            orders.push(Order { second, turn });
        }
        let Some(next) = was_entered.step(head, facing) else {
            break;
        };
        (head, second) = (next, second + 1);
        if meals_owed > 0 && !was_entered[head] {
            meals_owed -= 1;
            apples.push(head);
        }
        was_entered[head] = true;
    }
    if orders.is_empty() {
        // The judge wants one, and by then a snake that goes straight has crashed.
        let (second, turn) = (side, Turn::Right);
        orders.push(Order { second, turn });
    }
    Some(Input {
        side,
        apples,
        orders,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::extremes::EXTREMES;
    use crate::solve;

    #[test]
    fn a_game_that_is_rebuilt_whole_goes_the_same_way() {
        for fixture in gridkit::testing::fixtures::<crate::Solver>() {
            let input = fixture.input;
            let again = rebuilt(input.side, &moves(&input), &|_| false).expect("a game");
            assert_eq!(solve(&again), solve(&input), "{}", fixture.name);
        }
    }

    #[test]
    fn the_widest_loop_shrinks_to_the_smallest() {
        let hits_itself = |input: &Input| !Game::watch(input, |_| {}).is_off_board;
        let widest = EXTREMES.iter().find(|it| it.name == "widest-loop");
        let mut input = (widest.expect("an extreme").make)();
        let weight = |input: &Input| (solve(input).second, (SHRINKER.weight)(input));
        while let Some(lighter) = variations(&input, &mut Rng::new(0))
            .into_iter()
            .find(|it| it.check().is_ok() && hits_itself(it) && weight(it) < weight(&input))
        {
            input = lighter;
        }
        assert_eq!((input.side, solve(&input).second), (2, 4));
    }
}
