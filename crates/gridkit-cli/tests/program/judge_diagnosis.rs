//! The judge says where a program goes wrong. `.ci/mutants` measures how often.

use std::fs;

use crate::common::{
    Learner, Ran, fixture, function, has_tool, problem, program, scratch, test_solution, write,
};
use serde_json::{Value, json};

/// A learner's solution of shark-school, with `old` changed to `new`.
fn changed(solution: &str, old: &str, new: &str) -> (Learner, String) {
    let source = fixture(&format!("shark-school/learners/{solution}"));
    assert!(source.contains(old));
    (program(), source.replace(old, new))
}

fn text_report(learner: &Learner, name: &str, source: &str, flags: &str) -> String {
    let folder = scratch();
    Ran::of(
        learner
            .problem
            .judge(&folder, flags)
            .arg(write(folder.path(), name, source)),
    )
    .expect(1, &[])
    .stdout
}

#[test]
fn the_first_wrong_step_is_found_with_its_variable_and_line() {
    let last_seat = || program().only("--input last-seat-is-not-the-top-left");
    let place = |variable: Value, line: Value| json!({"step": 9, "phase": "take-seat", "cell": [1, 1], "expected": 2, "got": 9, "variable": variable, "line": line, "move": null});
    for (solution, old, new, found) in [
        (
            "tuned-walled-room.py",
            "= -1\n",
            "= 0\n",
            place(json!("room"), json!(22)),
        ),
        (
            "tuned-oversized.java",
            "bl = -1, be = -1",
            "bl = 0, be = 0",
            place(json!("map"), json!(53)),
        ),
        (
            "tuned-prints-its-board.cpp",
            "best = -1",
            "best = 0",
            place(json!("board"), json!(35)),
        ),
    ] {
        let (_, source) = changed(solution, old, new);
        last_seat()
            .file(solution, &source)
            .is("wrong-answer")
            .has("first_wrong_step", found);
        last_seat()
            .flags("--no-follow")
            .file(solution, &source)
            .has("first_wrong_step", json!(null));
    }
}

#[test]
fn a_right_state_and_no_state_are_told_apart() {
    let (learner, source) = changed("tuned-walled-room.py", "[0, 1, 10,", "[0, 2, 10,");
    let source = source.replace(
        "\nmain()",
        "\nimport threading\nthreading.Thread(target=main).start()",
    );
    assert!(
        text_report(&learner, "a.py", &source, "--input sample-1")
            .contains("Your `room` is right in every step")
    );
    let unrelated = "n = int(input())\nboard = [[r * n + c for c in range(n)] for r in range(n)]\n\
                     for i in range(n * n): board[i // n][i % n] += 1\nprint(0)";
    let report = text_report(&learner, "a.py", unrelated, "--input sample-1");
    assert!(
        report.contains("print(\"@step\", *board") && !report.contains("Your `"),
        "{report}"
    );
}

#[test]
fn work_in_any_order_is_compared_by_its_result() {
    let right = fs::read_to_string(function().problem.solution("right.py")).unwrap();
    let marks_holes = right.split("def solution").next().unwrap().to_owned()
        + "def solution(board, table):
    pieces, n, filled = shapes(table, 1), len(board), 0
    left = {(r, c) for r in range(n) for c in range(n) if board[r][c] == 0}
    while left:
        cells = [left.pop()]
        for r, c in cells:
            near = left & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
            left -= near
            cells += near
        if pieces[canonical(cells)] > 0 and max(c for _, c in cells) - min(c for _, c in cells) < 2:
            pieces[canonical(cells)] -= 1
            filled += len(cells)
            for r, c in cells:
                board[r][c] = 7
    return filled";
    let judged = function()
        .only("--input every-shape-turned-0")
        .file("a.py", &marks_holes);
    judged.holds(|report| {
        let found = &report["first_wrong_step"];
        report["verdict"] == "wrong-answer"
            && found["variable"] == "board"
            && found["expected"] == 1
            && found["got"] == 0
    });
}

