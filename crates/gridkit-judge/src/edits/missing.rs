//! Something that is missing: a copy, a reset, a `break`, or what stands elsewhere in the file.

use itertools::Itertools;

use super::donors::pairs_in;
use super::draft::Draft;
use super::edit::{Kind, Splice};
use super::layout::{Gap, as_operand, bodies_of, statements_of};
use super::scope::Variable;
use crate::language::{Node, Role};

/// Of each sort, for one place.
const MOST_DONORS: usize = 8;

pub(super) fn propose<'a>(draft: &mut Draft<'a>, node: Node<'a>) {
    copies(draft, node);
    if node.field() == "condition" && !node.is_in(Role::For) {
        further_tests(draft, node.bare());
    }
    if !node.is(Role::Function) && !node.is_statement() {
        return;
    }
    for body in bodies_of(node) {
        let inside = statements_of(body);
        let gaps = (inside.first().map(|&it| Gap::before(it)).into_iter())
            .chain(
                inside
                    .iter()
                    .filter(|it| !it.is_jump())
                    .map(|&it| Gap::after(it)),
            )
            .collect_vec();
        for (at, &gap) in gaps.iter().enumerate() {
            let (is_first, is_last) = (at == 0, at + 1 == gaps.len());
            if is_last && !gap.is_before {
                jumps(draft, gap, node.is(Role::If));
            }
            if (is_first || is_last) && !node.is(Role::If) {
                resets(draft, gap, node, if is_first { 4.8 } else { 5.8 });
            }
            guards(draft, gap);
            actions(draft, gap);
        }
    }
}

fn insert(draft: &mut Draft<'_>, cost: f64, gap: Gap<'_>, statement: &str) {
    draft.add(Kind::Missing, cost, [draft.layout.insert(gap, statement)]);
}

fn copies<'a>(draft: &mut Draft<'a>, node: Node<'a>) {
    let is_whole = node.is_in(Role::Arguments)
        || matches!(node.field(), "right" | "value")
            && !node.is_in(Role::Index)
            && !node.is_in(Role::Binary)
            && (draft.spelling.has_braces || !node.is_in(Role::Declarator));
    let (name, indices) = match node.role() {
        Role::Index => (node.parts().next().unwrap_or(node), 1),
        // `a[:]` of a grid shares its rows.
        _ => (node, 0),
    };
    let Some(variable) = draft.scope.used_by(name).filter(|_| is_whole) else {
        return shallow_copies(draft, node);
    };
    let is_sliced = node.text().ends_with("[:]");
    let mut typed = variable.typed();
    if !is_sliced {
        (typed.text, typed.depth) = (node.text(), typed.depth.saturating_sub(indices));
    }
    let cost = if node.is_in(Role::Arguments) {
        5.3
    } else {
        4.3
    };
    for copy in (draft.spelling.copies)(typed) {
        draft.change(Kind::Missing, cost, node, &copy, "copied");
    }
}

/// `a.copy()` or `a.clone()` of a grid shares its rows.
fn shallow_copies<'a>(draft: &mut Draft<'a>, call: Node<'a>) {
    let is_copy = match call.role() {
        Role::Call => ["copy(", "clone(", "copyOf(", "list("]
            .iter()
            .any(|it| call.text().contains(it)),
        _ => call.parts().any(|it| it.is(Role::Declarator)) && call.text().contains("[:] for "),
    };
    let used = call
        .downwards()
        .take_while(|_| is_copy)
        .filter_map(|it| draft.scope.used_by(it));
    let copied = used.max_by_key(|it| it.depth);
    for copy in copied
        .map(|it| (draft.spelling.copies)(it.typed()))
        .unwrap_or_default()
    {
        draft.change(Kind::Missing, 4.0, call, &copy, "copied");
    }
}

fn jumps(draft: &mut Draft<'_>, gap: Gap<'_>, is_conditional: bool) {
    let end = draft.spelling.end;
    if is_conditional && gap.enclosing_loop().is_some() {
        insert(draft, 4.6, gap, &format!("break{end}"));
        insert(draft, 5.3, gap, &format!("continue{end}"));
    }
    if is_conditional && gap.can_return_nothing() {
        insert(draft, 5.5, gap, &format!("return{end}"));
    }
}

