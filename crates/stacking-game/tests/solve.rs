//! The checks that all solvers share, and what this one shows and refuses.

use gridkit::testing;

type Solver = stacking_game::Solver;

gridkit::tests!(Solver, errors: [
    ("past-the-limit", "101 4\n"),
    ("too-many-pieces", "12 101\n"),
    ("no-such-colour", "2 1\n0 3\n0 0\n1 1 1\n"),
    ("off-the-board", "2 1\n0 0\n0 0\n1 3 1\n"),
    ("direction-zero", "2 1\n0 0\n0 0\n1 1 0\n"),
    ("shared-cell", "2 2\n0 0\n0 0\n1 2 1\n1 2 3\n"),
]);

#[test]
fn answers_more_than_the_judge_allows() {
    let broken = testing::broken_constraint::<Solver>;
    assert_eq!(broken("1 1  0  1 1 1"), "N is 1, but must be from 4 to 12");
    let full: String = (0..100)
        .map(|cell| format!("{} {} {} ", cell / 10 + 1, cell % 10 + 1, cell % 4 + 1))
        .collect();
    assert_eq!(
        broken(&format!("10 100 {} {full}", "0 1 1 2 ".repeat(25))),
        "K is 100, but must be from 4 to 10"
    );
}

#[test]
fn a_piece_that_is_blocked_both_ways_is_told() {
    let replay =
        replay_of("4 5  0 2 0 0  0 0 0 0  0 0 0 0  0 0 0 0  1 1 1  4 1 1  4 2 1  4 3 1  4 4 1");
    assert!(replay.contains(
        "Piece 1 at (1,1) faces right, but the blue cell (1,2) blocks it, so it now faces left.\n\
         That way the edge blocks it too. It stays, and keeps the new direction.\n"
    ));
}

#[test]
fn red_turns_over_only_the_group() {
    let replay = replay_of("4 4  0 0 1 0  0 0 0 0  0 0 0 0  0 0 0 0  1 1 1  1 2 1  1 3 1  1 4 1");
    assert!(replay.contains(
        "From the bottom, 2, 1 becomes 1, 2.\n\
         What was there stays underneath, as it was. From the bottom, the stack is 3, 1, 2.\n"
    ));
}

fn replay_of(text: &str) -> String {
    testing::explain_text::<Solver>(&text.parse().expect("a game"))
}