#[test]
fn the_whole_output_is_saved_beside_the_case() {
    let noise = "100, 999][near]\n    print(*range(9999), sep='\\n', file=sys.stderr)";
    let (learner, source) = changed("tuned-walled-room.py", "100, 1000][near]", noise);
    let folder = scratch();
    let mut judge = learner
        .problem
        .judge(&folder, "--json --count 0 --shrink-budget 0");
    let ran = Ran::of(judge.arg(write(folder.path(), "a.py", source))).expect(1, &[]);
    let report: Value = serde_json::from_str(&ran.stdout).unwrap();
    assert_eq!(report["hints"], json!([]));
    assert_eq!(
        fs::read_to_string(report["output"].as_str().unwrap())
            .unwrap()
            .lines()
            .count(),
        10_000
    );
}

#[test]
fn a_clue_names_the_rule_and_two_mistakes_are_named_together() {
    let problem = program().problem;
    let mistaken = |names: [&str; 2]| problem.verdict_on_mistaken("--shrink-budget 0", &names);
    let clue = &mistaken(["FourScoreAHundred"; 2])["clues"][0];
    assert!(
        clue.as_str()
            .unwrap()
            .contains("cases in which a student scores 1000, and on 0 of"),
        "{clue}"
    );
    let hints = mistaken(["WallsAreFree", "NobodyScoresOne"])["hints"].to_string();
    assert!(
        hints.contains("counts a wall as a free seat") && hints.contains("gives 1 point"),
        "{hints}"
    );
}

