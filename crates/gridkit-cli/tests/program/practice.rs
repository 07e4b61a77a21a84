//! `start`, `list` and the learner's history.

use std::process::Stdio;

use serde_json::{Value, json};

use crate::common::{GRIDKIT, Home, Ran, fixture, has_tool};

const HISTORY: &str = "data/history.jsonl";

/// With a history of its own.
fn run(home: &Home, line: &str) -> Ran {
    Ran::of(
        home.command(line)
            .env("GRIDKIT_DATA_DIR", home.path("data")),
    )
}

fn judge(home: &Home, flags: &str, is_right: bool) -> Ran {
    let solver = if is_right { "solve" } else { "check" };
    let mut command = home.command(&format!(
        "judge rolling-die --count 0 --shrink-budget 0{flags} --"
    ));
    Ran::of(
        command
            .args([GRIDKIT, solver, "rolling-die"])
            .env("GRIDKIT_DATA_DIR", home.path("data")),
    )
}

fn first_progress(home: &Home) -> Value {
    run(home, "list --json").expect(0, &[]).objects()[0]["progress"].clone()
}

#[test]
fn a_starter_builds_runs_and_is_recognised() {
    for (language, tool, flag) in [
        ("python", "python3", "--version"),
        ("java", "javac", "-version"),
        ("cpp", "g++", "--version"),
    ] {
        for (problem, flags) in [
            ("wizard-rain", ""),
            ("medusa", " --exam --lang ko"),
            ("puzzle-fill", ""),
        ] {
            let home = Home::new();
            let said = run(
                &home,
                &format!("start {problem} --language {language}{flags}"),
            )
            .expect(0, &[])
            .stdout;
            let on_the_sample = said
                .lines()
                .find(|line| line.contains("--input"))
                .unwrap()
                .replace("  gridkit ", "");
            if has_tool(tool, flag) {
                let report = run(&home, &format!("{on_the_sample} --json --no-follow"))
                    .expect(1, &[])
                    .objects()
                    .remove(0);
                let facts = ["verdict", "problem", "exam", "warnings"].map(|field| &report[field]);
                assert_eq!(
                    json!(facts),
                    json!(["wrong-answer", problem, !flags.is_empty(), []]),
                    "{report}"
                );
            }
        }
    }
}

#[test]
fn start_describes_the_input_and_never_overwrites() {
    let home = Home::new();
    run(&home, "start 21610").expect(0, &["gridkit judge wizard-rain/main.py"]);
    assert!(
        home.read("wizard-rain/main.py")
            .contains("# [Input]\n#\n# The first line has N and M.")
    );
    assert_eq!(
        home.read("wizard-rain/input.txt"),
        fixture("wizard-rain/sample-1.in")
    );
    home.write("wizard-rain/main.py", "mine");
    run(&home, "start 21610").expect(0, &["wizard-rain-2/main.py"]);
    assert_eq!(home.read("wizard-rain/main.py"), "mine");
    run(&home, "start 84021 --exam").refused("no exam's form");
    assert!(!home.path("puzzle-fill").exists());
}

#[test]
fn tries_and_the_clock_are_kept_and_start_moves_on() {
    let home = Home::new();
    run(&home, "start").expect(0, &["rolling-die/main.py"]);
    let started: Value = serde_json::from_str(&home.read(HISTORY)).unwrap();
    let (now, earlier) = (
        started["time"].to_string(),
        started["time"].as_u64().unwrap() - 3900,
    );
    home.write(
        HISTORY,
        &home.read(HISTORY).replace(&now, &earlier.to_string()),
    );
    judge(&home, "", false).expect(1, &[]);
    judge(&home, " --input sample-1", true).expect(0, &[]);
    assert_eq!(
        first_progress(&home),
        json!({"solved": false, "tries": 1, "seconds_to_accepted": null})
    );

    judge(&home, "", true).expect(0, &["Solved 1 h ", "after `gridkit start`"]);
    let seconds = first_progress(&home)["seconds_to_accepted"].clone();
    assert!(!judge(&home, "", true).stdout.contains("Solved"));
    assert_eq!(
        first_progress(&home),
        json!({"solved": true, "tries": 3, "seconds_to_accepted": seconds})
    );
    let listed = run(&home, "list").expect(0, &["2016 H2  1/5  solved, 3 tries, 1 h "]);
    assert!(listed.stderr.contains("gridkit's own rating"));
    run(&home, "start").expect(0, &["robot-vacuum/main.py"]);
}

#[test]
fn a_history_of_format_1_opens_whatever_else_is_in_it() {
    let home = Home::new();
    let lines = [
        r#"{"format":1,"time":100,"problem":"rolling-die","event":"start"}"#,
        r#"{"format":2,"time":110,"problem":"rolling-die","event":"judge","verdict":"accepted","exam":false}"#,
        r#"{"format":1,"time":120,"problem":"gone","event":"start"}"#,
        r#"{"format":1,"time":160,"problem":"rolling-die","event":"judge","verdict":"accepted","exam":true}"#,
        r#"{"format":1,"time":170,"problem":"rolling-d"#,
    ];
    home.write(HISTORY, &lines.join("\r\n"));
    judge(&home, "", false).expect(1, &[]);
    assert_eq!(
        first_progress(&home),
        json!({"solved": true, "tries": 2, "seconds_to_accepted": 60})
    );
    assert!(home.read(HISTORY).starts_with(&lines.join("\r\n")));
}

#[test]
fn programs_that_write_at_once_lose_nothing() {
    let home = Home::new();
    let start = |_| {
        let mut command = home.command("start 14499");
        command
            .env("GRIDKIT_DATA_DIR", home.path("data"))
            .stdout(Stdio::null())
            .spawn()
            .unwrap()
    };
    for mut child in (0..20).map(start).collect::<Vec<_>>() {
        assert!(child.wait().unwrap().success());
    }
    let history = home.read(HISTORY);
    assert_eq!(
        history
            .lines()
            .filter(|line| serde_json::from_str::<Value>(line).is_ok())
            .count(),
        20
    );
    assert!(home.path("rolling-die-20").exists());
}

#[test]
fn a_history_that_cannot_be_written_changes_no_verdict() {
    let home = Home::new();
    home.write("data", "a file in place of the folder");
    for is_right in [true, false] {
        let ran = judge(&home, "", is_right).expect(i32::from(!is_right), &[]);
        assert!(ran.stderr.contains("not kept in your history"), "{ran:?}");
    }
    run(&home, "start").expect(0, &["rolling-die"]);
    run(&home, "list").expect(0, &["unsolved"]);
}

#[test]
fn only_the_verdict_gives_no_case_and_saves_nothing() {
    let home = Home::new();
    let ran = judge(&home, " --verdict-only", false).expect(1, &["wrong-answer: rolling-die"]);
    assert_eq!((ran.stdout.lines().count(), &*ran.stderr), (1, ""));
    let json = judge(&home, " --verdict-only --json", false)
        .expect(1, &[])
        .stdout;
    assert!(
        !json.contains("fixture") && !json.contains("input"),
        "{json}"
    );
    assert!(!home.path("counterexamples").exists());
    assert_eq!(first_progress(&home)["tries"], 2);
}
