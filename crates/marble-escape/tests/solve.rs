//! The checks that all solvers share, and what this one shows and refuses.

use gridkit::testing;

type Solver = marble_escape::Solver;

gridkit::tests!(Solver, errors: [
    ("past-the-limit", "3 21\n"),
    ("zero-for-the-hole", "3 5\n#####\n#R0B#\n#####\n"),
    ("lower-case", "3 5\n#####\n#rob#\n#####\n"),
    ("full-width-letter", "3 5\n#####\n#RＯB#\n#####\n"),
    ("blanks-between", "3 5\n# # # # #\n# R O B #\n# # # # #\n"),
    ("blank-for-an-open-cell", "3 6\n######\n#R OB#\n######\n"),
    ("short-row", "3 6\n######\n#ROB#\n######\n"),
    ("sides-swapped", "5 3\n#####\n#ROB#\n#####\n"),
    ("row-missing", "4 5\n#####\n#ROB#\n#####\n"),
    ("row-too-many", "3 5\n#####\n#ROB#\n#####\n#####\n"),
    ("gap-in-the-border", "3 5\n#####\n#ROB.\n#####\n"),
    ("no-hole", "3 5\n#####\n#R.B#\n#####\n"),
    ("two-red-marbles", "3 6\n######\n#ROBR#\n######\n"),
]);

#[test]
fn answers_more_than_the_judge_allows() {
    assert_eq!(
        testing::broken_constraint::<Solver>("3 11 ########### #R......OB# ###########"),
        "M is 11, but must be from 3 to 10"
    );
}

#[test]
fn the_replay_says_why_it_wins_or_why_not() {
    for (name, steps, sentence) in [
        ("sample-1", 3, "Tilting right instead would drop both"),
        ("hole-on-the-way", 1, "One move is enough."),
        ("ten-moves-win", 10, "A win on the tenth move still counts."),
        ("eleven-moves-are-too-many", 10, "the shortest win takes 11"),
        ("twelve-moves-are-too-many", 10, "would go on: left, up."),
        ("blue-follows-red-in", 1, "Blue always drops"),
        ("hole-is-walled-off", 0, "walls shut (2,5) off from red"),
        ("hole-is-never-crossed", 0, "no tilt rolls red to (4,4)"),
        ("dropped-blue-stays-in", 0, "Only blue can drop"),
    ] {
        let mut fixtures = testing::fixtures::<Solver>().into_iter();
        let fixture = fixtures.find(|fixture| fixture.name == name).expect(name);
        let replay = testing::explain_text::<Solver>(&fixture.input);
        assert!(replay.contains(&format!("step 0 of {steps}:")), "{replay}");
        assert!(replay.contains(sentence), "{replay}");
    }
}
