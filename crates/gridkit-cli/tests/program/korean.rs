//! All that a learner reads is in Korean too.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use crate::common::{Home, PROBLEMS, Ran, fixture};
use proc_macro2::{TokenStream, TokenTree};

/// Where a sentence is for a contributor, for a program, or is a line of code or a command.
const NOT_FOR_LEARNERS: &[&str] = &[
    "probe",
    "reason",
    "Quantity",
    "doc",
    "expect",
    "assert",
    "assert_eq",
    "unreachable",
    "starts_with",
    "ends_with",
    "contains",
    "print_board",
    "windows",
    "macos",
    "linux",
    "signature",
    "missing",
];
/// Or they hold lists of names.
const FILES_FOR_CONTRIBUTORS: &[&str] = &[
    "conduct",
    "walk",
    "ignore_list",
    "testing",
    "bench",
    "internal",
    "stand_in",
    "grid",
    "accounting",
];

fn has_hangul(text: &str) -> bool {
    text.contains(|c| ('가'..='힣').contains(&c))
}

/// Three plain words in a row, which are not only the letters of a format.
fn has_english(text: &str) -> bool {
    let is_word = |word: &&str| {
        let word = word.trim_matches(['"', '.']);
        word.contains(char::is_lowercase) && word.bytes().all(|c| c.is_ascii_alphabetic())
    };
    let outside_code = text.split('`').step_by(2);
    outside_code.flat_map(str::lines).any(|line| {
        line.split(' ')
            .collect::<Vec<_>>()
            .windows(3)
            .any(|it| it.iter().all(is_word) && it.iter().any(|word| word.len() > 2))
    })
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| {
        !FILES_FOR_CONTRIBUTORS
            .iter()
            .any(|it| path.with_extension("").ends_with(it))
    });
    paths
        .flat_map(|path| {
            if path.is_dir() {
                sources(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

fn literals(tokens: TokenStream, found: &mut Vec<String>) {
    let mut skips = false;
    for token in tokens {
        match token {
            TokenTree::Ident(name) => skips |= NOT_FOR_LEARNERS.contains(&&*name.to_string()),
            TokenTree::Punct(sign) => skips &= !matches!(sign.as_char(), ',' | ';' | '.'),
            TokenTree::Group(group) if !skips => literals(group.stream(), found),
            TokenTree::Literal(text) if !skips => found.push(text.to_string()),
            _ => {}
        }
    }
}

#[test]
fn every_english_sentence_in_the_source_has_a_korean_one_after_it() {
    let listed = Home::new().run("list").stdout;
    let crates = listed
        .lines()
        .map(|line| line.split(' ').next().unwrap())
        .chain(["gridkit", "gridkit-judge", "gridkit-cli"]);
    let (mut sentences, mut untranslated) = (0, Vec::new());
    for path in crates.flat_map(|name| sources(&Path::new("..").join(name).join("src"))) {
        if path.extension().is_some_and(|it| it == "rs") && !path.ends_with("tests.rs") {
            let (text, mut found) = (fs::read_to_string(&path).unwrap(), Vec::new());
            literals(
                text.split("#[cfg(test)]").next().unwrap().parse().unwrap(),
                &mut found,
            );
            found.retain(|it| it.contains('"'));
            for (at, sentence) in found
                .iter()
                .enumerate()
                .filter(|(_, it)| has_english(it) && !has_hangul(it))
            {
                sentences += 1;
                if !found.get(at + 1).is_some_and(|next| has_hangul(next)) {
                    untranslated.push(format!("{}: {sentence}", path.display()));
                }
            }
        }
    }
    assert!(
        sentences > 200 && untranslated.is_empty(),
        "{sentences} sentences, and {untranslated:#?}"
    );
}

#[test]
fn what_is_printed_has_no_english() {
    let home = Home::new();
    home.write("21608.rs", "fn main() { println!(\"-7\") }");
    home.write("bad.in", "3 x");
    let mut lines: Vec<String> = [
        "--help",
        "judge --help",
        "explain --help",
        "list",
        "jugde",
        "judge --count x a",
        "gen 19237 --size 1",
        "start --help",
        "start",
        "solution --help",
        "judge 21608.rs --count 0 --exam --verdict-only",
        "judge 21608.rs --input nothing",
        "judge 21608.rs --count 0 --shrink-budget 0 -v",
        "solve 1",
        "solve 21608 missing",
        "judge 21608 missing.py",
    ]
    .map(Into::into)
    .into();
    for name in home
        .run("list")
        .stdout
        .lines()
        .map(|line| line.split(' ').next().unwrap())
    {
        home.write(name, &fixture(&format!("{name}/sample-1.in")));
        lines.extend([
            format!("gen {name} --help"),
            format!("explain {name} {name}"),
            format!("check {name} bad.in"),
        ]);
        let [english, korean] = ["README.md", "README.ko.md"]
            .map(|file| fs::read_to_string(Path::new("..").join(name).join(file)).unwrap());
        let sample = |readme: &str, heading| {
            readme
                .split(heading)
                .nth(1)
                .unwrap()
                .split("```")
                .skip(1)
                .step_by(2)
                .take(2)
                .collect::<String>()
        };
        assert_eq!(sample(&english, "## A sample"), sample(&korean, "## 예제"));
        let shown = home
            .run(&format!("show {name} --lang ko"))
            .expect(0, &["\n입력\n", "\n예제\n"])
            .stdout;
        assert!(!shown.contains("풀이 아이디어"));
    }
    for line in lines {
        let Ran { stdout, stderr, .. } = home.run(&format!("{line} --lang ko"));
        let said = (stdout + &stderr)
            .replace(" gridkit ", " ")
            .replace("for row in &board", "");
        assert!(has_hangul(&said) && !has_english(&said), "{line}\n{said}");
    }
}

#[test]
fn the_flag_decides_then_the_variable_then_the_system() {
    let home = Home::new();
    home.write("a.in", &fixture("adult-shark/sample-1.in"));
    let is_korean = |line, variable, locale| {
        let mut command = home.command(line);
        has_hangul(
            &Ran::of(
                command
                    .env("GRIDKIT_LANG", variable)
                    .env("LC_ALL", locale)
                    .env_remove("LANGUAGE"),
            )
            .expect(0, &[])
            .stdout,
        )
    };
    assert!(
        is_korean("--lang=ko check 19237 a.in", "en", "C")
            && !is_korean("check 19237 --lang en a.in", "ko", "C")
    );
    assert!(
        is_korean("check 19237 a.in", "ko", "C")
            && !is_korean("check 19237 a.in", "en", "ko_KR.UTF-8")
    );
    assert!(
        !is_korean("explain 19237 a.in --format json", "ko", "C")
            && is_korean("explain 19237 a.in --format json --lang ko", "en", "C")
    );
    if cfg!(target_os = "linux") {
        assert!(is_korean("check 19237 a.in", "", "ko_KR.UTF-8"));
    }
    home.run("list --lang fr").expect(2, &["ko, en"]);
}

#[test]
fn every_fixture_has_a_korean_title_of_its_own() {
    for problem in PROBLEMS.iter() {
        let titles = fixture(&format!("{}/titles.ko.txt", problem.name));
        let (mut named, titles): (Vec<_>, HashSet<_>) = titles
            .lines()
            .map(|line| line.split_once(": ").unwrap())
            .unzip();
        let files = fs::read_dir(&problem.fixtures)
            .unwrap()
            .map(|it| it.unwrap().file_name().into_string().unwrap());
        let mut names: Vec<_> = files
            .filter_map(|it| it.strip_suffix(".in").map(String::from))
            .collect();
        names.sort();
        named.sort();
        assert_eq!(named, names);
        assert!(
            titles.len() == names.len() && titles.iter().all(|it| has_hangul(it)),
            "{titles:?}"
        );
    }
}

#[test]
fn a_report_has_no_english_word_but_in_names_and_flags() {
    let home = Home::new();
    let command = "21610 --count 2 --lang ko --verbose --save-dir 반례 -- echo 14";
    let ran = home
        .run(&format!("judge {command}"))
        .expect(1, &["틀렸습니다: 마법사 상어와 비바라기 (백준 21610)"]);
    let said = ran.stdout + &ran.stderr;
    let words = said.split_whitespace().filter(|word| {
        ["반례", "--", "`", "gridkit"]
            .iter()
            .all(|start| !word.starts_with(start))
    });
    let english: Vec<_> = words
        .filter(|word| word.contains(|c: char| c.is_ascii_lowercase()))
        .collect();
    assert_eq!(english, [""; 0], "{said}");
}
