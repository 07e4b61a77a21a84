//! Reading inputs, and holding them to the judge's constraints.

use adult_shark::Solver;
use gridkit::cli::Problem;
use gridkit::testing;

fn check(text: &str) -> Result<(), String> {
    Solver::CHECK.unwrap()(&text.parse().unwrap())
}

fn game(start: &str, sharks: usize) -> String {
    format!("{start}\n{}", "1 2 3 4\n".repeat(4 * sharks))
}

#[test]
fn errors_speak_of_sharks() {
    let two = game("2 2 1\n1 0\n0 2\n1 1", 2);
    insta::assert_snapshot!(testing::errors::<Solver>(&[
        ("empty", "\n"),
        ("one-shark", "2 1 1\n"),
        ("more-sharks-than-cells", "2 5 1\n"),
        ("side-past-the-limit", "4097 2 1\n"),
        ("sharks-past-the-limit", "4096 100001 1\n"),
        ("life-past-the-limit", "2 2 1000000001\n"),
        ("header-only", "4096 100000 1000000000\n"),
        ("short-header", "2 2\n1 0\n0 2\n"),
        ("unknown-shark", "2 2 1\n1 0\n0 3\n"),
        ("repeated-shark", "2 2 1\n1 0\n0 1\n"),
        ("missing-shark", "2 2 1\n1 0\n0 0\n1 1\n"),
        ("short-row", &game("3 2 1\n1 0 0\n0 0\n0 0 2\n1 1", 2)),
        (
            "ragged-rows-that-cancel",
            &game("3 2 1\n1 0\n0 0 0 0\n0 0 2\n1 1", 2)
        ),
        ("bad-direction", "2 2 1\n1 0\n0 2\n1 5\n"),
        (
            "repeated-direction",
            &two.replacen("4\n1 2 3 4\n1 2 3", "4\n1 2 3 4\n2 1 2", 1)
        ),
        ("short-priorities", &two.replacen("1 2 3 4", "1 2 3", 1)),
        ("cut-off", &two[..two.len() - 8]),
        ("left-over", &(two.clone() + "1 2 3 4\n")),
        ("boxed-in", &game("2 3 1\n2 1\n3 0\n1 1 1", 3)),
    ]));
}

#[test]
fn check_names_the_broken_constraint() {
    let wide = game(&format!("21 2 1 1 2 {} 1 1", "0 ".repeat(21 * 21 - 2)), 2);
    assert_eq!(
        check(&wide).unwrap_err(),
        "N is 21, but must be from 2 to 20"
    );
    for life in [0, 1001] {
        let broken = check(&game(&format!("2 2 {life}\n1 0\n0 2\n1 1"), 2));
        assert_eq!(
            broken,
            Err(format!("k is {life}, but must be from 1 to 1000"))
        );
    }
}
