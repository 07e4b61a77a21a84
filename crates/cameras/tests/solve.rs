//! The checks that all solvers share, and what this one shows and refuses.

use gridkit::testing;

type Solver = cameras::Solver;

gridkit::tests!(Solver, errors: [
    ("past-the-limit", "3 9\n"),
    ("cell-7", "2 2\n1 0\n0 7\n"),
    ("short-row", "3 3\n1 0 0\n0 0\n0 0 6\n"),
    ("twelve-cameras", "2 7\n1 1 1 1 1 1 1\n0 6 2 2 2 2 2\n"),
    ("row-too-many", "1 3\n1 0 0\n0 0 0\n"),
]);

fn replay_of(name: &str) -> String {
    let mut fixtures = testing::fixtures::<Solver>().into_iter();
    let fixture = fixtures.find(|fixture| fixture.name == name).expect(name);
    testing::explain_text::<Solver>(&fixture.input)
}

#[test]
fn answers_more_cameras_than_the_judge_allows() {
    assert_eq!(
        testing::broken_constraint::<Solver>("3 5  5 2 5 2 5  0 0 6 0 0  1 5 3 5 4"),
        "the number of cameras is 10, but must be from 0 to 8"
    );
}

#[test]
fn an_office_with_no_camera_has_only_its_start() {
    let replay = replay_of("no-camera");
    for part in ["step 0 of 0", "nothing to turn", "5 open cells stay blind."] {
        assert!(replay.contains(part), "{replay}");
    }
    assert!(!replay.contains("choice"), "{replay}");
}

#[test]
fn the_replay_names_each_choice_and_says_how_it_ranks() {
    for (name, sentence) in [
        (
            "kind-4-all-but-up",
            "the camera at (1,2) looks down, left and right ==",
        ),
        ("kind-5", "looks all four ways however it is turned."),
        ("kind-5", "There is no other choice of turns."),
        ("past-a-seen-cell", "An earlier camera sees (2,2) already."),
        ("cameras-and-walls-are-not-counted", "stays at 1."),
        ("cameras-and-walls-are-not-counted", "All 4 choices"),
        (
            "one-turn-at-a-time",
            "Of 4 choices of turns, 2 leave so few",
        ),
    ] {
        let replay = replay_of(name);
        assert!(replay.contains(sentence), "{replay}");
    }
}
