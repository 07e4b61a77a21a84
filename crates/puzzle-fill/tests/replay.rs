//! What `explain` shows.

use gridkit::testing;
use puzzle_fill::Solver;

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
fn a_miss_names_six_pieces_and_counts_the_rest() {
    let single_cells = |count, cell, gap| format!("[[{}]]", [cell, gap].repeat(count).join(","));
    let text = single_cells(9, "0", "1") + &single_cells(8, "1", "0");
    let replay = testing::explain_text::<Solver>(&text.parse().unwrap());
    assert!(
        replay.contains("piece E in hole 5, piece F in hole 6 and 2 more."),
        "{replay}"
    );
}