/// Of what `outer` uses and does not declare, or of a global, in a loop that calls functions.
fn resets<'a>(draft: &mut Draft<'a>, gap: Gap<'a>, outer: Node<'a>, cost: f64) {
    let calls_own = outer.downwards().any(|it| {
        it.is_in(Role::Call)
            && draft
                .scope
                .functions
                .iter()
                .any(|(name, _)| *name == it.text())
    });
    let used = outer
        .downwards()
        .filter_map(|it| draft.scope.used_by(it))
        .map(|it| it.name.text())
        .counts();
    let mut statements = Vec::new();
    for variable in draft.scope.visible(gap.offset()) {
        let is_used = used.contains_key(variable.name.text());
        let is_older = !outer.holds(variable.name) && !variable.name.is_in(Role::ForEach);
        if is_older && (is_used || calls_own && variable.is_global()) {
            let cost = cost + if is_used { 0.0 } else { 0.7 };
            let again = first_values(draft, variable, gap)
                .into_iter()
                .map(|it| (cost, it));
            let emptied = (draft.spelling.resets)(variable.typed()).into_iter();
            statements.extend(again.chain(emptied.map(|it| (cost + 0.3, it))));
        }
    }
    for (cost, statement) in statements.into_iter().take(4 * MOST_DONORS) {
        insert(draft, cost, gap, &statement);
    }
}

/// Statements that give it a value again which it is given when it is new.
fn first_values(draft: &Draft<'_>, variable: &Variable<'_>, gap: Gap<'_>) -> Vec<String> {
    let name = variable.name.text();
    let declared = variable.name.parent().filter(|it| it.is(Role::Declarator));
    let assigned = draft.donors.actions.iter().flat_map(|it| it.parts());
    let setters = declared
        .into_iter()
        .chain(assigned)
        .filter(|it| it.sign() == "=");
    let values = setters.filter_map(|setter| {
        let (target, value) = (setter.parts().next()?, setter.parts().next_back()?);
        let is_table = value.is(Role::List) && draft.spelling.has_braces;
        let is_new = !is_table
            && !value.is(Role::Index)
            && value
                .downwards()
                .all(|it| !it.is(Role::Call) || !is_reading(it));
        let can_stand = || {
            draft
                .scope
                .missing_at(value, gap.offset())
                .iter()
                .all(|it| value.holds(it.name))
        };
        (target.text() == name && is_new && can_stand()).then(|| value.text())
    });
    // Python takes a name that a function sets for the function's own.
    let is_foreign = !draft.spelling.has_braces
        && variable.is_global()
        && gap.neighbour.enclosing(Role::Function).is_some();
    let whole = if is_foreign && variable.depth > 0 {
        "[:]"
    } else {
        ""
    };
    values
        .unique()
        .take(2)
        .map(|value| format!("{name}{whole} = {value}{}", draft.spelling.end))
        .collect()
}

fn is_reading(node: Node<'_>) -> bool {
    ["input", "read", "next", "scanf", "cin"]
        .iter()
        .any(|it| node.text().contains(it))
}

/// The text of `donor` as it can stand at `offset`, with its cost: as it is, or with a variable or two renamed.
fn adapted(draft: &Draft<'_>, donor: Node<'_>, offset: usize) -> Vec<(f64, String)> {
    let lacking = draft.scope.missing_at(donor, offset);
    if lacking.len() > 2 {
        return Vec::new();
    }
    let visible = if lacking.is_empty() {
        Vec::new()
    } else {
        draft.scope.visible(offset)
    };
    let near = |lacks: &Variable<'_>| {
        visible
            .iter()
            .filter(|it| it.is_like(lacks))
            .take(6)
            .map(|it| it.name.text())
            .collect_vec()
    };
    let renamings: Vec<Vec<&str>> = match lacking[..] {
        [] => vec![Vec::new()],
        [one] => near(one).into_iter().take(2).map(|it| vec![it]).collect(),
        _ => (near(lacking[0]).into_iter().tuple_windows())
            .filter(|&(later, earlier)| super::similarity::is_pair(earlier, later))
            .map(|(later, earlier)| vec![earlier, later])
            .collect(),
    };
    let renamed = |names: Vec<&str>| {
        let splices = donor.downwards().filter_map(|node| {
            let at = lacking
                .iter()
                .position(|it| it.name.text() == node.text())?;
            draft
                .scope
                .used_by(node)
                .map(|_| draft.layout.replace(node, names[at]))
        });
        let cost = if names.is_empty() { 0.0 } else { 0.8 };
        (
            cost,
            Splice::apply(&splices.collect_vec(), &draft.syntax.text, donor.range()),
        )
    };
    renamings.into_iter().map(renamed).collect()
}

