//! The checks that all solvers share, and what this one shows and refuses.

use gridkit::testing;

type Solver = snake::Solver;

gridkit::tests!(Solver, errors: [
    ("past-the-limit", "201\n"),
    ("apple-off-the-board", "3\n1\n2 4\n1\n1 D\n"),
    ("apple-on-the-start", "3\n2\n2 2\n1 1\n1\n1 D\n"),
    ("two-apples-on-a-cell", "3\n3\n2 2\n1 3\n2 2\n1\n1 D\n"),
    ("second-0", "3\n0\n1\n0 D\n"),
    ("two-orders-at-once", "3\n0\n2\n2 D\n2 L\n"),
    ("orders-go-back", "3\n0\n2\n2 D\n1 L\n"),
    ("lower-case", "3\n0\n1\n1 d\n"),
    ("r-for-right", "3\n0\n1\n1 R\n"),
    ("no-blank-before-the-letter", "3\n0\n1\n1D\n"),
    ("letter-first", "3\n0\n1\nD 1\n"),
    ("no-last-letter", "3\n0\n2\n1 D\n2\n"),
]);

#[test]
fn answers_more_than_the_judge_allows() {
    let broken = testing::broken_constraint::<Solver>;
    assert_eq!(broken("1 0 1 1 D"), "N is 1, but must be from 2 to 100");
    assert_eq!(
        broken("200 0 1 199 D"),
        "N is 200, but must be from 2 to 100"
    );
    assert_eq!(broken("5 0 0"), "L is 0, but must be from 1 to 100");
    assert_eq!(
        broken("5 0 1 10001 L"),
        "the time X of order 1 is 10001, but must be from 1 to 10000"
    );
}

#[test]
fn nothing_but_l_and_d_is_taken_for_a_turn() {
    let words = [
        "l", "d", "R", "r", "U", "DD", "LD", "Left", "D,", "'D'", "0", "1", "Ｄ", "ㅇ",
    ];
    for word in words {
        let text = format!("3\n0\n2\n1 D\n2 {word}\n");
        let error = text.parse::<snake::Input>().expect_err(word);
        assert_eq!((error.line(), error.column()), (5, 3), "{word}");
        let cause = "the turn C of order 2: expected one of `D` `L`, found `";
        assert!(error.message().starts_with(cause), "{error}");
    }
}

#[test]
fn blanks_around_a_letter_change_nothing() {
    for orders in [
        "1\tD\r\n2\tL\r\n",
        "1  D \n2  L ",
        "1 D 2 L",
        "1\nD\n2\nL\n",
    ] {
        let text = format!("3\n0\n2\n{orders}");
        assert_eq!(testing::answer::<Solver>(&text), 4, "{orders:?}");
    }
}

#[test]
fn each_sort_of_crash_is_told() {
    let replay = replay_of("2  0  1  1 L");
    assert!(replay.contains("No order is left, so the snake goes straight on"));
    assert!(replay.contains("The head goes up from (1,2), and off the board."));
    assert!(replay.contains("It hits the wall beside (1,2)."));
    let replay = replay_of("3  4  1 2  1 3  2 3  2 2  3  2 D  3 D  4 D");
    assert!(replay.contains("It hits its own body at (1,2)."));
    let replay = replay_of("3  3  1 3  2 3  2 2  3  2 D  3 D  4 D");
    assert!(replay.contains("It hits its own tail at (1,2)."));
}

#[test]
fn a_return_to_an_eaten_apple_is_told() {
    let replay = replay_of("2  1  1 2  4  1 D  2 D  3 D  4 D");
    assert!(replay.contains("The apple at (1,2) was eaten in second 1, and does not come back."));
}

fn replay_of(text: &str) -> String {
    testing::explain_text::<Solver>(&text.parse().expect("a game"))
}
