//! What the history says of one problem.

use gridkit::tr;
use itertools::Itertools;
use serde::Serialize;

use crate::history::{Event, Record};

#[derive(Default, Serialize)]
pub(crate) struct Progress {
    #[serde(rename = "solved")]
    pub(crate) is_solved: bool,
    tries: usize,
    /// From a `start` to the first `accepted` after it. Of several, the last.
    seconds_to_accepted: Option<u64>,
    /// The last record is that `accepted`.
    #[serde(skip)]
    has_just_stopped_the_clock: bool,
}

impl Progress {
    pub(crate) fn of(records: &[Record], problem: &str) -> Self {
        let (mut progress, mut started) = (Self::default(), None);
        for Record { time, event, .. } in records.iter().filter(|it| it.problem == problem) {
            progress.has_just_stopped_the_clock = false;
            let Event::Judge { verdict, .. } = event else {
                started = Some(*time);
                continue;
            };
            progress.tries += 1;
            progress.is_solved |= verdict == "accepted";
            if let Some(start) = started.take_if(|_| verdict == "accepted") {
                progress.seconds_to_accepted = Some(time.saturating_sub(start));
                progress.has_just_stopped_the_clock = true;
            }
        }
        progress
    }

    /// For a column of `list`.
    pub(crate) fn words(&self) -> String {
        let tries = self.tries;
        let parts = [
            Some(if self.is_solved {
                tr!("solved" "해결")
            } else {
                tr!("unsolved" "미해결")
            }),
            (tries == 1).then(|| tr!("1 try" "1회 시도")),
            (tries > 1).then(|| tr!("{tries} tries" "{tries}회 시도")),
            self.seconds_to_accepted.map(duration),
        ];
        parts.iter().flatten().join(", ")
    }

    /// For the report of the try that stops the clock.
    pub(crate) fn news(&self) -> Option<String> {
        let time = duration(
            self.seconds_to_accepted
                .filter(|_| self.has_just_stopped_the_clock)?,
        );
        Some(tr!("Solved {time} after `gridkit start`." "시작한 지 {time} 만에 풀었습니다."))
    }
}

fn duration(seconds: u64) -> String {
    let (days, hours, minutes) = (seconds / 86_400, seconds / 3600, seconds / 60 % 60);
    match (hours, minutes) {
        (0, 0) => tr!("{seconds} s" "{seconds}초"),
        (0, _) => tr!("{minutes} min" "{minutes}분"),
        (..48, _) => tr!("{hours} h {minutes} min" "{hours}시간 {minutes}분"),
        _ => tr!("{days} days" "{days}일"),
    }
}
