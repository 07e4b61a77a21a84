//! Warnings and hints name what a beginner did, and the verdicts are ones that we can stand behind.

#[cfg(unix)]
use crate::common::{Home, Ran};
use crate::common::{function, program};
use serde_json::json;

#[test]
fn a_program_that_prints_nothing_is_told_why() {
    let unflushed = "import java.io.*; public class Main { public static void main(String[] a) throws Exception {\n\
        BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out)); out.write(\"ANSWER\"); } }";
    for (name, source, cause) in [
        (
            "a.py",
            "n = int(input())\nn + ANSWER",
            "A notebook shows the value of line 2",
        ),
        ("a.java", unflushed, "flush"),
        (
            "a.py",
            "import sys\nprint(ANSWER, file=sys.stderr)",
            "to standard error",
        ),
        (
            "a.py",
            "def main(): print(ANSWER)\nx = 1",
            "It prints nothing",
        ),
    ] {
        program().file(name, source).is("wrong-answer").hints(cause);
    }
}

#[cfg(unix)]
#[test]
fn a_broken_toolchain_is_no_verdict() {
    let home = Home::new();
    home.write("21608.c", "int main() { return 0; }");
    let said = "21608.c:1:1: fatal error: cannot execute cc1";
    crate::common::script(
        &home.path(""),
        "gcc",
        &format!("test \"$1\" = --version || {{ echo '{said}' >&2; exit 1; }}"),
    );
    let run = |line| {
        Ran::of(
            home.command(line)
                .env("PATH", home.path(""))
                .env_remove("JAVA_HOME"),
        )
    };
    run("judge 21608.c").expect(2, &["cannot execute cc1", "gridkit doctor"]);
    run("doctor").expect(0, &["broken   C ", "cannot build even a tiny program"]);
}

#[test]
fn other_output_around_the_answer_is_named() {
    for source in [
        "print([1, 2])\nprint(ANSWER)",
        "input('N: ')\nprint(ANSWER)",
        "print('#1', ANSWER)",
    ] {
        program()
            .file("a.py", source)
            .is("wrong-answer")
            .hints("The answer is right, but the output has more");
    }
    program()
        .file("a.py", "print('\\ufeffANSWER')")
        .is("wrong-answer")
        .hints("byte order mark");
    program()
        .file("a.py", "print(ANSWER + 1)")
        .is("wrong-answer")
        .has("hints", json!([]));
}

#[test]
fn a_wrong_answer_among_other_output_is_the_case_shown() {
    let judged = |solution| {
        let source = std::fs::read_to_string(program().problem.solution(solution)).unwrap();
        program()
            .all_cases()
            .flags("--shrink-budget 0")
            .file("a.py", &format!("print('debug 7')\n{source}"))
    };
    judged("right.py")
        .is("wrong-answer")
        .hints("The answer is right on all");
    let wrong = judged("wrong.py")
        .is("wrong-answer")
        .hints("fails even without that")
        .hints("matches a solution");
    if let Some(report) = wrong.report() {
        assert_ne!(
            report["got"].as_str().unwrap().lines().last(),
            report["expected"].as_str()
        );
    }
}

#[test]
fn another_file_is_named() {
    let c = |opens| {
        format!(
            "#include <stdio.h>\nint main() {{ {opens}; if (getchar() > 0) puts(\"ANSWER\"); }}"
        )
    };
    let reads = c("freopen(\"21608.txt\", \"r\", stdin)");
    program()
        .file("a.c", &reads)
        .is("wrong-answer")
        .hints("It opens `21608.txt` (line 2)");
    let writes = c("freopen(\"output.txt\", \"w\", stdout)");
    program()
        .file("a.c", &writes)
        .is("wrong-answer")
        .hints("It writes to `output.txt` (line 2)");
    program()
        .file("a.py", "open('src/input.txt')")
        .is("runtime-error")
        .hints("It opens `src/input.txt`");
    program()
        .file("a.py", "open('shark.input')")
        .hints("It opens `shark.input` (line 1)");
}

