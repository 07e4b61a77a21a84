//! The answers, and the cases that guard them.

use gridkit::cli::{Problem, Rng};
use gridkit::testing;
use itertools::Itertools;
use shark_school::{Solver, solve};

gridkit::tests!(Solver);

#[test]
fn samples_seat_the_class() {
    for sample in testing::samples::<Solver>() {
        let outcome = solve(&sample.input);
        insta::assert_snapshot!(
            sample.name,
            format!("{}answer: {}", outcome.seating, outcome.satisfaction)
        );
    }
}

#[test]
fn likes_are_a_set_in_rooms_of_any_size() {
    assert_eq!(testing::answer::<Solver>("1  1 1 1 1 1"), 0);
    assert_eq!(
        testing::answer::<Solver>("2  1 2 2 2 2  2 1 1 1 1  3 3 3 3 3  4 4 4 4 4"),
        2
    );
    let mut rng = Rng::new(0);
    for side in (1..=5).cycle().take(500) {
        let (count, liked) = (side * side, rng.within(1..=side * side));
        let line = |student| {
            format!(
                "{student} {}",
                (0..4).map(|_| rng.within(1..=liked)).join(" ")
            )
        };
        testing::answer::<Solver>(&format!("{side}\n{}", (1..=count).map(line).join("\n")));
    }
}

#[test]
fn cliques_reach_four_liked_neighbours() {
    for seed in 0..20 {
        let input = Solver::GENERATOR
            .unwrap()
            .generate(seed, Some(8), Some("cliques"))
            .unwrap();
        assert!(solve(&input).satisfaction >= 1000, "seed {seed}");
    }
}

#[test]
fn gen_prints_the_same_bytes_everywhere() {
    insta::assert_snapshot!(testing::generated_checksums::<Solver>());
}

#[test]
fn mistakes_keep_their_answers() {
    insta::assert_snapshot!(testing::mistaken_answers::<Solver>());
}
