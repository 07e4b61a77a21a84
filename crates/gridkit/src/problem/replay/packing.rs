//! Frames as the data of a page.
//!
//! A long game has some 400,000 cells. To keep the file small, each text is stored once, a frame
//! holds only what changed, and the whole is deflated. All text travels in that data and none in
//! the markup, so no file name can become an element. `page/data.js` reads it back.

use std::collections::{BTreeMap, HashMap};
use std::io::{self, Write};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use itertools::{Itertools, chain};
use serde::Serialize;
use serde_json::json;

use super::cell::{Cell, Key, Style};
use super::definition::PhaseFrame;
use super::frame::Frame;
use super::panel::Rulers;
use crate::protocol::Findings;

/// A cell is a number in each layer: style, facing, group, text, note, detail and the step it leads to.
const LAYERS: usize = 7;

/// A replay in one language.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Page<'a> {
    /// The problem, the input's name and the answer.
    heading: [&'a str; 3],
    legend: &'a [Key],
    /// For each style, the group of its cells if all have the same, so that the legend matches them.
    sole_groups: BTreeMap<usize, Option<usize>>,
    /// The step that it opens at.
    start: usize,
    last: usize,
    /// The first and the last step that it has.
    range: [usize; 2],
    frames: Vec<Packed>,
    texts: Vec<String>,
    findings: Option<&'a Findings>,
}

#[derive(Serialize)]
struct Packed {
    step: usize,
    /// Of the whole step.
    title: String,
    /// The name and the title of its phase, as numbers of texts.
    phase: Option<[usize; 2]>,
    /// Four times the number of its text, plus 1 for an event, and 2 if it closes the game.
    captions: Vec<usize>,
    /// Title, title of the notes, height, width and rulers.
    panels: Vec<(&'static str, &'static str, usize, usize, Rulers)>,
    /// For each panel, the number of a text that holds its lines as JSON.
    lines: Vec<usize>,
    /// For each layer, pairs of the distance from the last changed cell and the new value.
    changes: [Vec<usize>; LAYERS],
}

#[derive(Default)]
pub(super) struct Packer {
    frames: Vec<Packed>,
    /// From 1, since 0 is the empty text.
    texts: HashMap<String, usize>,
    shown: Vec<[usize; LAYERS]>,
    sole_groups: BTreeMap<usize, Option<usize>>,
}

impl Packer {
    pub(super) fn add(&mut self, step: usize, frame: &Frame<'_>) {
        let packed = self.frame(step, frame);
        self.frames.push(packed);
    }

    /// Under the `title` of its whole step.
    pub(super) fn add_phase(&mut self, step: usize, title: &str, phase: &PhaseFrame<'_>) {
        let named = Some([self.text(&phase.name), self.text(&phase.frame.title)]);
        let packed = self.frame(step, &phase.frame);
        self.frames.push(Packed {
            title: title.into(),
            phase: named,
            ..packed
        });
    }

    /// `None` if no frame was added.
    pub(super) fn finish(
        self,
        heading: [&str; 3],
        legend: &[Key],
        last: usize,
        range: [usize; 2],
        findings: Option<&Findings>,
    ) -> io::Result<Option<String>> {
        if self.frames.is_empty() {
            return Ok(None);
        }
        let texts = self.texts.into_iter().sorted_by_key(|&(_, number)| number);
        let page = Page {
            heading,
            legend,
            sole_groups: self.sole_groups,
            start: findings.and_then(|it| it.step).unwrap_or(0),
            last,
            range,
            frames: self.frames,
            texts: chain!([String::new()], texts.map(|(text, _)| text)).collect(),
            findings,
        };
        let mut deflated = ZlibEncoder::new(Vec::new(), Compression::default());
        deflated.write_all(&serde_json::to_vec(&page)?)?;
        Ok(Some(BASE64_STANDARD.encode(deflated.finish()?)))
    }

    fn frame(&mut self, step: usize, frame: &Frame<'_>) -> Packed {
        let cells = frame.panels.iter().flat_map(|panel| panel.cells());
        let cells = cells.map(|cell| self.cell(cell)).collect_vec();
        let before = std::mem::replace(&mut self.shown, cells);
        let changes = std::array::from_fn(|layer| {
            let mut previous = 0;
            let values = self.shown.iter().map(|cell| cell[layer]).enumerate();
            values
                .filter(|&(index, value)| before.get(index).is_none_or(|old| old[layer] != value))
                .flat_map(|(index, value)| [index - std::mem::replace(&mut previous, index), value])
                .collect()
        });
        let captions = frame.captions.iter();
        let captions = captions.map(|caption| {
            4 * self.text(&caption.text)
                + 2 * usize::from(caption.is_closing)
                + usize::from(caption.is_event)
        });
        let panels = frame.panels.iter().map(|panel| {
            (
                panel.title,
                panel.notes.map_or("", |notes| notes.title),
                panel.height,
                panel.width,
                panel.rulers,
            )
        });
        let (captions, panels) = (captions.collect(), panels.collect());
        let lines = frame
            .panels
            .iter()
            .map(|panel| self.text(&json!(panel.lines).to_string()))
            .collect();
        Packed {
            step,
            title: frame.title.clone(),
            phase: None,
            captions,
            panels,
            lines,
            changes,
        }
    }

    fn cell(&mut self, cell: Cell) -> [usize; LAYERS] {
        let has_text = !matches!(cell.style, Style::Empty | Style::Wall | Style::Candidate);
        let style = self.text(cell.style.name());
        let group = cell.group.map_or(0, |group| group + 1);
        self.sole_groups
            .entry(style)
            .or_insert(Some(group))
            .take_if(|sole| *sole != group);
        [
            style,
            cell.facing.map_or(0, |dir| dir as usize + 1),
            group,
            self.text(
                cell.label
                    .as_deref()
                    .unwrap_or(if has_text { &cell.text } else { "" }),
            ),
            self.text(&cell.note),
            self.text(&cell.detail),
            cell.leads_to.map_or(0, |step| step + 1),
        ]
    }

    fn text(&mut self, text: &str) -> usize {
        // Most are empty, and looking those up took two thirds of a large page's time.
        if text.is_empty() {
            return 0;
        }
        let next = self.texts.len() + 1;
        self.texts.get(text).copied().unwrap_or_else(|| {
            self.texts.insert(text.to_owned(), next);
            next
        })
    }
}
