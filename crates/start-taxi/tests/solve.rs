//! The checks that all solvers share, and what this one shows and refuses.

use gridkit::testing;

type Solver = start_taxi::Solver;

gridkit::tests!(Solver, errors: [
    ("past-the-limit", "33 1 1\n"),
    ("more-passengers-than-cells", "2 5 9\n"),
    ("taxi-on-a-wall", "2 1 9\n1 0\n0 0\n1 1\n1 2 2 2\n"),
    ("start-on-a-wall", "2 1 9\n0 1\n0 0\n1 1\n1 2 2 2\n"),
    ("destination-on-a-wall", "2 1 9\n0 0\n0 1\n1 1\n1 2 2 2\n"),
    ("same-start", "2 2 9\n0 0\n0 0\n1 1\n1 2 2 2\n1 2 2 1\n"),
    ("counted-from-0", "2 1 9\n0 0\n0 0\n1 1\n0 1 1 1\n"),
]);

#[test]
fn answers_more_than_the_judge_allows() {
    let broken = testing::broken_constraint::<Solver>;
    assert_eq!(
        broken("2 0 7  0 0 0 0  1 1"),
        "M is 0, but must be from 1 to 4"
    );
    assert_eq!(
        broken("2 1 1000000000  0 0 0 0  1 1  1 1 2 2"),
        "the fuel is 1000000000, but must be from 1 to 500000"
    );
    assert_eq!(
        broken("2 1 7  0 0 0 0  1 1  2 2 2 2"),
        "passenger 1 starts and ends at (2,2), but the two must differ"
    );
}

#[test]
fn the_widest_city_uses_every_bit_of_a_row() {
    let text = format!("32 2 200 {} 1 1  32 32 1 32  32 1 1 1", "0 ".repeat(1024));
    assert_eq!(testing::answer::<Solver>(&text), 200 - 31 + 31 - 62 + 31);
}

#[test]
fn a_tie_names_the_rule_by_which_each_passenger_loses() {
    let replay = replay_of("3 3 9  0 0 0 0 0 0 0 0 0  2 2  3 1 2 2  1 3 2 2  1 1 2 2");
    assert!(replay.contains(
        "The nearest passengers are tied at distance 2: (1,1) (1,3) (3,1).\n\
         The top row wins, which rules out (3,1).\n\
         Within a row the left column wins, which rules out (1,3).\n\
         The taxi chooses passenger 3 at (1,1).\n"
    ));
}

#[test]
fn each_trap_and_each_failure_is_told() {
    let told = [
        (
            "whole-ring-is-compared",
            "(1,4), though a search up, left, right, down meets (2,1) first",
        ),
        (
            "passenger-on-the-taxis-cell",
            "waits on the taxi's own cell (1,1), at distance 0",
        ),
        (
            "runs-out-on-the-way-to-fetch",
            "to (2,2) is 2, but the fuel is only 1",
        ),
        (
            "runs-out-on-the-ride",
            "It would refuel only after arriving",
        ),
        (
            "passenger-out-of-reach",
            "every way to those who still wait: (3,3).",
        ),
        (
            "destination-out-of-reach",
            "every way to the destination (3,3).",
        ),
    ];
    let fixtures = testing::fixture_texts("start-taxi");
    for (name, sentence) in told {
        let (_, text) = fixtures.iter().find(|(own, _)| own == name).expect(name);
        assert!(replay_of(text).contains(sentence), "{name}");
    }
}

fn replay_of(text: &str) -> String {
    testing::explain_text::<Solver>(&text.parse().expect("a city"))
}
