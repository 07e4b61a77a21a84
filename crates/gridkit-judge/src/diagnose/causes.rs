//! Causes that lie outside the solution's idea: in how it reads, prints, ends or was saved.

use gridkit::lang::either;
use gridkit::tr;

use crate::case_size::{is_tiny, work};
use crate::language::{INPUT_FILE, NoPlan, opened_files};
use crate::program::{Program, Returned, SourceFile};
use crate::run::{Ending, Exit};
use crate::search::{OtherOutput, Tried};
use crate::trial::{Trial, Verdict, same_tokens};

const DATA_EXTENSIONS: [&str; 5] = [".txt", ".in", ".inp", ".out", ".dat"];

pub(crate) fn not_repeatable() -> String {
    tr!(
        "It is not repeatable: on the same input, another run went \
    differently. The usual causes are a variable that is never given a value, an index outside an \
    array, the order of a set or a hash map, random numbers and threads.",
        "같은 입력인데 실행할 때마다 결과가 다릅니다. 초기화하지 않은 변수, 배열 범위를 벗어난 인덱스, 집합이나 해시 맵의 순서, 난수, 스레드가 흔한 원인입니다."
    )
}

pub(crate) fn of_failure(
    program: &Program,
    trial: &Trial,
    tried: &[Tried],
) -> impl Iterator<Item = String> {
    let causes = [
        returned(program, trial),
        other_file(program, trial).or_else(|| silence(program, trial, tried)),
        exit_status(trial),
        label(trial),
        line_breaks(trial),
    ];
    causes.into_iter().flatten()
}

/// A program that has answered another case is silent for a reason of its own.
fn silence(
    program: &Program,
    Trial {
        case,
        output,
        verdict,
    }: &Trial,
    tried: &[Tried],
) -> Option<String> {
    let is_silent = *verdict == Verdict::WrongAnswer
        && output.returned.is_none()
        && output.answer().trim().is_empty();
    if !is_silent || tried.iter().any(|case| case.verdict == Verdict::Accepted) {
        return None;
    }
    if same_tokens(&case.answer, &output.run.stderr) {
        return Some(
            tr!("It prints the answer to standard error. The judge reads only standard output."
            "답을 표준 에러로 출력하고 있습니다. 채점기는 표준 출력만 읽습니다."),
        );
    }
    let seen = program
        .file
        .as_ref()
        .and_then(|file| (file.language.conduct.silence)(&file.source));
    Some(seen.unwrap_or_else(|| tr!("It prints nothing. See that it reaches the line that prints the answer, and that a buffer is flushed."
        "아무것도 출력하지 않습니다. 답을 출력하는 줄까지 실행되는지, 출력 버퍼를 비우는지(`flush`) 확인하세요.")))
}

fn label(
    Trial {
        case,
        output,
        verdict,
    }: &Trial,
) -> Option<String> {
    let has_answered = !output.answer().trim().is_empty() || case.answer.trim().is_empty();
    (*verdict == Verdict::WrongAnswer && output.lacks_label() && has_answered).then(|| {
        tr!("In the exam's form, the answer of case t stands after `#t` and a space. The first is `#1`."
            "시험 형식에서는 `#1 답`처럼 답 앞에 케이스 번호를 붙이고 한 칸 띄웁니다. 번호는 1부터 시작합니다.")
    })
}

pub(crate) fn line_breaks(
    Trial {
        case,
        output,
        verdict,
    }: &Trial,
) -> Option<String> {
    let has_the_words = output
        .answer()
        .split_ascii_whitespace()
        .eq(case.answer.split_ascii_whitespace());
    let is_the_fault = has_the_words && !same_tokens(output.answer(), &case.answer);
    (*verdict == Verdict::WrongAnswer && is_the_fault).then(|| {
        tr!(
            "The numbers are right, but not their lines. Break the lines as in the expected output.",
            "값은 맞지만 줄바꿈이 다릅니다. 정답과 같은 곳에서 줄을 바꿔 출력하세요."
        )
    })
}

