//! The labelled lines that end a report.

use gridkit::lang::either;
use gridkit::tr;
use itertools::Itertools;

use super::words::{counted, from_here};
use super::{Largest, Report, Slowest};
use crate::trial::Verdict;
use crate::warning::Warning;

type Line = (&'static str, String);

impl Report {
    pub(super) fn closing_lines(&self) -> Vec<Line> {
        let offer = self.fix.is_offered.then(|| {
            let words = either(
                "--fix looks for the smallest edit that mends it, which gives the bug away.",
                "--fix 옵션을 주면 최소한만 고쳐서 통과하는 방법을 찾아 줍니다 (스포일러 주의).",
            );
            (either("next", "다음"), words.to_owned())
        });
        [
            self.advice(),
            self.files(),
            self.figures(),
            Vec::from_iter(
                self.progress
                    .clone()
                    .map(|it| (either("progress", "기록"), it)),
            ),
            Vec::from_iter(offer),
        ]
        .concat()
    }

    /// How many cases, and the largest.
    pub(super) fn passed(&self) -> String {
        let count = counted(self.cases_passed, "case", "케이스");
        let count = match self.runs_in_a_row {
            0 => count,
            _ if self.fails_only_in_a_row => tr!("{count} one by one" "하나씩 돌린 {count}"),
            runs => {
                tr!("{count} one by one and {} of several in a row" "하나씩 돌린 {count}, 여러 케이스를 이어 붙인 {}", counted(runs, "run", "입력"))
            }
        };
        match &self.largest {
            Some(Largest {
                side: Some(side), ..
            }) => {
                tr!("{count}, the largest of side {side}" "{count}, 가장 큰 것은 한 변이 {side}칸")
            }
            Some(Largest { bytes, .. }) => {
                tr!("{count}, the largest of {bytes} bytes" "{count}, 가장 큰 것은 {bytes}바이트")
            }
            None => count,
        }
    }

    pub(super) fn advice(&self) -> Vec<Line> {
        let hints = self
            .hints
            .iter()
            .flatten()
            .map(|hint| (either("hint", "힌트"), hint.to_string()));
        let clues = self
            .clues
            .iter()
            .flatten()
            .map(|clue| (either("clue", "단서"), tr!("It {clue}." "{clue}.")));
        let warnings = self.warnings.iter().map(|Warning { line, message, .. }| {
            let placed = line.map(|line| tr!("Line {line}: {message}" "{line}번 줄: {message}"));
            (
                either("warning", "경고"),
                placed.unwrap_or_else(|| message.clone()),
            )
        });
        hints.chain(clues).chain(warnings).collect()
    }

    fn files(&self) -> Vec<Line> {
        let labelled = self.shown.iter().flat_map(|shown| {
            [
                (either("saved", "반례 파일"), &shown.saved),
                (either("output", "전체 출력"), &shown.output),
                (either("replay", "리플레이"), &shown.replay),
                (either("mended", "고친 사본"), &self.fix.saved),
            ]
        });
        labelled
            .filter_map(|(label, path)| Some((label, from_here(path.as_ref()?))))
            .collect()
    }

    fn figures(&self) -> Vec<Line> {
        let Some(Slowest {
            case,
            seconds,
            stopped,
        }) = &self.slowest
        else {
            return Vec::new();
        };
        let Self {
            time_limit_seconds: most_seconds,
            peak_memory_mb,
            memory_limit_mb,
            ..
        } = self;
        let time = if self.verdict == Verdict::TimeLimit && *stopped {
            tr!("stopped unfinished, past the limit of {most_seconds} s" "제한 {most_seconds}초를 넘겨 중단함")
        } else {
            tr!("{seconds:.3} s of {most_seconds} s" "{seconds:.3}초 / 제한 {most_seconds}초")
        };
        let memory = if *peak_memory_mb > *memory_limit_mb as f64 {
            tr!("past the limit of {memory_limit_mb} MB" "제한 {memory_limit_mb} MB 초과")
        } else {
            tr!("{peak_memory_mb:.1} MB of {memory_limit_mb} MB" "{peak_memory_mb:.1} MB / 제한 {memory_limit_mb} MB")
        };
        let mended = (!self.mended.is_empty()).then(|| {
            let words = tr!("It now passes what used to fail: {}." "전에 틀렸던 케이스를 이제 맞힙니다: {}", self.mended.iter().join(", "));
            (either("fixed", "해결"), words)
        });
        let figures = [
            (either("passed", "통과"), self.passed()),
            (
                either("slowest", "최대 시간"),
                tr!("{time}, on {case}" "{time} ({case})"),
            ),
            (either("limit", "시간 제한"), self.limit_words.clone()),
            (either("memory", "메모리"), memory),
        ];
        mended.into_iter().chain(figures).collect()
    }
}
