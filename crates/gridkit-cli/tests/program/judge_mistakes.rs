//! The judge against programs with known mistakes: two of each problem's, or all with
//! `GRIDKIT_ALL_MISTAKES` set. `--nocapture` shows the figures.

use std::fs;
use std::path::Path;

use crate::common::{PROBLEMS, has_tool, problem, program, scratch, write};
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
        // No legal forest is smaller than 5 and no room than 6, and the marbles' board has a border.
        let is_roomy = ["magic-forest", "fine-dust", "marble-escape"].contains(&&*problem.name);
        assert!(
            median(sides) <= (5 + u8::from(is_roomy)).into(),
            "{}",
            problem.name
        );
    }
}

#[test]
fn an_answer_of_two_lines_needs_its_line_break() {
    let (problem, folder) = (problem("wizard-firestorm"), scratch());
    let right = fs::read_to_string(problem.solution("right.py")).unwrap();
    let start = "import builtins\ndef print(answer): builtins.print(*answer.split())\n";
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

#[test]
fn a_value_that_is_printed_at_the_end_has_the_round_that_makes_it_wrong() {
    // In round 2 of 4, Rudolph throws Santa 2 off the board, for 3 points.
    let folder = scratch();
    let input = write(folder.path(), "a.in", "5 4 2 3 1\n1 1\n1 5 5\n2 1 4\n");
    let rudolph = problem("rudolph");
    let source = fs::read_to_string(rudolph.solution("right.py")).unwrap();
    let lowers =
        "import builtins\ndef print(p): builtins.print(p.split()[0], min(int(p.split()[1]), 3))\n";
    let file = write(folder.path(), "a.py", lowers.to_owned() + &source);
    if has_tool("python3", "--version") {
        let report = rudolph.verdict("", [Path::new("--input"), &input, &file]);
        let expected = json!({"line": 1, "word": 2, "expected": "4", "got": "3", "round": 2});
        assert_eq!(report["first_difference"], expected);
    }
}

#[test]
fn a_value_that_one_round_prints_has_that_round() {
    let source =
        "input()\nlines = '''ANSWER'''.split('\\n')\nlines[1] = '99 0 0'\nprint('\\n'.join(lines))";
    let judged = program().of(problem("medusa")).file("a.py", source);
    judged.holds(|report| report["first_difference"]["round"] == 2);
}
