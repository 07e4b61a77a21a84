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
    home.run("show 블리자드").expect(0, &["BOJ 21611"]);
    home.run("show 마법사").expect(
        2,
        &[
            "several problems",
            "\n  wizard-rain (",
            "\n  wizard-clone (",
        ],
    );
    home.run("show 1449").expect(2, &["there is no problem"]);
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
    for listed in home.run("list --json").expect(0, &[]).objects() {
        let [name, title] = ["name", "title"].map(|field| listed[field].as_str().unwrap());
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
            .expect(0, &[title])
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
            Some(format!(
                "{name} {}",
                rest.trim_end_matches(" |").replace(" | ", " ")
            ))
        });
        let listed = Home::new().run(&format!("list --lang {language}")).stdout;
        let problems = listed.lines().map(|line| {
            let cells: Vec<_> = line
                .split("  ")
                .map(str::trim)
                .filter(|it| !it.is_empty())
                .collect();
            [cells[0], cells[1], cells[cells.len() - 1]].join(" ")
        });
        assert_eq!(rows.collect::<Vec<_>>(), problems.collect::<Vec<_>>());
    }
}

#[test]
fn gen_without_a_seed_says_which_it_took() {
    let home = Home::new();
    let runs = [(); 3].map(|()| home.run("gen 21610").expect(0, &[]));
    for ran in &runs {
        let flag = ran.stderr.split('`').nth(1).unwrap();
        assert_eq!(home.run(&format!("gen 21610 {flag}")).stdout, ran.stdout);
    }
    assert!(runs[1..].iter().any(|ran| ran.stderr != runs[0].stderr));
}

#[test]
fn an_error_tells_the_solvers_range_from_the_judges() {
    Home::new()
        .run("solve 21611")
        .refused("from 3 to 299 (the solver's range; the judge's is 3 to 49)");
}

#[cfg(target_os = "linux")]
#[test]
fn explain_on_a_terminal_takes_the_sample() {
    let terminal = std::fs::File::options()
        .read(true)
        .write(true)
        .open("/dev/ptmx")
        .unwrap();
    let answer = format!("answer: {}", fixture("wizard-rain/sample-1.out"));
    let ran = Ran::of(
        Home::new()
            .command("explain 21610")
            .current_dir(".")
            .stdin(terminal),
    );
    assert!(
        ran.expect(0, &[&answer])
            .stderr
            .contains("this is the sample")
    );
}

#[test]
fn the_drawn_spiral_is_the_solvers() {
    let shown = Home::new().run("show 블리자드").expect(0, &[]).stdout;
    let mut numbers = gridkit::Grid::new(5, 5, "S".to_owned());
    (1..)
        .zip(gridkit::spiral(5))
        .for_each(|(number, (at, _))| numbers[at] = format!("{number}"));
    let drawn = shown
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|it| !it.is_empty())
        .collect::<Vec<_>>();
    assert!(
        drawn.windows(25).any(|cells| cells == numbers.cells()),
        "{shown}"
    );
}
