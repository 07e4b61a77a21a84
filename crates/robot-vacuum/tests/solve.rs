//! The checks that all solvers share, and what this one shows and refuses.

use gridkit::testing;

type Solver = robot_vacuum::Solver;

gridkit::tests!(Solver, errors: [
    ("past-the-limit", "201 3\n"),
    ("robot-on-the-edge", "3 4\n1 3 0\n1 1 1 1\n1 0 0 1\n1 1 1 1\n"),
    ("direction-four", "3 4\n1 1 4\n1 1 1 1\n1 0 0 1\n1 1 1 1\n"),
    ("robot-in-a-wall", "3 4\n1 2 0\n1 1 1 1\n1 0 1 1\n1 1 1 1\n"),
    ("gap-in-the-edge", "3 4\n1 1 0\n1 1 1 1\n1 0 0 0\n1 1 1 1\n"),
    ("already-clean", "3 4\n1 1 0\n1 1 1 1\n1 0 2 1\n1 1 1 1\n"),
    ("short-row", "3 4\n1 1 0\n1 1 1 1\n1 0 1\n1 1 1 1\n"),
]);

#[test]
fn answers_more_than_the_judge_allows() {
    let (walls, floor) = ("1 ".repeat(200), "0 ".repeat(198));
    let text = format!("3 200  1 1 0  {walls}  1 {floor} 1  {walls}");
    assert_eq!(testing::answer::<Solver>(&text), 198);
    assert_eq!(
        testing::broken_constraint::<Solver>(&text),
        "M is 200, but must be from 3 to 50"
    );
}

#[test]
fn the_solver_follows_the_rules_in_every_room_with_two_rows_of_three_cells() {
    let mut answers = Vec::new();
    for walls in 0..1 << 6 {
        let [a, b, c, d, e, f] = [0, 1, 2, 3, 4, 5].map(|cell| walls >> cell & 1);
        let room = format!("1 1 1 1 1  1 {a} {b} {c} 1  1 {d} {e} {f} 1  1 1 1 1 1");
        for start in (0..6).filter(|cell| walls >> cell & 1 == 0) {
            for facing in 0..4 {
                let text = format!("4 5  {} {} {facing}  {room}", start / 3 + 1, start % 3 + 1);
                answers.push(testing::answer::<Solver>(&text));
            }
        }
    }
    assert!((1..=6).all(|cleaned| answers.contains(&cleaned)));
}

#[test]
fn a_step_cleans_one_cell_and_the_last_only_stops() {
    let replay = replay_of("3 5  1 2 0  1 1 1 1 1  1 0 0 0 1  1 1 1 1 1");
    assert!(replay.contains("== step 3 of 4: cleaning cell 3 =="));
    assert!(replay.contains("== step 4 of 4: the robot stops =="));
}

#[test]
fn only_dirt_in_reach_is_told_at_the_end() {
    let replay = replay_of("3 5  1 1 0  1 1 1 1 1  1 0 1 0 1  1 1 1 1 1");
    assert!(replay.contains("It has cleaned all the floor that it could reach."));
    let replay = replay_of("4 6  1 2 0  1 1 1 1 1 1  1 0 0 0 0 1  1 0 1 1 1 1  1 1 1 1 1 1");
    assert!(replay.contains("It does not go back for (2,4) and 1 more, which stay dirty."));
}

fn replay_of(text: &str) -> String {
    testing::explain_text::<Solver>(&text.parse().expect("a room"))
}