/// What the `donors` can give to `place`, the best first. One that shares variables with it suits it better.
fn best_of<'a>(
    draft: &Draft<'a>,
    donors: impl Iterator<Item = Node<'a>>,
    place: Node<'a>,
    offset: usize,
) -> Vec<(f64, String, Node<'a>)> {
    const MOST_LOOKED_AT: usize = 60;
    let names_in = |node: Node<'a>| {
        node.downwards()
            .filter(|it| it.is(Role::Name))
            .map(Node::text)
    };
    let own = names_in(place).take(20).collect_vec();
    let near = donors.sorted_by_key(|it| it.line().abs_diff(place.line()));
    let offers = near
        .unique_by(|it| it.text())
        .take(MOST_LOOKED_AT)
        .flat_map(|donor| {
            let texts = adapted(draft, donor, offset).into_iter();
            let own = &own;
            texts.map(move |(cost, text)| {
                let words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
                let shared = words.unique().filter(|it| own.contains(it)).count();
                (cost + 0.5 * (2 - shared.min(2)) as f64, text, donor)
            })
        });
    let ranked = offers.sorted_by(|a, b| a.0.total_cmp(&b.0));
    ranked
        .unique_by(|it| it.1.clone())
        .take(MOST_DONORS)
        .collect()
}

fn opposite(draft: &Draft<'_>, test: Node<'_>, text: &str) -> String {
    const OPPOSITES: [(&str, &str); 3] = [("==", "!="), ("<", ">="), (">", "<=")];
    let mut both_ways = OPPOSITES.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
    let is_simple = test.is(Role::Binary)
        && test.signs().count() == 1
        && text.matches(test.sign()).count() == 1;
    match (
        both_ways.find(|(sign, _)| is_simple && *sign == test.sign()),
        text.strip_prefix(draft.spelling.not),
    ) {
        (Some((old, new)), _) => text.replace(old, new),
        (_, Some(plain)) if test.is(Role::Unary) => plain.into(),
        _ if test.is(Role::Binary) => format!("{}({text})", draft.spelling.not),
        _ => format!("{}{text}", draft.spelling.not),
    }
}

fn further_tests<'a>(draft: &mut Draft<'a>, condition: Node<'a>) {
    let (and, or, offset) = (
        draft.spelling.and,
        draft.spelling.or,
        condition.range().start,
    );
    let donors = draft
        .donors
        .tests
        .iter()
        .copied()
        .filter(|&it| !condition.holds(it));
    let mut tests = Vec::new();
    for (cost, text, donor) in best_of(draft, donors, condition, offset) {
        tests.extend([
            (5.8 + cost, opposite(draft, donor, &text)),
            (5.9 + cost, text),
        ]);
    }
    for (cost, same) in same_places(draft, offset, condition.line()) {
        tests.extend([
            (cost + 1.0, format!("{}({same})", draft.spelling.not)),
            (cost + 1.2, format!("({same})")),
        ]);
    }
    let operand = if condition.sign() == or {
        as_operand(condition)
    } else {
        condition.text().into()
    };
    for (cost, test) in tests
        .into_iter()
        .filter(|(_, test)| !condition.text().contains(test))
    {
        let (is_forever, change) = (condition.is(Role::Truth), format!("also {test}"));
        let both = if is_forever {
            test.clone()
        } else {
            format!("{operand} {and} {test}")
        };
        draft.change(Kind::Missing, cost, condition, &both, &change);
        // A test of the bounds has to come first.
        if !is_forever {
            draft.change(
                Kind::Missing,
                cost + 1.2,
                condition,
                &format!("{test} {and} {operand}"),
                &format!("first {test}"),
            );
            draft.change(
                Kind::Missing,
                cost + 0.4,
                condition,
                &format!("{} {or} {test}", condition.text()),
                &format!("or {test}"),
            );
        }
    }
}

