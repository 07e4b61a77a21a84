//! A replay as aligned text. Grids have no rulers, so that `diff -w` can compare them with a
//! program's own prints.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style as Ansi};
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::cell::{Cell, Style};
use super::definition::{PhaseFrame, Replay};
use super::frame::Frame;
use super::panel::Panel;
use super::selection::Selection;
use crate::lang::either;
use crate::tr;

const GAP: usize = 4;
/// The straight ones are ASCII, so that every terminal gives them one column.
const FOUR_WAYS: [&str; 8] = ["^", "↗", ">", "↘", "v", "↙", "<", "↖"];
const EIGHT_WAYS: [&str; 8] = ["↑", "↗", "→", "↘", "↓", "↙", "←", "↖"];

/// In columns of a terminal.
pub fn width(text: &str) -> usize {
    text.width()
}

/// `text` and then blanks, up to `width` columns of a terminal.
pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

pub(super) fn write(
    replay: &mut dyn Replay,
    selection: &Selection,
    answer: &dyn Display,
    colour: bool,
    out: &mut dyn Write,
) -> io::Result<()> {
    let has_eight_ways = replay.legend().iter().any(|key| key.sample.contains('↑'));
    let pen = Pen {
        colour,
        arrows: if has_eight_ways {
            &EIGHT_WAYS
        } else {
            &FOUR_WAYS
        },
    };
    // Styles that differ only in colour share a sample, and the captions tell them apart.
    for key in replay.legend().iter().unique_by(|key| key.sample) {
        writeln!(out, "{:>4}  {}", key.sample, key.meaning)?;
    }
    let last = replay.last_step();
    let bold = pen.style(Ansi::new().bold());
    for step in selection.steps.clone() {
        let title = replay.frame(step).title;
        let Some(phases) = selection.phases(replay, step) else {
            continue;
        };
        let position = tr!("step {step} of {last}", "{step} / {last}단계");
        writeln!(out, "\n{bold}== {position}: {title} =={bold:#}")?;
        for PhaseFrame { name, frame } in &phases {
            writeln!(out, "\n{bold}-- {name}: {} --{bold:#}", frame.title)?;
            pen.frame(frame, out)?;
        }
        let is_one_board = phases.is_empty();
        drop(phases);
        if is_one_board {
            pen.frame(&replay.frame(step), out)?;
        }
    }
    let answer = answer.to_string();
    let gap = if answer.trim_end().contains('\n') {
        '\n'
    } else {
        ' '
    };
    writeln!(out, "\n{}:{gap}{answer}", either("answer", "정답"))
}

#[derive(Clone, Copy)]
struct Pen {
    colour: bool,
    arrows: &'static [&'static str; 8],
}

/// One grid to print: a panel's texts, or its notes.
struct Sheet<'a> {
    panel: &'a Panel<'a>,
    title: &'a str,
    /// Set for notes: what a cell without one shows.
    blank_note: Option<&'a str>,
    cell_width: usize,
    arrows: &'static [&'static str; 8],
}

impl Pen {
    fn frame(self, frame: &Frame<'_>, out: &mut dyn Write) -> io::Result<()> {
        for caption in &frame.captions {
            let style = self.style(if caption.is_event {
                Ansi::new().bold()
            } else {
                Ansi::new()
            });
            writeln!(out, "{style}{}{style:#}", caption.text)?;
        }
        let texts = frame
            .panels
            .iter()
            .map(|panel| Sheet::new(panel, panel.title, None, self));
        self.side_by_side(&texts.collect_vec(), out)?;
        let notes = frame.panels.iter().filter_map(|panel| {
            panel
                .notes
                .map(|notes| Sheet::new(panel, notes.title, Some(notes.blank), self))
        });
        self.side_by_side(&notes.collect_vec(), out)
    }

    fn side_by_side(self, sheets: &[Sheet<'_>], out: &mut dyn Write) -> io::Result<()> {
        let Some(height) = sheets.iter().map(|sheet| sheet.panel.height).max() else {
            return Ok(());
        };
        let titles = sheets
            .iter()
            .map(|sheet| padded(sheet.title, sheet.width()));
        writeln!(out, "\n{}", titles.collect::<String>().trim_end())?;
        for row in 0..height {
            let line: String = sheets.iter().map(|sheet| self.row(sheet, row)).collect();
            writeln!(out, "{}", line.trim_end())?;
        }
        Ok(())
    }

    fn row(self, sheet: &Sheet<'_>, row: usize) -> String {
        if row >= sheet.panel.height {
            return " ".repeat(sheet.width());
        }
        let cells = sheet.panel.row(row).format_with("", |cell, write| {
            let (style, width) = (self.style(ansi(&cell)), sheet.cell_width);
            write(&format_args!(
                "{style}{:>width$}{style:#} ",
                sheet.label(cell)
            ))
        });
        let padding = sheet.width() - sheet.panel.width * (sheet.cell_width + 1);
        format!("{cells}{}", " ".repeat(padding))
    }

    fn style(self, style: Ansi) -> Ansi {
        if self.colour { style } else { Ansi::new() }
    }
}

impl<'a> Sheet<'a> {
    fn new(panel: &'a Panel<'a>, title: &'a str, blank_note: Option<&'a str>, pen: Pen) -> Self {
        let sheet = Self {
            panel,
            title,
            blank_note,
            cell_width: 0,
            arrows: pen.arrows,
        };
        let cell_width = panel
            .cells()
            .map(|cell| sheet.label(cell).width())
            .max()
            .unwrap_or(0);
        Self {
            cell_width,
            ..sheet
        }
    }

    fn width(&self) -> usize {
        (self.panel.width * (self.cell_width + 1)).max(self.title.width()) + GAP
    }

    fn label(&self, cell: Cell) -> String {
        match self.blank_note {
            None => cell.text + cell.facing.map_or("", |dir| self.arrows[dir as usize]),
            Some(blank) if cell.note.is_empty() => blank.to_owned(),
            Some(_) => cell.note,
        }
    }
}

fn ansi(cell: &Cell) -> Ansi {
    use AnsiColor::{Blue, Cyan, Green, Magenta, Red, Yellow};
    const COLOURS: [AnsiColor; 5] = [Cyan, Green, Yellow, Magenta, Blue];
    let plain = Ansi::new().fg_color(
        cell.group
            .map(|group| COLOURS[group % COLOURS.len()].into()),
    );
    match cell.style {
        Style::Empty | Style::Wall => plain.dimmed(),
        Style::Candidate => plain.underline(),
        Style::Faint => plain,
        Style::Solid => plain.bold(),
        Style::Focus => plain.bold().invert(),
        Style::Alert => Red.on_default().bold().invert(),
    }
}
