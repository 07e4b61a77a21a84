//! `start`: a new folder with a starter and the sample.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result};
use gridkit::cli::exam;
use gridkit::lang::either;
use gridkit::tr;
use gridkit_judge::catalogue::{self, Entry};
use gridkit_judge::terminal::{HEADING, note, say, say_styled};
use itertools::Itertools;

use crate::catalogue::linked;
use crate::exam_language::Wanted;
use crate::history::{self, Event};
use crate::packed::Files;
use crate::progress::Progress;

const INPUT_FILE: &str = "input.txt";
const ANSWER_FILE: &str = "answer.txt";

/// With nothing `typed`, it takes the first problem that is not solved.
pub(crate) fn run(entries: &[Entry], typed: &str, wanted: &Wanted) -> Result<()> {
    let entry = match typed {
        "" => next_unsolved(entries, wanted)?,
        _ => catalogue::find(entries, typed)?,
    };
    wanted.refuse_unsuited(entry)?;
    let source = wanted
        .language
        .file_name(wanted.exam || entry.facts.function.is_some());
    let texts = linked(entry).embedded.files();
    let [input, answer] = sample(&texts, wanted.exam);
    let files = [
        (&*source, starter(entry, &texts, wanted)),
        (INPUT_FILE, input),
        (ANSWER_FILE, answer),
    ];
    let folder = write_into_new_folder(&entry.name, &files)
        .with_context(|| tr!("cannot make a folder here" "여기에 폴더를 만들 수 없습니다"))?;
    if let Err(why) = history::append(&entry.name, Event::Start) {
        note(why);
    }
    say_what_is_next(entry, &folder, &source)
}

fn next_unsolved<'a>(entries: &'a [Entry], wanted: &Wanted) -> Result<&'a Entry> {
    let records = history::read().map_err(anyhow::Error::msg)?;
    let is_open =
        |entry: &&Entry| wanted.suits(entry) && !Progress::of(&records, &entry.name).is_solved;
    entries.iter().find(is_open).context(either(
        "you have solved every problem; name one to do it again",
        "모든 문제를 풀었습니다. 다시 풀 문제를 적어 주세요",
    ))
}

fn starter(entry: &Entry, texts: &Files, wanted: &Wanted) -> String {
    let function = entry.facts.function.as_ref();
    let next_step = match function {
        Some(_) => either(
            "Write your solution here, and return the answer.",
            "여기에 풀이를 쓰고 답을 반환하세요.",
        ),
        None => either(
            "Read the rest of the case here, solve it, and return the answer in place of this number.",
            "여기서 나머지 입력을 읽고 문제를 푼 뒤, 아래의 임시 값 대신 답을 반환하세요.",
        ),
    };
    let form = wanted.exam.then_some(either(
        "In the exam's form, the first line has T, and T such cases follow.\nEach answer is printed after `#t`. Set every variable anew for each case.",
        "시험 형식입니다. 첫 줄에 T가 있고, 아래 형식의 케이스가 T개 이어집니다.\n답은 `#t 답`으로 출력합니다. 변수는 케이스마다 새로 초기화하세요.",
    ));
    let comment = [
        Some(&*entry.facts.full_title()),
        form,
        Some(texts.readme().format()),
    ]
    .into_iter()
    .flatten()
    .join("\n\n");
    wanted.written(
        &comment,
        &wanted
            .language
            .starter(function)
            .replace("NEXT_STEP", next_step),
    )
}

/// The input and the answer: of the first, or of all in the exam's form.
fn sample(texts: &Files, is_exam: bool) -> [String; 2] {
    let (inputs, answers): (Vec<_>, Vec<_>) = texts.samples().map(Into::<(_, _)>::into).unzip();
    match is_exam {
        true => [exam::input(&inputs), exam::output(&answers)],
        false => [inputs, answers].map(|all| all.into_iter().take(1).collect()),
    }
}

/// Where the `name` is taken, the folder is `name-2`, and so on.
fn write_into_new_folder(name: &str, files: &[(&str, String)]) -> io::Result<PathBuf> {
    let mut number = 1;
    let folder = loop {
        let folder = PathBuf::from(if number == 1 {
            name.into()
        } else {
            format!("{name}-{number}")
        });
        match fs::create_dir(&folder) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            made => break made.map(|()| folder)?,
        }
    };
    files
        .iter()
        .try_for_each(|(name, text)| fs::write(folder.join(name), text))?;
    Ok(folder)
}

fn say_what_is_next(entry: &Entry, folder: &Path, source: &str) -> Result<()> {
    // Every shell takes this separator, and Git's for Windows takes no other.
    let [source, input, answer] =
        [source, INPUT_FILE, ANSWER_FILE].map(|file| format!("{}/{file}", folder.display()));
    say_styled(HEADING, &entry.facts.full_title(), "")?;
    say(
        tr!("Write your solution in {source}. The sample is {input}, and its answer {answer}."
        "{source} 파일에 풀이를 쓰세요. 예제 입력은 {input}, 정답은 {answer} 파일에 있습니다."),
    )?;
    let steps = [
        (
            either("Read the problem:", "문제 읽기:"),
            format!("show {} --open", entry.name),
        ),
        (
            either("Run the sample:", "예제만 돌려 보기:"),
            format!("judge {source} --input {input}"),
        ),
        (either("Judge it:", "채점하기:"), format!("judge {source}")),
    ];
    for (what, command) in steps {
        say(format_args!("\n{what}\n  gridkit {command}"))?;
    }
    Ok(())
}
