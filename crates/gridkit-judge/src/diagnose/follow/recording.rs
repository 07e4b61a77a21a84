//! What one run showed of its grids: from a tracer, or from what it printed.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::sync::OnceLock;

use gridkit::protocol::Steps;
use itertools::Itertools;
use serde_json::Value;

use crate::edits::is_pair;

/// The numbers in a cell. A pair, a list or an object has several, and `None` or `[]` has none.
pub(super) type Cell = Vec<i64>;
pub(super) type Rows = Vec<Vec<Cell>>;

/// A variable must show a likeness to ours within this many changes.
pub(super) const FIRST_SNAPSHOTS: usize = 250;

/// One input, by the rules and by the learner's program.
#[derive(Clone)]
pub(super) struct Observed<'a> {
    pub(super) steps: &'a Steps,
    pub(super) recording: Recording,
    pub(super) is_accepted: bool,
}

/// Times only count the events.
#[derive(Clone, Default)]
pub(super) struct Recording {
    /// For each line, the times at which it was about to run.
    pub(super) lines: HashMap<i64, Vec<usize>>,
    /// By `FUNCTION/NAME`, with no function for a global or a field.
    pub(super) variables: BTreeMap<String, Vec<Snapshot>>,
    /// The numbers that it adds to, named like the variables.
    pub(super) totals: BTreeMap<String, Vec<Total>>,
    /// The numbers that it printed.
    pub(super) answer: Vec<i64>,
    /// The program was followed to its end.
    pub(super) is_whole: bool,
}

/// A number, after a line has added to it.
#[derive(Clone, Copy)]
pub(super) struct Total {
    pub(super) time: usize,
    pub(super) line: usize,
    pub(super) value: i64,
}

/// A variable, from one change to the next.
#[derive(Clone)]
pub(super) struct Snapshot {
    pub(super) time: usize,
    pub(super) line: Option<usize>,
    json: String,
    /// Most snapshots of a long run are never looked at.
    rows: OnceLock<Rows>,
}

impl Recording {
    pub(super) fn of_trace(trace: &str) -> Self {
        let mut recording = Self::default();
        for (time, event) in trace.lines().enumerate() {
            let mut words = event.splitn(3, ' ');
            match (
                words.next().unwrap_or_default().parse::<i64>(),
                words.next(),
                words.next(),
            ) {
                (Ok(line), Some(name), Some(json)) if let Ok(value) = json.parse() => {
                    let line = line.unsigned_abs() as usize;
                    recording
                        .totals
                        .entry(name.into())
                        .or_default()
                        .push(Total { time, line, value });
                }
                (Ok(line), Some(name), Some(json)) => {
                    let line = usize::try_from(line).ok();
                    let snapshot = Snapshot {
                        time,
                        line,
                        json: json.into(),
                        rows: OnceLock::new(),
                    };
                    recording
                        .variables
                        .entry(name.into())
                        .or_default()
                        .push(snapshot);
                }
                (Ok(line), ..) => recording.lines.entry(line).or_default().push(time),
                (Err(_), ..) => recording.is_whole = event == "end",
            }
        }
        recording.join_parallel_lists();
        recording
    }

    /// In rising order.
    pub(super) fn lines_run(&self, times: &Range<usize>) -> Vec<usize> {
        let ran = self
            .lines
            .iter()
            .filter(|(_, all)| all.iter().any(|it| times.contains(it)));
        ran.filter_map(|(&line, _)| usize::try_from(line).ok())
            .sorted()
            .collect()
    }

    /// Lists such as `xs` and `ys` become one list of places.
    fn join_parallel_lists(&mut self) {
        let is_of_numbers = |all: &[Snapshot]| {
            all.last()
                .is_some_and(|it| !it.json.starts_with("[[") && it.json.len() > 2)
        };
        let lists = self
            .variables
            .iter()
            .filter(|(_, all)| is_of_numbers(all))
            .collect_vec();
        let pairs = lists
            .iter()
            .cartesian_product(&lists)
            .filter(|((a, _), (b, _))| is_pair(a, b));
        let joined = pairs.map(|((rows_name, rows), (columns_name, columns))| {
            let both = |change: &Snapshot| {
                let [rows, columns] = [rows, columns].map(|all| until(all, change.time).last());
                let places = rows?
                    .rows()
                    .iter()
                    .zip(columns?.rows())
                    .map(|(row, column)| [&row[..], column].concat());
                Some(Snapshot {
                    time: change.time,
                    line: change.line,
                    json: String::new(),
                    rows: places.collect_vec().into(),
                })
            };
            let changes = rows.iter().merge_by(*columns, |a, b| a.time <= b.time);
            let own_name = columns_name.split_once('/').map_or("", |(_, name)| name);
            (
                format!("{rows_name}, {own_name}"),
                changes.filter_map(both).collect(),
            )
        });
        self.variables.extend(joined.collect_vec());
    }

    /// Takes the boards to be `kinds` different grids that are printed in turn, each on its own line.
    pub(super) fn of_boards(boards: &[Rows], kinds: usize) -> Self {
        let mut recording = Self {
            is_whole: true,
            ..Self::default()
        };
        for (time, rows) in boards.iter().enumerate() {
            let snapshot = Snapshot {
                time,
                line: None,
                json: String::new(),
                rows: rows.clone().into(),
            };
            recording
                .variables
                .entry(format!("{}/", time % kinds))
                .or_default()
                .push(snapshot);
            recording
                .lines
                .entry((time % kinds) as i64)
                .or_default()
                .push(time);
        }
        recording
    }
}

/// Those up to and at `time`.
pub(super) fn until(all: &[Snapshot], time: usize) -> &[Snapshot] {
    &all[..all.partition_point(|it| it.time <= time)]
}

impl Snapshot {
    pub(super) fn rows(&self) -> &Rows {
        self.rows.get_or_init(|| {
            serde_json::from_str(&self.json)
                .ok()
                .and_then(|it: Value| {
                    Some(
                        it.as_array()?
                            .iter()
                            .map(|entry| row(entry).unwrap_or_else(|| vec![cell(entry)]))
                            .collect(),
                    )
                })
                .unwrap_or_default()
        })
    }
}

pub(super) fn rows(grid: &Value) -> Option<Rows> {
    grid.as_array()?.iter().map(row).collect()
}

pub(super) fn row(row: &Value) -> Option<Vec<Cell>> {
    Some(row.as_array()?.iter().map(cell).collect())
}

fn cell(value: &Value) -> Cell {
    // Among other parts, one that is missing keeps its place.
    let part = |part: &Value| {
        if part.is_array() {
            cell(part)
        } else {
            vec![part.as_i64().unwrap_or(-1)]
        }
    };
    value.as_array().map_or_else(
        || value.as_i64().into_iter().collect(),
        |parts| parts.iter().flat_map(part).collect(),
    )
}
