//! The checks that all solvers share, and what this one shows and refuses.

use gridkit::testing;

type Solver = heater::Solver;

gridkit::tests!(Solver, errors: [
    ("past-the-limit", "65 2 1\n"),
    ("six", "2 2 1\n1 6\n0 5\n0\n"),
    ("faces-outside", "2 2 1\n0 1\n0 5\n0\n"),
    ("no-heater", "2 2 1\n0 0\n0 5\n0\n"),
    ("nothing-watched", "2 2 1\n1 0\n0 0\n0\n"),
    ("wall-on-top", "2 2 1\n1 0\n0 5\n1\n1 2 0\n"),
    ("wall-on-the-right", "2 2 1\n1 0\n0 5\n1\n2 2 1\n"),
    ("wall-in-front", "2 2 1\n4 0\n0 5\n1\n2 1 0\n"),
    ("wall-twice", "2 2 1\n1 0\n0 5\n2\n2 1 1\n2 1 1\n"),
]);

#[test]
fn answers_more_than_the_judge_allows() {
    let broken = testing::broken_constraint::<Solver>;
    assert_eq!(
        broken("1 3 4  1 0 5  0"),
        "R is 1, but must be from 2 to 20"
    );
    assert_eq!(
        broken("3 1 4  4 0 5  0"),
        "C is 1, but must be from 2 to 20"
    );
    assert_eq!(
        broken("2 2 1001  1 0 0 5  0"),
        "K is 1001, but must be from 1 to 1000"
    );
    assert_eq!(
        broken(
            "3 3 1  1 5 0 0 0 0 0 0 0  10  2 1 0 2 2 0 2 3 0 3 1 0 3 2 0 3 3 0 2 1 1 2 2 1 3 1 1 3 2 1"
        ),
        "W is 10, but must be from 0 to 9"
    );
}

#[test]
fn air_reaches_the_last_of_64_columns_and_rows() {
    let wide = format!("3 64 9  {} 4 4 {} 5  0", "0 ".repeat(62), "0 ".repeat(127));
    let tall = format!("64 3 9  {} 1 0 0  1 0 5  0", "0 ".repeat(186));
    assert_eq!(
        testing::answer::<Solver>(&wide),
        testing::answer::<Solver>(&tall)
    );
}

#[test]
fn a_wall_that_stops_the_air_is_named() {
    let replay = replay_of("3 3 1  0 0 0  1 5 0  0 0 0  2  2 2 0  2 2 1");
    assert!(replay.contains("blows right: +5 at (2,2), +4 at (3,3).\n"));
    assert!(replay.contains("by (1,2) to (1,3), but a wall stands between (2,2) and (1,2)."));
    assert!(replay.contains("stops the air from going straight from (2,2) to (2,3)."));
    assert!(replay.contains("past a wall to (3,3), since it first steps sideways to (3,2)."));
}

#[test]
fn several_routes_to_a_cell_are_told() {
    let replay = replay_of("2 4 1  1 5 0 0  0 0 0 0  0");
    assert!(replay.contains("but warms each once: (1,4) (2,4).\n"));
}

#[test]
fn a_test_that_never_ends_is_shown_for_100_rounds() {
    let replay = replay_of("2 2 1000  1 0  0 5  0");
    assert!(replay.contains("step 100 of 100"));
    assert!(replay.contains("has not ended after 100 rounds, so the answer is 101."));
}

fn replay_of(text: &str) -> String {
    testing::explain_text::<Solver>(&text.parse().expect("a house"))
}
