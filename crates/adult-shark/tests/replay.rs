//! What `explain` shows.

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

#[test]
fn says_why_a_game_cannot_end() {
    let why = |name| {
        let fixture = testing::fixtures::<Solver>()
            .into_iter()
            .find(|it| it.name == name)
            .unwrap();
        testing::explain_text::<Solver>(&fixture.input)
            .matches("opposite chessboard colours")
            .count()
    };
    assert_eq!(
        (
            why("side-by-side-head-on"),
            why("same-colour-but-never-meet")
        ),
        (2, 0)
    );
}
