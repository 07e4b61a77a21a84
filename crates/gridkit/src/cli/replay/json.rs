//! A replay as JSON, a step a line, and the JSON form of gridkit's own types.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use itertools::Itertools;
use serde::{Serialize, Serializer};
use serde_json::json;

use super::Replay;
use crate::{Compass, Dir, Grid, Pos};

pub(in crate::cli) fn write(
    replay: &mut dyn Replay,
    steps: RangeInclusive<usize>,
    answer: &str,
    out: &mut dyn Write,
) -> io::Result<()> {
    writeln!(out, r#"{{"answer":{answer},"steps":["#)?;
    for step in steps.clone() {
        let frame = replay.frame(step);
        let (title, event) = (json!(frame.title), frame.is_event());
        let captions = json!(frame.captions.iter().map(|caption| &caption.text).collect_vec());
        write!(
            out,
            r#"{{"step":{step},"title":{title},"event":{event},"captions":{captions},"state":"#
        )?;
        (frame.write_state)(out)?;
        writeln!(out, "}}{}", if step < *steps.end() { "," } else { "" })?;
    }
    writeln!(out, "]}}")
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
