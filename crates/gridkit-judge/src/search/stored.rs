//! The cases in files: fixtures, saved ones, and what `--input` names.

use std::io::{self, Read};
use std::path::Path;
use std::sync::LazyLock;

use anyhow::{Context, Result, bail, ensure};
use gridkit::cli::decode;
use gridkit::lang::either;
use gridkit::protocol::{Case, Reading};
use gridkit::tr;
use itertools::Itertools;

use super::case_name::CaseName;
use crate::catalogue::Fixture;
use crate::files;
use crate::form::{Form, joined};
use crate::reference::{Reference, our_fault};
use crate::saved::{EXAM_STEM, MAX_CASE_MB, SaveFolder};
use crate::terminal::remark;
use crate::trial::same_tokens;

/// Read once, however many files are judged on it.
static STDIN: LazyLock<io::Result<Vec<u8>>> = LazyLock::new(|| {
    let mut bytes = Vec::new();
    io::stdin()
        .take((MAX_CASE_MB << 20) + 1)
        .read_to_end(&mut bytes)
        .map(|_| bytes)
});

#[derive(Clone)]
pub(crate) struct NamedCase {
    pub(crate) name: CaseName,
    pub(crate) case: Case,
    /// It is among the saved ones, so it has failed before.
    pub(crate) is_saved: bool,
}

/// One file. Only in the exam's form does it have several cases.
pub(super) struct Stored {
    pub(super) name: CaseName,
    pub(super) cases: Vec<Case>,
    is_saved: bool,
}

impl Stored {
    pub(super) fn each_alone(&self) -> impl Iterator<Item = NamedCase> {
        (1..).zip(&self.cases).map(|(number, case)| NamedCase {
            name: if self.cases.len() > 1 {
                self.name.numbered(number)
            } else {
                self.name.clone()
            },
            case: case.clone(),
            is_saved: self.is_saved,
        })
    }
}

/// The smallest first. A file that is no fair case is an error: whoever put it there expects it to be tried.
pub(super) fn load(
    reference: &Reference,
    files: &[Fixture],
    is_saved: bool,
) -> Result<Vec<Stored>> {
    if files.is_empty() {
        return Ok(Vec::new());
    }
    let readings = reference.read_all(
        files
            .iter()
            .map(|it| (it.file.clone(), it.input.clone()))
            .collect(),
    )?;
    let mut loaded = Vec::new();
    for (fixture, plain) in files.iter().zip(readings) {
        let file = &fixture.file;
        let expects_exam = is_saved && fixture.name.starts_with(EXAM_STEM);
        let (readings, is_exam) = in_either_form(reference, fixture, plain, expects_exam)?;
        let legal = |reading| match reading {
            Reading::Legal(case) => Ok(case),
            Reading::Beyond(_, broken) => bail!(tr!(
                "{file} is outside the judge's constraints: {broken}. Mend it, or move it away and run it with --input"
                "{file}: 문제의 제한을 벗어납니다: {broken}. 파일을 고치거나, 다른 곳으로 옮긴 뒤 --input 옵션으로 실행하세요")),
            Reading::Unreadable(why) => bail!(
                tr!("{file} is no input of this problem: {why}" "{file}: 이 문제의 입력이 아닙니다: {why}")
            ),
        };
        let cases: Vec<_> = readings.into_iter().map(legal).try_collect()?;
        if let Some(mismatch) = mismatch(fixture, &cases, is_exam) {
            ensure!(is_saved, "{}: {mismatch}", our_fault());
            remark(mismatch);
        }
        let name = if is_saved {
            CaseName::saved(&fixture.name)
        } else {
            CaseName::of_fixture(fixture)
        };
        loaded.push(Stored {
            name,
            cases,
            is_saved,
        });
    }
    loaded.sort_by_key(|it| it.cases.iter().map(|case| case.input.len()).sum::<usize>());
    Ok(loaded)
}

