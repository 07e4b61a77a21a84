//! The commands that every problem has.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::process::Stdio;

use crate::common::{PROBLEMS, Problem, Ran, scratch, write};

fn complete() -> impl Iterator<Item = &'static Problem> {
    PROBLEMS.iter().filter(|problem| {
        let parts = problem.parts();
        parts.generator.is_some() && parts.replay
    })
}

/// The sizes that `gen` takes.
fn sizes(problem: &Problem) -> (usize, usize) {
    let help = problem.run(&["gen", "--help"], "").expect(0, &[]).stdout;
    let words: Vec<_> = help.split("at sizes ").nth(1).unwrap().split(' ').collect();
    (words[0].parse().unwrap(), words[2].parse().unwrap())
}

/// Of the nearest size that the problem has.
fn generated(problem: &Problem, size: usize) -> String {
    let (smallest, largest) = sizes(problem);
    let size = size.clamp(smallest, largest).to_string();
    problem
        .run(&["gen", "--seed", "1", "--size", &size], "")
        .expect(0, &[])
        .stdout
}

/// Those whose sides go up to `side`.
fn reaching(side: usize) -> impl Iterator<Item = &'static Problem> {
    let problems: Vec<_> = complete().filter(|it| sizes(it).1 >= side).collect();
    assert!(problems.len() > 2);
    problems.into_iter()
}

#[test]
fn a_file_a_dash_and_standard_input_are_alike() {
    for problem in complete() {
        let (input, folder) = (generated(problem, 5), scratch());
        let answer = problem.run(&["solve"], &input).expect(0, &[]).stdout;
        assert!(answer.ends_with('\n'));
        let file = write(folder.path(), "내 입력.txt", &input);
        assert_eq!(
            problem.run(&["solve", file.to_str().unwrap()], "").stdout,
            answer
        );
        assert_eq!(problem.run(&["solve", "-"], &input).stdout, answer);
        assert!(
            problem
                .run(&["check"], &input)
                .expect(0, &[])
                .stdout
                .starts_with("ok")
        );
    }
}

#[test]
fn bad_input_and_usage_exit_2_with_the_cause() {
    for problem in complete() {
        problem.run(&["solve"], "").refused("the input is empty");
        problem.run(&["solve"], b"\x00\xff\x1b").refused("not text");
        problem
            .run(&["solve", "\x1b[2J"], "")
            .refused("cannot read \\u{1b}[2J");
        problem.run(&["gen", "--seed", "x"], "").refused("--seed");
        problem
            .run(&["gen", "--seed", "1", "--size", "99999"], "")
            .refused("--size is 99999");
        problem
            .run(&["gen", "--seed", "1", "--kind", "?"], "")
            .refused("the kinds are");
        problem
            .run(&["explain", "--step", "99999"], generated(problem, 5))
            .refused("the last is step");
    }
    for problem in reaching(501) {
        problem
            .run(&["check"], generated(problem, 501))
            .refused("outside the judge's constraints");
    }
    crate::common::problem("wizard-tornado")
        .run(&["gen", "--seed", "1", "--size", "6"], "")
        .refused("must be odd");
}

#[test]
fn too_much_input_is_refused() {
    let (problem, folder) = (&PROBLEMS[0], scratch());
    let path = folder.path().join("huge");
    File::create(&path)
        .unwrap()
        .set_len((256 << 20) + 1)
        .unwrap();
    Ran::of(problem.command(&["solve"]).arg(path)).refused("256 MiB");

    let (reader, mut writer) = io::pipe().unwrap();
    std::thread::spawn(move || io::copy(&mut io::repeat(b' '), &mut writer));
    Ran::of(problem.command(&["solve"]).stdin(reader)).refused("256 MiB");
}

#[test]
fn a_large_replay_is_shown_only_by_step() {
    let mut refusals = 0;
    for problem in reaching(401) {
        let input = generated(problem, 401);

        problem
            .run(&["explain", "--step", "0"], &input)
            .expect(0, &[]);
        let whole = problem.run(&["explain", "--format", "json"], &input);
        refusals += usize::from(whole.code == Some(2) && whole.stderr.contains("--step"));
    }
    assert!(refusals > 0);
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for problem in reaching(501) {
        let mut command = problem.command(&["gen", "--seed", "1", "--size", "501"]);
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
    }
}

#[test]
fn every_fixture_has_a_page_under_5_mb() {
    for problem in complete() {
        let files = fs::read_dir(&problem.fixtures)
            .unwrap()
            .map(|entry| entry.unwrap().path());
        for file in files.filter(|path| path.extension().is_some_and(|it| it == "in")) {
            let page = problem
                .run(&["explain", "--format", "html"], fs::read(&file).unwrap())
                .expect(0, &[]);
            assert!(page.stdout.len() < 5_000_000, "{file:?}");
        }
    }
}

#[test]
fn a_size_past_the_limit_is_refused_without_waiting_for_the_rest() {
    for problem in complete().filter(|it| generated(it, 5).starts_with('5')) {
        let (reader, mut writer) = io::pipe().unwrap();
        writer.write_all(b"99999 2 1\n").unwrap();
        Ran::of(problem.command(&["solve"]).stdin(reader)).refused("found `99999`");
    }
}

#[test]
fn a_page_is_refused_only_past_the_judges_sizes() {
    let school = crate::common::problem("shark-school");
    school
        .run(&["explain", "--format", "html"], generated(school, 600))
        .refused("--step");
    let tornado = crate::common::problem("wizard-tornado");
    let page = tornado.run(
        &["explain", "--format", "html", "--from", "248997"],
        generated(tornado, 499),
    );
    assert!(page.expect(0, &[]).stdout.len() < 5_000_000);
}
