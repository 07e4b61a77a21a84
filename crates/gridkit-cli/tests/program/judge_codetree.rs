//! Codetree's problems have no number, and its judge has habits of its own.

use serde_json::json;

use crate::common::{Home, Learner, fixture, has_tool, problem, program};

fn on_codetree() -> Learner {
    program().of(problem("turret-war"))
}

#[test]
fn a_title_or_a_folder_names_the_problem() {
    let home = Home::new();
    let shown = home.run("show 포탑부수기").expect(0, &[]).stdout;
    assert!(shown.contains("are gridkit's own limits"), "{shown}");
    if has_tool("python3", "--version") {
        let right = fixture("turret-war/solutions/right.py");
        home.write("240410/포탑 부수기/destroy-the-turret.py", &right);
        let judged = home
            .run("judge 240410 --input sample-1 --json")
            .expect(0, &[]);
        assert_eq!(judged.objects()[0]["problem"], "turret-war");
    }
}

#[test]
fn a_file_that_does_not_open_there_does_not_open_here() {
    let source = r#"#include <fstream>
#include <iostream>
int main() {
    std::ifstream typed("./input.txt");
    std::ofstream kept("./output.txt");
    int side;
    (typed.is_open() ? typed : std::cin) >> side;
    (kept.is_open() ? kept : std::cout) << "ANSWER";
}"#;
    on_codetree()
        .file("a.cpp", source)
        .is("accepted")
        .has("warnings", json!([]));
    on_codetree()
        .file("a.cpp", &source.replace("ANSWER", "-7"))
        .is("wrong-answer")
        .has("got", json!("-7"));
}

#[test]
fn a_program_that_needs_a_file_or_a_package_is_not_submittable() {
    let java = "\npackage a;\npublic class Main { public static void main(String[] a) { System.out.println(ANSWER); } }";
    for (name, source, kind) in [
        (
            "a.py",
            "input()\nopen('log.txt', 'w')\nprint(ANSWER)",
            "output-file",
        ),
        (
            "a.py",
            "\nopen('input.txt').read()\nprint(ANSWER)",
            "input-file",
        ),
        ("a.java", java, "package"),
    ] {
        on_codetree()
            .file(name, source)
            .is("not-submittable")
            .warns(kind, Some(2));
    }
}

#[test]
fn an_answer_that_only_goes_to_a_file_is_named() {
    on_codetree()
        .file("a.py", "input()\nopen('out.txt', 'w').write('ANSWER')")
        .is("wrong-answer")
        .hints("out.txt");
}

#[test]
fn an_extreme_gets_three_limits_where_the_limit_is_our_own() {
    let judged = |tenths: u32, flags: &str| {
        let end = "if (medusa == park) break;";
        let dawdles = format!(
            "static int rounds = 0; if (++rounds > 1000) while (clock() < CLOCKS_PER_SEC / 10 * {tenths}) {{}} {end}"
        );
        let source = fixture("medusa/solutions/right.cpp").replace(end, &dawdles);
        let learner = program().of(problem("medusa"));
        learner
            .only("--count 1 --shrink-budget 0 --no-follow")
            .flags(flags)
            .file("a.cpp", &format!("#include <ctime>\n{source}"))
    };
    judged(17, "").is("accepted").warns("time", None);
    judged(17, "--time-limit 1").is("time-limit");
    judged(99, "").is("time-limit");
}
