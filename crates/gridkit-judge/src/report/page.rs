//! The report, as a counterexample's page shows it.

use gridkit::lang::either;
use gridkit::protocol::{ComparedGrid, Findings};
use itertools::Itertools;

use super::{Report, Shown, excerpt, suspects_text};
use crate::language::Source;

/// A longer file is left out.
const MOST_SOURCE_BYTES: usize = 256 << 10;
const OUTPUT_LINES: usize = 100;

impl Report {
    pub(crate) fn findings(&self, source: Option<&Source>) -> Findings {
        let Some(shown @ Shown { diagnosis, .. }) = &self.shown else {
            return Findings::default();
        };
        let (following, name) = (diagnosis.following.as_ref(), source.map(Source::file_name));
        let place = following.and_then(|it| it.place());
        let outputs = [
            (either("expected", "정답"), &shown.expected),
            (either("got", "내 출력"), &shown.whole_answer),
        ];
        let notes = (shown.fault.iter().map(ToString::to_string))
            .chain(shown.ending.clone())
            .chain(shown.first_difference.iter().map(ToString::to_string))
            .chain(diagnosis.standing.iter().map(|it| it.message.clone()))
            .chain(
                self.advice()
                    .into_iter()
                    .map(|(label, text)| format!("{label}: {text}")),
            )
            .chain(suspects_text(&diagnosis.suspects))
            .chain(following.map(|it| it.summary()));
        let titled = |grid: ComparedGrid| {
            let parts = [
                place.and_then(|it| it.variable.as_deref()),
                following.and_then(|it| it.numbers()),
            ];
            let what = parts.into_iter().flatten().join(", ");
            ComparedGrid {
                title: if what.is_empty() {
                    grid.title
                } else {
                    format!("{} ({what})", grid.title)
                },
                ..grid
            }
        };
        Findings {
            step: place.and_then(|it| it.replayed_step()),
            phase: place.and_then(|it| Some(it.phases.last()?.name.clone())),
            heading: [Some(self.verdict.word()), name.as_deref()]
                .into_iter()
                .flatten()
                .join(": "),
            outputs: outputs
                .map(|(title, text)| (title.into(), excerpt::ends(text, OUTPUT_LINES)))
                .into(),
            notes: notes.collect(),
            grids: following
                .into_iter()
                .flat_map(|it| it.grids())
                .map(titled)
                .collect(),
            source: source
                .map(|it| it.text.clone())
                .filter(|it| it.len() <= MOST_SOURCE_BYTES),
            marked: diagnosis
                .suspects
                .iter()
                .map(|it| (it.first_line, it.last_line))
                .collect(),
            diff: self.fix.found().map(|it| it.diff.clone()),
        }
    }
}
