//! Grids, their borders and their distances.

use std::collections::HashSet;

use gridkit::{Dir, Grid, GridError, Padded, Pos, Turn};
use itertools::Itertools;

fn wide() -> Grid<i32> {
    Grid::from_rows([[1, 2, 3], [4, 5, 6]]).unwrap()
}

#[test]
fn turns_and_flips_a_rectangle() {
    assert_eq!(
        Turn::ALL.map(|turn| wide().turned(turn).to_string()),
        [
            "1 2 3\n4 5 6\n",
            "4 1\n5 2\n6 3\n",
            "6 5 4\n3 2 1\n",
            "3 6\n2 5\n1 4\n"
        ]
    );
    assert_eq!(wide().flipped_left_right().to_string(), "3 2 1\n6 5 4\n");
    assert_eq!(wide().flipped_top_bottom().to_string(), "4 5 6\n1 2 3\n");
}

#[test]
fn equal_grids_hash_alike_after_a_turn() {
    let mut turned = Grid::from_rows([[3, 6], [2, 5], [1, 4]]).unwrap();
    turned.turn(Turn::Quarter);
    assert!(HashSet::from([wide()]).contains(&turned));
}

#[test]
fn empty_grids_keep_their_sides() {
    let grid = Grid::new(3, 0, 'x');
    assert_eq!(
        (
            grid.rows().count(),
            grid.columns().count(),
            grid.positions().count()
        ),
        (3, 0, 0)
    );
    assert_eq!(grid.turned(Turn::Quarter), Grid::new(0, 3, 'x'));
    assert!(grid.regions(|_| true).is_empty());
    assert_eq!(grid.region_labels(|_| true), Grid::new(3, 0, 0));
}

#[test]
fn constructors_refuse_what_is_no_rectangle() {
    let ragged = Grid::from_rows([vec![1, 2], vec![3, 4], vec![5]]).unwrap_err();
    assert_eq!(ragged.to_string(), "row 3 is not as long as row 1");
    assert_eq!(Grid::from_vec(2, 3, (1..=6).collect()), Ok(wide()));
    assert_eq!(
        Grid::from_vec(2, 2, vec![0; 5]),
        Err(GridError::WrongCount(5))
    );
    assert!(Grid::<u8>::from_vec(usize::MAX, 2, vec![]).is_err());
}

#[test]
fn reads_rows_columns_and_neighbours() {
    let grid = wide();
    assert_eq!(
        grid.columns()
            .map(|column| column.sum::<i32>())
            .collect_vec(),
        [5, 7, 9]
    );
    assert_eq!(
        grid.neighbours(Pos::new(1, 1))
            .map(|pos| grid[pos])
            .collect_vec(),
        [2, 4, 6]
    );
    assert_eq!(
        grid.neighbours(Pos::new(0, 2))
            .map(|pos| grid[pos])
            .collect_vec(),
        [6, 2]
    );
    assert_eq!(
        (grid.get(Pos::new(0, 3)), grid.get(Pos::new(1, 2))),
        (None, Some(&6))
    );
    assert_eq!(
        format!("{:2}", grid.map(|cell| cell * 3)),
        " 3  6  9\n12 15 18\n"
    );
}

#[test]
#[should_panic(expected = "outside a 2 x 3 grid")]
fn an_index_past_the_row_does_not_read_the_next() {
    let _ = wide()[Pos::new(0, 3)];
}

#[test]
fn a_padded_grid_has_the_neighbours_of_a_plain_one() {
    let (plain, padded) = (wide(), Padded::new(2, 3, true, false));
    for (pos, dir) in plain.positions().cartesian_product(Dir::ALL) {
        let next = padded.step(padded.slot(pos), dir);
        assert_eq!(padded.around(padded.slot(pos))[dir as usize], next);
        assert_eq!(padded[next].then(|| padded.pos(next)), plain.step(pos, dir));
    }
}

#[test]
fn distances_run_from_the_nearest_start_and_round_walls() {
    let maze = Grid::from_rows([".#..#.", "....#."].map(str::chars)).unwrap();
    let steps = maze.distances([Pos::new(0, 0), Pos::new(0, 3)], |&cell| cell == '.');
    let shown = steps.map(|steps| steps.map_or("-".to_owned(), |steps| steps.to_string()));
    assert_eq!(shown.to_string(), "0 - 1 0 - -\n1 2 2 1 - -\n");
}
