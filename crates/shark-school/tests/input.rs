//! Reading inputs, and holding them to the judge's constraints.

use gridkit::cli::Problem;
use gridkit::testing;
use shark_school::Solver;

fn check(text: &str) -> Result<(), String> {
    Solver::CHECK.unwrap()(&text.parse().unwrap())
}

#[test]
fn errors_speak_of_students() {
    insta::assert_snapshot!(testing::errors::<Solver>(&[
        ("empty", ""),
        ("no-room", "0\n"),
        ("past-the-limit", "2001\n"),
        ("header-only", "2000\n"),
        ("word", "2\n1 2 three 4 4\n"),
        ("negative", "2\n-1 2 3 4 4\n"),
        ("overflow", "2\n1 2 3 4 184467440737095516160000\n"),
        ("unknown-student", "2\n1 2 3 4 5\n"),
        (
            "repeated",
            "2\n1 2 3 4 4\n1 2 3 4 4\n3 1 2 4 4\n4 1 2 3 3\n"
        ),
        ("cut-off", "2\n1 2 3 4 4\n2 1 3"),
        (
            "short-line",
            "2\n1 2 3 4 4\n2 1 3 4\n3 1 2 4 4\n4 1 2 3 3\n"
        ),
        (
            "long-line",
            "2\n1 2 3 4 4\n2 1 3 4 4 4\n3 1 2 4 4\n4 1 2 3 3\n"
        ),
        ("left-over", "1\n1 1 1 1 1\n54\n"),
        ("binary", "\x7fELF\x02\x01\0\0"),
    ]));
}

#[test]
fn check_names_the_broken_constraint() {
    let sample = testing::samples::<Solver>().next().unwrap().text;
    assert_eq!(
        check("1 1 1 1 1 1").unwrap_err(),
        "N is 1, but must be from 3 to 20"
    );
    assert_eq!(
        check(&sample.replace("4 2 5 1 7", "4 2 5 1 4")).unwrap_err(),
        "student 4 likes themself"
    );
    assert_eq!(
        check(&sample.replace("4 2 5 1 7", "4 2 5 1 2")).unwrap_err(),
        "student 4 likes student 2 twice"
    );
}
