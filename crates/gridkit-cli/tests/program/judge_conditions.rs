//! A file gets the verdict that the original judge would give, whatever its habits.

use crate::common::{Learner, function, program};
use serde_json::json;

#[test]
fn the_stack_grows_to_the_memory_limit() {
    let array = "#include <stdio.h>\nint main() { volatile char a[12 << 20]; a[0] = 1; \
                 for (int i = 0; i < 12 << 20; i += 99) a[i] = 1; printf(\"%d\", ANSWER * a[0]); }";
    for (name, source) in [
        ("a.c", array),
        ("a.cpp", array),
        (
            "a.js",
            "const f = (n) => (n ? f(n - 1) + 0 : ANSWER); console.log(f(20000));",
        ),
        (
            "a.java",
            "public class Main { static int f(int n) { return n == 0 ? ANSWER : f(n - 1) + 0; } \
                    public static void main(String[] a) { System.out.println(f(3000000)); } }",
        ),
        (
            "a.rs",
            "fn main() { print!(\"{}\", ANSWER * std::hint::black_box([1; 4 << 20])[0]) }",
        ),
    ] {
        program().file(name, source).is("accepted");
    }
    program()
        .file(
            "a.py",
            "f = lambda n: f(n - 1) if n else ANSWER\nprint(f(2000))",
        )
        .is("runtime-error");
}

#[test]
fn memory_is_doubled_for_slower_languages() {
    let limit = |name| {
        program()
            .file(name, "(")
            .report()
            .map(|it| it["memory_limit_mb"].as_u64().unwrap())
    };
    let Some(own) = limit("a.c") else { return };
    for (name, more) in [("a.java", 16), ("a.py", 32), ("a.js", 0)] {
        limit(name).inspect(|&limit| assert_eq!(limit, 2 * own + more, "{name}"));
    }
}

#[test]
fn the_judges_names_are_defined() {
    let source = "#include <stdio.h>\nint main() {\n#if !defined BOJ || !defined ONLINE_JUDGE\n\
                  puts(\"debug\");\n#endif\nprintf(\"ANSWER\"); }";
    for name in ["a.c", "a.cpp"] {
        program().file(name, source).is("accepted");
    }
}

#[test]
fn any_offered_standard_is_taken_and_named() {
    let start = "#include <cstdio>\n#include <set>\nusing namespace std;\n";
    for (standard, rest) in [
        ("C++17", "int main() { printf(\"ANSWER\"); }"),
        (
            "C++20",
            "#include <ranges>\nint main() { if (set<int>{1}.contains(1)) printf(\"ANSWER\"); }",
        ),
        (
            "C++14",
            "int data = ANSWER; int main() { printf(\"%d\", data); }",
        ),
    ] {
        program()
            .file("a.cpp", &format!("{start}{rest}"))
            .is("accepted")
            .has("standard", json!(standard));
    }
    let broken = format!("{start}int main() {{ set<int>{{1}}.contains(1);\nmisspelt(); }}");
    program()
        .file("내 풀이.cpp", &broken)
        .is("compile-error")
        .says("내 풀이.cpp:5")
        .never_says("contains");
}

#[cfg(target_os = "linux")]
#[test]
fn all_headers_are_there_with_clang_and_its_library() {
    let tools = crate::common::scratch();
    crate::common::script(tools.path(), "g++", "exec clang++ -stdlib=libc++ \"$@\"");
    let source = "#include <bits/stdc++.h>\nint main() {\n#ifdef _LIBCPP_VERSION\n\
                  std::cout << std::deque<int>{ANSWER}[0];\n#endif\n}";
    if crate::common::has_tool("clang++", "--version") {
        program()
            .first_on_path(tools.path())
            .file("a.cpp", source)
            .is("accepted");
    }
}

#[test]
fn c_may_be_a_function() {
    let source = "#include <stdlib.h>\nint solution(int** a, size_t a_rows, size_t a_cols, int** b, size_t b_rows, \
                  size_t b_cols) { return ANSWER + (a_rows != b_cols) + b[b_rows - 1][b_cols - 1] / 2; }";
    function().file("a.c", source).is("accepted");
    function()
        .file(
            "a.c",
            "#include <stdio.h>\nint main() { printf(\"ANSWER\"); }",
        )
        .is("accepted");
}

#[test]
fn kotlin_may_be_a_program_or_a_class() {
    program()
        .file("풀이.kt", "fun main() { readln(); println(ANSWER) }")
        .is("accepted");
    let class = "class Solution { fun solution(a: Array<IntArray>, b: Array<IntArray>) = ANSWER + a.size - b.size }";
    function().file("a.kt", class).is("accepted");
}

#[test]
fn pypy_can_be_chosen_and_is_tried_when_cpython_is_too_slow() {
    let source = "import sys\nwhile sys.implementation.name != 'pypy': pass\nprint(ANSWER)";
    let chosen = program()
        .flags("--language pypy3")
        .file("a.txt", source)
        .is("accepted");
    if chosen.has("language", json!("PyPy")).report().is_some() {
        program()
            .flags("--time-limit 0.5")
            .file("a.py", source)
            .is("time-limit")
            .hints("With PyPy it is accepted");
    }
}

