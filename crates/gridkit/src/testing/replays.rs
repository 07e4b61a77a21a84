//! What `explain` shows.

use itertools::Itertools;

use super::fixtures::{fixtures, samples};
use super::parts::needed;
use crate::cli::Problem;
use crate::problem::erased;
use crate::problem::replay::explain::{self, Medium, Showing};

/// What `explain` prints.
pub fn explain_text<P: Problem>(input: &P::Input) -> String {
    explain::<P>(input, Medium::Text, None)
}

/// What `explain --format json` prints.
pub fn explain_json<P: Problem>(input: &P::Input) -> String {
    explain::<P>(input, Medium::Json, None)
}

/// The first sample as text, and its step 1 as JSON, to pin in a snapshot.
pub fn sample_replay<P: Problem>() -> String {
    let input = samples::<P>().next().expect("a sample").input;
    format!(
        "{}\n{}",
        explain_text::<P>(&input),
        explain::<P>(&input, Medium::Json, Some(1))
    )
}

/// On the smaller fixtures, a step shown alone is the step of the whole replay, with all its phases.
pub fn steps_stand_alone<P: Problem>() {
    let json = |text: String| serde_json::from_str::<serde_json::Value>(&text).expect("JSON");
    let smallest = fixtures::<P>()
        .into_iter()
        .sorted_by_key(|it| it.text.len())
        .take(10);
    let mut longest = 0;
    for fixture in smallest.chain(samples()) {
        let whole = json(explain_json::<P>(&fixture.input));
        let steps = whole["steps"].as_array().expect("steps");
        for step in [0, steps.len() / 2, steps.len() - 1] {
            let alone = json(explain::<P>(&fixture.input, Medium::Json, Some(step)));
            assert_eq!(alone["steps"][0], steps[step], "{}", fixture.name);
            assert_eq!(steps[step]["step"], step, "{}", fixture.name);
        }
        longest = longest.max(steps.len());
    }
    assert!(longest > 2, "no step was skipped to show a later one");
}

fn explain<P: Problem>(input: &P::Input, medium: Medium, step: Option<usize>) -> String {
    needed::<P, _>(P::REPLAY, "replay");
    let mut out = Vec::new();
    let showing = Showing {
        medium,
        step,
        from: None,
        phase: None,
        name: "input",
        colour: false,
        findings: None,
    };
    let (problem, solved) = (erased::problem::<P>(), erased::solved::<P>(input));
    explain::show(problem.outline(), &solved, &showing, &mut out).expect("a replay");
    String::from_utf8(out).expect("UTF-8")
}
