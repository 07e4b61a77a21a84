//! What `solution` prints is accepted, in both forms, and reads as the replay does.

use crate::common::{Home, PROBLEMS, has_tool, program};

fn test_models(language: &str, file: &str, (tool, version_flag): (&str, &str)) {
    if !has_tool(tool, version_flag) {
        return;
    }
    for problem in PROBLEMS.iter() {
        let printed = |flags: &str| {
            Home::new().run(&format!(
                "solution {} --language {language}{flags}",
                problem.name
            ))
        };
        let model = printed(" --lang ko").expect(0, &[]).stdout;
        assert!(
            !model.contains("sys") && !model.contains("bits/") && !model.contains("solve.rs"),
            "{model}"
        );
        // In Java, the words of a name are joined.
        let names = model.to_lowercase().replace('_', "");
        let refusal = problem
            .run(
                &[
                    "explain",
                    "--phase",
                    "?",
                    &problem.fixtures.join("sample-1.in").to_string_lossy(),
                ],
                "",
            )
            .stderr;
        for phase in refusal
            .split_once("the phases are ")
            .unwrap()
            .1
            .trim()
            .split(", ")
        {
            let name = format!(" {}", phase.trim_end_matches("-again").replace('-', ""));
            let is_defined = |line: &str| {
                line.contains(&name) && line.contains('(') && !line.starts_with("        ")
            };
            assert!(
                names.lines().any(is_defined),
                "{} lacks {phase}",
                problem.name
            );
        }
        program()
            .of(problem)
            .only("")
            .bytes(file, model.as_bytes())
            .is("accepted")
            .has("exam", false.into());

        let in_exam_form = printed(" --exam");
        if problem.name == "puzzle-fill" {
            in_exam_form.refused("no exam's form");
            continue;
        }
        let judged = program()
            .of(problem)
            .only("--count 0")
            .bytes(file, in_exam_form.stdout.as_bytes());
        judged
            .is("accepted")
            .has("exam", true.into())
            .holds(|report| {
                report["warnings"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .all(|it| it["kind"] == "time")
            });
    }
}

#[test]
fn python() {
    test_models("python", "a.py", ("python3", "--version"));
}

#[test]
fn java() {
    test_models("java", "a.java", ("javac", "-version"));
}

#[test]
fn cpp() {
    test_models("cpp", "a.cpp", ("g++", "--version"));
}

#[test]
fn the_idea_comes_with_the_model_and_not_with_the_statement() {
    let readme = std::fs::read_to_string("../wizard-rain/README.md").unwrap();
    let idea = readme
        .split("## The idea")
        .nth(1)
        .unwrap()
        .trim()
        .lines()
        .next()
        .unwrap();
    let home = Home::new();
    home.run("solution 비바라기")
        .expect(0, &[&format!("\n# {idea}\n"), "def form_clouds("]);
    assert!(
        !home
            .run("show 비바라기")
            .expect(0, &[])
            .stdout
            .contains(idea)
    );
}
