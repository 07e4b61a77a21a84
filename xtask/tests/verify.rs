//! `verify` can fail. These tests use a workspace of their own, whose solver does as its input says.

mod common;

use common::{Ran, scratch, write, xtask};
use tempfile::TempDir;

const OBEDIENT: &str = r#"fn main() {
    match std::io::read_to_string(std::io::stdin()).unwrap().trim() {
        "crash" => { println!("crash"); std::process::exit(3) }
        "hang" => loop { std::thread::park() },
        other => println!("{other}"),
    }
}"#;

fn workspace(files: &[(&str, &str)]) -> TempDir {
    let root = scratch();
    write(
        root.path(),
        "Cargo.toml",
        "[workspace]\nmembers = ['echo', 'broken']\nresolver = '3'\n[profile.verify]\ninherits = 'dev'",
    );
    for (name, source) in [("echo", OBEDIENT), ("broken", "fn main() { oops }")] {
        let manifest = format!(
            "[package]\nname = '{name}'\nedition = '2024'\n\
             [package.metadata.gridkit]\ntitle = ''\ntime-limit-seconds = 1\nmemory-limit-mb = 64"
        );
        write(root.path(), &format!("{name}/Cargo.toml"), manifest);
        write(root.path(), &format!("{name}/src/main.rs"), source);
    }
    files
        .iter()
        .for_each(|(name, text)| drop(write(root.path(), name, text)));
    root
}

/// From a folder below the root, and with the target folder moved.
fn verify(root: &TempDir, args: &[&str]) -> Ran {
    let mut verify = xtask();
    verify
        .arg("verify")
        .args(args)
        .current_dir(root.path().join("echo/src"));
    Ran::of(verify.env("CARGO_TARGET_DIR", "../elsewhere"))
}

#[test]
fn passes_whatever_the_line_endings() {
    let root = workspace(&[
        ("mine/echo/a.in", "1\n2"),
        ("mine/echo/a.out", "\u{feff}1 \r\n2\r\n\r\n"),
    ]);
    let ran = verify(&root, &["echo", "--cases", "../../mine"]).expect(0);
    assert_eq!(ran.stdout, "ok   echo/a\n1 passed, 0 failed\n");
}

#[test]
fn reports_every_kind_of_failure_and_goes_on() {
    let root = workspace(&[
        ("fixtures/echo/crash.in", "crash"),
        ("fixtures/echo/crash.out", "crash"),
        ("fixtures/echo/fine.in", "1"),
        ("fixtures/echo/fine.out", "1"),
        ("fixtures/echo/hang.in", "hang"),
        ("fixtures/echo/hang.out", ""),
        ("fixtures/echo/no-in.out", "1"),
        ("fixtures/echo/no-out.in", "1"),
        ("fixtures/echo/wrong.in", "1"),
        ("fixtures/echo/wrong.out", "2"),
        ("fixtures/echo/lines.in", "1 2\n3 4"),
        ("fixtures/echo/lines.out", "1 2\n3 5"),
    ]);
    let stdout = verify(&root, &["--time-limit", "0.2"]).expect(1).stdout;
    for expected in [
        "FAIL broken: broken does not build",
        "FAIL echo/crash: it ended with exit",
        "ok   echo/fine",
        "FAIL echo/hang: it slept or waited",
        "FAIL echo/no-in: cannot read",
        "FAIL echo/no-out: no expected output",
        "FAIL echo/wrong: wrong output\n--- expected\n+++ got\n@@ -1 +1 @@\n-2\n+1\n",
        "The first difference is on line 2, at value 2: expected 5, got 4.",
        "1 passed, 7 failed",
    ] {
        assert!(stdout.contains(expected), "no `{expected}` in:\n{stdout}");
    }
}

#[test]
fn a_solver_without_cases_fails_and_bad_usage_is_refused() {
    let root = workspace(&[("fixtures/other/a.in", "")]);
    assert!(
        verify(&root, &["echo"])
            .expect(1)
            .stdout
            .starts_with("FAIL echo: no cases")
    );
    verify(&root, &["ecko"]).refused("did you mean echo?");
    verify(&root, &["maze"]).refused("the problems are broken, echo");
    verify(&root, &["--cases", "nowhere"]).refused("there is no folder nowhere");
}

#[cfg(unix)]
#[test]
fn a_signal_during_a_build_ends_the_build() {
    use std::io::Read;
    use std::process::Stdio;

    use nix::sys::signal::{Signal, kill};
    let root = workspace(&[("fixtures/echo/a.in", "")]);
    let hangs = format!(
        "test \"$1\" = build || exec '{}' \"$@\"; echo started >&2; sleep 600",
        env!("CARGO")
    );
    let cargo = common::script(root.path(), "cargo", &hangs);
    let mut verify = xtask()
        .arg("verify")
        .env("CARGO", cargo)
        .current_dir(&root)
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stderr = verify.stderr.take().unwrap();
    stderr.read_exact(&mut [0; 7]).unwrap();
    kill(
        nix::unistd::Pid::from_raw(verify.id() as i32),
        Signal::SIGTERM,
    )
    .unwrap();
    assert_eq!(verify.wait().unwrap().code(), Some(130));
    // The pipe ends only when the build has.
    stderr.read_to_end(&mut Vec::new()).unwrap();
}
