//! The count of what came of several files.

use std::collections::BTreeMap;
use std::process::ExitCode;

use gridkit::tr;
use itertools::Itertools;

use crate::report::counted;
use crate::terminal;
use crate::trial::Verdict;

#[derive(Default)]
pub(super) struct Tally {
    pub(super) verdicts: BTreeMap<Verdict, usize>,
    pub(super) errors: usize,
    pub(super) not_run: usize,
}

impl Tally {
    pub(super) fn solutions(&self) -> usize {
        self.verdicts.values().sum::<usize>() + self.errors
    }

    pub(super) fn summary(&self) -> String {
        let Self {
            verdicts,
            errors,
            not_run,
        } = self;
        let counts = verdicts
            .iter()
            .map(|(verdict, count)| tr!("{count} {}" "{} {count}개", verdict.word()));
        let counts = counts
            .chain((*errors > 0).then(|| tr!("{errors} not judged" "채점하지 못함 {errors}개")))
            .join(", ");
        let not_run = match *not_run {
            0 => String::new(),
            count => {
                tr!("; {} not run. Name a file to judge it anyway" ". {}는 실행하지 않았습니다. 파일을 직접 적으면 채점합니다", counted(count, "file", "파일"))
            }
        };
        format!(
            "{}: {counts}{not_run}",
            counted(self.solutions(), "solution", "풀이")
        )
    }

    pub(super) fn exit_code(&self) -> ExitCode {
        match self.errors {
            0 => terminal::exit_code(
                self.verdicts
                    .keys()
                    .all(|&verdict| verdict == Verdict::Accepted),
            ),
            _ => ExitCode::from(2),
        }
    }
}
