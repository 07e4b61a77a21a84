//! The judge on files in each language, as people have them.
//!
//! A language whose tools are missing is skipped, unless `GRIDKIT_ALL_LANGUAGES` is set.

mod common;

use std::fs;
use std::io::Write;

use common::{PROBLEMS, Ran, problem_with, scratch, write};

/// "한글" in CP949.
const LEGACY_HANGUL: &[u8] = b"\xc7\xd1\xb1\xdb";

/// Says whether it ran.
fn test_language(extension: &str, comment: &str) -> bool {
    let (right, folder) = (format!("right.{extension}"), scratch());
    let broken =
        write(folder.path(), &format!("broken.{extension}"), "class { void main( int solution(");
    let ran = Ran::of(problem_with(&right).judge(&folder, "").arg(broken));
    if ran.stderr.contains("on the PATH") && std::env::var_os("GRIDKIT_ALL_LANGUAGES").is_none() {
        // Past the test runner's capture, so that a passing run shows it.
        let note = format!("SKIPPED .{extension}: {}", ran.stderr);
        std::io::stderr().write_all(note.as_bytes()).unwrap();
        return false;
    }
    assert!(ran.expect(1).stdout.starts_with("compile-error"));

    for problem in PROBLEMS.iter() {
        if let Ok(source) = fs::read_to_string(problem.solution(&right)) {
            let windows = source.replace('\n', "\r\n");
            let bytes = [
                comment.as_bytes(),
                b" coding: cp949 ",
                LEGACY_HANGUL,
                b"\xb0\r\n",
                windows.as_bytes(),
            ];
            let home = scratch();
            let file = write(home.path(), &format!("내 풀이/첫 번째.{extension}"), bytes.concat());
            let report = problem.verdict("--count 6", &[&file]);
            assert_eq!(report["verdict"], "accepted", "{report}");
            assert_eq!(fs::read_dir(file.parent().unwrap()).unwrap().count(), 1);
        }
        let wrong = problem.solution(&format!("wrong.{extension}"));
        if wrong.exists() {
            assert_eq!(problem.verdict("--shrink-budget 1", &[&wrong])["verdict"], "wrong-answer");
        }
    }
    true
}

#[test]
fn c() {
    test_language("c", "//");
}

#[test]
fn cpp() {
    test_language("cpp", "//");
}

#[test]
fn python() {
    test_language("py", "#");
}

#[test]
fn java() {
    test_language("java", "//");
}

#[test]
fn javascript() {
    if test_language("js", "//") {
        let problem = problem_with("wrong.js");
        let source = fs::read_to_string(problem.solution("right.js")).unwrap();
        let assigned = source.replace("function solution(", "const solution = function (");
        assert_ne!(assigned, source);
        let folder = scratch();
        let file = write(folder.path(), "assigned.js", assigned);
        assert_eq!(problem.verdict("--count 0", &[&file])["verdict"], "accepted");
    }
}

#[test]
fn rust() {
    test_language("rs", "//");
}
