//! Warnings about a solution that passed, but only just.

use gridkit::lang::either;
use gridkit::tr;

use crate::catalogue::Facts;
use crate::run::{Limits, MB};
use crate::search::Tried;
use crate::warning::{Kind, Warning};

/// The original judge has another machine, and other cases.
const SAFE_SHARE: f64 = 0.8;

pub(crate) fn warnings(
    passed: &[Tried],
    limits: Limits,
    facts: &Facts,
    strict_seconds: Option<f64>,
) -> Vec<Warning> {
    let most = |figure: fn(&Tried) -> f64| passed.iter().map(figure).fold(0.0, f64::max);
    let (seconds, memory_mb) = (most(|it| it.seconds), most(|it| it.memory_mb));
    let shares = [
        (Kind::Time, either("time", "시간"), seconds / limits.seconds),
        (
            Kind::Memory,
            either("memory", "메모리"),
            memory_mb / (limits.memory_bytes / MB) as f64,
        ),
    ];
    let close = shares.into_iter().filter(|(_, _, share)| *share > SAFE_SHARE).map(|(kind, what, share)| {
        let percent = share * 100.0;
        kind.at(None, tr!("It takes {percent:.0}% of the {what} limit, and the original judge's cases may take more.", "{what} 제한의 {percent:.0}%를 씁니다. 실제 채점 데이터에서는 더 쓸 수 있습니다."))
    });
    let extra_time = strict_seconds.filter(|&it| seconds > it).map(|base| {
        let message = tr!("It takes {seconds:.2} s here. On this problem, {} gives this language only {base} s."
 "여기서는 {seconds:.2}초가 걸립니다. 이 문제는 {}에서 이 언어에 {base}초만 줍니다.", facts.judge_name());
        Kind::ExtraTime.at(None, message)
    });
    let float = passed.iter().any(|it| it.returned_float).then(|| {
        Kind::ReturnType.at(
            None,
            either(
                "It returns a float, and the original judge may take only an integer.",
                "정수가 아닌 실수형 값을 반환합니다. 실제 채점에서는 정수만 인정될 수 있습니다.",
            ),
        )
    });
    close.chain(extra_time).chain(float).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn kinds(seconds: f64, memory_mb: f64, no_extra_time: bool) -> serde_json::Value {
        let facts = Facts::of(json!({"no-extra-time": no_extra_time}));
        let limits = Limits {
            memory_bytes: 100 * MB,
            ..Limits::generous(5.0)
        };
        let passed = Tried {
            seconds,
            memory_mb,
            ..Tried::default()
        };
        let found = warnings(&[passed], limits, &facts, facts.strict_seconds(None));
        found.iter().map(|it| json!(it.kind)).collect()
    }

    #[test]
    fn only_what_is_close_gets_a_warning() {
        assert_eq!(kinds(3.9, 79.0, false), json!([]));
        assert_eq!(kinds(4.1, 79.0, false), json!(["time"]));
        assert_eq!(kinds(0.9, 81.0, true), json!(["memory"]));
        assert_eq!(kinds(1.1, 1.0, true), json!(["extra-time"]));
    }
}
