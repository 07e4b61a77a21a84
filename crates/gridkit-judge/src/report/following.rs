//! What following the program showed, for people and as `first_wrong_step` and `following`.

use gridkit::cli::replay::Holds;
use gridkit::lang::either;
use gridkit::protocol::{ComparedGrid, Reasons};
use gridkit::tr;
use itertools::Itertools;
use serde_json::{Value, json};

use super::boards::side_by_side;
use crate::diagnose::follow::{CHECKPOINT, Conclusion, Finding, Place, Silence, WrongScore};

/// Clockwise from up.
const FACINGS: [&str; 8] = ["^", "↗", ">", "↘", "v", "↙", "<", "↖"];

pub(crate) struct Following {
    pub(crate) conclusion: Conclusion,
    /// For a wrong step.
    pub(crate) reasons: Option<Reasons>,
    /// The function that the wrong value is written in.
    pub(crate) function: Option<String>,
    /// Lines that print the learner's own grid.
    pub(crate) printing: Option<String>,
}

impl Following {
    pub(crate) fn place(&self) -> Option<&Place> {
        match &self.conclusion {
            Conclusion::Wrong(place) => Some(place),
            _ => None,
        }
    }

    pub(crate) fn score(&self) -> Option<&WrongScore> {
        match &self.conclusion {
            Conclusion::WrongScore(score) => Some(score),
            _ => None,
        }
    }

    pub(super) fn text(&self) -> String {
        let boards = self
            .place()
            .map(|place| side_by_side(&place.comparison, &self.grids()));
        let reasons = self.reasons.as_ref().map(|it| it.sentences.join("\n"));
        [Some(self.summary()), boards, reasons]
            .iter()
            .flatten()
            .join("\n\n")
    }

    pub(crate) fn summary(&self) -> String {
        match &self.conclusion {
            Conclusion::Wrong(place) => self.wrong(place),
            Conclusion::WrongScore(WrongScore {
                grid,
                variable,
                step,
                expected,
                line,
            }) => tr!(
                "{} is right up to step {step}, but `{variable}` is not: it should be {expected} by then. \
                 Look at what line {line} adds to it, and when.",
                "{} {step}단계까지 맞지만, `{variable}` 값이 틀립니다 (맞는 값: {expected}). \
                 {line}번 줄에서 무엇을 언제 더하는지 살펴보세요.",
                subject(grid)
            ),
            Conclusion::RightToTheEnd { variable } => tr!(
                "{} is right in every step. Look at what that grid does not hold, the scoring, the stopping rule and the printing.",
                "{} 모든 단계에서 맞습니다. 이 격자에 담지 않은 값, 점수 계산, 종료 조건, 출력을 살펴보세요.",
                subject(variable)
            ),
            Conclusion::StopsEarly {
                variable,
                step,
                last,
            } => tr!(
                "{} is right up to step {step}, and then changes no more, though there are {last} steps. \
                 Look at the stopping rule.",
                "{} {step}단계까지 맞는데, 그 뒤로는 바뀌지 않습니다. {last}단계까지 진행해야 합니다. 종료 조건을 살펴보세요.",
                subject(variable)
            ),
            Conclusion::Unknown(silence) => self.unknown(silence),
        }
    }

    fn unknown(&self, silence: &Silence) -> String {
        let why = match silence {
            Silence::OutOfTime => {
                tr!("it ran out of time, and --follow-budget gives it more" "시간이 모자랐습니다. --follow-budget 옵션으로 늘릴 수 있습니다")
            }
            Silence::Runtime => {
                tr!("this program cannot be traced here" "이 풀이는 실행 과정을 자동으로 추적할 수 없습니다")
            }
            Silence::NoState => {
                tr!("no variable was recognised as the board" "격자에 해당하는 변수를 찾지 못했습니다")
            }
            Silence::DiffersAnyway(_) => {
                tr!("your grid differs from ours in a way that need not change the answer" "내 격자가 정답과 다르기는 하지만, 답과는 상관없는 차이일 수 있습니다")
            }
            Silence::Unsure => {
                tr!("too little of the state was recognised to be sure" "추적할 수 있는 값이 적어서 확실하지 않습니다")
            }
        };
        let unknown = tr!("The first wrong step is not known: {why}." "처음 틀리는 단계는 알아내지 못했습니다. {why}.");
        if !matches!(silence, Silence::Runtime | Silence::NoState) {
            return unknown;
        }
        let lines = self.printing.as_ref().map_or(String::new(), |lines| {
            format!("\n\n    {}", lines.replace('\n', "\n    "))
        });
        tr!("{unknown} After each step, print a line `{CHECKPOINT}` and then the board to standard error, and judge it again.{lines}"
            "{unknown} 단계가 끝날 때마다 표준 에러에 `{CHECKPOINT}` 한 줄과 격자를 출력하고 다시 채점하세요.{lines}")
    }

