//! The exam's form: T cases in one input.

use serde_json::{Value, json};

use crate::common::{
    GRIDKIT, Home, Judged, Learner, PROBLEMS, Ran, fixture, has_tool, problem, program,
    test_solution,
};

fn rain(flags: &str) -> Learner {
    program()
        .of(problem("wizard-rain"))
        .only("--count 12")
        .flags(flags)
}

fn solution(extension: &str) -> String {
    test_solution(&format!("wizard-rain/exam.{extension}"))
}

fn changed(extension: &str, old: &str, new: &str) -> String {
    assert!(solution(extension).contains(old), "{old}");
    solution(extension).replace(old, new)
}

fn without_resets(extension: &str) -> String {
    let source = solution(extension);
    source
        .split_inclusive('\n')
        .filter(|line| !line.contains(" reset"))
        .collect()
}

fn text<'a>(report: &'a Value, field: &str) -> &'a str {
    report[field].as_str().unwrap()
}

#[test]
fn gen_check_and_solve_agree_on_every_problem_that_reads_its_input() {
    for problem in PROBLEMS.iter() {
        let made = problem.run(&["gen", "--exam", "--seed", "4", "--cases", "3"], "");
        if problem.name == "puzzle-fill" {
            made.refused("no exam's form");
            continue;
        }
        let (mut inputs, mut answers) = ("3\n".to_owned(), String::new());
        for (number, seed) in [(1, "4"), (2, "5"), (3, "6")] {
            let input = problem.run(&["gen", "--seed", seed], "").stdout;
            answers += format!("#{number} {}", problem.run(&["solve"], &input).stdout).trim_end();
            (inputs, answers) = (inputs + &input, answers + "\n");
        }
        assert_eq!(made.stdout, inputs);
        let as_saved = format!("\u{feff}{}", inputs.replace('\n', " \r\n"));
        problem
            .run(&["check", "--exam"], &as_saved)
            .expect(0, &["ok"]);
        assert_eq!(problem.run(&["solve", "--exam"], &as_saved).stdout, answers);
    }
}

#[test]
fn an_input_in_the_other_form_or_with_a_bad_case_is_named() {
    let (home, sample) = (Home::new(), fixture("wizard-rain/sample-1.in"));
    home.pipe(&format!("1\n{sample}"), "solve 21610")
        .refused("add --exam");
    home.pipe(&sample, "solve 21610 --exam")
        .refused("leave out --exam");
    home.pipe(&format!("3\n{sample}{sample}"), "solve 21610 --exam")
        .refused("ends before case 3");
    let two = format!("2\n{sample}2 0\n1 1\n1 1\n");
    home.pipe(&two, "check 21610 --exam")
        .refused("case 2: outside the judge's constraints: M is 0");
    home.pipe(&two, "explain 21610 --exam --case 2")
        .expect(0, &["answer: 4"]);
    home.pipe(&two, "explain 21610 --exam --case 3")
        .refused("there is no case 3");
}

#[test]
fn a_file_in_that_form_is_recognised_and_the_verdict_says_so() {
    for extension in ["py", "java", "cpp"] {
        let judged = rain("").file(&format!("a.{extension}"), &solution(extension));
        judged
            .is("accepted")
            .has("exam", json!(true))
            .has("warnings", json!([]));
    }
    let home = Home::new();
    home.write("21610.py", &solution("py"));
    if has_tool("python3", "--version") {
        let said = home
            .run("judge 21610.py --count 0")
            .expect(0, &["gridkit's own choice"])
            .stdout;
        assert!(
            said.lines()
                .next()
                .unwrap()
                .ends_with("(in the exam's form, not for BOJ)"),
            "{said}"
        );
    }
    let mut command = home.command("judge 21610 --exam --count 3 --");
    Ran::of(command.args([GRIDKIT, "solve", "21610", "--exam"])).expect(0, &["accepted"]);
    home.run("judge 84021 --exam -- echo")
        .refused("no exam's form");
}

