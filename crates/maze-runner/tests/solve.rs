//! The checks that all solvers share, and what this one shows and refuses.

use gridkit::cli::{Origin, Problem, Rng};
use gridkit::testing;
use maze_runner::{Input, Solver};

gridkit::tests!(Solver, errors: [
    ("past-the-limit", "21 1 1\n"),
    ("no-runner", "4 0 1\n"),
    ("too-strong", "2 1 1\n0 10\n0 0\n1 1\n2 2\n"),
    ("counted-from-0", "2 1 1\n0 0\n0 0\n0 1\n2 2\n"),
    ("runner-on-a-wall", "2 2 1\n0 3\n0 0\n1 1\n1 2\n2 2\n"),
    ("exit-on-a-wall", "2 1 1\n0 3\n0 0\n1 1\n1 2\n"),
    ("runner-on-the-exit", "2 2 1\n0 0\n0 0\n1 1\n2 2\n2 2\n"),
    ("no-exit", "2 1 1\n0 0\n0 0\n1 1\n"),
]);

#[test]
fn answers_more_than_the_judge_allows() {
    let broken = testing::broken_constraint::<Solver>;
    let empty = "0 ".repeat(16);
    assert_eq!(
        broken("2 1 1  0 1 1 0  1 1  2 2"),
        "N is 2, but must be from 4 to 10"
    );
    assert_eq!(
        broken(&format!("4 1 0 {empty} 1 1 4 4")),
        "K is 0, but must be from 1 to 100"
    );
    assert_eq!(
        broken(&format!("4 11 1 {empty} {} 4 4", "1 1 ".repeat(11))),
        "M is 11, but must be from 1 to 10"
    );
}

#[test]
fn both_solutions_agree_on_the_largest_side() {
    let generator = Solver::GENERATOR.expect("a generator");
    for kind in generator.kinds {
        let input = generator
            .generate(0, Some(20), Some(kind.name))
            .expect("an input");
        testing::answer::<Solver>(&input.to_string());
    }
}

#[test]
fn a_game_cut_short_gives_the_answer_of_that_round() {
    let Some(Origin::AtTheEnd(cut)) = Solver::ORIGIN else {
        panic!("the answer is printed at the end");
    };
    let sample = testing::samples::<Solver>().next().expect("a sample").input;
    let answers = [1, 2, 3]
        .map(|rounds| testing::answer::<Solver>(&cut(&sample, rounds).to_string()).to_string());
    assert_eq!(answers, ["3\n1 3", "3\n3 3", "5\n3 2"]);
}

/// Reading refuses a runner on the exit or on a wall.
#[test]
fn every_variation_reads_back() {
    let generator = Solver::GENERATOR.expect("a generator");
    let shrinker = Solver::SHRINKER.expect("a shrinker");
    for seed in 0..40 {
        let input = generator.generate(seed, None, None).expect("an input");
        for variation in (shrinker.variations)(&input, &mut Rng::new(seed)) {
            assert_eq!(variation.to_string().parse::<Input>().ok(), Some(variation));
        }
    }
}
