//! The learner's own cases are tried, and their own files are neither hidden nor shown to others.

use std::fs::{self, File};

use serde_json::json;

use crate::common::{GRIDKIT, Home, Ran, fixture, has_tool, program, test_solution};

const CASE: &str = "3\n1 2 3 4 5\n2 1 3 4 5\n3 1 2 4 5\n4 1 2 3 5\n5 1 2 3 4\n6 1 2 3 4\n7 1 2 3 4\n8 1 2 3 4\n9 1 2 3 4\n";

/// Of shark-school, by a `command` that is handed to `gridkit`.
fn judge(home: &Home, command: &str) -> Ran {
    Ran::of(
        home.command("judge 21608 --count 0 --shrink-budget 0 --verbose --")
            .arg(GRIDKIT)
            .args(command.split(' ')),
    )
}

#[test]
fn any_name_of_the_problem_will_do_for_its_folder() {
    for folder in ["21608", "상어 초등학교", "BOJ_21608", "shark-school/old"] {
        let home = Home::new();
        home.write(&format!("counterexamples/{folder}/mine.in"), CASE);
        home.write("counterexamples/19237/other.in", "x");
        judge(&home, "solve 21608").expect(0, &["saved mine"]);
    }
}

#[test]
fn a_case_that_cannot_be_tried_is_an_error_that_names_it() {
    let beyond = Home::new().run("gen 21608 --seed 1 --size 21").stdout;
    for (path, text, cause) in [
        ("21608/bad.in", "x", "bad.in is no input of this problem"),
        (
            "21608/wide.in",
            &beyond,
            "wide.in is outside the judge's constraints",
        ),
        ("loose.in", CASE, "loose.in is in no problem's folder"),
        ("shrak/lost.in", CASE, "lost.in is in no problem's folder"),
    ] {
        let home = Home::new();
        home.write(&format!("counterexamples/{path}"), text);
        judge(&home, "solve 21608").refused(cause);
    }
    let home = Home::new();
    home.write("counterexamples/21608/huge.in", "");
    File::create(home.path("counterexamples/21608/huge.in"))
        .unwrap()
        .set_len(17 << 20)
        .unwrap();
    judge(&home, "solve 21608").refused("huge.in is not a file of at most 16 MB");
    #[cfg(unix)]
    {
        let pipe = home.path("counterexamples/21608/a-pipe.in");
        Ran::of(std::process::Command::new("mkfifo").arg(pipe)).expect(0, &[]);
        judge(&home, "solve 21608").refused("a-pipe.in is not a file");
    }
}

#[test]
fn git_ignores_only_what_the_judge_wrote() {
    let home = Home::new();
    home.write("counterexamples/notes.md", "mine");
    judge(&home, "--version").expect(1, &[]);
    let listed = home.read("counterexamples/.gitignore");
    let patterns: Vec<_> = listed.lines().skip(1).collect();
    assert_eq!(
        patterns[..3],
        [
            "/.gitignore",
            "/shark-school/case-1.in",
            "/shark-school/case-1.out"
        ]
    );
    assert!(
        patterns
            .iter()
            .all(|path| home.path(&format!("counterexamples{path}")).is_file()),
        "{listed}"
    );

    let home = Home::new();
    home.write("counterexamples/.gitignore", "*.tmp\n");
    judge(&home, "--version").expect(1, &[]);
    assert_eq!(home.read("counterexamples/.gitignore"), "*.tmp\n");
}

#[test]
fn a_folder_of_format_1_opens_and_no_longer_hides_the_learners_files() {
    let home = Home::new();
    for (name, text) in [
        (".gitignore", "*\n"),
        ("notes.md", ""),
        ("shark-school/case-1.in", CASE),
        ("shark-school/case-1.html", ""),
        ("shark-school/mine.in", &fixture("shark-school/sample-1.in")),
    ] {
        home.write(&format!("counterexamples/{name}"), text);
    }
    judge(&home, "solve 21608").expect(0, &["saved case-1", "saved mine"]);
    let listed = home.read("counterexamples/.gitignore");
    assert_eq!(
        listed.lines().skip(1).collect::<Vec<_>>(),
        [
            "/.gitignore",
            "/shark-school/case-1.html",
            "/shark-school/case-1.in"
        ]
    );
}

#[test]
fn a_page_holds_only_the_name_of_its_input() {
    let home = Home::new();
    let page = |path| {
        home.write(path, CASE);
        home.run(&format!("explain 21608 {path} --format html"))
            .expect(0, &[])
            .stdout
    };
    assert!(page("private/mine.in") == page("mine.in") && page("mine.in") != page("other.in"));
}

#[cfg(unix)]
#[test]
fn a_solution_has_a_home_of_its_own_and_still_finds_the_users_packages() {
    let home = Home::new();
    if !has_tool("python3", "--version") {
        return;
    }
    let mut python = std::process::Command::new("python3");
    let site = Ran::of(
        python
            .args(["-m", "site", "--user-site"])
            .env("HOME", home.path("")),
    )
    .stdout;
    home.write(&format!("{}/my_package.py", site.trim()), "VALUE = 54");
    let source =
        "import os, my_package\nopen(os.path.expanduser('~/left'), 'w')\nprint(my_package.VALUE)";
    program()
        .variable("HOME", home.path(""))
        .file("a.py", source)
        .has("got", json!("54"));
    assert!(!home.path("left").exists());
}

#[cfg(unix)]
#[test]
fn copies_of_a_source_are_private_even_in_an_old_cache() {
    use std::os::unix::fs::PermissionsExt;
    let cache = Home::new();
    let entries = cache.path("gridkit-entries");
    fs::create_dir(&entries).unwrap();
    fs::set_permissions(&entries, PermissionsExt::from_mode(0o755)).unwrap();
    let source = "import os\nprint(oct(os.stat(os.path.dirname(__file__)).st_mode & 0o777))";
    program()
        .variable("GRIDKIT_CACHE_DIR", cache.path(""))
        .file("a.py", source)
        .has("got", json!("0o700"));
    assert_eq!(
        entries.metadata().unwrap().permissions().mode() & 0o777,
        0o700
    );
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_names_the_path() {
    let home = Home::new();
    home.write("21608.rs", &test_solution("shark-school/right.rs"));
    let mut shell = std::process::Command::new("sh");
    shell.args([
        "-c",
        "trap '' XFSZ; ulimit -f 0; exec \"$0\" judge 21608.rs --count 0",
        GRIDKIT,
    ]);
    shell
        .current_dir(home.path(""))
        .env("TMPDIR", home.path(""))
        .env("GRIDKIT_CACHE_DIR", home.path(""))
        .env("GRIDKIT_LANG", "en");
    Ran::of(&mut shell).refused(&format!("cannot write {}", home.path("").display()));
}
