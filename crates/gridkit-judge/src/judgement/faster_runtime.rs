//! How a file that is too slow does with its language's faster runtime.

use gridkit::tr;

use crate::search::CaseName;
use crate::trial::Verdict;

pub(super) struct FasterRuntime {
    pub(super) name: &'static str,
    /// What the original judge gives it, if that is less than we wait.
    pub(super) seconds: f64,
    /// `None` if it is not installed, or does not take the file.
    pub(super) result: Option<Judged>,
}

pub(super) struct Judged {
    pub(super) verdict: Verdict,
    /// The last that was tried.
    pub(super) case: CaseName,
    pub(super) slowest_seconds: f64,
}

impl FasterRuntime {
    pub(super) fn passes(&self) -> bool {
        self.result.as_ref().is_some_and(|judged| {
            judged.verdict == Verdict::Accepted && judged.slowest_seconds <= self.seconds
        })
    }

    pub(super) fn words(&self) -> String {
        let (name, flag, seconds) = (self.name, self.name.to_lowercase(), self.seconds);
        let Some(Judged {
            verdict,
            case,
            slowest_seconds: slowest,
        }) = &self.result
        else {
            return tr!("{name} may be fast enough, but could not be tried here." "{name}에서는 통과할 수도 있지만, 여기서는 실행해 볼 수 없습니다.");
        };
        match verdict {
            Verdict::Accepted if self.passes() => tr!(
                "With {name} it is accepted, in at most {slowest:.2} s. Submit it as {name}, and judge it with `--language {flag}`."
                "{name}에서는 {slowest:.2}초 안에 모두 맞습니다. 언어를 {name}로 골라 제출하고, 여기서는 `--language {flag}` 옵션으로 채점하세요."),
            Verdict::Accepted => {
                tr!("With {name} it takes {slowest:.2} s, which is over {seconds} s as well."
                "{name}에서도 {slowest:.2}초가 걸려 {seconds}초를 넘깁니다.")
            }
            Verdict::TimeLimit => {
                tr!("With {name} it is too slow as well, on {case}." "{name}에서도 시간 초과입니다 ({case}).")
            }
            verdict => tr!("With {name} it gets {}, on {case}. `--language {flag}` shows more."
                "{name}에서의 결과: {} ({case}). `--language {flag}` 옵션으로 자세히 볼 수 있습니다.", verdict.word()),
        }
    }
}
