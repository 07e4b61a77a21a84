//! Writes one program that holds many edits, each behind switches, so that they share one build.
//!
//! A switch chooses among the versions of one statement or value, or adds a statement to a gap.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::Range;

use itertools::Itertools;

use crate::edits::{Anchor, Edit, Splice};
use crate::language::{Around, Node, Role, Switches, Syntax};

/// A switch is numbered by its order here, and a version by its place in the list, from 1.
pub(super) struct Switchboard<'a> {
    syntax: &'a Syntax,
    language: &'a Switches,
    switches: Vec<(Anchor, Vec<String>)>,
    /// For each edit, the switches that it turns on, in rising order. `None` if it is left out.
    pub(super) settings: Vec<Option<Vec<Position>>>,
    /// Versions that the compiler has refused.
    refused: HashSet<Position>,
}

/// A switch, and one of its versions.
pub(super) type Position = (usize, usize);

pub(super) struct Written {
    pub(super) text: String,
    /// For each line, from the first.
    origins: Vec<Origin>,
}

#[derive(Clone, Copy)]
enum Origin {
    Version(Position),
    /// An offset in the learner's text.
    Own(usize),
}

/// Texts, each with the version that it is.
type Pieces = Vec<(String, Option<Position>)>;

/// From the outside in, for what goes around the same node.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Layer {
    Preparation,
    Step,
    Gap,
    Line,
    Switch,
}

/// The statement, value or gap whose switch can make `splice`.
fn switch_for(syntax: &Syntax, language: &Switches, splice: &Splice) -> Option<Anchor> {
    let Anchor::On(id) = splice.anchor else {
        return Some(splice.anchor);
    };
    let node = syntax.node(id);
    let statement = node.statement();
    let is_declared = statement.is_none_or(|it| it.is(Role::Declaration));
    let has_own_switch = |it: &Node<'_>| {
        let is_value = !matches!(
            it.role(),
            Role::List | Role::Sign | Role::Truth | Role::Unparsed
        );
        let parent = it.parent();
        let is_condition = it.field() == "condition" && !it.is(Role::Parentheses)
            || parent.is_some_and(|it| it.field() == "condition" && it.is(Role::Parentheses));
        let is_first_value = is_declared
            && (it.field() == "value" && it.is_in(Role::Declarator)
                || it.is_in(Role::List)
                || parent.is_some_and(|it| it.is(Role::Arguments) && it.is_in(Role::Declarator)));
        is_value && is_condition && !parent.is_some_and(|it| it.is(Role::Choice))
            || is_first_value && (is_value || it.is(Role::Truth))
            || is_switchable_statement(*it)
    };
    let switch = node.upwards().find(has_own_switch)?;
    let is_constant =
        || statement.is_some_and(|it| it.is(Role::Declaration) && (language.is_constant)(it));
    (!is_constant()).then_some(Anchor::On(switch.id))
}

/// Braces around it would hide a declaration, and part a loop from its label.
fn is_switchable_statement(node: Node<'_>) -> bool {
    let is_body = node.is(Role::Block) && node.is_in(Role::Function);
    (is_body || node.is_statement() && !node.is(Role::Declaration)) && !node.is_in(Role::Statement)
}

/// Otherwise it needs a build of its own.
pub(super) fn can_switch(syntax: &Syntax, language: &Switches, edit: &Edit) -> bool {
    edit.splices
        .iter()
        .all(|it| switch_for(syntax, language, it).is_some())
}

impl<'a> Switchboard<'a> {
    pub(super) fn new(syntax: &'a Syntax, language: &'a Switches, edits: &[Edit]) -> Self {
        let (mut switches, mut numbers) = (Vec::<(Anchor, Vec<String>)>::new(), HashMap::new());
        let mut position = |(anchor, version): (Anchor, String)| {
            let number = *numbers.entry(anchor).or_insert(switches.len());
            if number == switches.len() {
                switches.push((anchor, Vec::new()));
            }
            let versions = &mut switches[number].1;
            let known = versions.iter().position(|it| *it == version);
            versions.extend(known.is_none().then_some(version));
            (number, known.map_or(versions.len(), |at| at + 1))
        };
        let settings = edits.iter().map(|edit| {
            let versions = versions_for(syntax, language, edit)?;
            Some(versions.into_iter().map(&mut position).sorted().collect())
        });
        Self {
            settings: settings.collect(),
            syntax,
            language,
            switches,
            refused: HashSet::new(),
        }
    }

