//! What the replay says of ties, of the edges and of the end.

use gridkit::testing;
use turret_war::Solver;

#[track_caller]
fn assert_says(text: &str, sentences: &[&str]) {
    let replay = testing::explain_text::<Solver>(&text.parse().expect("an input"));
    for sentence in sentences {
        assert!(replay.contains(sentence), "no `{sentence}` in:\n{replay}");
    }
}

#[test]
fn a_tie_names_the_rule_that_broke_it() {
    assert_says(
        "4 4 1  0 0 9 0  0 0 0 2  9 0 0 0  0 2 0 0",
        &[
            "The attacker is (2,4)",
            "The attacker (2,4) ties with (4,2) on power. Neither has fired and row + column is equal, so the larger column is chosen: 4 against 2.",
            "The target is (3,1)",
            "so the smaller column is chosen: 1 against 3.",
        ],
    );
    assert_says(
        "4 4 2  1 0 8 0  0 0 0 0  30 0 8 0  0 0 0 0",
        &[
            "(1,1) ties with 2 others on power, and (3,3) is next in line. The one that fired more recently is chosen: round 1 against never.",
        ],
    );
}

#[test]
fn a_laser_names_its_choices_and_the_edges_that_it_crosses() {
    assert_says(
        "4 4 1  1 0 0 20  0 0 0 0  0 0 0 0  20 0 0 30",
        &[
            "A laser takes a shortest route: (1,1) → (1,4) → (4,4).",
            "From (1,1), going up is as short, but left comes before it.",
            "It goes left over the edge at (1,1), and comes back in at (1,4).",
            "It goes up over the edge at (1,4), and comes back in at (4,4).",
        ],
    );
}

#[test]
fn a_blast_crosses_a_corner_and_spares_the_attacker() {
    assert_says(
        "4 4 1  30 0 0 0  0 1 0 0  0 0 0 0  0 0 0 20",
        &[
            "The blast reaches over the edge, to (4,4).",
            "The attacker (2,2) stands in the blast, but is not hurt.",
            "(4,4) loses half, rounded down: 20 - 4 = 16.",
        ],
    );
}

#[test]
fn the_last_turret_ends_the_game() {
    assert_says(
        "4 4 9  1 2 0 0  0 0 0 0  0 0 0 0  0 0 0 0",
        &["Only one turret stands, so the game ends before round 2. Its power is 9."],
    );
}
