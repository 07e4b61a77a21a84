//! Moves, searches and rearrangements, each against naive code on seeded grids.

use gridkit::{Bounce, Compass, Dir, Grid, Pos, Search, Turn, spiral};
use itertools::{Itertools, iproduct};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// Of every size up to 6 x 6, the empty ones too, with values below `values`.
fn grids(values: u32) -> impl Iterator<Item = Grid<u32>> {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    iproduct!(0..4, 0..=6, 0..=6)
        .map(move |(_, height, width)| Grid::from_fn(height, width, |_| rng.next_u32() % values))
}

fn offset_by_name(dir: Compass) -> (isize, isize) {
    let has = |word| isize::from(dir.to_string().contains(word));
    (has("down") - has("up"), has("right") - has("left"))
}

fn apart(from: Pos, to: Pos) -> (isize, isize) {
    (
        to.row as isize - from.row as isize,
        to.col as isize - from.col as isize,
    )
}

#[test]
fn directions_turn_by_eighths() {
    for dir in Compass::ALL {
        let (down, right) = dir.offset();
        assert_eq!((down, right), offset_by_name(dir));
        assert_eq!(
            dir.turned(1).offset(),
            ((down + right).signum(), (right - down).signum())
        );
        assert_eq!(dir.turned(-11), dir.turned(5));
        assert_eq!(Compass::DIAGONALS.contains(&dir), down * right != 0);
    }
    assert_eq!(
        Dir::ALL.map(|dir| Compass::from(dir).word()),
        Dir::ALL.map(Dir::word)
    );
}

#[test]
fn rays_hold_the_cells_in_line() {
    for (grid, dir) in iproduct!(grids(1).take(49), Compass::ALL) {
        let (down, right) = offset_by_name(dir);
        for pos in grid.positions() {
            let at = |steps| {
                grid.positions()
                    .find(|&it| apart(pos, it) == (down * steps, right * steps))
            };
            assert_eq!(
                grid.ray(pos, dir).collect_vec(),
                (1..6).filter_map(at).collect_vec()
            );
        }
    }
}

#[test]
fn wrapping_and_rolling_are_single_steps() {
    for (grid, dir) in iproduct!(grids(1000).take(49), Compass::ALL) {
        let (down, right) = offset_by_name(dir);
        let step =
            |at: usize, by: isize, len: usize| (at as isize + by).rem_euclid(len as isize) as usize;
        let mut ends = grid.positions().collect_vec();
        for steps in 0..14 {
            let mut rolled = grid.clone();
            rolled.roll(dir, steps);
            for (pos, end) in grid.positions().zip(&mut ends) {
                assert_eq!(
                    (grid.wrapped(pos, dir, steps), rolled[*end]),
                    (*end, grid[pos])
                );
                *end = Pos::new(
                    step(end.row, down, grid.height()),
                    step(end.col, right, grid.width()),
                );
            }
        }
    }
}

#[test]
fn bouncing_is_single_steps() {
    for (len, velocity) in iproduct!([2, 3, 4, 7, 1 << 14], -20..=20_i32) {
        for start in [0, 1, len - 2, len - 1] {
            let mut ball = Bounce::new(len as usize, start as usize, velocity);
            let (mut cell, mut way) = (start, velocity.signum());
            for _ in 0..9 {
                assert_eq!(ball.cell(), cell as usize);
                ball.advance();
                for _ in 0..velocity.abs() {
                    way = if (0..len).contains(&(cell + way)) {
                        way
                    } else {
                        -way
                    };
                    cell += way;
                }
            }
        }
    }
}

#[test]
fn a_spiral_turns_left_whenever_it_can() {
    for side in [1, 3, 5, 11] {
        let (mut pos, mut dir) = (Pos::new(side / 2, side / 2), Compass::Up);
        let mut seen = Grid::from_fn(side, side, |it| it == pos);
        for (entered, way) in spiral(side) {
            if seen.step(pos, dir.turned(-2)).is_some_and(|it| !seen[it]) {
                dir = dir.turned(-2);
            }
            pos = seen.step(pos, dir).unwrap();
            seen[pos] = true;
            assert_eq!((entered, way.into()), (pos, dir));
        }
        assert!(pos == Pos::new(0, 0) && !seen.cells().contains(&false));
    }
}

#[test]
fn a_square_turns_as_a_grid_of_its_own_does() {
    for (grid, side, turn) in iproduct!(grids(1000).take(49), 0..=6, Turn::ALL) {
        let fits = |it: &Pos| it.row + side <= grid.height() && it.col + side <= grid.width();
        for corner in grid.positions().filter(fits) {
            let outer = |pos: Pos| Pos::new(corner.row + pos.row, corner.col + pos.col);
            let square = Grid::from_fn(side, side, |pos| grid[outer(pos)]).turned(turn);
            let (mut expected, mut got) = (grid.clone(), grid.clone());
            square
                .positions()
                .for_each(|pos| expected[outer(pos)] = square[pos]);
            got.turn_square(corner, side, turn);
            assert_eq!(got, expected);
        }
    }
}

#[test]
fn falling_is_dropping_by_single_cells() {
    for mut grid in grids(5) {
        let mut expected = grid.clone();
        for (_, pos) in iproduct!(0..6, grid.positions().collect_vec()) {
            let below = expected
                .step(pos, Dir::Down)
                .filter(|&it| expected[it] == 0);
            if let Some(below) = below.filter(|_| expected[pos] != 1) {
                expected[below] = std::mem::take(&mut expected[pos]);
            }
        }
        grid.fall(0, |&value| value == 1);
        assert_eq!(grid, expected);
    }
}

#[test]
fn counting_all_at_once_is_counting_each() {
    for (grid, dirs) in iproduct!(grids(2), [&Compass::ALL[..], &Compass::ALL[..3]]) {
        let count = |pos| {
            let is_next = |&it: &Pos| {
                dirs.iter()
                    .any(|&dir| offset_by_name(dir) == apart(pos, it))
            };
            grid.positions()
                .filter(is_next)
                .filter(|&it| grid[it] == 1)
                .count() as u8
        };
        let counts = grid.count_around(dirs.iter().copied(), |&value| value == 1);
        assert_eq!(counts, Grid::from_fn(grid.height(), grid.width(), count));
    }
}

#[test]
fn searches_agree_with_all_distances() {
    for grid in grids(5) {
        let mut search = Search::new(&grid);
        for start in grid.positions() {
            let steps = grid.distances([start], |&value| value > 0);
            let reached = grid
                .positions()
                .filter_map(|pos| Some((steps[pos]?, pos)))
                .sorted();
            let region = search.region(&grid, start, |&value| value > 0);
            assert!(region.is_sorted_by_key(|&pos| steps[pos]));
            assert!(
                region
                    .iter()
                    .map(|&pos| (steps[pos].unwrap(), pos))
                    .sorted()
                    .eq(reached.clone())
            );

            let nearest = reached
                .skip(1)
                .find(|&(_, pos)| grid[pos] == 1)
                .map(|(steps, pos)| (pos, steps));
            assert_eq!(
                search.nearest(&grid, start, |&value| value > 0, |&value| value == 1),
                nearest
            );
        }
    }
}