fn mismatch(
    Fixture { file, answer, .. }: &Fixture,
    cases: &[Case],
    is_exam: bool,
) -> Option<String> {
    let (form, right) = match is_exam {
        true => (Form::ExamSequence, joined(cases).answer),
        false => (Form::Plain, cases[0].answer.clone()),
    };
    (!same_tokens(&form.answer_in(answer.as_ref()?)?, &right)).then(|| {
        tr!("the .out of {file} is not its answer, which is {}"
            "{file}: .out 파일의 내용이 정답과 다릅니다. 정답: {}", right.trim())
    })
}

/// Each case of a file, and whether it is in the exam's form. A text that reads in both forms or in neither is
/// taken for what is expected.
fn in_either_form(
    reference: &Reference,
    fixture: &Fixture,
    plain: Reading,
    expects_exam: bool,
) -> Result<(Vec<Reading>, bool)> {
    let is_plain = !matches!(plain, Reading::Unreadable(_));
    if is_plain && !expects_exam {
        return Ok((vec![plain], false));
    }
    Ok(match reference.split(&fixture.input)? {
        Ok(texts) => {
            let named = texts.into_iter().map(|text| (fixture.file.clone(), text));
            (reference.read_all(named.collect())?, true)
        }
        Err(why) if !is_plain && expects_exam => (vec![Reading::Unreadable(why)], true),
        Err(_) => (vec![plain], false),
    })
}

/// What `--input` names.
pub(super) fn given(
    reference: &Reference,
    given: &Path,
    fixtures: &[Fixture],
    saved: &SaveFolder<'_>,
    expects_exam: bool,
) -> Result<Stored> {
    let fixture = find_given(given, fixtures, saved)?;
    let plain = reference.read(&fixture.file, &fixture.input)?;
    let case = |reading| match reading {
        Reading::Legal(case) => Ok(case),
        Reading::Beyond(case, broken) => {
            remark(tr!(
                "a right solution may fail here, outside the judge's constraints: {broken}",
                "문제의 제한을 벗어난 입력이라 맞는 풀이도 틀릴 수 있습니다: {broken}"
            ));
            Ok(case)
        }
        Reading::Unreadable(why) => bail!(why),
    };
    let (readings, _) = in_either_form(reference, &fixture, plain, expects_exam)?;
    Ok(Stored {
        name: match fixture.korean_title {
            Some(_) => CaseName::of_fixture(&fixture),
            None => CaseName::given(&fixture.file),
        },
        cases: readings.into_iter().map(case).try_collect()?,
        is_saved: false,
    })
}

fn find_given(given: &Path, fixtures: &[Fixture], saved: &SaveFolder<'_>) -> Result<Fixture> {
    let typed = given.display().to_string();
    let of_bytes = |name: String, bytes: &[u8]| Fixture {
        file: name.clone(),
        name,
        korean_title: None,
        input: decode(bytes).into(),
        answer: None,
    };
    if typed == "-" {
        let bytes = STDIN.as_ref().context(either(
            "cannot read standard input",
            "표준 입력을 읽을 수 없습니다",
        ))?;
        ensure!(
            bytes.len() as u64 <= MAX_CASE_MB << 20,
            tr!(
                "standard input has more than {MAX_CASE_MB} MB",
                "표준 입력이 {MAX_CASE_MB} MB보다 큽니다"
            )
        );
        return Ok(of_bytes(tr!("standard input", "표준 입력"), bytes));
    }
    if given.exists() {
        return Ok(of_bytes(typed, &files::read_at_most(given, MAX_CASE_MB)?));
    }
    let saved = saved.cases()?;
    let is_meant = |it: &&Fixture| {
        it.name == typed.trim_end_matches(".in") || it.korean_title.as_ref() == Some(&typed)
    };
    saved
        .iter()
        .chain(fixtures)
        .find(is_meant)
        .cloned()
        .with_context(|| {
            let titled = |it: &Fixture| {
                format!(
                    "\n  {}: {}",
                    it.name,
                    it.korean_title.as_deref().unwrap_or_default()
                )
            };
            tr!(
                "there is no file `{typed}`, and the fixtures are {}",
                "`{typed}` 파일이 없습니다. 기본 테스트 케이스의 이름이나 제목을 적어도 됩니다:{}",
                either(
                    fixtures.iter().map(|it| &it.name).join(", "),
                    fixtures.iter().map(titled).join("")
                )
            )
        })
}
