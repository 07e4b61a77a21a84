//! The one case that a report shows.

use gridkit::lang::either;
use gridkit::protocol::Case;
use gridkit::tr;
use serde::Serialize;

use super::{Diagnosis, excerpt};
use crate::case_size::is_tiny;
use crate::diagnose::fault::Fault;
use crate::difference::Difference;
use crate::form::Form;
use crate::run::Ending;
use crate::search::CaseName;
use crate::trial::{Trial, Verdict};

const GOT_BYTES: usize = 64 << 10;
const REMARK_LINES: usize = 100;

#[derive(Serialize)]
pub(crate) struct Shown {
    /// Where it failed first.
    pub(super) case: CaseName,
    pub(super) input: String,
    pub(super) expected: String,
    got: String,
    pub(crate) first_difference: Option<Difference>,
    exit_status: Option<i32>,
    signal: Option<i32>,
    repeatable: Option<bool>,
    pub(super) saved: Option<String>,
    pub(super) replay: Option<String>,
    pub(super) output: Option<String>,
    pub(super) fault: Option<Fault>,
    #[serde(flatten)]
    pub(super) diagnosis: Diagnosis,
    /// Without the T of a single case.
    #[serde(skip)]
    pub(super) plain_input: String,
    #[serde(skip)]
    pub(super) verdict: Verdict,
    /// It is the learner's own input, and nothing of its output is left out.
    #[serde(skip)]
    pub(super) is_whole: bool,
    #[serde(skip)]
    pub(super) is_tiny: bool,
    #[serde(skip)]
    pub(super) whole_answer: String,
    #[serde(skip)]
    pub(super) remarks: String,
    #[serde(skip)]
    pub(super) story: Option<String>,
    /// Unless it is a normal one.
    #[serde(skip)]
    pub(super) ending: Option<String>,
}

impl Shown {
    pub(crate) fn whole(
        name: CaseName,
        trial @ Trial {
            case,
            output,
            verdict,
        }: &Trial,
    ) -> Self {
        let (exit_status, signal) = match &output.run.ending {
            Ending::Success => (Some(0), None),
            Ending::Failure(exit) => (exit.status, exit.signal),
            _ => (None, None),
        };
        let ending = Some(&output.run.ending).filter(|&it| *it != Ending::Success);
        let Case { input, answer, .. } = trial.case_in_its_form();
        Self {
            case: name,
            input,
            plain_input: case.input.clone(),
            expected: answer.trim_ascii().to_owned(),
            got: output.answer_as_given().trim_ascii().to_owned(),
            first_difference: Difference::first(&case.answer, output.answer()).filter(|_| {
                *verdict == Verdict::WrongAnswer
                    && output.form != Form::ExamSequence
                    && !output.lacks_label()
            }),
            exit_status,
            signal,
            repeatable: None,
            saved: None,
            replay: None,
            output: None,
            fault: None,
            diagnosis: Diagnosis::default(),
            verdict: *verdict,
            is_whole: true,
            is_tiny: is_tiny(case),
            whole_answer: output.answer_as_given().to_owned(),
            remarks: output.remarks(),
            story: None,
            ending: ending.map(|ending| tr!("The program {ending}.", "프로그램이 {ending}.")),
        }
    }

    pub(crate) fn explained(self, diagnosis: Diagnosis, fault: Option<Fault>) -> Self {
        Self {
            diagnosis,
            fault,
            ..self
        }
    }

    /// As a case that the judge found, from the `first` failure.
    pub(crate) fn counterexample(
        self,
        first: &Case,
        simpler: Option<&Case>,
        is_out_of_budget: bool,
        repeatable: bool,
    ) -> Self {
        Self {
            got: excerpt::start(&self.got, GOT_BYTES),
            repeatable: Some(repeatable),
            story: Some(story(&self.case, first, simpler, is_out_of_budget)),
            is_whole: false,
            remarks: excerpt::ends(&self.remarks, REMARK_LINES),
            ..self
        }
    }
}

fn story(name: &CaseName, first: &Case, simpler: Option<&Case>, is_out_of_budget: bool) -> String {
    let mut story = tr!("It fails first on {name}.", "처음 틀린 케이스: {name}.");
    if let Some(simpler) = simpler {
        story += &match first.side.zip(simpler.side) {
            Some((from, to)) if from > to => {
                tr!(
                    " That shrinks from side {from} to side {to}.",
                    " 아래는 한 변을 {from}칸에서 {to}칸으로 줄인 반례입니다."
                )
            }
            _ => tr!(
                " This is a simpler input that fails too.",
                " 아래는 더 단순하게 줄인 반례입니다."
            ),
        };
    }
    if is_out_of_budget {
        story += either(
            " Shrinking ran out of time; --shrink-budget gives it more.",
            " 반례를 줄일 시간이 모자랐습니다. --shrink-budget 옵션으로 늘릴 수 있습니다.",
        );
    }
    story
}