#[test]
fn a_local_branch_stays_off() {
    let python = "import os, sys\nif os.path.exists('input.txt'):\n    sys.stdin = open('input.txt'); \
                  sys.stdout = open('output.txt', 'w')\ninput()\nprint(ANSWER)";
    let cpp = "#include <cstdio>\nint main() { if (fopen(\"input.txt\", \"r\")) { freopen(\"input.txt\", \"r\", stdin); \
               freopen(\"output.txt\", \"w\", stdout); } getchar(); printf(\"ANSWER\"); }";
    for (name, source) in [("a.py", python), ("a.cpp", cpp)] {
        program()
            .file(name, source)
            .is("accepted")
            .has("warnings", json!([]));
        program()
            .file(name, &source.replace("ANSWER", "-7"))
            .is("wrong-answer")
            .has("got", json!("-7"));
    }
}

#[test]
fn a_returned_value_keeps_its_type() {
    let java =
        "class Solution { public String solution(int[][] a, int[][] b) { return \"ANSWER\"; } }";
    for (name, source, type_name) in [
        ("a.py", "def solution(a, b): return 'ANSWER'", "`str`"),
        ("a.py", "def solution(a, b): return [ANSWER]", "`list`"),
        ("a.py", "def solution(a, b): print(ANSWER)", "`NoneType`"),
        (
            "a.js",
            "function solution(a, b) { return 'ANSWER'; }",
            "`string`",
        ),
        (
            "a.js",
            "function solution(a, b) { return [ANSWER]; }",
            "`array`",
        ),
        ("a.java", java, "`String`"),
        (
            "a.cpp",
            "template <class T> std::string solution(T a, T b) { return \"ANSWER\"; }",
            "`string`",
        ),
    ] {
        function()
            .file(name, source)
            .is("wrong-answer")
            .hints(type_name);
    }
    function()
        .file("a.py", "def solution(a, b): return ANSWER / 1")
        .is("accepted")
        .warns("return-type", None);
    function()
        .file("a.py", "def solution(a, b): return ANSWER + 0.5")
        .is("wrong-answer");
}

#[test]
fn the_judges_call_takes_the_place_of_a_left_over_one() {
    let body = "{ calls += 1; return a.length > 1 ? ANSWER * calls : 1 }";
    for declared in [
        "function solution(a,b)",
        "const solution=(a,b)=>",
        "var x=1,solution=function(a,b)",
    ] {
        let source = format!(
            "// const solution = 1\nlet calls = 0;\n{declared}{body};\n\
             console.log('left over', solution([[0]], [[1]]));\nrequire('assert').equal(solution([[0]], [[1]]), 1);"
        );
        function()
            .file("a.js", &source)
            .is("accepted")
            .never_says("left over");
    }
    let python = "calls = []\ndef solution(a, b):\n    calls.append(1)\n    return ANSWER * len(calls)\n\
                  def main():\n    print('left over', solution([[0]], [[1]]))\n    input()\nmain()";
    function()
        .file("a.py", python)
        .is("accepted")
        .never_says("left over");
}

#[test]
fn modules_run_and_are_checked() {
    let start = "import fs from 'fs';\n";
    for name in ["a.mjs", "a.js"] {
        program()
            .file(
                name,
                &format!("{start}fs.readFileSync('/dev/stdin'); console.log(ANSWER);"),
            )
            .is("accepted");
        program()
            .file(name, &format!("{start}console.log(ANSWER;"))
            .is("compile-error")
            .says(&format!("{name}:2"));
    }
}

#[test]
fn the_learners_variables_change_nothing() {
    let spoilt = || {
        let variables = [
            ("FORCE_COLOR", "1"),
            ("NODE_OPTIONS", "--require=./missing.js"),
            ("PYTHONINSPECT", "1"),
            ("PYTHONIOENCODING", "utf-16"),
            ("JAVA_TOOL_OPTIONS", "-verbose:gc"),
            ("LC_ALL", "C"),
        ];
        variables
            .into_iter()
            .fold(program(), |learner: Learner, (name, value)| {
                learner.variable(name, value)
            })
    };
    spoilt().file("a.js", "console.log(ANSWER)").is("accepted");
    spoilt().file("a.py", "print(ANSWER)").is("accepted");
    let java = "public class 상어 { public static void main(String[] a) { System.err.println(\"한글\"); \
                System.out.println(ANSWER); } }";
    spoilt().file("상어.java", java).is("not-submittable").has(
        "stderr",
        json!(format!("한글{}", if cfg!(windows) { "\r\n" } else { "\n" })),
    );
    spoilt()
        .file("a.java", &java.replace("ANSWER", "없는이름"))
        .is("compile-error")
        .says("없는이름");
}

#[cfg(unix)]
#[test]
fn the_jdk_that_compiles_also_runs() {
    let tools = crate::common::scratch();
    crate::common::script(tools.path(), "java", "exit 1");
    let source =
        "public class Main { public static void main(String[] a) { System.out.println(ANSWER); } }";
    program()
        .first_on_path(tools.path())
        .file("a.java", source)
        .is("accepted");
}