/// Conditions that the position which was declared last is another one.
fn same_places(draft: &Draft<'_>, offset: usize, line: usize) -> Vec<(f64, String)> {
    let usable = (draft
        .donors
        .pairs
        .iter()
        .sorted_by_key(|pair| pair[0].line().abs_diff(line)))
    .unique_by(|pair| pair.map(Node::text))
    .filter(|pair| {
        pair.iter()
            .all(|&it| draft.scope.missing_at(it, offset).is_empty())
    })
    .take(MOST_DONORS)
    .collect_vec();
    let declared = |pair: &[Node<'_>; 2]| {
        draft
            .scope
            .find(pair[1].text(), offset)
            .map(|it| it.name.line())
    };
    let is_fresh =
        |pair: &[Node<'_>; 2]| declared(pair).is_some_and(|at| at <= line && line - at <= 6);
    let Some(newest) = usable
        .iter()
        .filter(|pair| is_fresh(pair))
        .max_by_key(|pair| declared(pair))
    else {
        return Vec::new();
    };
    let others = usable
        .iter()
        .filter(|pair| pair[0].text() != newest[0].text() && pair[1].text() != newest[1].text());
    let [row, column] = newest.map(Node::text);
    let same = |other: &&[Node<'_>; 2]| {
        format!(
            "{row} == {} {} {column} == {}",
            other[0].text(),
            draft.spelling.and,
            other[1].text()
        )
    };
    others
        .map(same)
        .zip(0..)
        .map(|(same, nearer)| (5.3 + 0.15 * f64::from(nearer), same))
        .collect()
}

fn guards<'a>(draft: &mut Draft<'a>, gap: Gap<'a>) {
    let (spelling, offset, place) = (draft.spelling, gap.offset(), gap.neighbour);
    let is_in_loop = gap.enclosing_loop().is_some();
    let leaving = |condition: &str, word: &str| {
        (spelling.guard)(condition, &format!("{word}{}", spelling.end))
    };
    let mut guards = Vec::new();
    let conditions = draft
        .donors
        .guards
        .iter()
        .filter_map(|it| it.child("condition"))
        .map(Node::bare);
    for (cost, condition, donor) in best_of(draft, conditions, place, offset) {
        let jump = donor
            .statement()
            .into_iter()
            .flat_map(Node::downwards)
            .find(|it| it.is_jump());
        let own = jump.map_or("", Node::text).trim_end_matches(';');
        let can_leave = match own {
            "return" => gap.can_return_nothing(),
            "break" | "continue" => is_in_loop,
            _ => place
                .enclosing(Role::Function)
                .is_some_and(|it| it.child("type").is_none_or(|it| it.text() != "void")),
        };
        guards.extend(can_leave.then(|| (5.3 + cost, leaving(&condition, own))));
        let others = if is_in_loop {
            &["continue", "break"][..]
        } else if gap.can_return_nothing() {
            &["return"][..]
        } else {
            &[]
        };
        guards.extend(
            others
                .iter()
                .map(|word| (6.3 + cost, leaving(&condition, word))),
        );
    }
    if is_in_loop {
        let same = same_places(draft, offset, place.last_line()).into_iter();
        guards.extend(same.map(|(cost, same)| (cost, leaving(&same, "continue"))));
    }
    // The game may be over after any phase.
    if gap
        .enclosing_loop()
        .is_some_and(|it| Gap::before(it).enclosing_loop().is_none())
    {
        let visible = draft.scope.visible(offset).into_iter();
        let empty = visible.filter_map(|it| {
            (spelling.is_empty)(it.typed())
                .filter(|_| it.depth < 2 || !spelling.has_braces || it.is_global())
        });
        guards.extend(
            empty
                .take(MOST_DONORS)
                .map(|it| (6.3, leaving(&it, "break"))),
        );
    }
    for (cost, guard) in guards {
        insert(draft, cost, gap, &guard);
    }
}

/// A statement that stands elsewhere, or the neighbour's twin for the other half of a position.
fn actions<'a>(draft: &mut Draft<'a>, gap: Gap<'a>) {
    let (offset, place) = (gap.offset(), gap.neighbour);
    let is_print = |it: Node<'_>| {
        draft
            .spelling
            .prints
            .iter()
            .any(|start| it.text().starts_with(start))
    };
    let donors = draft
        .donors
        .actions
        .iter()
        .copied()
        .filter(|&it| !is_reading(it) && !is_print(it));
    for (cost, text, _) in best_of(
        draft,
        donors.filter(|it| it.text() != place.text()),
        place,
        offset,
    ) {
        insert(draft, 6.3 + cost, gap, &text);
    }
    if place.is(Role::Action) && !gap.is_before {
        cells_near(draft, gap);
    }
}

/// A cell that a statement has just used is emptied or marked.
fn cells_near<'a>(draft: &mut Draft<'a>, gap: Gap<'a>) {
    let is_cell =
        |it: &Node<'_>| it.is(Role::Index) && !it.is_in(Role::Index) && !pairs_in(*it).is_empty();
    let cells = gap
        .neighbour
        .downwards()
        .filter(is_cell)
        .filter(|it| it.field() != "left");
    for cell in cells.map(Node::text).unique().collect_vec() {
        insert(
            draft,
            6.0,
            gap,
            &format!("{cell} = 0{}", draft.spelling.end),
        );
    }
}
