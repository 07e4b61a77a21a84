//! The checks that all solvers share, and what this one shows and refuses.

use ancient_ruins::{Input, Solver};
use gridkit::cli::{Origin, Place, Problem};
use gridkit::testing;

/// The sample's. With its wall, the rounds take 4 + 3 and then 6 pieces, and the third finds no move.
const SITE: &str = "5 6 5 3 6\n7 3 4 2 6\n6 6 2 1 2\n3 5 1 5 3\n2 3 2 6 6";
const WALL: &str = "5 5 1 2 7 4 4 3 6 3 3 4 6";

/// The sample with so many `rounds`, and a wall of that `length`.
fn sample(rounds: usize, length: usize) -> String {
    let wall: Vec<_> = WALL.split(' ').cycle().take(length).collect();
    format!("{rounds} {length}\n{SITE}\n{}\n", wall.join(" "))
}

gridkit::tests!(Solver, errors: [
    ("too-many-rounds", "101 10\n"),
    ("wall-too-long", "1 3001\n"),
    ("kind-8", "1 10\n1 2 3 4 5\n1 2 8 4 5\n"),
    ("short-row", &sample(1, 10).replace("7 3 4 2 6", "7 3 4 2")),
    ("wall-piece-0", &sample(1, 10).replace("5 5 1", "5 0 1")),
    ("wall-piece-missing", &sample(1, 10).replace("1 10", "1 11")),
    ("wall-piece-too-many", &sample(1, 11).replace("1 11", "1 10")),
    ("runs-out-in-the-first-refill", &sample(4, 3)),
    ("runs-out-in-a-chain", &sample(4, 6)),
    ("runs-out-as-a-round-starts", &sample(4, 7)),
    ("runs-out-in-the-very-last-refill", &sample(2, 12)),
]);

#[test]
fn a_wall_only_has_to_last_for_the_rounds_that_are_played() {
    let answer = |text: String| testing::answer::<Solver>(&text).to_string();
    assert_eq!(answer(sample(1, 12)), "7");
    assert_eq!(answer(sample(10, 13)), "7 6");
}

#[test]
fn answers_more_than_the_judge_allows() {
    let broken = testing::broken_constraint::<Solver>;
    assert_eq!(
        broken(&sample(100, 13)),
        "K is 100, but must be from 1 to 10"
    );
    assert_eq!(broken(&sample(1, 7)), "M is 7, but must be from 10 to 300");
    assert_eq!(
        broken(&sample(1, 3000)),
        "M is 3000, but must be from 10 to 300"
    );
    assert_eq!(
        broken(&sample(1, 100).replace("5 6 5 3 6", "5 6 5 6 6")),
        "the site starts with a relic of 3 pieces at (1,4), but must have none"
    );
    let stuck = "5 3 4 6 2\n7 6 3 2 1\n2 3 5 4 2\n1 4 3 5 3\n2 7 4 1 2";
    assert_eq!(
        broken(&sample(1, 10).replace(SITE, stuck)),
        "no move of round 1 makes a relic, but one must"
    );
}

#[test]
fn each_number_comes_from_its_round() {
    let Some(Origin::Printed(round)) = Solver::ORIGIN else {
        panic!("each round prints its own score");
    };
    let rounds_to_blame = |rounds, line| {
        let input: Input = sample(rounds, 13).parse().expect("an input");
        [1, 2, 3, 4].map(|word| round(&input, Place { line, word }))
    };
    assert_eq!(rounds_to_blame(4, 1), [Some(1), Some(2), Some(3), None]);
    assert_eq!(rounds_to_blame(2, 1), [Some(1), Some(2), None, None]);
    assert_eq!(rounds_to_blame(4, 2), [None; 4]);
}

#[test]
fn the_replay_names_the_rule_that_broke_a_tie() {
    for (name, rule, words) in [
        ("angle-before-centre", "angle", "smallest angle wins"),
        ("sample-1", "column", "smallest column wins"),
        ("smallest-row", "row", "smallest row wins"),
    ] {
        let fixtures = testing::fixtures::<Solver>();
        let fixture = fixtures.iter().find(|it| it.name == name).expect(name);
        assert!(testing::explain_text::<Solver>(&fixture.input).contains(words));
        let json = testing::explain_json::<Solver>(&fixture.input).replace(' ', "");
        assert!(
            json.contains(&format!("\"tie_break\":\"{rule}\"")),
            "{name}"
        );
    }
}