    fn wrong(
        &self,
        Place {
            variable,
            line,
            comparison,
            phases,
            is_narrowed,
            finding,
            ..
        }: &Place,
    ) -> String {
        let (subject, step) = (subject(variable), comparison.step);
        let title = self.reasons.as_ref().map_or("", |it| &it.title);
        if let Finding::WrongMove(title) = finding {
            return tr!("{subject} goes wrong where the search makes the move below ({title}). Look at that move, and at what is copied or undone."
                "{subject} 탐색 도중 아래 그림의 이동({title})을 할 차례에 틀립니다. 이 이동과, 격자를 복사하거나 원상 복구하는 부분을 살펴보세요.");
        }
        if *finding == Finding::NeverReached {
            return tr!("Your search never reaches the board of step {step} ({title}). Unless it leaves that out on purpose, look at the moves, and at what is copied or undone."
                "내 풀이의 탐색에서는 {step}단계({title})의 격자가 한 번도 나오지 않습니다. 일부러 가지치기한 것이 아니라면 이동 규칙과 격자를 복사하거나 원상 복구하는 부분을 살펴보세요.");
        }
        let right = step.checked_sub(1).filter(|&step| step > 0);
        let right = right.map_or(String::new(), |step| {
            tr!(" is right up to step {step}, and", " {step}단계까지 맞고,")
        });
        let function = self.function.as_ref().map_or(
            String::new(),
            |name| tr!(", in `{name}`" "`{name}` 함수의 "),
        );
        let line = line.map_or(String::new(), |line| {
            tr!(
                ", written on line {line}{function}",
                " 틀린 값을 넣은 곳은 {function}{line}번 줄입니다."
            )
        });
        let phases = match &phases[..] {
            _ if !is_narrowed => String::new(),
            [] => String::new(),
            [one] => {
                tr!("\nIt is right before the phase \"{}\", and wrong after it." "\n\"{}\" 과정 전에는 맞고, 그 뒤에는 틀립니다.", one.title)
            }
            [first, .., last] => {
                tr!("\nIt is right before the phase \"{}\", and wrong after \"{}\"." "\n\"{}\" 과정 전에는 맞고, \"{}\" 과정 뒤에는 틀립니다.", first.title, last.title)
            }
        };
        tr!(
            "{subject}{right} first differs at step {step} ({title}){line}.{phases}",
            "{subject}{right} {step}단계({title})에서 처음 달라집니다.{line}{phases}"
        )
    }

    /// The board before, ours after it and theirs.
    pub(super) fn grids(&self) -> Vec<ComparedGrid> {
        let Some(Place {
            comparison,
            before,
            finding,
            holds,
            ..
        }) = self.place()
        else {
            return Vec::new();
        };
        let shown = |value: i64| match usize::try_from(value - 1)
            .ok()
            .filter(|_| *holds == Holds::Facings)
        {
            Some(at) => FACINGS.get(at).unwrap_or(&"?").to_string(),
            None => comparison.shown(value),
        };
        let grid = |title: &str, cells: &[i64], is_compared: bool| ComparedGrid {
            title: title.into(),
            width: comparison.width,
            cells: cells.iter().map(|&it| shown(it)).collect(),
            differing: comparison.differing().filter(|_| is_compared).collect(),
        };
        let yours = if *finding == Finding::NeverReached {
            either("your closest", "가장 비슷한 내 격자")
        } else {
            either("yours", "내 풀이")
        };
        let after = [
            grid(either("expected", "정답"), &comparison.expected, true),
            grid(yours, &comparison.got, true),
        ];
        before
            .iter()
            .map(|cells| grid(either("before", "직전"), cells, false))
            .chain(after)
            .collect()
    }

    /// What the numbers in the compared grids are, where the replay's own would mislead.
    pub(super) fn numbers(&self) -> Option<&'static str> {
        match self.place()?.holds {
            Holds::Countdowns => Some(either("steps left", "남은 시간")),
            Holds::ExpiringLabels => Some(either("owners", "주인")),
            Holds::Counts => Some(either("counts", "개수")),
            Holds::Presence => Some(either("1 if taken", "차 있으면 1")),
            Holds::Facings => Some(either("directions", "방향")),
            Holds::Results => Some(either("1 if done", "채웠으면 1")),
            _ => None,
        }
    }

    pub(super) fn first_wrong_step(&self) -> Option<Value> {
        let Place {
            variable,
            line,
            comparison,
            phases,
            finding,
            ..
        } = self.place()?;
        let (at, width) = (comparison.cell, comparison.width);
        let ends = phases
            .first()
            .into_iter()
            .chain(phases.last())
            .map(|it| &it.name);
        Some(json!({
            "step": comparison.step,
            "phase": (!phases.is_empty()).then(|| ends.dedup().join("..")),
            "cell": [at / width + 1, at % width + 1],
            "expected": comparison.expected[at],
            "got": comparison.got[at],
            "variable": variable,
            "line": line,
            "move": match finding {
                Finding::WrongMove(title) => Some(title),
                _ => None,
            },
        }))
    }

    pub(super) fn json(&self) -> Value {
        let (conclusion, variable, step) = match &self.conclusion {
            Conclusion::WrongScore(it) => {
                ("wrong-score", &Some(it.variable.clone()), Some(it.step))
            }
            Conclusion::Wrong(place) => {
                ("wrong-step", &place.variable, Some(place.comparison.step))
            }
            Conclusion::RightToTheEnd { variable } => ("right-to-the-end", variable, None),
            Conclusion::StopsEarly { variable, step, .. } => ("stops-early", variable, Some(*step)),
            Conclusion::Unknown(Silence::DiffersAnyway(variable)) => {
                ("differs-anyway", variable, None)
            }
            Conclusion::Unknown(Silence::OutOfTime) => ("out-of-time", &None, None),
            Conclusion::Unknown(Silence::Runtime) => ("not-traced", &None, None),
            Conclusion::Unknown(Silence::NoState) => ("no-state", &None, None),
            Conclusion::Unknown(Silence::Unsure) => ("unsure", &None, None),
        };
        json!({"conclusion": conclusion, "variable": variable, "step": step})
    }
}

fn subject(variable: &Option<String>) -> String {
    variable.as_ref().map_or(
        tr!("The grid that you print", "출력한 격자는"),
        |name| tr!("Your `{name}`", "`{name}` 변수는"),
    )
}
