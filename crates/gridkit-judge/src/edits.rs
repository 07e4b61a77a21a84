//! The small edits that could mend a file, found on its syntax tree and made as spans of its text.
//!
//! Each has a cost, which is higher the rarer the slip that it mends: one more is about a third as likely.
//! No edit brings in a value from an input, so none can test for a particular one.

mod alike;
mod between_cases;
mod cells;
mod donors;
mod draft;
mod edit;
mod layout;
mod missing;
mod names;
mod numbers;
mod operators;
mod order;
mod prints;
mod scope;
mod similarity;
mod statements;

use itertools::Itertools;

use crate::language::{Role, Spelling, Syntax};
use draft::Draft;

pub(crate) use between_cases::{Reset, resets_between_cases, together};
pub(crate) use edit::{Anchor, Edit, Kind, Splice};
pub(crate) use similarity::is_pair;

/// The cheapest first.
pub(crate) fn propose(syntax: &Syntax, spelling: &'static Spelling) -> Vec<Edit> {
    let mut draft = Draft::new(syntax, spelling);
    let is_code = |node: &crate::language::Node<'_>| {
        !node.is(Role::Sign)
            && node
                .upwards()
                .all(|it| !matches!(it.role(), Role::Directive | Role::Type))
    };
    for node in syntax.nodes().filter(is_code) {
        names::propose(&mut draft, node);
        numbers::propose(&mut draft, node);
        operators::propose(&mut draft, node);
        order::propose(&mut draft, node);
        cells::propose(&mut draft, node);
        statements::propose(&mut draft, node);
        missing::propose(&mut draft, node);
        for (cost, place, text) in (spelling.own_edits)(node) {
            draft.replace(Kind::Operator, cost, place, &text);
        }
    }
    prints::propose(&mut draft);
    alike::propose(&mut draft);
    let by_cost = draft
        .edits
        .into_iter()
        .sorted_by(|a, b| a.cost.total_cmp(&b.cost));
    by_cost
        .unique_by(|edit| {
            let spans = edit.splices.iter();
            spans
                .map(|it| (it.range.clone(), it.text.clone()))
                .collect_vec()
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::by_extension;

    /// In `text`, each `«old¦new»` is a slip. One edit must mend them all.
    #[track_caller]
    fn mends(file: &str, text: &str) {
        let version = |side: usize| {
            let parts = text.split(['«', '»']).enumerate();
            parts
                .map(|(at, part)| {
                    if at % 2 == 1 {
                        part.split('¦').nth(side).unwrap()
                    } else {
                        part
                    }
                })
                .join("")
        };
        let (language, wrong, right) =
            (by_extension(file.as_ref()).unwrap(), version(0), version(1));
        let edits = propose(
            &Syntax::of(language.grammar, &wrong).unwrap(),
            &language.editing.unwrap().spelling,
        );
        assert!(
            edits.iter().any(|edit| edit.applied_to(&wrong) == right),
            "{text}"
        );
    }

    #[test]
    fn python() {
        for text in [
            "n, m = 1, 2\nfor j in range(«n¦m»): print(j)\n",
            "for i in range(«n¦n + 1»):\n  for j in range(«n¦n + 1»): pass\n"
                .replace("for i", "n = 1\nfor i")
                .as_str(),
            "a.sort(key=lambda t: (t[0], «-t[1], -t[2]¦t[1], t[2]»))\n",
            "dr = [«0, 1¦1, 0», 0, -1]\ndc = [«1, 0¦0, 1», -1, 0]\n",
            "for a in b:\n\tf(a)\r\n«\tg()¦g()»\r\n"
                .replace("b:\n", "b:\r\n")
                .as_str(),
            "g = [[0]]\nh = «g¦[row[:] for row in g]»\nh[0][0] = g[0][0]\n",
            "seen = set()\nfor a in b:\n«¦    seen = set()\n»    seen.add(a)\n",
            "for a in b:\n    if a:\n        f()«¦\n        break»\n",
            "def f(r):\n  for i in r:\n    if i < 0: continue\n    g(i)\n  for j in r:\n«¦    if j < 0: continue\n»    h(j)\n",
            "«print(1)\n¦»if a:\n  «print(2)¦pass»\nprint(3)\n",
            "best = «50¦10 ** 9»\nfor d in e:\n  if d < best: best = d\n",
            "seen = set()\nfor a in b:\n  seen.add(a)\n  if a:\n    f()\n«¦    seen = set()\n»    continue\n",
            "if «¦r >= 0 and »r < n and 0 <= c < n:\n  f()\n",
            "«if¦while» a:\n  a = f(a)\n",
        ] {
            mends("a.py", text);
        }
    }

    #[test]
    fn java_and_cpp() {
        for body in [
            "int x = 0, y = 0; g[«x][y¦y][x»] = 1;",
            "int x = 0; if (x < 0 «&&¦||» x > 3) x = 2;",
            "int x = 0, n = 1; if («x >= n¦(x < 0 || x >= n)») a();",
            "if (g[0][1] «> 0¦== 6») a();",
            "int x = 0;\ng[g[0][x]][0] = 1;\ng[«x¦g[0][x]»][1] = 2;",
            "int x = 0; if (x < 0) x «=¦+=» 2;",
            "\n«  a();\n¦»  b();«¦\n  a();»\n",
            "for (int i = 0; i < 3; i++) if (i > 1) «a();¦{ a(); break; }»",
            "int x = 0; if (g[0][1] > 0) «x++¦x += g[0][1]»;",
            "int x = 0; if (x > 0) a(); «¦else »if (x > 1) b();",
            "g[0][0] = «9¦-1»; if (g[1][1] == «9¦-1») a();",
        ] {
            mends(
                "a.java",
                &format!("class A {{ int[][] g; void f() {{ {body} }} }}"),
            );
            mends("a.cpp", &format!("int g[4][4]; void f() {{ {body} }}"));
        }
        mends("a.cpp", "#define MAX «30¦31»\nint g[MAX];");
        mends("a.cpp", "«int¦void» f() { g(); }");
    }

    #[test]
    fn a_modules_names_and_the_order_of_strings_are_left_alone() {
        let text = "import os\nq = [1]\nq.remove(1)\nos.read(0, 9)\nf = open('r', 'w')\n";
        let python = by_extension("a.py".as_ref()).unwrap();
        let edits = propose(
            &Syntax::of(python.grammar, text).unwrap(),
            &python.editing.unwrap().spelling,
        );
        let edited = edits.iter().map(|edit| edit.applied_to(text)).join("");
        assert!(
            edited.contains("os.read(9, 0)")
                && !edited.contains("os.remove")
                && !edited.contains("'w', 'r'")
        );
    }
}
