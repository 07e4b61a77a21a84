//! What is followed beside the grid, and on which runtimes.

use serde_json::{Value, json};

use crate::common::{Judged, Learner, fixture, problem, program};

/// A file of the problem's fixtures, with `old` changed to `new`.
fn judged(learner: Learner, path: &str, old: &str, new: &str) -> Judged {
    let (source, (name, _)) = (fixture(path), path.split_once('/').unwrap());
    assert!(source.contains(old), "{old}");
    let learner = learner
        .of(problem(name))
        .only("--count 20 --follow-budget 120");
    // It brings in every name of the library that a tracer's could be mistaken for.
    let header = if path.ends_with(".cpp") {
        "#include <bits/stdc++.h>\n"
    } else {
        ""
    };
    learner.file(
        path.rsplit('/').next().unwrap(),
        &(header.to_owned() + &source.replace(old, new)),
    )
}

fn suspects(report: &Value, function: &str) -> bool {
    report["suspects"]
        .as_array()
        .unwrap()
        .iter()
        .any(|it| it["function"] == function)
}

/// The spirit walks from golem to golem without an exit, so the forest is right and the total is not.
fn finds_the_wrong_score(learner: Learner, extension: &str) {
    let (path, old) = (
        format!("magic-forest/solutions/right.{extension}"),
        "owner[nr][nc] == owner[r][c]",
    );
    judged(learner, &path, old, "owner[nr][nc] > 0").holds(|report| {
        let following = &report["following"];
        following["conclusion"] == "wrong-score"
            && following["variable"] == "total"
            && suspects(report, "walk")
    });
}

#[test]
fn a_score_is_followed_in_python() {
    finds_the_wrong_score(program(), "py");
}

#[test]
fn a_score_is_followed_in_java() {
    finds_the_wrong_score(program(), "java");
}

#[test]
fn a_score_is_followed_in_cpp() {
    finds_the_wrong_score(program(), "cpp");
}

#[cfg(target_os = "linux")]
#[test]
fn cpp_is_followed_with_clang_and_its_library() {
    let tools = crate::common::scratch();
    crate::common::script(tools.path(), "g++", "exec clang++ -stdlib=libc++ \"$@\"");
    if crate::common::has_tool("clang++", "--version") {
        finds_the_wrong_score(program().first_on_path(tools.path()), "cpp");
    }
}

#[test]
fn a_direction_is_wrong_a_step_before_the_place() {
    let path = "adult-shark/learners/tuned-positions-in-a-dict.py";
    judged(
        program(),
        path,
        "heads[s] = d\n",
        "heads[s] = d if clean else heads[s]\n",
    )
    .holds(|report| report["first_wrong_step"]["variable"] == "heads");
}

#[test]
fn shrinking_leaves_a_case_on_which_the_grid_shows_the_bug() {
    let path = "wizard-rain/solutions/right.py";
    judged(program(), path, ">= 2", "> 2").holds(|report| {
        let found = &report["first_wrong_step"];
        (&found["variable"], &found["expected"], &found["got"])
            == (&json!("water"), &json!(0), &json!(2))
    });
}

#[test]
fn a_cell_that_is_not_compared_may_hold_anything() {
    // The purifier's cells hold -1, and the dust goes out in sixths.
    let path = "fine-dust/solutions/right.py";
    judged(program(), path, "amount // 5", "amount // 6").holds(|report| {
        let wrong = &report["first_wrong_step"];
        wrong["step"] == 1 && wrong["got"].as_i64() >= Some(0)
    });
}
