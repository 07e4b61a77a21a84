//! `list`: the problems in their order of study, and how far the learner has got.

use anyhow::Result;
use gridkit::cli::{padded, width};
use gridkit::lang::either;
use gridkit_judge::catalogue::{Entry, Facts};
use gridkit_judge::terminal::{HEADING, note, print_json, say_styled};
use serde_json::{Value, json};

use crate::history;
use crate::progress::Progress;

const MOST_DIFFICULTY: u8 = 5;

pub(crate) fn print(entries: &[Entry], is_json: bool) -> Result<()> {
    let records = history::read()
        .inspect_err(|why| note(why))
        .unwrap_or_default();
    let all = entries
        .iter()
        .map(|entry| (entry, Progress::of(&records, &entry.name)));
    if is_json {
        return all
            .into_iter()
            .try_for_each(|(entry, progress)| print_json(&object(entry, &progress)));
    }
    let rows: Vec<_> = all.map(|(entry, progress)| row(entry, &progress)).collect();
    let widest = |column: usize| {
        rows.iter()
            .map(|row| width(&row[column]))
            .max()
            .unwrap_or(0)
    };
    let widths: [usize; 6] = std::array::from_fn(widest);
    for row in &rows {
        let cells: Vec<_> = row
            .iter()
            .zip(widths)
            .map(|(cell, width)| padded(cell, width + 2))
            .collect();
        say_styled(HEADING, &cells[0], cells[1..].concat().trim_end())?;
    }
    // On standard error, so that each line of the list is a problem.
    note(either(
        "\nThe difficulty, of 5, is gridkit's own rating. `gridkit start` begins the first unsolved problem.",
        "\n난이도(1~5)는 gridkit이 매긴 것입니다. `gridkit start` 명령은 아직 못 푼 첫 문제를 시작합니다.",
    ));
    Ok(())
}

fn row(Entry { name, facts }: &Entry, progress: &Progress) -> [String; 6] {
    [
        name.clone(),
        facts.full_title(),
        facts
            .exam
            .map(|exam| exam.short_words())
            .unwrap_or_default(),
        facts
            .difficulty
            .map(|level| format!("{level}/{MOST_DIFFICULTY}"))
            .unwrap_or_default(),
        progress.words(),
        teaches(facts).unwrap_or_default().into(),
    ]
}

fn object(Entry { name, facts }: &Entry, progress: &Progress) -> Value {
    json!({
        "name": name,
        "judge": facts.judge,
        "number": facts.number,
        "title": facts.title,
        "english_title": facts.english_title,
        "exam": facts.exam,
        "teaches": teaches(facts),
        "difficulty": facts.difficulty.map(|level| json!({"level": level, "of": MOST_DIFFICULTY, "by": "gridkit"})),
        "progress": progress,
    })
}

fn teaches(facts: &Facts) -> Option<&str> {
    facts
        .teaches
        .as_ref()
        .map(|[english, korean]| &**either(english, korean))
}
