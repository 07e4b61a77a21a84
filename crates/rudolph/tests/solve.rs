//! The checks that all solvers share, and what this one answers and refuses.

use gridkit::cli::{Origin, Problem, Rng};
use gridkit::testing;
use rudolph::{Input, Solver};

gridkit::tests!(Solver, errors: [
    ("past-the-limit", "101 1 1 1 1\n"),
    ("no-room", "3 1 9 1 1\n"),
    ("no-force", "3 1 1 0 1\n"),
    ("rudolph-off-the-board", "3 1 1 1 1\n4 1\n1 1 1\n"),
    ("santa-off-the-board", "3 1 1 1 1\n1 1\n1 2 0\n"),
    ("number-too-large", "3 1 2 1 1\n1 1\n1 2 2\n3 3 3\n"),
    ("number-twice", "3 1 2 1 1\n1 1\n2 2 2\n2 3 3\n"),
    ("on-rudolph", "3 1 1 1 1\n2 3\n1 2 3\n"),
    ("one-cell", "3 1 2 1 1\n1 1\n2 2 3\n1 2 3\n"),
]);

#[test]
fn answers_more_than_the_judge_allows() {
    let broken = testing::broken_constraint::<Solver>;
    assert_eq!(
        broken("2 9 3 1 1  1 1  1 1 2  2 2 1  3 2 2"),
        "N is 2, but must be from 3 to 50"
    );
    assert_eq!(
        broken("3 0 1 1 1  1 1  1 3 3"),
        "M is 0, but must be from 1 to 1000"
    );
    assert_eq!(
        broken("3 5 1 1 1000  1 1  1 1 3"),
        "D is 1000, but must be from 1 to 3"
    );
    let santas: String = (1..=100)
        .map(|number| format!(" {number} {number} 40"))
        .collect();
    assert_eq!(
        broken(&format!("100 5000 100 3 6  50 50 {santas}")),
        "N is 100, but must be from 3 to 50"
    );
}

#[test]
fn the_order_of_the_lines_is_written_back_but_changes_no_answer() {
    let mut rng = Rng::new(0);
    for _ in 0..10 {
        let lines = rng
            .shuffled(["1 3 3\n", "2 1 2\n", "3 2 4\n", "4 2 3\n"])
            .concat();
        let text = format!("5 3 4 1 2\n1 3\n{lines}");
        assert_eq!(text.parse::<Input>().expect("an input").to_string(), text);
        assert_eq!(testing::answer::<Solver>(&text).0, [2, 3, 5, 6]);
    }
}

#[test]
fn a_game_cut_short_has_the_points_of_that_round() {
    let Some(Origin::AtTheEnd(cut)) = Solver::ORIGIN else {
        panic!("the points are printed at the end");
    };
    let sample = testing::samples::<Solver>().next().expect("a sample").input;
    let points =
        [1, 2, 3].map(|rounds| testing::answer::<Solver>(&cut(&sample, rounds).to_string()).0);
    assert_eq!(points, [[1, 1, 3, 2], [2, 2, 4, 4], [2, 3, 5, 6]]);
}

#[test]
fn every_variation_reads_back() {
    let generator = Solver::GENERATOR.expect("a generator");
    let shrinker = Solver::SHRINKER.expect("a shrinker");
    for seed in 0..40 {
        let input = generator.generate(seed, None, None).expect("an input");
        for other in (shrinker.variations)(&input, &mut Rng::new(seed)) {
            assert_eq!(other.to_string().parse(), Ok(other));
        }
    }
}
