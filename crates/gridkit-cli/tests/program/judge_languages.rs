//! The judge on files in each language, as people have them.

use std::fs;

use encoding_rs::EUC_KR;

use crate::common::{Ran, may_skip, problem, scratch, write};

/// "한글" in CP949.
const LEGACY_HANGUL: &[u8] = b"\xc7\xd1\xb1\xdb";

fn test_language(extension: &str, comment: &str) {
    let (right, folder) = (format!("right.{extension}"), scratch());
    let broken = write(
        folder.path(),
        &format!("broken.{extension}"),
        "class { void main( int solution(",
    );
    let ran = Ran::of(problem("shark-school").judge(&folder, "").arg(broken));
    if ran.stderr.contains("on the PATH") && may_skip(&ran.stderr) {
        return;
    }
    assert!(ran.expect(1, &[]).stdout.starts_with("compile-error"));

    for problem in ["shark-school", "adult-shark", "puzzle-fill"].map(problem) {
        if let Ok(source) = fs::read_to_string(problem.solution(&right)) {
            let windows = source.replace('\n', "\r\n");
            let bytes = [
                comment.as_bytes(),
                b" coding: cp949 ",
                LEGACY_HANGUL,
                b"\xb0\r\n",
                &EUC_KR.encode(&windows).0,
            ];
            let home = scratch();
            let file = write(
                home.path(),
                &format!("내 풀이/첫 번째.{extension}"),
                bytes.concat(),
            );
            let report = problem.verdict("--count 6", [&file]);
            assert_eq!(report["verdict"], "accepted", "{report}");
            assert_eq!(fs::read_dir(file.parent().unwrap()).unwrap().count(), 1);
        }
        let wrong = problem.solution(&format!("wrong.{extension}"));
        if wrong.exists() {
            assert_eq!(
                problem.verdict("--shrink-budget 1", [&wrong])["verdict"],
                "wrong-answer"
            );
        }
    }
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
    test_language("js", "//");
}

#[test]
fn rust() {
    test_language("rs", "//");
}