#[test]
fn a_crash_leads_with_the_learners_own_line() {
    let java = "class Solution { int solution(int[][] a, int[][] b) {\nreturn a[99][0]; } }";
    for (name, source, text) in [
        (
            "내 풀이.py",
            "def solution(a, b):\n    return a[99]",
            "return a[99]",
        ),
        (
            "내 풀이.js",
            "function solution(a, b) {\n  return a[99][0]; }",
            "return a[99][0]; }",
        ),
        ("내 풀이.java", java, "return a[99][0]; } }"),
    ] {
        let judged = function().file(name, source).is("runtime-error").says(name);
        let judged = judged.has("fault", json!({"line": 2, "text": text, "finding": null}));
        ["gridkit", "solution$", "river", "reflect", "node:internal"]
            .into_iter()
            .fold(judged, |it, word| it.never_says(word));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn undefined_behaviour_is_found_behind_a_wrong_answer() {
    let c = "#include <stdio.h>\nint a[3][3];\nint main() { printf(\"%d\", a[getchar() - '0' - 3][getchar() - 7]); }";
    let cpp =
        "#include <vector>\nint main(int n, char **) { std::vector<int> v(n);\nreturn v[n] & 0; }";
    for (name, source, finding) in [
        ("a.c", c, "index 3 out of bounds"),
        ("a.cpp", cpp, "an index outside a vector"),
    ] {
        let judged = program().file(name, source).is("wrong-answer");
        judged.holds(|it| {
            it["fault"]["line"] == 3 && it["fault"]["finding"].to_string().contains(finding)
        });
    }
}

#[test]
fn an_endless_loop_is_told_from_a_slow_method() {
    let right = fs::read_to_string(program().problem.solution("right.py")).unwrap();
    let judged = |cases, seconds, condition| {
        let source = right.replace("likes = ", &format!("while {condition}: pass\nlikes = "));
        program()
            .only(&format!(
                "--count {cases} --time-limit {seconds} --shrink-budget 0"
            ))
            .file("a.py", &source)
            .is("time-limit")
    };
    judged(0, 1, "True").hints("does not end even on this tiny input");
    judged(0, 1, "n >= 10").hints("probably only too slow on large ones");
    judged(0, 1, "n >= 6").hints("of side 6, does not explain the time");
    // No fixture has such a side, so the largest have passed before, well within this limit.
    judged(100, 4, "12 < n < 20").hints("does not explain the time");
}

#[test]
fn the_suspects_hold_the_bug_and_do_not_give_the_edit_away() {
    let (learner, source) = changed("tuned-walled-room.py", "[0, 1, 10,", "[0, 2, 10,");
    let line = 1 + source
        .lines()
        .position(|it| it.contains("[0, 2, 10,"))
        .unwrap() as u64;
    learner
        .only("--follow-budget 120")
        .file("a.py", &source)
        .holds(|report| {
            let suspects = report["suspects"].as_array().unwrap();
            let lines =
                |it: &Value| it["first_line"].as_u64().unwrap()..=it["last_line"].as_u64().unwrap();
            lines(&suspects[0]).contains(&line)
                && suspects.iter().flat_map(lines).count() <= 30
                && report["following"]["conclusion"] == "right-to-the-end"
                && !report.to_string().contains("[0, 1, 10,")
        });
}

#[test]
fn the_phase_is_named_in_c_and_cpp_with_no_edit() {
    let rain = || {
        program()
            .of(problem("wizard-rain"))
            .only("--count 20 --follow-budget 120")
    };
    let source = fixture("wizard-rain/learners/tuned-global-arrays.c");
    let wrong = source.replace("d < 8; d += 2", "d < 7; d += 2");
    for name in ["a.c", "a.cpp"] {
        rain().file(name, &source).is("accepted");
        rain().file(name, &wrong).holds(|report| {
            let (step, suspects) = (
                &report["first_wrong_step"],
                report["suspects"].as_array().unwrap(),
            );
            step["phase"].as_str().unwrap().starts_with("copy-water")
                && step["variable"] == "water"
                && suspects[0]["function"] == "copy_water"
        });
    }
}

#[test]
fn a_search_is_followed_past_its_first_choice() {
    let source = fixture("teen-shark/learners/tuned-deep-copies.py");
    let wrong = source.replace("copy.deepcopy(arr)", "[row[:] for row in arr]");
    assert_ne!(wrong, source);
    let folder = scratch();
    let mut judge = problem("teen-shark").judge(&folder, "--count 20 --follow-budget 120");
    Ran::of(judge.arg(write(folder.path(), "a.py", wrong)))
        .expect(1, &["never reaches the board of step"]);
}

#[test]
fn boards_after_a_checkpoint_are_followed_in_any_language() {
    let source = test_solution("shark-school/wrong.py");
    let (indent, write_line) = source
        .lines()
        .find_map(|line| {
            let indent = &line[..line.len() - line.trim_start().len()];
            line.contains("] = student").then_some((indent, line))
        })
        .unwrap();
    let prints = format!(
        "{write_line}\n{indent}print(*[[7] * n] * n, '@step', *([room[r, c] for c in range(n)] for r in range(n)), sep='\\n', file=__import__('sys').stderr)"
    );
    let folder = scratch();
    let file = write(folder.path(), "a.py", source.replace(write_line, &prints));
    if has_tool("python3", "--version") {
        let report = program().problem.verdict(
            "--input last-seat-is-not-the-top-left",
            ["--".as_ref(), "python3".as_ref(), file.as_os_str()],
        );
        assert_eq!(
            (
                &report["first_wrong_step"]["step"],
                &report["first_wrong_step"]["variable"]
            ),
            (&json!(9), &json!(null))
        );
    }
}

#[test]
fn a_left_over_print_is_the_first_suspect() {
    let source = "print('debug', 1)\n".to_owned() + &test_solution("shark-school/right.py");
    program()
        .all_cases()
        .file("a.py", &source)
        .hints("left-over print")
        .holds(|report| {
            report["suspects"][0]["first_line"] == 1 && report["suspects"][0]["last_line"] == 1
        });
}
