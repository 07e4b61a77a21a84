//! What the replay says and draws of ties, throws, shoves and stuns.

use gridkit::testing;
use rudolph::Solver;

#[track_caller]
fn assert_shows(input: &str, parts: &[&str]) {
    let replay = testing::explain_text::<Solver>(&input.parse().expect("an input"));
    for part in parts {
        assert!(replay.contains(part), "no `{part}` in:\n{replay}");
    }
}

#[test]
fn a_tie_names_the_last_rule_that_was_needed() {
    assert_shows(
        "3 1 3 1 1  2 2  1 1 1  2 3 1  3 3 3",
        &[
            "picks Santa 3 at (3,3)",
            "Santa 2 at (3,1) is as near and in the same row, but the larger column wins.",
        ],
    );
}

#[test]
fn each_shove_of_a_chain_is_told_and_drawn() {
    assert_shows(
        "5 1 4 1 1  1 1  1 2 2  2 3 3  3 4 4  4 5 5",
        &[
            "Santa 1 shoves Santa 2 down-right from (3,3) to (4,4).",
            "Santa 2 shoves Santa 3 down-right from (4,4) to (5,5).",
            "Santa 3 shoves Santa 4 down-right from (5,5), off the board.",
            "R↘",
            "1z↘",
            "2↘",
            "3↘",
            "4x:0",
        ],
    );
}

#[test]
fn a_santa_who_flies_off_is_drawn_at_the_edge() {
    assert_shows(
        "4 9 1 3 1  1 1  1 1 2",
        &[
            "is thrown 3 right from (1,2), off the board",
            "1x→",
            "With every Santa out, the game ends.",
        ],
    );
}
