//! The checks that all solvers share, and what this one shows and refuses.

use std::process::Command;

use itertools::Itertools;

type Solver = teen_shark::Solver;

gridkit::tests!(Solver, errors: [
    ("fish-17", "17 1 2 1 3 1 4 1\n"),
    ("direction-0", "1 0 2 1 3 1 4 1\n"),
    ("repeated", "1 1 2 1 3 1 4 1\n5 1 6 1 7 1 8 1\n9 1 10 1 11 1 12 1\n13 1 14 1 2 1 16 1\n"),
    ("three-rows", "1 1 2 1 3 1 4 1\n5 1 6 1 7 1 8 1\n9 1 10 1 11 1 12 1\n"),
]);

/// A particle that suits 왼쪽 does not suit 왼쪽 아래, and the sample has both.
#[test]
fn the_sample_reads_in_korean() {
    let root = env!("CARGO_MANIFEST_DIR");
    let sample = format!("{root}/../../fixtures/teen-shark/sample-1.in");
    let output = Command::new(env!("CARGO_BIN_EXE_teen-shark"))
        .args(["explain", &sample, "--lang", "ko"])
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    let text = String::from_utf8(output.stdout).unwrap();
    let is_korean = |line: &&str| line.contains(|letter| ('가'..='힣').contains(&letter));
    insta::assert_snapshot!(text.lines().filter(is_korean).join("\n"));
}
