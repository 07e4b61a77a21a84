//! What `explain` shows.

use gridkit::testing;
use shark_school::Solver;

#[test]
fn samples_replay() {
    for sample in testing::samples::<Solver>() {
        let text = testing::explain_text::<Solver>(&sample.input);
        insta::assert_snapshot!(format!("{}-text", sample.name), text);
        let json = testing::explain_json::<Solver>(&sample.input);
        insta::assert_snapshot!(format!("{}-json", sample.name), json);
    }
}
