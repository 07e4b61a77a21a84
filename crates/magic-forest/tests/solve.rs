//! The checks that all solvers share, and what this one shows and refuses.

use gridkit::cli::Problem;
use gridkit::testing;
use magic_forest::Solver;

gridkit::tests!(Solver, errors: [
    ("past-the-limit", "151 5 1\n"),
    ("no-room-for-a-golem", "5 2 1\n"),
    ("too-many-golems", "5 5 5001\n"),
    ("first-column", "5 5 1\n1 0\n"),
    ("last-column", "7 5 2\n2 0\n5 0\n"),
    ("exit-4", "5 5 1\n2 4\n"),
    ("golem-missing", "5 5 2\n2 0\n"),
    ("golem-too-many", "5 5 1\n2 0\n3 1\n"),
]);

#[test]
fn answers_more_than_the_judge_allows() {
    let broken = testing::broken_constraint::<Solver>;
    assert_eq!(broken("5 5 0"), "K is 0, but must be from 1 to 1000");
    assert_eq!(
        broken("3 3 3  2 0  2 1  2 2"),
        "R is 3, but must be from 5 to 70"
    );
    assert_eq!(
        broken("5 150 2  149 0  149 1"),
        "C is 150, but must be from 5 to 70"
    );
    assert_eq!(
        broken(&format!("9 9 5000 {}", " 4 2".repeat(5000))),
        "K is 5000, but must be from 1 to 1000"
    );
}

/// Better rows are seldom passed back through several golems, and only in large forests.
#[test]
fn large_forests_agree() {
    let generator = Solver::GENERATOR.expect("a generator");
    for seed in 0..40 {
        let input = generator.generate(seed, Some(30), Some("detours"));
        testing::answer::<Solver>(&input.expect("a size and a kind").to_string());
    }
}

#[test]
fn sentences_name_only_cells_that_the_rulers_have() {
    for fixture in testing::fixtures::<Solver>() {
        let size: Vec<isize> = fixture
            .text
            .split(' ')
            .take(2)
            .flat_map(str::parse)
            .collect();
        let text = testing::explain_text::<Solver>(&fixture.input);
        let bracketed = text.split('(').filter_map(|rest| rest.split_once(')'));
        let places: Vec<[isize; 2]> = bracketed
            .filter_map(|(inside, _)| inside.split_once(','))
            .map(|(row, col)| [row, col].map(|it| it.parse().expect("a number")))
            .collect();
        assert!(!places.is_empty(), "{}", fixture.name);
        for [row, col] in places {
            assert!(
                (1..=size[0]).contains(&row) && (1..=size[1]).contains(&col),
                "({row},{col}) in {}",
                fixture.name
            );
        }
    }
}
