//! The checks that all solvers share, and what this one shows and refuses.

use gridkit::testing;

type Solver = turret_war::Solver;

gridkit::tests!(Solver, errors: [
    ("past-the-limit", "31 4 1\n"),
    ("too-narrow", "4 2 1\n"),
    ("too-many-rounds", "4 4 5001\n"),
    ("negative", "3 3 1\n1 2 3\n4 -5 6\n7 8 9\n"),
    ("none-stands", "3 3 1\n0 0 0\n0 0 0\n0 0 0\n"),
    ("short-row", "3 4 1\n1 2 3 4\n5 6 7\n1 2 3 4\n"),
]);

#[test]
fn answers_more_than_the_judge_allows() {
    let broken = testing::broken_constraint::<Solver>;
    assert_eq!(
        broken("3 3 9  1 0 0  0 9 0  0 0 30"),
        "N is 3, but must be from 4 to 10"
    );
    assert_eq!(
        broken("4 4 0  1 2 0 0  0 0 0 0  0 0 0 0  0 0 0 0"),
        "K is 0, but must be from 1 to 1000"
    );
    assert_eq!(
        broken("4 4 5  0 7 0 0  0 0 0 0  0 0 0 0  0 0 0 0"),
        "only the turret at (1,2) stands, but at least two must"
    );
}

#[test]
fn both_solutions_agree_at_our_own_limits() {
    let powers = (0..900).map(|cell| format!(" {}", if cell % 3 == 0 { cell } else { 100_000 }));
    let text = format!("30 30 5000{}", powers.collect::<String>());
    assert_eq!(
        testing::broken_constraint::<Solver>(&text),
        "N is 30, but must be from 4 to 10"
    );
}

#[test]
fn a_game_of_turrets_above_5000_follows_the_rules() {
    // 5008 fires first. Then the later of the two of 5001 gains 8, and breaks it.
    let text = "4 4 2  5000 0 5000 0  0 0 0 0  5000 0 5000 0  0 0 0 0";
    assert_eq!(testing::answer::<Solver>(text), 5009);
}