pub(crate) fn lack(lack: &NoPlan, signature: Option<&str>) -> String {
    match (lack, signature) {
        (NoPlan::Function, Some(signature)) => {
            tr!(
                "The judge looks for `{signature}` at the top level of the file, and finds none that it can call.",
                "채점기가 호출할 함수가 없습니다. 파일의 최상위에 `{signature}` 형태로 선언하세요."
            )
        }
        _ => tr!(
            "The judge starts the program at its `main`, and the file has none.",
            "파일에 `main` 함수가 없어서 채점기가 프로그램을 시작할 수 없습니다."
        ),
    }
}

/// Bytes that are not UTF-8 do no harm in a comment.
pub(crate) fn encoding(SourceFile { source, .. }: &SourceFile) -> Option<String> {
    let spoilt = source
        .tokens()
        .into_iter()
        .find(|it| it.text.contains(char::REPLACEMENT_CHARACTER))?;
    let line = source.line_of(spoilt);
    Some(tr!(
        "Line {line} has text that is not UTF-8, such as Hangul in CP949. Save the file as UTF-8.",
        "{line}번 줄에 UTF-8이 아닌 글자(CP949 한글 등)가 있습니다. 파일을 UTF-8로 저장하세요."
    ))
}

pub(crate) fn other_output(kind: OtherOutput, trial: &Trial) -> String {
    let what = match trial.output.answer().starts_with('\u{feff}') {
        true => either(
            "starts with a byte order mark, which cannot be seen. Write it as plain UTF-8",
            "맨 앞에 눈에 보이지 않는 BOM 문자가 있습니다. BOM 없는 UTF-8로 출력하세요",
        ),
        false if trial.output.form.is_exam() => either(
            "has more in it, such as a left-over print or a prompt. Print only `#t` and the answer",
            "디버그 출력이나 안내 문구가 섞여 있습니다. `#번호 답`만 출력하세요",
        ),
        false => either(
            "has more in it, such as a left-over print, a prompt or a `#1`. Print only the answer",
            "디버그 출력, 안내 문구, `#1` 같은 것이 섞여 있습니다. 답만 출력하세요",
        ),
    };
    match kind {
        OtherOutput::AroundRightAnswers(1) => {
            tr!(
                "The answer is right, but the output {what}.",
                "답은 맞지만 출력에 문제가 있습니다. {what}."
            )
        }
        OtherOutput::AroundRightAnswers(cases) => {
            tr!(
                "The answer is right on all {cases} cases, but the output {what}.",
                "케이스 {cases}개의 답이 모두 맞지만 출력에 문제가 있습니다. {what}."
            )
        }
        OtherOutput::AndAnotherFault => {
            tr!(
                "Besides an answer, the output {what}. This case fails even without that.",
                "{what}. 다만 이 케이스는 출력을 정리해도 틀립니다."
            )
        }
    }
}

fn returned(program: &Program, trial: &Trial) -> Option<String> {
    match trial.output.returned.as_ref()? {
        Returned::Other { type_name, .. } => Some(tr!("It returns a value of the type `{type_name}`, and the judge wants an integer.", "정수를 반환해야 하는데 `{type_name}` 타입의 값을 반환합니다."
        )),
        Returned::NoSuchFunction => Some(lack(&NoPlan::Function, program.signature())),
        Returned::Nothing if trial.output.run.ending == Ending::Success => Some(
            either("The program ended before its function returned. Return the answer, and do not exit.", "함수가 값을 반환하기 전에 프로그램이 끝났습니다. 종료하지 말고 답을 반환하세요.")
                .into(),
        ),
        Returned::Integer(_) | Returned::Float(_) | Returned::Nothing => None,
    }
}

fn other_file(program: &Program, Trial { output, .. }: &Trial) -> Option<String> {
    let on_line = |name: &str| {
        let named = program.strings(|it| it.ends_with(name));
        named.first().map_or(String::new(), |(line, _)| {
            tr!(" (line {line})", "({line}번 줄)")
        })
    };
    let is_silent = output.returned.is_none() && output.answer().trim().is_empty();
    if let Some(name) = output.new_files.first().filter(|_| is_silent) {
        let line = on_line(name);
        return Some(tr!(
            "It writes to `{name}`{line}. The judge reads only standard output.",
            "`{name}` 파일{line}에 출력하고 있습니다. 채점기는 표준 출력만 읽습니다."
        ));
    }
    let names = program.strings(|it| {
        DATA_EXTENSIONS
            .iter()
            .any(|extension| it.ends_with(extension))
    });
    let opened = program
        .file
        .iter()
        .flat_map(|file| opened_files(&file.source));
    let names = opened.chain(
        names
            .into_iter()
            .map(|(line, name)| (line, name.to_owned())),
    );
    let is_there = |name: &str| program.gets_input_file && name.ends_with(INPUT_FILE);
    let was_missed = |name: &str| {
        let last_part = name.rsplit(['/', '\\']).next().unwrap_or(name);
        output.run.stderr.contains(last_part)
            || !program.gets_input_file && program.ignored_stdin(output)
    };
    let (line, name) = names
        .into_iter()
        .find(|(_, name)| !is_there(name) && was_missed(name))?;
    Some(tr!(
        "It opens `{name}` (line {line}). The judge has no files, and gives the input on standard input.",
        "`{name}` 파일({line}번 줄)을 열고 있습니다. 채점 환경에는 파일이 없고, 입력은 표준 입력으로 들어옵니다."
    ))
}

