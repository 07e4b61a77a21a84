//! What `explain` shows.

use std::process::Command;

use adult_shark::Solver;
use gridkit::testing;

#[test]
fn samples_replay() {
    for sample in testing::samples::<Solver>() {
        let text = testing::explain_text::<Solver>(&sample.input);
        insta::assert_snapshot!(format!("{}-text", sample.name), text);
        let json = testing::explain_json::<Solver>(&sample.input);
        insta::assert_snapshot!(format!("{}-json", sample.name), json);
    }
}

/// One step of a fixture. Telling all 1000 would be slow.
fn explained(fixture: &str, step: &str) -> String {
    let root = env!("CARGO_MANIFEST_DIR");
    let path = format!("{root}/../../fixtures/adult-shark/{fixture}.in");
    let output = Command::new(env!("CARGO_BIN_EXE_adult-shark"))
        .args(["explain", &path, "--step", step, "--lang", "en"])
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn says_why_a_game_cannot_end() {
    let why = "opposite chessboard colours";
    for step in ["0", "1000"] {
        assert!(explained("side-by-side-head-on", step).contains(why));
        assert!(!explained("same-colour-but-never-meet", step).contains(why));
    }
}

#[test]
fn every_shark_of_the_fullest_grid_is_told() {
    let text = explained("the-most-sharks-that-fit", "1");
    assert_eq!(text.matches(" goes ").count(), 308);
}
