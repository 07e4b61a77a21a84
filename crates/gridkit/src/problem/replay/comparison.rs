//! A replay against a learner's own grids: what to compare, and the step at which they part.

use itertools::Itertools;

use super::cell::{Cell, Key, Style};
use super::definition::{PhaseFrame, Replay};
use super::frame::Frame;
use super::panel::Panel;
use crate::Pos;
use crate::lang::either;
use crate::protocol::{Comparison, FollowedGrid, Reasons, Steps};
use crate::tr;

/// As far as `most_cells` go, over all steps.
pub(crate) fn steps(replay: &mut dyn Replay, most_cells: usize) -> Steps {
    let last = replay.last_step();
    let (height, width) = size(&replay.frame(0));
    let mut grids: Vec<FollowedGrid> = Vec::new();
    for step in 0..=last.min(most_cells / (height * width).max(1)) {
        for (index, followed) in replay.frame(step).followed.iter().enumerate() {
            if index == grids.len() {
                grids.push(FollowedGrid {
                    holds: followed.holds,
                    by_step: Vec::new(),
                });
            }
            let cells = (0..height).cartesian_product(0..width);
            grids[index].by_step.push(
                cells
                    .map(|(row, col)| (followed.value)(Pos::new(row, col)))
                    .collect(),
            );
        }
    }
    Steps {
        height,
        width,
        last,
        grids,
    }
}

/// What the step says of the cells that differ, or else what it says first.
pub(crate) fn reasons(replay: &mut dyn Replay, comparison: &Comparison, most: usize) -> Reasons {
    let frame = replay.frame(comparison.step);
    let pos = |index: usize| Pos::new(index / comparison.width, index % comparison.width);
    let places = comparison
        .differing()
        .map(|index| pos(index).to_string())
        .collect_vec();
    let mut captions = frame
        .captions
        .iter()
        .map(|caption| caption.text.clone())
        .collect_vec();
    let is_about_them = |caption: &String| places.iter().any(|place| caption.contains(place));
    if captions.len() > most && !captions[..most].iter().any(is_about_them) {
        captions.sort_by_key(|caption| !is_about_them(caption));
    }
    captions.truncate(most);
    let at = pos(comparison.cell);
    let detail = (frame.panels[0].cell)(at).detail;
    captions.extend((!detail.is_empty()).then(|| format!("{at}: {detail}.")));
    Reasons {
        title: frame.title,
        sentences: captions,
    }
}

/// The same replay, with the two grids added to the step of the comparison.
pub(crate) struct Compared<'a> {
    pub(crate) replay: &'a mut dyn Replay,
    pub(crate) comparison: &'a Comparison,
}

impl Replay for Compared<'_> {
    fn legend(&self) -> &'static [Key] {
        self.replay.legend()
    }

    fn last_step(&self) -> usize {
        self.replay.last_step()
    }

    fn phase_names(&self) -> Vec<String> {
        self.replay.phase_names()
    }

    fn phases(&mut self, step: usize) -> Vec<PhaseFrame<'_>> {
        self.replay.phases(step)
    }

    fn frame(&mut self, step: usize) -> Frame<'_> {
        let (comparison, mut frame) = (self.comparison, self.replay.frame(step));
        if step != comparison.step {
            return frame;
        }
        let (height, width) = size(&frame);
        let panel = |title, values: &'_ [i64]| {
            let values = values.to_vec();
            Panel::new(title, height, width, move |pos| {
                let index = pos.row * width + pos.col;
                let (expected, got) = (comparison.expected[index], comparison.got[index]);
                let style = match values[index] {
                    _ if expected != got => Style::Alert,
                    value if value == comparison.nothing => Style::Empty,
                    _ => Style::Faint,
                };
                let [text, expected, got] =
                    [values[index], expected, got].map(|it| comparison.shown(it));
                Cell::new(style, text).detail(tr!(
                    "expected {expected}, yours {got}",
                    "정답 {expected}, 내 풀이 {got}"
                ))
            })
        };
        frame.panels.splice(
            0..0,
            [
                panel(either("expected", "정답"), &comparison.expected),
                panel(either("yours", "내 풀이"), &comparison.got),
            ],
        );
        frame.event(either(
            "Your grid first differs in this step, in the cells with a ring.",
            "내 격자가 이 단계에서 처음 달라집니다. 테두리를 친 칸이 다른 칸입니다.",
        ));
        frame.captions.rotate_right(1);
        frame
    }
}

fn size(frame: &Frame<'_>) -> (usize, usize) {
    frame
        .panels
        .first()
        .map_or((0, 0), |panel| (panel.height, panel.width))
}
