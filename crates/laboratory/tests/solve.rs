//! The checks that all solvers share, and what this one shows and refuses.

use gridkit::testing;

type Solver = laboratory::Solver;

gridkit::tests!(Solver, errors: [
    ("past-the-limit", "3 9\n"),
    ("cell-3", "3 3\n2 0 0\n0 3 0\n0 0 2\n"),
    ("short-row", "3 3\n2 0 0\n0 0\n0 0 2\n"),
    ("no-room", "3 3\n2 1 1\n0 1 0\n1 1 2\n"),
    ("row-too-many", "3 3\n2 0 0\n0 0 0\n0 0 2\n0 0 0\n"),
]);

#[test]
fn answers_more_than_the_judge_allows() {
    let broken = testing::broken_constraint::<Solver>;
    assert_eq!(
        broken("1 6  2 0 0 0 0 2"),
        "N is 1, but must be from 3 to 8"
    );
    assert_eq!(
        broken("3 3  0 0 0  0 0 0  0 0 0"),
        "the number of viruses is 0, but must be from 2 to 10"
    );
    assert_eq!(
        broken("4 4  2 2 2 2  2 2 2 2  2 2 2 0  0 0 0 0"),
        "the number of viruses is 11, but must be from 2 to 10"
    );
}

#[test]
fn the_ending_says_what_each_wall_does_and_how_the_choice_ranks() {
    for (name, sentence) in [
        (
            "spare-walls-take-safe-cells",
            "is spare, and takes a safe cell",
        ),
        ("spare-walls-take-safe-cells", "so nothing is infected"),
        ("spare-walls-go-on-lost-cells", "is spare. It costs nothing"),
        ("three-empty-cells", "There is no other choice of walls."),
        ("nothing-can-be-saved", "choices of walls give the same."),
    ] {
        let mut fixtures = testing::fixtures::<Solver>().into_iter();
        let fixture = fixtures.find(|fixture| fixture.name == name).expect(name);
        let replay = testing::explain_text::<Solver>(&fixture.input);
        assert!(replay.contains(sentence), "{replay}");
    }
}
