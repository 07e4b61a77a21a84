//! What following the program showed, for people and as `first_wrong_step`.

use gridkit::cli::padded;
use gridkit::lang::either;
use gridkit::protocol::{Comparison, Reasons};
use gridkit::tr;
use itertools::Itertools;
use serde::{Serialize, Serializer};
use serde_json::json;

use crate::diagnose::follow::{Conclusion, Place};

/// Of a larger grid, only this many rows and columns around the wrong cell are drawn.
const MOST_SIDE: usize = 10;

pub(crate) struct Following {
    pub(crate) conclusion: Conclusion,
    /// For a wrong step.
    pub(crate) reasons: Option<Reasons>,
    pub(crate) print_board: Option<[&'static str; 2]>,
}

impl Following {
    pub(crate) fn comparison(&self) -> Option<&Comparison> {
        match &self.conclusion {
            Conclusion::Wrong(place) => Some(&place.comparison),
            _ => None,
        }
    }

    pub(crate) fn line(&self) -> Option<usize> {
        match &self.conclusion {
            Conclusion::Wrong(place) => place.line,
            _ => None,
        }
    }

    pub(super) fn text(&self) -> String {
        match &self.conclusion {
            Conclusion::Wrong(place) => self.wrong(place),
            Conclusion::RightToTheEnd { variable } => tr!(
                "{} is right in every step. Look at what that grid does not hold, the scoring, the stopping rule and the printing.",
                "{} 모든 단계에서 맞습니다. 이 격자에 담기지 않는 값과 점수 계산, 종료 조건, 출력을 살펴보세요.",
                subject(variable)
            ),
            Conclusion::StopsEarly {
                variable,
                step,
                last,
            } => tr!(
                "{} is right up to step {step}, and then the program stops, though there are {last} steps. \
                 Look at the stopping rule.",
                "{} {step}단계까지 맞는데, {last}단계까지 가지 않고 프로그램이 끝납니다. 종료 조건을 살펴보세요.",
                subject(variable)
            ),
            Conclusion::NothingToFollow => tr!(
                "To see the first wrong step, print your grid after each step, and judge it again.{}",
                "처음 틀리는 단계를 보려면, 단계가 끝날 때마다 격자를 출력하고 다시 채점하세요.{}",
                self.print_board.map_or(String::new(), |lines| format!(
                    "\n\n    {}",
                    lines.join("\n    ")
                ))
            ),
        }
    }

    fn wrong(
        &self,
        Place {
            variable,
            line,
            comparison,
        }: &Place,
    ) -> String {
        let right = comparison.step.checked_sub(1).filter(|&step| step > 0);
        let right = right.map_or(String::new(), |step| {
            tr!(" is right up to step {step}, and", " {step}단계까지 맞고,")
        });
        let (title, sentences) = self
            .reasons
            .as_ref()
            .map_or(("", &[][..]), |it| (&it.title, &it.sentences));
        let line = line.map_or(String::new(), |line| {
            tr!(
                ", written on line {line}",
                " {line}번째 줄에서 쓴 값입니다."
            )
        });
        let (subject, step) = (subject(variable), comparison.step);
        let grids = side_by_side(comparison);
        tr!(
            "{subject}{right} first differs at step {step} ({title}){line}.\n\n{grids}\n\n{}",
            "{subject}{right} {step}단계({title})에서 처음 달라집니다.{line}\n\n{grids}\n\n{}",
            sentences.join("\n")
        )
    }
}

fn subject(variable: &Option<String>) -> String {
    variable.as_ref().map_or(
        tr!("The grid that you print", "출력한 격자는"),
        |name| tr!("Your `{name}`", "`{name}` 변수는"),
    )
}

fn side_by_side(comparison: &Comparison) -> String {
    let Comparison {
        width,
        expected,
        got,
        cell,
        ..
    } = comparison;
    let around = |at: usize, len: usize| {
        let start = at
            .saturating_sub(MOST_SIDE / 2)
            .min(len.saturating_sub(MOST_SIDE));
        start..len.min(start + MOST_SIDE)
    };
    let (rows, cols) = (
        around(cell / width, got.len() / width),
        around(cell % width, *width),
    );
    let shown = |value| comparison.shown(value);
    let digits = expected
        .iter()
        .chain(got)
        .map(|&it| shown(it).len())
        .max()
        .unwrap_or(1);
    let line = |values: &[i64], row: usize| {
        cols.clone()
            .map(|col| format!("{:>digits$}", shown(values[row * width + col])))
            .join(" ")
    };
    let column = (cols.len() * (digits + 1)).max("expected".len()) + 6;
    let mut lines = vec![format!(
        "    {}{}",
        padded(either("expected", "정답"), column),
        either("yours", "내 풀이")
    )];
    lines.extend(
        rows.clone()
            .map(|row| format!("    {:column$}{}", line(expected, row), line(got, row))),
    );
    if rows.len() * cols.len() < got.len() {
        lines.push(tr!(
            "    (rows {} to {}, columns {} to {})",
            "    ({}~{}행, {}~{}열)",
            rows.start + 1,
            rows.end,
            cols.start + 1,
            cols.end
        ));
    }
    lines.join("\n")
}

impl Serialize for Following {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Conclusion::Wrong(Place {
            variable,
            line,
            comparison,
        }) = &self.conclusion
        else {
            return serializer.serialize_none();
        };
        let Comparison {
            step,
            width,
            expected,
            got,
            cell,
            ..
        } = comparison;
        let (expected, got, cell) = (
            expected[*cell],
            got[*cell],
            [cell / width + 1, cell % width + 1],
        );
        json!({"step": step, "cell": cell, "expected": expected, "got": got, "variable": variable, "line": line}).serialize(serializer)
    }
}
