//! A replay as JSON, a step a line, and the JSON form of gridkit's own types.

use std::io::{self, Write};

use itertools::Itertools;
use serde::{Serialize, Serializer};
use serde_json::json;

use super::definition::{PhaseFrame, Replay};
use super::frame::Frame;
use super::selection::Selection;
use crate::{Compass, Dir, Grid, Pos};

pub(super) fn write(
    replay: &mut dyn Replay,
    selection: &Selection,
    answer_as_json: &str,
    out: &mut dyn Write,
) -> io::Result<()> {
    write!(out, r#"{{"answer":{answer_as_json},"steps":["#)?;
    let mut separator = "";
    for step in selection.steps.clone() {
        if selection.phase.is_some() && selection.phases(replay, step).is_none() {
            continue;
        }
        write!(out, "{separator}\n{{\"step\":{step},")?;
        separator = ",";
        write_frame(&replay.frame(step), out)?;
        write!(out, r#","phases":["#)?;
        let phases = selection.phases(replay, step).unwrap_or_default();
        for (index, PhaseFrame { name, frame }) in phases.iter().enumerate() {
            write!(
                out,
                r#"{}{{"name":{},"#,
                if index == 0 { "" } else { "," },
                json!(name)
            )?;
            write_frame(frame, out)?;
            write!(out, "}}")?;
        }
        write!(out, "]}}")?;
    }
    writeln!(out, "\n]}}")
}

fn write_frame(frame: &Frame<'_>, out: &mut dyn Write) -> io::Result<()> {
    let (title, event) = (json!(frame.title), frame.is_event());
    let captions = json!(
        frame
            .captions
            .iter()
            .map(|caption| &caption.text)
            .collect_vec()
    );
    write!(
        out,
        r#""title":{title},"event":{event},"captions":{captions},"state":"#
    )?;
    Ok((frame.write_state)(out)?)
}

/// An array of rows.
impl<T: Serialize> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows())
    }
}

/// `[row, column]`, counted from 1 as in its `Display`.
impl Serialize for Pos {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.row + 1, self.col + 1].serialize(serializer)
    }
}

/// `"up"`, `"down"`, `"left"` or `"right"`.
impl Serialize for Dir {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// As a [`Dir`], or such as `"up-left"`.
impl Serialize for Compass {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
