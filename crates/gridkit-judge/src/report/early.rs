//! What is known before the report is: a note on standard error for each finding.

use gridkit::protocol::Case;
use gridkit::tr;

use super::excerpt::one_line;
use crate::search::CaseName;
use crate::terminal::note;
use crate::trial::{Trial, Verdict};

pub(crate) fn first_failure(name: &CaseName, trial: &Trial) {
    let (verdict, facts) = (trial.verdict.word(), facts(trial));
    note(tr!(
        "{verdict} on {name}: {facts}\nLooking further...",
        "{verdict} ({name}): {facts}\n더 살펴보는 중..."
    ));
}

pub(crate) fn shrunk(trial: &Trial) {
    note(tr!(
        "A simpler case: {}\nLooking for the cause...",
        "더 작은 반례: {}\n원인을 찾는 중...",
        facts(trial)
    ));
}

fn facts(trial: &Trial) -> String {
    let Case { input, answer, .. } = &trial.case_in_its_form();
    let [input, expected, got] = [input, answer, trial.output.answer_as_given()].map(one_line);
    match trial.verdict {
        Verdict::WrongAnswer => tr!(
            "input {input}; expected {expected}; got {got}",
            "입력 {input}; 정답 {expected}; 내 출력 {got}"
        ),
        _ => tr!("input {input}", "입력 {input}"),
    }
}