    /// With `notes_lines`, each statement notes that it runs.
    pub(super) fn write(&self, notes_lines: bool) -> Written {
        let mut insertions = Vec::new();
        for node in self.syntax.nodes() {
            let prepared = (self.language.prepare)(node).map(|it| (Layer::Preparation, it));
            let line = notes_lines
                .then(|| self.line_note(node))
                .flatten()
                .map(|it| (Layer::Line, it));
            for (layer, around) in prepared
                .into_iter()
                .chain(self.step_count(node).map(|it| (Layer::Step, it)))
                .chain(line)
            {
                let [before, after] = [around.before, around.after].map(|text| vec![(text, None)]);
                insertions.push((
                    layer,
                    Around {
                        range: around.range,
                        before,
                        after,
                    },
                ));
            }
        }
        insertions.extend((0..self.switches.len()).filter_map(|number| self.switch(number)));
        insertions.sort_by_key(|(layer, _)| *layer);

        let (text, mut next) = (&self.syntax.text, 0);
        let mut written = Written {
            text: String::new(),
            origins: vec![Origin::Own(0)],
        };
        for (offset, pieces) in Around::in_order(insertions.into_iter().map(|(_, it)| it).collect())
        {
            written.push_own(text, next..offset);
            next = offset;
            for (piece, position) in pieces {
                written.push(
                    &piece,
                    position.map_or(Origin::Own(offset), Origin::Version),
                    offset,
                );
            }
        }
        written.push_own(text, next..text.len());
        written
    }

    /// Each turn of a loop and each call is a step, so that a run which never ends is soon known.
    fn step_count(&self, node: Node<'_>) -> Option<Around> {
        let (owner, tick) = (
            node.parent().filter(|_| node.field() == "body")?,
            format!("{}tick();", self.language.runtime),
        );
        let is_method = owner.is(Role::Function)
            && owner.child("type").is_some()
            && !owner.text().starts_with("constexpr");
        (owner.is_loop() || is_method).then(|| Around::new(node.range(), &format!("{{{tick}"), "}"))
    }

    fn line_note(&self, node: Node<'_>) -> Option<Around> {
        let hit = format!("{}hit({});", self.language.runtime, node.line());
        match node.is_in(Role::Block) {
            true => node
                .is_statement()
                .then(|| Around::new(node.range(), &hit, "")),
            false => (node.is_statement() && !node.is_in(Role::Statement))
                .then(|| Around::new(node.range(), &format!("{{{hit}"), "}")),
        }
    }

    fn switch(&self, number: usize) -> Option<(Layer, Around<Pieces>)> {
        let ((anchor, versions), runtime) = (&self.switches[number], self.language.runtime);
        let node = self.syntax.node(anchor.node());
        let is_value = matches!(anchor, Anchor::On(_)) && !is_switchable_statement(node);
        // Or a compiler would blame the whole choice for one version of the wrong type.
        let is_condition = node.field() == "condition" || node.is_in(Role::Parentheses);
        let as_truth = if is_condition { "!!" } else { "" };
        let kept = (1..)
            .zip(versions)
            .filter(|&(at, _)| !self.refused.contains(&(number, at)));
        let choices = kept.map(|(at, version)| {
            // A loop that an edit has made or copied has to count its steps too.
            let version = version
                .replace("while (", "while(")
                .replace("while(", &format!("while({runtime}tick() && "));
            let choice = match is_value {
                true => format!("{runtime}at({number}) == {at} ? {as_truth}({version}\n) :"),
                false => format!("if ({runtime}at({number}) == {at}) {{{version}\n}} else"),
            };
            (choice, Some((number, at)))
        });
        let choices = Some(choices.collect_vec()).filter(|it| !it.is_empty())?;
        let own = |text: &str| vec![(text.to_owned(), None)];
        let between = |open: &str, close: &str| [own(open), choices, own(close)].concat();
        let (layer, before, after) = match anchor {
            Anchor::Before(_) => (Layer::Gap, between("", "{}"), Vec::new()),
            Anchor::After(_) => (Layer::Gap, Vec::new(), between("", "{}")),
            Anchor::On(_) if is_value => (
                Layer::Switch,
                between("(", &format!("{as_truth}(")),
                own("))"),
            ),
            Anchor::On(_) => (Layer::Switch, between("{", "{"), own("}}")),
        };
        Some((
            layer,
            Around {
                range: node.range(),
                before,
                after,
            },
        ))
    }

