//! The judge against programs with known mistakes: two of each problem's, or all with
//! `GRIDKIT_ALL_MISTAKES` set. `--nocapture` shows the figures.

mod common;

use std::fs;

use common::{PROBLEMS, Problem, has_tool, scratch, write};
use gridkit::protocol::{Reading, median};
use serde_json::json;

#[test]
fn known_mistakes_are_caught_shrunk_and_named() {
    for problem in PROBLEMS
        .iter()
        .filter(|problem| !problem.parts().mistakes.is_empty())
    {
        let mut sides = Vec::new();
        let mistakes = problem.parts().mistakes;
        let gap =
            std::env::var_os("GRIDKIT_ALL_MISTAKES").map_or(mistakes.len().div_ceil(2), |_| 1);
        for mistake in mistakes.into_iter().step_by(gap) {
            let report = problem.verdict(
                "",
                &[
                    &"--",
                    &problem.binary,
                    &"internal",
                    &"mistaken",
                    &mistake.name,
                ],
            );
            assert_eq!(report["verdict"], "wrong-answer", "{}", mistake.name);
            assert_eq!(
                report["hints"],
                json!([format!("matches a solution that {}", mistake.hint)])
            );
            let read = problem.run(
                &["internal", "case", "it"],
                report["input"].as_str().unwrap(),
            );
            let Reading::Legal(case) = serde_json::from_str(&read.stdout).unwrap() else {
                panic!("{read:?}")
            };
            sides.extend(case.side.map(|side| side as f64));
        }
        println!(
            "{}: {} mistakes, shrunk to sides {sides:?}",
            problem.name,
            sides.len()
        );
        assert!(sides.is_empty() || median(sides) <= 5.0);
    }
}

#[test]
fn an_answer_of_two_lines_needs_its_line_break() {
    let has_two_lines = |it: &&Problem| {
        fs::read_to_string(it.fixtures.join("sample-1.out"))
            .unwrap()
            .lines()
            .count()
            == 2
    };
    let (problem, folder) = (PROBLEMS.iter().find(has_two_lines).unwrap(), scratch());
    let right = fs::read_to_string(problem.solution("right.py")).unwrap();
    let start = "import functools\nprint = functools.partial(print, end=' ')\n";
    let file = write(folder.path(), "one-line.py", start.to_owned() + &right);
    if has_tool("python3", "--version") {
        let report = problem.verdict("--count 0 --shrink-budget 0", &[&file]);
        assert_eq!(report["verdict"], "wrong-answer");
        assert!(
            report["hints"][0]
                .as_str()
                .unwrap()
                .contains("not their lines"),
            "{report}"
        );
    }
}
