//! What came of `--fix`, for people and as `fix` and `fix_search`.

use gridkit::tr;
use itertools::Itertools;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use serde_json::json;

use super::excerpt;
use crate::experiment::Obstacle;
use crate::fix::{Effort, Fix, Fixing, Lead};
use crate::language::MOST_SOURCE_KB;
use crate::trial::{Trial, Verdict};

#[derive(Default)]
pub(crate) struct FixReport {
    /// `None` unless it was asked for.
    fixing: Option<Fixing>,
    /// How the counterexample's answer changes.
    change: String,
    /// Where the mended copy is.
    pub(super) saved: Option<String>,
    /// Whether the flag is worth naming.
    pub(super) is_offered: bool,
}

impl FixReport {
    pub(crate) fn offered(is_offered: bool) -> Self {
        Self {
            is_offered,
            ..Self::default()
        }
    }

    pub(crate) fn new(fixing: Fixing, shown: &Trial) -> Self {
        Self {
            fixing: Some(fixing),
            change: change(shown),
            ..Self::default()
        }
    }

    pub(crate) fn found(&self) -> Option<&Fix> {
        match &self.fixing {
            Some(Fixing::Found(fix, _)) => Some(fix),
            _ => None,
        }
    }

    pub(super) fn text(&self) -> Option<String> {
        Some(match self.fixing.as_ref()? {
            Fixing::Found(
                Fix {
                    diff, cases_passed, ..
                },
                _,
            ) => {
                let (hunks, change) = (diff.lines().skip(2).join("\n"), &self.change);
                tr!("{hunks}\n\n{change} The mended copy passes all {cases_passed} cases, fresh ones among them. Your file is unchanged."
                    "{hunks}\n\n{change} 고친 사본은 새로 만든 케이스까지 포함해 {cases_passed}개를 모두 맞힙니다. 원래 파일은 그대로입니다.")
            }
            Fixing::NotFound(lead, effort) => {
                [Some(not_found(effort)), lead.as_ref().map(place_to_look)]
                    .iter()
                    .flatten()
                    .join("\n")
            }
            Fixing::NotTried(obstacle) => not_tried(obstacle),
        })
    }
}

fn change(
    Trial {
        case,
        output,
        verdict,
    }: &Trial,
) -> String {
    let [expected, got] = [&case.answer, output.answer()].map(excerpt::one_line);
    match verdict {
        Verdict::WrongAnswer if !got.is_empty() => {
            tr!("With this edit, the counterexample's answer goes from {got} to {expected}, which is right."
            "이렇게 고치면 반례의 출력이 정답과 같아집니다 ({got} → {expected}).")
        }
        Verdict::WrongAnswer => {
            tr!("With this edit, it prints the counterexample's answer, {expected}."
            "이렇게 고치면 반례의 정답({expected})을 출력합니다.")
        }
        _ => {
            tr!("With this edit, it ends normally on the counterexample, with the right answer, {expected}."
            "이렇게 고치면 반례에서도 정상적으로 끝나고 정답({expected})을 출력합니다.")
        }
    }
}

fn not_found(
    Effort {
        edits,
        untried,
        seconds,
    }: &Effort,
) -> String {
    let total: usize = edits.values().sum();
    let kinds = edits
        .iter()
        .map(|(kind, count)| tr!("{} {count}" "{} {count}개", kind.words()))
        .join(", ");
    let tried = match total {
        0 => {
            tr!("No fix was found: no edit could be tried in {seconds:.0} s." "고치는 방법을 찾지 못했습니다. {seconds:.0}초 동안 아무 수정도 실행해 보지 못했습니다.")
        }
        _ => tr!("No fix was found among {total} edits, in {seconds:.0} s ({kinds})."
            "{seconds:.0}초 동안 {total}가지로 고쳐 보았지만 맞는 것이 없었습니다 ({kinds})."),
    };
    match (*untried, total) {
        (0, 1..) => {
            tr!("{tried} It may take more than a small edit, such as a rule that is missing."
            "{tried} 규칙 하나를 통째로 빠뜨린 경우처럼, 조금 고치는 것만으로는 부족할 수 있습니다.")
        }
        _ => tr!("{tried} --fix-budget gives it more time, for less likely edits."
            "{tried} --fix-budget 옵션으로 시간을 늘리면 가능성이 낮은 방법까지 시도합니다."),
    }
}

fn place_to_look(
    Lead {
        lines,
        mended,
        failing,
        passing,
        ..
    }: &Lead,
) -> String {
    let (plural, lines) = (
        if lines.len() == 1 { "" } else { "s" },
        lines.iter().join(", "),
    );
    tr!("Only a place to look: a small change on line{plural} {lines} mends {mended} of {failing} failing cases, and breaks none of {passing} others."
        "살펴볼 만한 곳: {lines}번 줄을 조금 바꾸면 틀린 케이스 {failing}개 중 {mended}개를 맞히고, 맞던 케이스 {passing}개도 그대로 맞습니다.")
}

fn not_tried(obstacle: &Obstacle) -> String {
    let why = match obstacle {
        Obstacle::Language => {
            tr!("only Python, Java, C and C++ can be edited" "Python, Java, C, C++ 파일만 고칠 수 있습니다")
        }
        Obstacle::Verdict => {
            tr!("a small edit can mend a wrong answer, a crash or a loop that never ends, and this is none of them"
            "작은 수정으로 고칠 수 있는 것은 오답, 런타임 에러, 무한 루프뿐입니다")
        }
        Obstacle::NoGenerator => {
            tr!("this problem has no generator, so a fix could not be verified"
            "이 문제에는 입력 생성기가 없어서 고친 결과를 검증할 수 없습니다")
        }
        Obstacle::InARow => {
            tr!("where only cases in a row fail, the one edit is to reset a variable, and none was found to be the cause"
            "케이스를 이어서 돌릴 때만 틀리는 풀이는 빠뜨린 초기화만 고칠 수 있는데, 그런 변수를 찾지 못했습니다")
        }
        Obstacle::TooLarge => {
            tr!("the file has more than {MOST_SOURCE_KB} KB, or is nested too deeply"
            "파일이 {MOST_SOURCE_KB} KB보다 크거나 너무 깊게 중첩되어 있습니다")
        }
        Obstacle::Risk(risk) => tr!("{risk}, so the file is never run in edited form"
            "{risk}. 이런 파일은 안전을 위해 고친 사본을 실행하지 않습니다"),
    };
    tr!("No edit was tried: {why}." "자동 수정은 시도하지 않았습니다. {why}.")
}

impl Serialize for FixReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (fix, lead, effort) = match &self.fixing {
            Some(Fixing::Found(fix, effort)) => (Some(fix), None, Some(effort)),
            Some(Fixing::NotFound(lead, effort)) => (None, lead.as_ref(), Some(effort)),
            _ => (None, None, None),
        };
        let mut map = serializer.serialize_map(None)?;
        let fix = fix.map(
            |it| json!({"diff": it.diff, "saved": self.saved, "cases_passed": it.cases_passed}),
        );
        map.serialize_entry("fix", &fix)?;
        if self.fixing.is_some() {
            let search = json!({
                "edits_tried": effort.map_or(0, |it| it.edits.values().sum()),
                "seconds": effort.map_or(0.0, |it| it.seconds),
                "lines_to_look_at": lead.map_or(&[][..], |it| &it.lines),
                "message": self.text().filter(|_| fix.is_none()),
            });
            map.serialize_entry("fix_search", &search)?;
        }
        map.end()
    }
}
