//! One run on one case, and its verdict.

mod answer_place;

use std::fmt;

use gridkit::lang::either;
use gridkit::protocol::Case;
use serde::{Serialize, Serializer};

use crate::program::{Output, Program, Returned};
use crate::run::Ending;
pub(crate) use answer_place::AnswerPlace;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Verdict {
    #[default]
    Accepted,
    /// Of a whole solution: all its answers are right, and the original judge would still reject it.
    NotSubmittable,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

pub(crate) struct Trial {
    pub(crate) case: Case,
    pub(crate) output: Output,
    pub(crate) verdict: Verdict,
}

impl Trial {
    /// `None` if the run was abandoned.
    pub(crate) fn of(
        case: Case,
        output: Output,
        program: &Program,
        place: AnswerPlace,
    ) -> Option<Self> {
        let has_wrong_type = matches!(output.returned, Some(Returned::Other { .. }));
        let is_right =
            || !has_wrong_type && !output.lacks_label() && place.has(&case.answer, output.answer());
        let verdict = match output.run.ending {
            Ending::Success if is_right() => Verdict::Accepted,
            Ending::Success => Verdict::WrongAnswer,
            Ending::Failure(_) if program.ran_out_of_memory(&output.run.stderr) => {
                Verdict::MemoryLimit
            }
            Ending::Failure(_) => Verdict::RuntimeError,
            Ending::OutOfTime | Ending::Idle => Verdict::TimeLimit,
            Ending::OutOfMemory => Verdict::MemoryLimit,
            Ending::TooMuchOutput => Verdict::OutputLimit,
            Ending::Abandoned => return None,
        };
        Some(Self {
            case,
            output,
            verdict,
        })
    }

    /// The input and the answer, in the form in which the program met them.
    pub(crate) fn case_in_its_form(&self) -> Case {
        let form = self.output.form;
        Case {
            input: form.input(&self.case.input).into(),
            answer: form.output(&self.case.answer).into(),
            ..self.case
        }
    }
}

pub(crate) fn same_tokens(a: &str, b: &str) -> bool {
    AnswerPlace::Alone.has(a, b)
}

impl Verdict {
    /// What the learner's own judge calls it, if that is in Korean.
    pub(crate) fn word(self) -> &'static str {
        let (name, korean) = self.names();
        either(name, korean)
    }

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Accepted => ("accepted", "맞았습니다"),
            Self::NotSubmittable => ("not-submittable", "제출 불가"),
            Self::WrongAnswer => ("wrong-answer", "틀렸습니다"),
            Self::TimeLimit => ("time-limit", "시간 초과"),
            Self::MemoryLimit => ("memory-limit", "메모리 초과"),
            Self::OutputLimit => ("output-limit", "출력 초과"),
            Self::RuntimeError => ("runtime-error", "런타임 에러"),
            Self::CompileError => ("compile-error", "컴파일 에러"),
        }
    }
}

/// Its name, which is the same in every language.
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.names().0)
    }
}

impl Serialize for Verdict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