    /// Leaves out what the compiler's errors on these `lines` are about. Says whether that was anything.
    /// Some errors hide others, so once it `is_late` it leaves out all that could be to blame.
    pub(super) fn refuse(&mut self, written: &Written, lines: &[usize], is_late: bool) -> bool {
        let origins = lines
            .iter()
            .filter_map(|line| written.origins.get(line.checked_sub(1)?));
        let (versions, offsets): (Vec<_>, Vec<_>) = origins.partition_map(|origin| match *origin {
            Origin::Version(position) => itertools::Either::Left(position),
            Origin::Own(offset) => itertools::Either::Right(offset),
        });
        let before = self.refused.len();
        let is_value = |number: usize| matches!(self.switches[number].0, Anchor::On(id) if !is_switchable_statement(self.syntax.node(id)));
        let values = versions
            .iter()
            .map(|it| it.0)
            .filter(|&number| is_late && is_value(number));
        let whole = values
            .flat_map(|number| (1..=self.switches[number].1.len()).map(move |at| (number, at)))
            .collect_vec();
        self.refused.extend(versions.into_iter().chain(whole));
        // Other errors often follow from those, so they count only once they are alone.
        if is_late || self.refused.len() == before {
            let suspects = offsets
                .into_iter()
                .flat_map(|offset| self.suspects_of(offset))
                .collect_vec();
            self.refused.extend(suspects);
        }
        for setting in &mut self.settings {
            setting.take_if(|positions| positions.iter().any(|it| self.refused.contains(it)));
        }
        self.refused.len() > before
    }

    /// For an error in the learner's own text: the versions of a value there, or else the statements that are
    /// changed in its function, as they can change what is known of a variable.
    fn suspects_of(&self, offset: usize) -> Vec<Position> {
        let mut by_distance = BTreeMap::<u8, Vec<Position>>::new();
        for (number, (anchor, versions)) in self.switches.iter().enumerate() {
            let node = self.syntax.node(anchor.node());
            let is_near = |it: Node<'_>| {
                it.line() <= self.line_of(offset) && self.line_of(offset) <= it.last_line()
            };
            let distance = match anchor {
                Anchor::On(_) if is_near(node) && !is_switchable_statement(node) => 0,
                _ if !node.enclosing(Role::Function).is_some_and(is_near) => continue,
                Anchor::On(_) => 2,
                _ => 1,
            };
            let left = (1..=versions.len())
                .map(|at| (number, at))
                .filter(|it| !self.refused.contains(it));
            by_distance.entry(distance).or_default().extend(left);
        }
        by_distance
            .into_values()
            .find(|it| !it.is_empty())
            .unwrap_or_default()
    }

    fn line_of(&self, offset: usize) -> usize {
        self.syntax.text[..offset].matches('\n').count() + 1
    }
}

/// The new text for each switch that `edit` needs. One switch takes all splices that lie within it.
fn versions_for(
    syntax: &Syntax,
    language: &Switches,
    edit: &Edit,
) -> Option<Vec<(Anchor, String)>> {
    let own: Vec<_> = edit
        .splices
        .iter()
        .map(|it| switch_for(syntax, language, it))
        .collect::<Option<_>>()?;
    let widest = |&anchor: &Anchor| {
        let node = syntax.node(anchor.node());
        let is_around = |other: &&Anchor| matches!(other, Anchor::On(id) if *id != node.id && syntax.node(*id).holds(node));
        own.iter()
            .filter(is_around)
            .min_by_key(|it| it.node())
            .copied()
            .unwrap_or(anchor)
    };
    let switches = own.iter().map(widest).collect_vec();
    let version = |&anchor: &Anchor| {
        let splices = edit
            .splices
            .iter()
            .zip(&switches)
            .filter(|(_, it)| **it == anchor)
            .map(|(it, _)| it);
        let text = match anchor {
            Anchor::On(id) => Splice::apply(splices, &syntax.text, syntax.node(id).range()),
            _ => splices.map(|it| &it.text).join(""),
        };
        (anchor, text)
    };
    Some(switches.iter().unique().map(version).collect())
}

impl Written {
    fn push_own(&mut self, text: &str, part: Range<usize>) {
        self.text += &text[part.clone()];
        let starts = text[part.clone()]
            .match_indices('\n')
            .map(|(at, _)| part.start + at + 1);
        self.origins.extend(starts.map(Origin::Own));
    }

    /// A version gets lines of its own, so that an error names it.
    fn push(&mut self, piece: &str, origin: Origin, offset: usize) {
        let is_version = matches!(origin, Origin::Version(_));
        let piece = if is_version {
            format!("\n{piece}")
        } else {
            piece.into()
        };
        self.origins.extend(piece.matches('\n').map(|_| origin));
        self.text += &piece;
        if is_version {
            self.text.push('\n');
            self.origins.push(Origin::Own(offset));
        }
    }
}
