//! Which files `judge` runs: every one that is named, and of those that it finds, only solutions.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::common::{Home, Ran, has_tool};

/// On the first sample of shark-school.
const RIGHT: &str = "fn main() { let _ = std::io::stdin(); println!(\"54\") }";
const WRONG: &str = "fn main() { let _ = std::io::stdin(); println!(\"-7\") }";

fn home_with(files: &[(&str, &str)]) -> Home {
    let home = Home::new();
    files.iter().for_each(|(name, text)| home.write(name, text));
    home
}

fn judge(home: &Home, words: &str) -> Ran {
    home.run(&format!("judge {words} --input sample-1"))
}

/// The files that got a line of JSON, each with its verdict or `error`.
fn judged(home: &Home, words: &str, code: i32) -> Vec<String> {
    let objects = judge(home, &format!("{words} --json"))
        .expect(code, &[])
        .objects();
    let line = |object: &serde_json::Value| {
        format!(
            "{} {}",
            object["file"].as_str().unwrap().replace('\\', "/"),
            object["verdict"].as_str().unwrap_or("error")
        )
    };
    objects.iter().map(line).collect()
}

#[test]
fn a_folder_gets_a_line_for_each_solution_and_a_summary() {
    let home = home_with(&[
        ("study/가/21608.rs", RIGHT),
        ("study/나/21608/main.rs", WRONG),
        ("study/나/1000.rs", WRONG),
        ("study/README.md", ""),
    ]);
    let text = home
        .run("judge study --count 0 --shrink-budget 0")
        .expect(
            1,
            &[
                "2 solutions: 2 wrong-answer\n",
                "skipped 1 (of other problems)",
            ],
        )
        .stdout;
    let first_words: Vec<_> = text
        .lines()
        .filter_map(|line| line.split(' ').next())
        .collect();
    assert_eq!(
        first_words,
        ["wrong-answer", "wrong-answer", "skipped", "2"]
    );
    home.run("judge 19237 study/가")
        .expect(2, &["found no solution", "skipped 1 (of other problems)"]);
}

#[test]
fn a_found_script_is_not_run_until_it_is_named() {
    let home = home_with(&[
        ("21608/sol.rs", RIGHT),
        ("21608/make_tests.py", "print(3)"),
        (
            "baby-shark-study/tools/deploy.py",
            "import subprocess\ninput()",
        ),
    ]);
    home.write(
        "21608/cleanup.py",
        &format!("import os\ninput()\nos.remove({:?})", home.path("notes.md")),
    );
    home.write("notes.md", "mine");
    let reasons = [
        "`remove` on line 3 could change files",
        "make_tests.py  (it does not read the input)",
        "`subprocess` on line 1 could start",
        "3 files not run",
    ];
    judge(&home, ".").expect(0, &reasons);
    assert_eq!(judged(&home, "21608 .", 0), ["21608/sol.rs accepted"]);
    judge(&home, "baby-shark-study").expect(2, &["not run"]);
    assert_eq!(home.read("notes.md"), "mine");
    if has_tool("python3", "--version") {
        judge(&home, "21608/cleanup.py").expect(1, &[]);
        assert!(!home.path("notes.md").exists());
    }
}

#[test]
fn watching_screens_a_new_script() {
    let home = home_with(&[("21608/sol.rs", RIGHT)]);
    let mut watch = home
        .command("judge . --watch --input sample-1")
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(watch.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    assert!(lines.next().unwrap().starts_with("accepted"));
    home.write("21608/tidy.py", "import shutil\ninput()");
    let line = lines.find(|line| line.contains("tidy.py")).unwrap();
    watch.kill().unwrap();
    watch.wait().unwrap();
    assert!(line.starts_with("not run"), "{line}");
}

#[test]
fn all_that_a_folder_leaves_out_is_accounted_for() {
    let mut files = vec![
        (".gitignore", "old_*\n"),
        ("study/21608.rs", RIGHT),
        ("study/env/pyvenv.cfg", ""),
    ];
    let others = [
        "study/old_21608.rs",
        "study/.draft/21608.rs",
        "study/node_modules/21608.rs",
        "study/env/21608.rs",
        "study/21608.rb",
        "study/21608.ipynb",
        "study/b.rs",
        "elsewhere/21608.rs",
    ];
    files.extend(others.map(|name| (name, WRONG)));
    let home = home_with(&files);
    #[cfg(unix)]
    std::os::unix::fs::symlink("../elsewhere", home.path("study/linked")).unwrap();
    let ran = judge(&home, "study").expect(0, &["1 solution: 1 accepted"]);
    let lines = [
        "skipped 1 (no name tells the problem",
        "skipped 1 (in another language",
        "skipped 1 (a notebook",
        #[cfg(unix)]
        "skipped 1 (a linked folder",
        "skipped 2 (hidden, or in an ignore file)",
        "skipped 2 (a folder of dependencies",
    ];
    ran.expect(0, &lines);
    let ran = judge(&home, "study --json");
    assert!(
        ran.objects().len() == 1 && lines.iter().all(|line| ran.stderr.contains(line)),
        "{ran:?}"
    );
}

#[test]
fn a_named_file_is_judged_or_is_an_error() {
    let home = home_with(&[
        ("sol.rs", RIGHT),
        ("21608.rs", RIGHT),
        ("sol_241105.rs", WRONG),
        ("retry.rs", WRONG),
        ("1000.rs", WRONG),
        ("19237.rs", WRONG),
        ("notes.txt", ""),
        ("a.ipynb", "{}"),
    ]);
    assert_eq!(
        judged(&home, "21608 sol.rs sol_241105.rs 1000.rs", 1),
        [
            "sol.rs accepted",
            "sol_241105.rs wrong-answer",
            "1000.rs wrong-answer"
        ]
    );
    assert_eq!(
        judged(&home, "21608.rs retry.rs", 2),
        ["21608.rs accepted", "retry.rs error"]
    );
    assert_eq!(
        judged(&home, "21608 sol.rs 19237.rs notes.txt", 2),
        ["sol.rs accepted", "19237.rs error", "notes.txt error"]
    );
    judge(&home, "21608 a.ipynb").refused("jupyter nbconvert --to script a.ipynb");
}

#[test]
fn a_problems_name_is_one_even_if_a_folder_has_it_too() {
    let home = home_with(&[
        ("21608/a.rs", RIGHT),
        ("mine/b.rs", WRONG),
        ("mine/c_241105.rs", WRONG),
        ("19237/d.rs", WRONG),
    ]);
    assert_eq!(
        judged(&home, "21608 mine", 1),
        ["mine/b.rs wrong-answer", "mine/c_241105.rs wrong-answer"]
    );
    assert_eq!(
        judged(&home, "21608 19237", 1),
        ["21608/a.rs accepted", "19237/d.rs wrong-answer"]
    );
    assert_eq!(judged(&home, "21608", 0), ["21608/a.rs accepted"]);
}
