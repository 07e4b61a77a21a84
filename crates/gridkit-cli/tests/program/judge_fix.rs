//! `--fix` mends a copy, or says why not. `.ci/mutants` measures how often.

use std::fs;

use serde_json::{Value, json};

use crate::common::{Home, Judged, Learner, function, has_tool, program, test_solution};

/// A solution of shark-school, with each old text changed to a new one.
fn changed(solution: &str, changes: &[(&str, &str)]) -> String {
    let source = fs::read_to_string(program().problem.solution(solution)).unwrap();
    changes.iter().fold(source, |source, (old, new)| {
        assert!(source.contains(old), "{old}");
        source.replace(old, new)
    })
}

fn fixing(learner: Learner) -> Learner {
    learner.only("--fix --fix-budget 240 --count 20 --no-follow")
}

/// The lines that the fix takes out and puts in, without their indentation.
fn changes_of(report: &Value) -> Vec<String> {
    let lines = report["fix"]["diff"]
        .as_str()
        .unwrap_or_default()
        .lines()
        .skip(2);
    let changed = lines.filter(|line| line.starts_with(['+', '-']));
    changed
        .map(|line| format!("{}{}", &line[..1], line[1..].trim()))
        .collect()
}

/// Which of two right edits is found first can depend on the clock, so a line may be given as `A | B`.
#[track_caller]
fn mends_with(judged: Judged, added: &[&str]) {
    judged.holds(|report| {
        let changes = changes_of(report);
        let own = changes
            .iter()
            .filter_map(|line| line.strip_prefix('+'))
            .collect::<Vec<_>>();
        own.len() == added.len()
            && own.iter().zip(added).all(|(line, parts)| parts.split(" | ").any(|it| line.contains(it)))
            // Whatever the count, it has had the usual cases and fresh ones.
            && report["fix"]["cases_passed"].as_u64() > Some(500)
    });
}

const PLAIN: &str = "\
n = int(input())
room = [[0] * n for _ in range(n)]
likes = {}

def count(r, c, wanted):
    total = 0
    for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        if 0 <= r + dr < n and 0 <= c + dc < n and room[r + dr][c + dc] in wanted:
            total += 1
    return total

for _ in range(n * n):
    student, *liked = map(int, input().split())
    likes[student] = liked
    best = -1
    for r in range(n):
        for c in range(n):
            if room[r][c] == 0:
                rank = 5 * count(r, c, liked) + count(r, c, [0])
                if rank > best:
                    best, row, col = rank, r, c
    room[row][col] = student

score = 0
for r in range(n):
    for c in range(n):
        score += [0, 1, 10, 100, 1000][count(r, c, likes[room[r][c]])]  # 만족도
print(score)
";

#[test]
fn the_copy_keeps_the_files_bytes_and_the_file_is_untouched() {
    if !has_tool("python3", "--version") {
        return;
    }
    // The comment on the wrong line is in CP949.
    let saved = |text: &str| {
        let text = text.replace('\n', "\r\n");
        let (before, after) = text.split_once("만족도").unwrap();
        [
            before.as_bytes(),
            b"\xb0\xb0\xc0\xb8\xb8\xe9",
            after.as_bytes(),
        ]
        .concat()
    };
    let (home, wrong) = (
        Home::new(),
        saved(&PLAIN.replace("100, 1000]", "100, 100]")),
    );
    fs::write(home.path("21608.py"), &wrong).unwrap();

    let plain = home.run("judge 21608.py --count 20").expect(1, &[]).stdout;
    assert!(
        plain.lines().last().unwrap().contains("--fix") && !plain.contains("100, 1000]"),
        "{plain}"
    );
    home.run("judge 21608.py --count 20 --fix --fix-budget 240")
        .expect(
            1,
            &[
                "+        score += [0, 1, 10, 100, 1000]",
                "the counterexample's answer goes from",
                "case-1.fixed.py",
            ],
        );
    assert_eq!(fs::read(home.path("21608.py")).unwrap(), wrong);
    assert_eq!(
        fs::read(home.path("counterexamples/shark-school/case-1.fixed.py")).unwrap(),
        saved(PLAIN)
    );
    let again = home
        .run("judge counterexamples/shark-school/case-1.fixed.py --count 0")
        .expect(0, &["accepted"]);
    assert!(!again.stderr.contains("ignoring"), "{again:?}");
}

#[test]
fn java_and_cpp_are_mended_from_a_shared_build() {
    let java = changed("right.java", &[("s[1] >= 0", "s[1] > 0")]);
    mends_with(
        fixing(program())
            .file("Main.java", &java)
            .is("wrong-answer"),
        &["s[1] >= 0 | s[1] > -1"],
    );
    let cpp = changed("right.cpp", &[("col <= n", "col < n")]);
    mends_with(
        fixing(program()).file("a.cpp", &cpp),
        &["col <= n | col < n + 1"],
    );
}

