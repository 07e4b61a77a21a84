//! The checks that all solvers share, and what this one shows and refuses.

use gridkit::testing;

type Solver = fine_dust::Solver;

gridkit::tests!(Solver, errors: [
    ("past-the-limit", "6 101 1\n"),
    ("minus-two", "4 2 1\n0 -2\n"),
    ("no-purifier", "4 2 1\n0 0\n0 0\n0 0\n0 0\n"),
    ("second-column", "4 2 1\n0 0\n0 -1\n0 -1\n0 0\n"),
    ("top-row", "4 2 1\n-1 0\n-1 0\n0 0\n0 0\n"),
    ("bottom-row", "4 2 1\n0 0\n0 0\n-1 0\n-1 0\n"),
    ("one-cell", "4 2 1\n0 0\n-1 0\n0 0\n0 0\n"),
    ("three-cells", "4 2 1\n0 0\n-1 0\n-1 0\n-1 0\n"),
]);

#[test]
fn answers_more_than_the_judge_allows() {
    let broken = testing::broken_constraint::<Solver>;
    assert_eq!(
        broken("4 2 3  50 7  -1 9  -1 30  8 61"),
        "R is 4, but must be from 6 to 50"
    );
    assert_eq!(
        broken(&room(6, 3, 0, 9)),
        "T is 0, but must be from 1 to 1000"
    );
    assert_eq!(
        broken(&room(6, 3, 5, 10_000)),
        "the number at (1,1) is 10000, but must be from -1 to 1000"
    );
    for row in [2, 6] {
        assert_eq!(
            broken(&room(8, row, 20, 99)),
            format!("the purifier's upper row is {row}, but must be from 3 to 5")
        );
    }
}

#[test]
fn a_cell_is_told_why_it_gives_to_fewer_than_four() {
    let replay = replay_of(&room(6, 3, 1, 11));
    for sentence in [
        "(1,1) gives 2 in each of 2 directions, and keeps 7. None goes through a wall.\n",
        "(2,1) gives 2 in each of 2 directions, and keeps 7. None goes through a wall or to the purifier.\n",
        "(2,2) gives 2 in each of 4 directions, and keeps 3.\n",
        "(3,2) gives 2 in each of 3 directions, and keeps 5. None goes to the purifier.\n",
    ] {
        assert!(replay.contains(sentence), "{sentence}");
    }
}

#[test]
fn a_ring_is_told_in_the_order_of_its_wind() {
    assert!(replay_of(&room(6, 3, 1, 4)).contains(
        "The dust on the lower ring moves one cell clockwise.\n\
         The 4 at (4,2) moves to (4,3), and clean air leaves 0 behind it.\n\
         The 4 at (4,6) turns the corner, to (5,6).\n\
         The 4 at (6,6) turns the corner, to (6,5).\n\
         The 4 at (6,1) turns the corner, to (5,1).\n\
         The 4 at (5,1) enters the purifier, and is gone.\n\
         Dust left: 136 - 8 = 128.\n"
    ));
}

#[test]
fn a_second_in_which_nothing_happens_says_why() {
    let replay = replay_of(&room(6, 3, 1, 0));
    assert!(replay.contains("No cell has 5 or more"));
    assert!(replay.contains("There is no dust on the upper ring."));
    assert!(replay.contains("the total stays 0."));
}

/// A square room with one `amount` everywhere. The purifier's upper row counts from 1.
fn room(side: usize, purifier_row: usize, seconds: usize, amount: u32) -> String {
    let mut cells = vec![amount.to_string(); side * side];
    for row in [purifier_row - 1, purifier_row] {
        cells[row * side] = "-1".into();
    }
    format!("{side} {side} {seconds} {}", cells.join(" "))
}

fn replay_of(text: &str) -> String {
    testing::explain_text::<Solver>(&text.parse().expect("a room"))
}
