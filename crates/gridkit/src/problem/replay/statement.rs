//! A statement as a page, on which each phase is drawn before and after. The pictures are frames of a replay.

use std::cmp::Reverse;
use std::io;

use super::definition::Replay;
use super::frame::Frame;
use super::packing::Packer;
use crate::lang::either;
use crate::problem::definition::Problem;
use crate::problem::erased;

/// Of each example, only these are looked at.
const FIRST_STEPS: usize = 12;
/// A frame of more cells is drawn only where no smaller one shows the phase at work.
const FEW_CELLS: usize = 130;

const SCRIPTS: [&str; 6] = [
    include_str!("page/data.js"),
    include_str!("page/settings.js"),
    include_str!("page/paint.js"),
    include_str!("page/legend.js"),
    include_str!("page/panel.js"),
    include_str!("page/statement.js"),
];

/// An input from which pictures may be taken.
pub struct Example<'a> {
    /// What the page calls it.
    pub title: &'a str,
    /// As text.
    pub input: &'a str,
}

/// Hands a new replay of an input to the function, if it has one.
type Replaying = fn(&str, &mut dyn FnMut(&mut dyn Replay));

/// Where a phase is played.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Occurrence {
    example: usize,
    step: usize,
    /// Among the phases of that step.
    index: usize,
}

/// The pictures stand between the two halves of the `markup`. The earlier of the `examples` are preferred.
pub fn statement_page<P: Problem>(
    markup: [&str; 2],
    examples: &[Example<'_>],
) -> io::Result<String> {
    let replaying: Replaying = |text, work| {
        if let Ok(input) = erased::problem::<P>().parse(text)
            && let Some(mut replay) = input.solve().replay()
        {
            work(&mut *replay);
        }
    };
    page(markup, examples, replaying)
}

fn page(
    [before, after]: [&str; 2],
    examples: &[Example<'_>],
    replaying: Replaying,
) -> io::Result<String> {
    let (mut packer, mut legend) = (Packer::default(), &[][..]);
    for occurrence in best_occurrences(examples, replaying) {
        let example = &examples[occurrence.example];
        replaying(example.input, &mut |replay| {
            legend = replay.legend();
            add_pair(&mut packer, replay, occurrence, example.title);
        });
    }
    let data = packer.finish([""; 3], legend, 0, [0, 0], None)?;
    let styles = [
        include_str!("page/page.css"),
        include_str!("page/statement.css"),
    ];
    Ok(include_str!("page/statement.html")
        .replace("PAGE_LANGUAGE", either("en", "ko"))
        .replace("/* styles */", &styles.concat())
        .replace(
            "/* scripts */",
            &data.as_ref().map_or(String::new(), |_| SCRIPTS.concat()),
        )
        .replace("PAGE_DATA", &data.unwrap_or_default())
        .replace("<!-- before -->", before)
        .replace("<!-- after -->", after))
}

/// For each phase, in the order of the rules: the first on a small board that changes the state, and if
/// it can, more than one cell.
fn best_occurrences(examples: &[Example<'_>], replaying: Replaying) -> Vec<Occurrence> {
    let (mut names, mut all) = (Vec::new(), Vec::new());
    for (example, Example { input, .. }) in examples.iter().enumerate() {
        replaying(input, &mut |replay| {
            names = replay.phase_names();
            let mut last = Glance::at(&replay.frame(0));
            for step in 1..=replay.last_step().min(FIRST_STEPS) {
                // In a search, the step before may be on another branch.
                let follows_the_last = step == 1 || replay.frame(step).is_ordered;
                for (index, phase) in replay.phases(step).into_iter().enumerate() {
                    let before = std::mem::replace(&mut last, Glance::at(&phase.frame));
                    let changed = before
                        .texts
                        .iter()
                        .zip(&last.texts)
                        .filter(|(old, new)| old != new);
                    let merit = (
                        before.state != last.state,
                        last.texts.len() <= FEW_CELLS,
                        changed.count() > 1,
                    );
                    if index > 0 || follows_the_last {
                        all.push((
                            phase.name,
                            merit,
                            Occurrence {
                                example,
                                step,
                                index,
                            },
                        ));
                    }
                }
            }
        });
    }
    let best = |name: &String| {
        let own = all.iter().filter(|(phase, ..)| phase == name);
        own.map(|&(_, merit, at)| (Reverse(merit), at))
            .min()
            .map(|(_, at)| at)
    };
    names.iter().filter_map(best).collect()
}

/// What is compared of two frames.
struct Glance {
    /// As JSON.
    state: Vec<u8>,
    texts: Vec<String>,
}

impl Glance {
    fn at(frame: &Frame<'_>) -> Self {
        let mut state = Vec::new();
        (frame.write_state)(&mut state).expect("a state that can be written");
        let cells = frame.panels.iter().flat_map(|panel| panel.cells());
        Self {
            state,
            texts: cells.map(|cell| cell.text).collect(),
        }
    }
}

/// The frame that a replay shows before the phase, and the phase's own.
fn add_pair(
    packer: &mut Packer,
    replay: &mut dyn Replay,
    Occurrence { step, index, .. }: Occurrence,
    title: &str,
) {
    match index.checked_sub(1) {
        Some(earlier) => packer.add(step, &replay.phases(step)[earlier].frame),
        None => packer.add(step - 1, &replay.frame(step - 1)),
    }
    packer.add_phase(step, title, &replay.phases(step)[index]);
}
