//! The commands other than `judge`.

use crate::common::{Home, Ran, fixture};

#[test]
fn a_problem_is_its_name_its_number_or_its_title() {
    let (home, input) = (Home::new(), fixture("adult-shark/sample-1.in"));
    let decomposed = "\u{110b}\u{1165}\u{1105}\u{1173}\u{11ab}상어";
    for name in [
        "adult-shark",
        "19237",
        "어른상어",
        "어른\u{2005}상어",
        decomposed,
    ] {
        assert_eq!(
            home.pipe(&input, &format!("solve {name}")).stdout,
            fixture("adult-shark/sample-1.out")
        );
    }
    home.run("show 어른 상어").expect(0, &["BOJ 19237"]);
    home.run("solve adlut-shark")
        .expect(2, &["did you mean adult-shark (BOJ 19237"]);
}

#[test]
fn the_solvers_commands_work_on_each_others_output() {
    let home = Home::new();
    home.write(
        "내_입력.txt",
        &home.run("gen 21608 --seed 1 --size 3").stdout,
    );
    home.run("check 21608 내_입력.txt").expect(0, &["ok"]);
    let answer = home.run("solve 21608 내_입력.txt").expect(0, &[]).stdout;
    home.run("explain 21608 내_입력.txt --step 9")
        .expect(0, &[&format!("answer: {answer}")]);
    home.run("gen 21608 --help").expect(0, &["Kinds for gen"]);
    home.run("solve 21608 --help")
        .expect(0, &["Usage: gridkit solve"]);
}

#[test]
fn every_statement_is_whole_and_its_sample_is_right() {
    let home = Home::new();
    for line in home.run("list").expect(0, &[]).stdout.lines() {
        let (name, title) = line.split_once(' ').unwrap();
        let headings = [
            "\nThe rules\n",
            "\nInput\n",
            "\nOutput\n",
            "\nConstraints\n",
            "\nA sample\n",
        ];
        let shown = home
            .run(&format!("show {name}"))
            .expect(0, &headings)
            .expect(0, &[title.trim()])
            .stdout;
        assert!(
            !shown.contains("The idea") && !shown.contains("]("),
            "{shown}"
        );

        let readme = std::fs::read_to_string(format!("../{name}/README.md")).unwrap();
        let blocks: Vec<_> = readme
            .split("## A sample")
            .nth(1)
            .unwrap()
            .split("```")
            .collect();
        let [input, answer] = [1, 3].map(|at| blocks[at].strip_prefix("text\n").unwrap());
        home.pipe(input, &format!("check {name}"))
            .expect(0, &["ok"]);
        assert_eq!(home.pipe(input, &format!("solve {name}")).stdout, answer);

        let manifest = std::fs::read_to_string(format!("../{name}/Cargo.toml")).unwrap();
        let fact = |key| {
            manifest
                .lines()
                .find_map(|line| line.strip_prefix(key))
                .unwrap()
        };
        assert!(shown.contains(&format!(
            "{} s and {} MB",
            fact("time-limit-seconds = "),
            fact("memory-limit-mb = ")
        )));
    }
}

#[test]
fn doctor_says_what_is_there_and_how_to_get_the_rest() {
    let home = Home::new();
    home.run("doctor")
        .expect(0, &["ok       Rust        rustc 1."]);
    let bare = Ran::of(
        home.command("doctor")
            .env("PATH", home.path(""))
            .env_remove("JAVA_HOME"),
    );
    bare.expect(0, &["missing  Java        install a JDK, such as with"]);
}

#[test]
fn completions_offer_the_commands_and_the_problems() {
    let script = Home::new()
        .run("completions bash")
        .expect(0, &["--watch", "adult-shark"])
        .stdout;
    assert!(!script.contains("supervise"));
}

#[test]
fn the_readmes_list_every_problem_in_the_programs_order() {
    for (file, language) in [("README.md", "en"), ("README.ko.md", "ko")] {
        let readme = std::fs::read_to_string(format!("../../{file}")).unwrap();
        let rows = readme.lines().filter_map(|line| {
            let (name, rest) = line
                .split_once("](crates/")?
                .1
                .split_once(&format!("/{file}) | "))?;
            Some(format!("{name} {}", rest.split(" | ").next()?))
        });
        let listed = Home::new().run(&format!("list --lang {language}")).stdout;
        let problems = listed
            .lines()
            .map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
        assert_eq!(rows.collect::<Vec<_>>(), problems.collect::<Vec<_>>());
    }
}
