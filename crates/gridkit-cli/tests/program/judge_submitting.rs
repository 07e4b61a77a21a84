//! `accepted` is said only of a file that the original judge would take.

use serde_json::json;

use crate::common::{Home, Ran, fixture, function, has_tool, problem, program};

#[test]
fn a_program_that_needs_input_txt_is_judged_and_not_submittable() {
    let java = "public class Main { public static void main(String[] a) throws Exception {\n\
                System.setIn(new java.io.FileInputStream(\"input.txt\")); System.out.println(ANSWER); } }";
    for (name, source) in [
        (
            "a.py",
            "# 'input.txt'\nopen('input.txt').read()\nprint(ANSWER)",
        ),
        (
            "a.c",
            "#include <stdio.h>\nint main() { freopen(\"input.txt\", \"r\", stdin); if (getchar() > 0) puts(\"ANSWER\"); }",
        ),
        (
            "a.js",
            "\nrequire('fs').readFileSync(__dirname + '/input.txt'); console.log(ANSWER)",
        ),
        ("a.java", java),
    ] {
        program()
            .file(name, source)
            .is("not-submittable")
            .warns("input-file", Some(2));
    }
    program()
        .file("a.py", "open('input.txt').read()\nprint(-7)")
        .is("wrong-answer")
        .warns("input-file", Some(1));
}

#[test]
fn a_package_or_another_class_is_not_submittable() {
    let main = "{ public static void main(String[] a) { System.out.println(ANSWER); } }";
    for (start, kind, line) in [
        ("\npackage a.b;\npublic class Main", "package", 2),
        ("\n\npublic class Shark", "class-name", 3),
        ("public class Helper {}\nclass Main", "class-name", 1),
    ] {
        program()
            .file("a.java", &format!("{start} {main}"))
            .is("not-submittable")
            .warns(kind, Some(line));
    }
}

#[test]
fn a_module_that_the_original_lacks_counts_wherever_it_is_imported() {
    for source in [
        "import sys\nimport numpy",
        "if __name__ == '__main__':\n    from turtle import right",
        "try:\n    import lib2to3\nfinally:\n    pass",
        "def main():\n    import audioop\nmain()",
        "if len(input()) < 9:\n    import no_such.module",
    ] {
        program()
            .file("a.py", &format!("{source}\nprint(ANSWER)"))
            .is("not-submittable")
            .warns("module", Some(2));
    }
    let guarded =
        "import graphlib\ntry:\n    import numpy\nexcept ImportError:\n    pass\nprint(ANSWER)";
    program()
        .file("a.py", guarded)
        .is("accepted")
        .has("warnings", json!([]));
    function()
        .file(
            "a.py",
            "def solution(a, b): return ANSWER\ndef unused():\n    import numpy",
        )
        .is("accepted")
        .has("warnings", json!([]));
}

#[test]
fn what_is_uncertain_is_only_a_warning() {
    let numpy = "import sys\ndef unused():\n    import numpy as np\nprint(ANSWER)";
    program()
        .file("a.py", numpy)
        .is("accepted")
        .warns("module", Some(3));
    let hog = "a = bytearray(b'1') * (170 << 20)\nprint(ANSWER)";
    program()
        .flags("--memory-limit 200")
        .file("a.py", hog)
        .is("accepted")
        .warns("memory", None);
}

#[test]
fn twice_the_limit_is_not_submittable_where_there_is_no_extra_time() {
    let slow = "import sys, time\nwhile sys.implementation.name != 'pypy' and time.process_time() < 2.1: pass\nprint(ANSWER)";
    let judged = program()
        .of(problem("teen-shark"))
        .file("a.py", slow)
        .is("not-submittable")
        .warns("extra-time", None);
    judged.holds(|report| {
        report["warnings"][0]["message"]
            .to_string()
            .contains("PyPy")
    });
    program()
        .of(problem("adult-shark"))
        .file("a.py", slow)
        .is("accepted");
}

#[test]
fn any_seed_and_count_try_the_largest_size() {
    let tornado = problem("wizard-tornado");
    let source = format!(
        "import sys\nif int(sys.stdin.buffer.peek(9).split()[0]) > 50: sys.exit(1)\n{}",
        fixture("wizard-tornado/solutions/right.py")
    );
    let judged = program()
        .of(tornado)
        .only("--seed 863 --count 1 --shrink-budget 0")
        .file("a.py", &source);
    judged.is("runtime-error");
    let report = tornado.verdict(
        "--seed 863 --count 1 ",
        ["--"].into_iter().chain(tornado.solver()),
    );
    assert_eq!(report["largest"]["side"], 499);
}

#[test]
fn show_and_judge_say_whose_limit_it_is() {
    let home = Home::new();
    home.run("show 21611").expect(
        0,
        &["1 s and 1024 MB are the limits of BOJ. It gives slower languages no extra time."],
    );
    if has_tool("python3", "--version") {
        home.write("21611.py", "print(0)");
        let ran = Ran::of(&mut home.command("judge 21611.py --input sample-1 --no-follow"));
        assert!(
            ran.stdout
                .contains("BOJ gives every language 1 s. gridkit waits 5 s"),
            "{ran:?}"
        );
    }
}