/// Only as far as the suspects, since no batch could verify its fix.
#[test]
fn edits_are_tried_on_java_that_ends_by_exit() {
    let exit = ("println(sum);", "println(sum); System.exit(0);");
    let java = changed("right.java", &[("s[1] >= 0", "s[1] > 0"), exit]);
    let judged = program()
        .only("--count 0 --shrink-budget 0 --follow-budget 120")
        .file("Main.java", &java);
    judged.holds(|report| {
        report["suspects"]
            .to_string()
            .contains("a small change here mends")
    });
}

#[test]
fn two_bugs_are_mended_one_after_the_other() {
    let wrong = PLAIN
        .replace("best = -1", "best = 0")
        .replace("score = 0\n", "score = 0\nprint(room)\n");
    fixing(program()).file("a.py", &wrong).holds(|report| {
        let changes = changes_of(report);
        changes.len() == 3 && changes.contains(&"-print(room)".into())
    });
}

#[test]
fn a_crash_is_mended_in_both_places() {
    let wrong = PLAIN
        .replace("dr < n", "dr <= n")
        .replace("dc < n", "dc <= n");
    mends_with(
        fixing(program()).file("a.py", &wrong).is("runtime-error"),
        &["dr < n and 0 <= c + dc < n"],
    );
}

#[test]
fn a_function_is_mended_too() {
    let wrong =
        test_solution("puzzle-fill/right.py").replace("shapes(table, 1)", "shapes(table, 0)");
    mends_with(
        fixing(function()).file("a.py", &wrong).is("wrong-answer"),
        &["shapes(table, 1)"],
    );
}

#[test]
fn an_edit_that_only_the_small_cases_pass_is_no_fix() {
    // No edit of the first line's bug mends the second's, which only large rooms show.
    let wrong = PLAIN
        .replace("best = -1", "best = 0")
        .replace("print(score)", "print(str(score)[:len('four')])");
    let judged = program()
        .only("--fix --fix-budget 15 --count 0 --no-follow")
        .file("a.py", &wrong);
    judged.has("fix", json!(null)).holds(|report| {
        report["fix_search"]["message"]
            .as_str()
            .unwrap()
            .starts_with("No fix was found")
    });
}

#[test]
fn a_file_that_reaches_outside_is_never_run_in_edited_form() {
    let home = Home::new();
    let counts_runs = |text: &str| {
        format!(
            "open({:?}, 'a').write({text})\n{}",
            home.path("runs"),
            PLAIN.replace("best = -1", "best = 0")
        )
    };
    let judged = fixing(program())
        .file("a.py", &counts_runs("str(1)"))
        .has("fix", json!(null));
    judged.holds(|report| {
        let search = &report["fix_search"];
        search["edits_tried"] == 0
            && search["message"]
                .as_str()
                .unwrap()
                .contains("`open` on line 1 could change files")
            && home.read("runs").chars().all(|written| written == '1')
    });
}

#[test]
fn what_cannot_be_fixed_is_said() {
    let judged = program()
        .only("--fix --count 0 --shrink-budget 0")
        .file("a.js", "console.log(1)");
    judged.holds(|report| {
        report["fix_search"]["message"]
            .to_string()
            .contains("only Python, Java")
    });
    let large = format!("print(1)\n{}", "a = 1\n".repeat(20_000));
    let judged = program()
        .only("--fix --count 0 --shrink-budget 0 --no-follow")
        .file("a.py", &large);
    judged.holds(|report| {
        report["fix_search"]["message"]
            .to_string()
            .contains("more than 64 KB")
    });
    let home = Home::new();
    home.write("21608.py", "print(1)");
    home.run("judge 21608.py --fix --input sample-1")
        .refused("--input");
    home.run("judge 21608.py --fix-budget 5").refused("--fix");
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_during_the_search_leaves_nothing() {
    use std::process::Stdio;
    use std::time::Duration;

    use nix::sys::signal::{Signal, kill};

    if !has_tool("python3", "--version") {
        return;
    }
    let (home, temporary) = (Home::new(), crate::common::scratch());
    home.write(
        "21608.py",
        &PLAIN.replace("print(score)", "print(str(score) + 'x')"),
    );
    let mut command = home.command("judge 21608.py --count 0 --fix --fix-budget 600 --no-follow");
    let mut judge = command
        .env("TMPDIR", temporary.path())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let drivers = || {
        let processes = fs::read_dir("/proc").unwrap().flatten();
        let commands =
            processes.filter_map(|it| fs::read_to_string(it.path().join("cmdline")).ok());
        commands
            .filter(|it| {
                it.contains(temporary.path().to_str().unwrap()) && it.contains("trials.py")
            })
            .count()
    };
    while drivers() == 0 {
        assert!(judge.try_wait().unwrap().is_none());
        std::thread::sleep(Duration::from_millis(5));
    }
    kill(
        nix::unistd::Pid::from_raw(judge.id() as i32),
        Signal::SIGINT,
    )
    .unwrap();
    assert_eq!(judge.wait().unwrap().code(), Some(130));
    assert_eq!(
        (drivers(), fs::read_dir(temporary.path()).unwrap().count()),
        (0, 0)
    );
}