#[test]
fn a_crash_before_any_output_is_recognised_and_a_mere_label_is_not() {
    let crashes = changed("py", "total += sum(row)", "total += row[99]");
    rain("--shrink-budget 0 --no-follow")
        .file("a.py", &crashes)
        .is("runtime-error")
        .has("exam", json!(true))
        .says("IndexError");
    program()
        .file("a.py", "input()\nprint('#1', ANSWER)")
        .is("wrong-answer")
        .has("exam", json!(false));
    let numbers_its_steps = "for step in range(int(input())): print(f'#{step + 1}')\nprint(ANSWER)";
    program()
        .file("a.py", numbers_its_steps)
        .hints("left-over print")
        .has("exam", json!(false));
    program().file("a.cpp", "#include <cstdio>\nint main() { char wall = '#'; int n; scanf(\"%d\", &n); if (n) puts(\"ANSWER\"); }")
        .is("accepted")
        .has("exam", json!(false));
}

#[test]
fn left_over_state_is_shown_on_two_small_cases_named_and_mended() {
    for (extension, names) in [
        ("py", "`total`"),
        ("java", "`clouds`"),
        ("cpp", "`water`, `cloud`"),
    ] {
        let judged = rain("--fix --follow-budget 120")
            .file(&format!("a.{extension}"), &without_resets(extension));
        judged
            .is("wrong-answer")
            .hints(&format!("left over from the case before, in {names}."))
            .holds(|report| {
                let input = text(report, "input");
                input.starts_with("2\n")
                    && input.len() < 80
                    && report["fix"].is_object()
                    && report["suspects"] != json!([])
            });
    }
}

#[test]
fn a_saved_pair_is_tried_first_and_serves_a_plain_file_too() {
    if !has_tool("python3", "--version") {
        return;
    }
    let home = Home::new();
    home.write("21610.py", &without_resets("py"));
    home.run("judge 21610.py --count 0")
        .expect(1, &["exam-1.in"]);
    let saved = "counterexamples/wizard-rain/exam-1";
    assert_eq!(
        home.run(&format!("solve 21610 --exam {saved}.in")).stdout,
        home.read(&format!("{saved}.out"))
    );
    home.run("judge 21610.py --count 0")
        .expect(1, &["fails first on saved exam-1."]);
    home.run("judge 21610.py --input exam-1")
        .expect(1, &["`total`"]);
    home.write("21610.py", &solution("py"));
    home.run("judge 21610.py --input exam-1")
        .expect(0, &["\n#2 "]);
    home.write("21610.py", &fixture("wizard-rain/solutions/right.py"));
    home.run("judge 21610.py --count 0 --verbose")
        .expect(0, &["saved exam-1 #1"]);
}

#[test]
fn what_else_fails_only_in_a_row_is_not_blamed_on_state() {
    let judged = |old, new| -> Judged {
        rain("--shrink-budget 1")
            .file("a.py", &changed("py", old, new))
            .is("wrong-answer")
    };
    judged("#{case} ", "#1 ").hints("not how they are printed");
    judged("{total}\")", "{total}\", end='')").hints("not how they are printed");
    judged("{total}\")", "{total}\"); exit()").hints("ends before the last case");
    judged("#{case} ", "#{case - 1} ").hints("The first is `#1`");
}

#[test]
fn any_other_bug_is_shown_on_one_case_with_the_usual_help() {
    let judged = rain("--fix --fix-budget 240").file("a.py", &changed("py", ">= 2}", "> 2}"));
    judged.is("wrong-answer").holds(|report| {
        text(report, "input").starts_with("1\n")
            && text(report, "expected").starts_with("#1 ")
            && text(report, "got").starts_with("#1 ")
            && report["first_wrong_step"]["variable"] == "water"
            && report["fix"]["diff"]
                .to_string()
                .contains("+        clouds = {")
    });
}

#[test]
fn the_exams_conditions_hold() {
    let quick = || rain("").only("--count 0");
    quick()
        .file("a.py", &format!("\nimport sys\n{}", solution("py")))
        .is("accepted")
        .warns("import-sys", Some(2));
    quick()
        .file("a.java", &changed("java", "class Solution", "class Main"))
        .is("not-submittable")
        .warns("class-name", Some(5));
    let large_array = changed(
        "cpp",
        "int cases;",
        "int cases; volatile int big[600000]; for (int i = 0; i < 600000; i++) big[i] = i;",
    );
    quick()
        .file("a.cpp", &large_array)
        .is("accepted")
        .warns("stack", None);
    let deep = changed(
        "java",
        "static int n;",
        "static int n = down(100000); static int down(int k) { return k == 0 ? 0 : 1 + down(k - 1); }",
    );
    quick()
        .file("a.java", &deep)
        .is("accepted")
        .warns("stack", None);
}