#[test]
fn how_a_program_ended_is_told() {
    let c = |ends| {
        format!("#include <stdio.h>\nint main() {{ puts(\"ANSWER\"); fflush(stdout); {ends}; }}")
    };
    let status = program()
        .file("a.c", &c("return 3"))
        .is("runtime-error")
        .hints("the exit status is 3");
    status
        .has("exit_status", json!(3))
        .has("signal", json!(null));
    if cfg!(unix) {
        program()
            .file("a.c", &c("*(volatile int *)0 = 1"))
            .is("runtime-error")
            .has("signal", json!(11));
    }
}

#[test]
fn hangul_in_cp949_is_named_unless_it_is_in_a_comment() {
    let up_and_down = b"ways = {'\xbb\xf3': 1, '\xc7\xcf': 2}\nprint(-7)";
    program()
        .bytes("a.py", up_and_down)
        .is("wrong-answer")
        .hints("Line 1 has text that is not UTF-8");
    program()
        .bytes("a.py", b"print(-7) # \xbb\xf3")
        .is("wrong-answer")
        .has("hints", json!([]));
}

#[test]
fn a_missing_function_is_named_without_the_driver() {
    let inner =
        "class Main { class Solution { public int solution(int[][] a, int[][] b) { return 1; } } }";
    for (name, source, verdict, wanted) in [
        (
            "a.py",
            "def solve(a, b): return 1",
            "runtime-error",
            "def solution(",
        ),
        (
            "a.js",
            "function solve(a, b) {}",
            "runtime-error",
            "function solution(",
        ),
        ("a.java", inner, "runtime-error", "class Solution {"),
        (
            "a.java",
            "class Solution { int solve() { return 1; } }",
            "compile-error",
            "class Solution {",
        ),
        (
            "a.cpp",
            "int solve() { return 1; }",
            "compile-error",
            "int solution(vector",
        ),
        (
            "a.c",
            "int solution(int a) { return 1; }",
            "compile-error",
            "int solution(int**",
        ),
    ] {
        function()
            .file(name, source)
            .is(verdict)
            .hints(wanted)
            .has("stderr", json!(""));
    }
    let unclosed = function().file("a.cpp", "int solution(int a) {\nreturn 1;");
    unclosed
        .is("compile-error")
        .has("hints", json!([]))
        .never_says("driver");
}

#[test]
fn a_program_that_is_not_repeatable_is_not_shrunk() {
    let folder = crate::common::scratch();
    let mark = json!(folder.path().join("failed"));
    let right = std::fs::read_to_string(program().problem.solution("right.py")).unwrap();
    let source = format!(
        "import os\nif not os.path.exists({mark}):\n    open({mark}, 'w')\n    exit()\n{right}"
    );
    // In a list of all cases, each has an ordinary run.
    let judged = program()
        .all_cases()
        .flags("--jobs 1 --verbose")
        .file("a.py", &source)
        .is("wrong-answer");
    judged
        .has("repeatable", json!(false))
        .hints("not repeatable");
}

#[test]
fn only_a_runtimes_own_words_mean_that_memory_ran_out() {
    let c = "#include <stdio.h>\nint main() { fputs(\"allocation failed: MemoryError\", stderr); return 1; }";
    program().file("a.c", c).is("runtime-error");
    program()
        .file("a.py", "[0] * 10**15")
        .is("memory-limit")
        .hints("even on this tiny input");
}

#[test]
fn a_crash_after_the_time_limit_is_too_slow() {
    let source = "import time\nwhile time.process_time() < 0.6: pass\nraise ValueError";
    let judged = program()
        .flags("--time-limit 0.5")
        .file("a.py", source)
        .is("time-limit");
    judged
        .report()
        .inspect(|report| assert_eq!(report["slowest"]["stopped"], true));
}

#[test]
fn a_line_too_many_is_a_wrong_answer_where_answers_differ_in_length() {
    let learner = program().of(crate::common::problem("rolling-die"));
    let judged = learner
        .file("a.py", "print('''ANSWER''')\nprint(0)")
        .is("wrong-answer")
        .has("hints", json!([]));
    judged.holds(|report| {
        report["first_difference"]["expected"].is_null() && report["first_difference"]["got"] == "0"
    });
}
