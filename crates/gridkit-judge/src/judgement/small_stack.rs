//! Whether a right solution fits the stack of the academy's mock exams.

use anyhow::Result;
use gridkit::tr;

use crate::language::Role;
use crate::program::{self, Conditions, SourceFile, Submission};
use crate::run::{Limits, MB};
use crate::search::{self, CaseList, CaseRunner};
use crate::trial::Verdict;
use crate::warning::{Kind, Warning};

const STACK_MB: u64 = 1;

/// Judges the file again with that stack, unless it can have no need of a larger one.
pub(super) fn warning(runner: &CaseRunner, cases: &CaseList) -> Result<Option<Warning>> {
    let own = &runner.program;
    let Some(file) = own
        .file
        .as_ref()
        .filter(|it| it.language.has_arrays_on_the_stack || may_recurse(it))
    else {
        return Ok(None);
    };
    let conditions = Conditions {
        site: own.site,
        function: None,
        uses_cache: true,
    };
    let limits = Limits {
        stack_bytes: Some(STACK_MB * MB),
        ..own.limits
    };
    let Ok(program) = program::build(&Submission::File(file.clone()), conditions, limits)? else {
        return Ok(None);
    };
    let (case, last) = search::search(&mut runner.for_another(program), cases, |_, _| ())?.last;
    Ok((last.verdict == Verdict::RuntimeError).then(|| {
        Kind::Stack.at(None, tr!(
            "With the stack of {STACK_MB} MB that the academy's mock exams allow, it crashes on {case}. Replace deep recursion by a loop, and make large arrays global."
            "SWEA 모의 시험의 스택 제한은 {STACK_MB} MB인데, 그 크기에서는 런타임 에러가 납니다 ({case}). 깊은 재귀는 반복문으로 바꾸고, 큰 배열은 전역에 선언하세요."))
    }))
}

/// Whether a function calls itself, or one that comes after it. Every circle of calls has such a call.
fn may_recurse(file: &SourceFile) -> bool {
    let Some(syntax) = file.language.editing.and(file.source.syntax()) else {
        return true;
    };
    let functions: Vec<_> = syntax.nodes().filter(|it| it.is(Role::Function)).collect();
    functions.iter().enumerate().any(|(at, function)| {
        let is_later = |name: &str| {
            functions[at..]
                .iter()
                .any(|it| it.function_name() == Some(name))
        };
        let in_calls = function
            .downwards()
            .filter(|it| it.is(Role::Name) && it.enclosing(Role::Call).is_some());
        in_calls.map(|it| it.text()).any(is_later)
    })
}
