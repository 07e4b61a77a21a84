//! The checks that all solvers share, and what this one shows and refuses.

use gridkit::testing;
use rolling_die::Solver;

gridkit::tests!(Solver, errors: [
    ("past-the-limit", "301 1 0 0 1\n"),
    ("too-many-orders", "1 1 0 0 10001\n"),
    ("row-off-the-map", "2 3 2 0 1\n0 0 0\n0 0 0\n1\n"),
    ("column-off-the-map", "3 2 0 2 1\n0 0\n0 0\n0 0\n1\n"),
    ("two-digits", "1 2 0 0 1\n0 10\n1\n"),
    ("short-row", "2 3 0 0 2\n0 1 2\n3 4\n1 1\n"),
    ("order-5", "1 2 0 0 3\n0 1\n1 5 2\n"),
    ("order-missing", "1 2 0 0 3\n0 1\n1 2\n"),
    ("order-too-many", "1 2 0 0 1\n0 1\n1 2\n"),
]);

#[test]
fn answers_more_than_the_judge_allows() {
    let broken = testing::broken_constraint::<Solver>;
    assert_eq!(broken("1 1 0 0 0  0"), "K is 0, but must be from 1 to 1000");
    assert_eq!(
        broken(&format!("1 2 0 0 1001  0 1 {}", " 1".repeat(1001))),
        "K is 1001, but must be from 1 to 1000"
    );
    assert_eq!(
        broken(&format!("1 21 0 20 1 {}  2", " 0".repeat(21))),
        "M is 21, but must be from 1 to 20"
    );
    assert_eq!(
        broken("1 2 0 1 1  0 5  2"),
        "the die starts on (1,2), which holds 5, but must hold 0"
    );
}

#[test]
fn a_skipped_order_has_a_step_but_no_line() {
    let input = "1 2 0 0 3  0 5  3 1 1".parse().expect("an input");
    let text = testing::explain_text::<Solver>(&input);
    let titles: Vec<_> = text
        .lines()
        .filter(|line| line.starts_with("== step"))
        .collect();
    assert_eq!(
        titles[1..],
        [
            "== step 1 of 3: order 1, north, skipped ==",
            "== step 2 of 3: order 2, east, output line 1 ==",
            "== step 3 of 3: order 3, east, skipped ==",
        ]
    );
}
