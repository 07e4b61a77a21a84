//! The judge against programs with known mistakes: two of each problem's, or all with
//! `GRIDKIT_ALL_MISTAKES` set. `--nocapture` shows the figures.

use std::fs;

use crate::common::{PROBLEMS, has_tool, problem, scratch, write};
use gridkit::bench::median;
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
            let report = problem.verdict_on_mistaken("", &[&mistake.name]);
            assert_eq!(report["verdict"], "wrong-answer", "{}", mistake.name);
            assert_eq!(
                report["hints"],
                json!([format!("matches a solution that {}", mistake.hint)])
            );
            let read = problem.ask(&json!({"Read": [["it", report["input"]]]}));
            sides.push(read[0]["Legal"]["side"].as_f64().unwrap());
        }
        println!(
            "{}: {} mistakes, shrunk to sides {sides:?}",
            problem.name,
            sides.len()
        );
        assert!(median(sides) <= 5.0);
    }
}

#[test]
fn an_answer_of_two_lines_needs_its_line_break() {
    let (problem, folder) = (problem("wizard-firestorm"), scratch());
    let right = fs::read_to_string(problem.solution("right.py")).unwrap();
    let start = "import functools\nprint = functools.partial(print, end=' ')\n";
    let file = write(folder.path(), "one-line.py", start.to_owned() + &right);
    if has_tool("python3", "--version") {
        let report = problem.verdict("--count 0 --shrink-budget 0", [&file]);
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
