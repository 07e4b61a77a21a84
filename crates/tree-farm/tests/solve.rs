//! The checks that all solvers share, and what this one shows and refuses.

use gridkit::cli::Problem;
use gridkit::testing;

type Solver = tree_farm::Solver;

gridkit::tests!(Solver, errors: [
    ("past-the-limit", "21 1 1\n"),
    ("too-many-years", "1 1 2001\n"),
    ("too-much-food", "1 1 1\n101\n1 1 1\n"),
    ("tree-outside", "2 1 1\n1 1\n1 1\n1 3 1\n"),
    ("age-0", "1 1 1\n1\n1 1 0\n"),
    ("missing-tree", "2 2 1\n1 1\n1 1\n1 1 1\n"),
]);

#[test]
fn answers_more_than_the_judge_allows() {
    let broken = testing::broken_constraint::<Solver>;
    assert_eq!(broken("1 0 1  1"), "M is 0, but must be from 1 to 1");
    assert_eq!(
        broken("1 1 0  1  1 1 1"),
        "K is 0, but must be from 1 to 1000"
    );
    assert_eq!(
        broken(&format!("20 1 50 {} 1 1 4", "9 ".repeat(400))),
        "N is 20, but must be from 1 to 10"
    );
}

#[test]
fn trees_planted_on_one_cell_feed_youngest_first() {
    let text = "2 4 1  1 1  1 1  1 1 4  1 1 2  1 1 5  1 1 2";
    assert_eq!(testing::answer::<Solver>(text), 2);
    assert_eq!(
        testing::broken_constraint::<Solver>(text),
        "two trees are planted at (1,1), but each must have its own cell"
    );
}

#[test]
fn mistakes_that_make_food_from_nothing_are_cut_short() {
    let input = "3 1 1000  9 9 9  9 9 9  9 9 9  2 2 4"
        .parse()
        .expect("a farm");
    let mistakes = Solver::MISTAKES.expect("mistakes");
    let answers =
        (0..mistakes.known.len()).map(|index| (mistakes.outcome)(&input, &[index]).living());
    let most = answers.max().expect("a mistake");
    assert!((200_000..2_000_000).contains(&most), "{most}");
}

#[test]
fn a_group_that_feeds_only_in_part_is_told() {
    let replay = replay_of("2 3 3  1 1  1 1  1 2 4  2 1 4  2 2 4");
    assert!(replay.contains(
        "At (1,2) these feed and grow a year older: 2 of age 1. Food: 2 - 2 = 0.\n\
         At (1,2) the food left, 0, is less than their age, so these die: 1 of age 5.\n"
    ));
    assert!(replay.contains("these feed and grow a year older: 2 of age 2. Food: 4 - 4 = 0."));
    assert!(replay.contains("the food left, 0, is less than their age, so these die: 1 of age 2."));
}

#[test]
fn a_lone_cell_and_the_last_death_are_told() {
    let replay = replay_of("1 1 3  1  1 1 4");
    assert!(replay.contains("would breed, but the cell has no neighbour: 1 of age 5."));
    assert_eq!(replay.matches("The last tree has died").count(), 1);
}

fn replay_of(text: &str) -> String {
    testing::explain_text::<Solver>(&text.parse().expect("a farm"))
}
