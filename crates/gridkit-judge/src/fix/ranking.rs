//! Orders edits by their cost, and by which lines run in failing and in passing cases.

use std::collections::HashMap;

use itertools::Itertools;

use super::baseline::{Baseline, Known};
use super::spectrum::Spectrum;
use crate::edits::{Anchor, Edit, Kind, Splice};
use crate::experiment::Outcome;
use crate::language::{Node, Role, Syntax};

/// What the least suspect place adds to the cost of an edit.
const PLACE_WEIGHT: f64 = 3.5;
/// What an edit saves on a line that the diagnosis points at, and half of it elsewhere in that function.
const POINTED_AT: f64 = 1.6;

pub(super) struct Ranking<'a> {
    syntax: &'a Syntax,
    /// For each line that a failing case runs, from 0 to 1.
    suspicion: HashMap<usize, f64>,
    /// The failing case that every edit is tried on first.
    first: &'a Known,
    pointed_at: Vec<Node<'a>>,
}

impl<'a> Ranking<'a> {
    pub(super) fn new(
        syntax: &'a Syntax,
        baseline: &Baseline,
        first: &'a Known,
        pointed_lines: &[usize],
    ) -> Self {
        let Spectrum {
            cases: [failing, _],
            lines,
        } = baseline.spectrum();
        // Ochiai's measure.
        let scores = lines.into_iter().map(|(line, [failed, passed])| {
            (
                line,
                failed as f64 / ((failing * (failed + passed)) as f64).sqrt(),
            )
        });
        let mut suspicion: HashMap<_, _> = scores.collect();
        let highest = suspicion
            .values()
            .copied()
            .fold(f64::MIN_POSITIVE, f64::max);
        suspicion.values_mut().for_each(|it| *it /= highest);
        let pointed_at = syntax
            .nodes()
            .filter(|it| it.is_statement() && pointed_lines.contains(&it.line()));
        Self {
            syntax,
            suspicion,
            first,
            pointed_at: pointed_at.collect(),
        }
    }

    /// The likeliest first, each with the cost of its place added. One that cannot touch the first case is left out.
    pub(super) fn sorted(&self, edits: Vec<Edit>) -> Vec<Edit> {
        let mut costs = HashMap::new();
        let has_other_output = self.first.outcome == Outcome::WithOtherOutput;
        let placed = edits.into_iter().filter_map(|mut edit| {
            // A print that never runs can stay.
            let has_run = |splice: &Splice| {
                self.suspicion.is_empty()
                    || self
                        .suspicion
                        .contains_key(&self.syntax.node(splice.anchor.node()).line())
            };
            let is_print = edit.kind == Kind::Print;
            edit.splices.retain(|it| !is_print || has_run(it));
            let places = edit.splices.iter().filter_map(|it| {
                *costs
                    .entry(it.anchor)
                    .or_insert_with(|| self.cost_at(it.anchor))
            });
            let place = places.reduce(f64::min)?;
            let cost = match edit.kind {
                Kind::Print => has_other_output.then_some(edit.cost - 3.0)?,
                _ => edit.cost + place,
            };
            Some(Edit { cost, ..edit })
        });
        placed.sorted_by(|a, b| a.cost.total_cmp(&b.cost)).collect()
    }

    fn cost_at(&self, anchor: Anchor) -> Option<f64> {
        let node = self.syntax.node(anchor.node());
        let Some(statement) = node.upwards().find(|it| it.is_statement()) else {
            return Some(self.cost_of_global(node));
        };
        let has_run = self.first.lines.is_empty()
            || (statement.line()..=node.line().max(statement.line()))
                .any(|line| self.first.lines.contains(&line));
        has_run.then(|| self.cost_of(statement))
    }

    fn cost_of(&self, statement: Node<'_>) -> f64 {
        let function = |it: Node<'_>| it.enclosing(Role::Function).map(|it| it.id);
        let nearness = |it: &Node<'_>| match it.line().abs_diff(statement.line()) {
            0 => 1.0,
            1..=25 if function(*it) == function(statement) => 0.5,
            _ => 0.0,
        };
        let pointed = self.pointed_at.iter().map(nearness).fold(0.0, f64::max);
        PLACE_WEIGHT * (1.0 - self.suspicion.get(&statement.line()).unwrap_or(&0.5))
            - POINTED_AT * pointed
    }

    /// A table or a size is as suspect as the lines that use it.
    fn cost_of_global(&self, node: Node<'_>) -> f64 {
        let declaration = node
            .upwards()
            .take_while(|it| it.parent().is_some() && !it.is_in(Role::Class));
        let holder = declaration
            .clone()
            .filter(|it| it.is(Role::Declarator))
            .last()
            .or(declaration.last());
        let name = holder
            .and_then(|it| it.downwards().find(|it| it.is(Role::Name)))
            .map_or("", Node::text);
        let uses = self
            .syntax
            .nodes()
            .filter(|it| it.is(Role::Name) && it.text() == name);
        let statements = uses.filter_map(|it| it.upwards().find(|it| it.is_statement()));
        statements
            .map(|it| self.cost_of(it))
            .fold(PLACE_WEIGHT / 2.0, f64::min)
    }
}
