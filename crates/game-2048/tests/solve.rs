//! The checks that all solvers share, and what this one shows and refuses.

use gridkit::testing;

type Solver = game_2048::Solver;

gridkit::tests!(Solver, errors: [
    ("past-the-limit", "51\n"),
    ("tile-6", "2\n2 0\n6 4\n"),
    ("tile-1", "2\n2 1\n0 4\n"),
    ("tile-too-large", "1\n2097152\n"),
    ("short-row", "3\n2 0 0\n0 0\n0 0 2\n"),
    ("row-too-many", "2\n2 0\n0 2\n0 0\n"),
]);

fn replay(text: &str) -> String {
    testing::explain_text::<Solver>(&text.parse().expect("a board"))
}

#[test]
fn answers_more_than_the_judge_allows() {
    let broken = testing::broken_constraint::<Solver>;
    assert_eq!(
        broken("2  0 0  0 0"),
        "the board has no tile, but must have at least one"
    );
    assert_eq!(
        broken("2  2048 2048  0 0"),
        "the tile at (1,1) is 2048, but must be from 0 to 1024"
    );
    let largest = format!("50 {}", "1048576 ".repeat(50 * 50));
    assert_eq!(testing::answer::<Solver>(&largest), 1 << 25);
}

#[test]
fn a_title_names_its_move_and_says_if_it_is_spare() {
    let replay = replay("2  2 2  0 0");
    assert!(replay.contains(": move 1: left =="), "{replay}");
    assert!(replay.contains(": move 2: up (spare) =="), "{replay}");
}

#[test]
fn the_look_ahead_stops_at_the_fifth_move() {
    // A sixth move would make a 32.
    let replay = replay("3  0 0 8  16 0 2  8 0 0");
    assert_eq!(replay.matches("This move is spare").count(), 5, "{replay}");
}

#[test]
fn the_replay_says_why() {
    for (board, sentence) in [
        (
            "3  2 2 2  0 0 0  0 0 0",
            "The 2 on (1,3) is left over, as pairs are taken from the left.",
        ),
        (
            "3  2 2 4  0 0 0  0 0 0",
            "The 4s now on (1,1) and (1,2) do not merge",
        ),
        ("2  2 2  0 0", "One move makes the 4: left."),
        (
            "2  2 2  2 2",
            "All tiles add up to only 8, so no number of moves could make 16.",
        ),
        (
            "2  2 4  4 2",
            "No game makes a tile above the 4 that was there at the start.",
        ),
        ("1  0", "No tile has room to slide up."),
    ] {
        let replay = replay(board);
        assert!(replay.contains(sentence), "{replay}");
    }
}
