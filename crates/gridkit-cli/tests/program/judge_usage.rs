//! How `gridkit judge` finds, reports and keeps things. The solutions are in Rust, which every
//! machine that runs these tests has.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

#[cfg(unix)]
use crate::common::Ran;
use crate::common::{Home, fixture, test_solution};
use serde_json::json;

const WRONG: &str = "fn main() { println!(\"-7\") }";
const QUICK: &str = "--count 0 --shrink-budget 0";

fn right() -> String {
    test_solution("shark-school/right.rs")
}

#[test]
fn a_path_tells_the_problem() {
    let home = Home::new();
    for (path, problem) in [
        ("19237.rs", "adult-shark"),
        ("BOJ_21608_상어초등학교.rs", "shark-school"),
        (
            "백준/Gold/19237.\u{2005}어른\u{2005}상어/main.rs",
            "adult-shark",
        ),
    ] {
        home.write(path, WRONG);
        home.run(&format!("judge {path} --input sample-1"))
            .expect(1, &[&format!("wrong-answer: {problem} "), path]);
    }
    home.write("main.rs", WRONG);
    home.run("judge main.rs").expect(
        2,
        &[
            "cannot tell which problem",
            "\n  puzzle-fill (Programmers 84021",
        ],
    );
    home.run("judge 어른 상어 main.rs --input sample-1")
        .expect(1, &["adult-shark"]);
    home.run("judge 19273 main.rs")
        .expect(2, &["did you mean adult-shark"]);
}

#[test]
fn one_input_shows_the_whole_output() {
    let home = Home::new();
    home.write("21608.rs", "fn main() { for line in 0..999 { println!(\"out {line}\"); eprintln!(\"err {line} {:99}\", 0) } }");
    let input = fixture("shark-school/sample-1.in");
    home.write("mine.txt", &input);
    for ran in [
        home.run("judge 21608.rs --input mine.txt"),
        home.pipe(&input, "judge 21608.rs --input -"),
    ] {
        ran.expect(1, &["expected\n54\n", "\nout 500\n", "\nerr 500 "]);
    }
    home.pipe(" x", "judge 21608.rs --input -")
        .expect(2, &["standard input, line 1, column 2"]);
    home.run("judge 21608.rs --input nothing")
        .expect(2, &["the fixtures are", "sample-1"]);
    assert!(!home.path("counterexamples").exists());
}

#[test]
fn only_the_file_that_failed_is_said_to_pass_now() {
    let home = Home::new();
    home.write("21608.rs", WRONG);
    home.run(&format!("judge 21608.rs {QUICK}"))
        .expect(1, &["case-1.in"]);
    home.write("21608.rs", &right());
    home.write("21608-other.rs", &right());
    let listed = [
        "It now passes what used to fail: saved case-1.",
        " fixture sample-2\n",
    ];
    home.run("judge 21608.rs --count 0 --verbose")
        .expect(0, &listed);
    let other = home.run("judge 21608-other.rs --count 0").expect(0, &[]);
    assert!(!other.stdout.contains("used to fail"), "{other:?}");
}

#[cfg(unix)]
#[test]
fn a_failed_write_leaves_no_part_of_a_file() {
    let home = Home::new();
    // Room for any input, but not for a page.
    let script = format!("trap '' XFSZ; ulimit -f 24; exec \"$0\" judge 21608 {QUICK} -- yes");
    let mut shell = std::process::Command::new("sh");
    let ran = Ran::of(
        shell
            .args(["-c", &script, env!("CARGO_BIN_EXE_gridkit")])
            .current_dir(home.path("")),
    );
    assert!(ran.stderr.contains("cannot save"), "{ran:?}");
    assert_eq!(
        fs::read_dir(home.path("counterexamples/shark-school"))
            .unwrap()
            .count(),
        2
    );
}

#[test]
fn each_save_is_judged_the_last_failure_first() {
    let home = Home::new();
    home.write("21608.rs", WRONG);
    let mut watch = home.command(&format!("judge 21608.rs --watch --json {QUICK}"));
    let mut watch = watch
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let lines = BufReader::new(watch.stdout.take().unwrap()).lines();
    let mut reports =
        lines.map(|line| serde_json::from_str::<serde_json::Value>(&line.unwrap()).unwrap());
    let first = reports.next().unwrap();
    home.write("21608.rs", &right());
    let second = reports.next().unwrap();
    watch.kill().unwrap();
    watch.wait().unwrap();
    assert_eq!(
        [&first["verdict"], &second["verdict"]],
        ["wrong-answer", "accepted"]
    );
    assert_eq!(second["now_passing"], json!(["saved case-1"]));
}

#[cfg(target_os = "linux")]
#[test]
fn open_hands_the_page_to_the_browser() {
    use std::os::unix::fs::PermissionsExt;
    let home = Home::new();
    home.write(
        "bin/xdg-open",
        &format!(
            "#!/bin/sh\nhead -c 15 \"$1\" >'{}'",
            home.path("opened").display()
        ),
    );
    fs::set_permissions(home.path("bin/xdg-open"), fs::Permissions::from_mode(0o755)).unwrap();
    home.write("a.in", &fixture("shark-school/sample-1.in"));
    for line in [
        "explain 21608 a.in --open".into(),
        format!("judge 21608 --open {QUICK} -- echo"),
    ] {
        let path = format!(
            "{}:{}",
            home.path("bin").display(),
            std::env::var("PATH").unwrap()
        );
        let ran = Ran::of(
            home.command(&line)
                .env("PATH", path)
                .env("TMPDIR", home.path("")),
        );
        assert!(
            ran.stdout.contains(".html") && !ran.stderr.contains("browser"),
            "{ran:?}"
        );
        if line.starts_with("explain") {
            assert_eq!(
                fs::metadata(ran.stdout.trim())
                    .unwrap()
                    .permissions()
                    .mode()
                    & 0o077,
                0
            );
        }
        let is_opened =
            || fs::read_to_string(home.path("opened")).is_ok_and(|it| it == "<!doctype html>");
        let waits = (0..3000)
            .take_while(|_| !is_opened())
            .map(|_| std::thread::sleep(std::time::Duration::from_millis(10)));
        assert!(waits.count() < 3000);
        fs::remove_file(home.path("opened")).unwrap();
    }
}
