//! Requests and replies as JSON.

use std::io::{self, Write};

use serde::Serialize;

use super::failure::Failure;
use crate::bench::Timings;
use crate::protocol::{Best, Maker, Parts, Reading, Reasons, Request, Steps};

#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Reply {
    Parts(Parts),
    Reading(Reading),
    Readings(Vec<Reading>),
    Maker(Maker),
    Text(String),
    Texts(Vec<String>),
    Split(Result<Vec<String>, String>),
    Best(Option<Best>),
    Clues(Vec<Vec<String>>),
    Steps(Steps),
    Reasons(Reasons),
    Timings(Timings),
}

pub(super) fn exchange(
    answer: impl FnOnce(Request) -> Result<Reply, Failure>,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let text = io::read_to_string(io::stdin()).map_err(|error| error.to_string())?;
    let request = serde_json::from_str(&text).map_err(|error| error.to_string())?;
    Ok(serde_json::to_writer(out, &answer(request)?)?)
}