fn exit_status(Trial { case, output, .. }: &Trial) -> Option<String> {
    let Ending::Failure(Exit {
        status, is_crash, ..
    }) = &output.run.ending
    else {
        return None;
    };
    same_tokens(&case.answer, output.answer()).then(|| match status {
        Some(status) if !is_crash && output.run.stderr.is_empty() => tr!("The output is right, but the exit status is {status}, and a judge takes only 0. \
             In C and C++, write `int main` and `return 0`.", "출력은 맞지만 종료 코드가 {status}입니다. 0이 아니면 런타임 에러로 처리됩니다. C와 C++에서는 `int main`으로 선언하고 `return 0`으로 끝내세요."
        ),
        _ => tr!("The output is right, but the program fails after printing it.", "출력은 맞지만 그 뒤에 프로그램이 비정상적으로 끝납니다."),
    })
}

/// Whether passing a limit looks like work that never ends, or like a slow method.
pub(crate) fn past_limit(
    Trial {
        case,
        output,
        verdict,
    }: &Trial,
    tried: &[Tried],
) -> Option<String> {
    let side = case.side.filter(|_| output.run.ending != Ending::Idle)?;
    if *verdict == Verdict::MemoryLimit && is_tiny(case) {
        return Some(tr!(
            "It runs out of memory even on this tiny input, of side {side}. Look for a huge array, or a recursion or a queue that never ends.",
            "한 변이 {side}칸인 아주 작은 입력에서도 메모리가 모자랍니다. 너무 큰 배열이나, 끝나지 않는 재귀 또는 큐를 찾아보세요."
        ));
    }
    if *verdict != Verdict::TimeLimit {
        return None;
    }
    if is_tiny(case) {
        return Some(tr!(
            "It does not end even on this tiny input, of side {side}. Look for a loop or a recursion that never ends.",
            "한 변이 {side}칸인 아주 작은 입력에서도 끝나지 않습니다. 무한 루프나 끝나지 않는 재귀를 찾아보세요."
        ));
    }
    let (as_large, smaller): (Vec<&Tried>, Vec<_>) = tried
        .iter()
        .filter(|it| it.verdict == Verdict::Accepted)
        .partition(|it| it.size.0 >= work(case) && it.size.1 >= case.input.len());
    let has_quick_peer = as_large
        .iter()
        .any(|it| it.seconds < output.run.seconds / 4.0);
    // Up to side 5, an input that is not tiny holds things that multiply.
    if has_quick_peer || (6..10).contains(&side) {
        return Some(tr!(
            "The size of this input, of side {side}, does not explain the time. Look for a loop that in some situation never ends, or that counts through a large number one by one.",
            "한 변이 {side}칸인 입력이라, 크기 때문에 난 시간 초과는 아닌 것 같습니다. 특정 상황에서 무한 루프에 빠지거나, 아주 큰 수를 1씩 세는 반복문이 있는지 찾아보세요."
        ));
    }
    let passed = smaller.len();
    (passed > 0).then(|| {
        tr!("It ends on {passed} smaller cases, and no input that it runs out of time on was found below side {side}. \
             So it is probably only too slow on large ones.", "더 작은 케이스 {passed}개는 제시간에 끝나고, 한 변이 {side}칸보다 작은 입력에서는 시간 초과가 나오지 않았습니다. 무한 루프라기보다는 큰 입력에서 느린 것 같습니다."
        )
    })
}
