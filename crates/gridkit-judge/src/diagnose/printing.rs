//! The lines to read when the numbers are right, and only the way that they are printed is not.

use gridkit::tr;
use itertools::Itertools;

use super::answer_lines::print_statements;
use super::suspects::{MOST_SUSPECTS, Suspect, home};
use crate::language::{Node, Role, Syntax};

/// The statements that can have printed a part of `output`, those whose own words are in it first.
pub(crate) fn suspects(syntax: &Syntax, prints: &[&str], output: &str) -> Vec<Suspect> {
    let can_have_run = |it: &Node<'_>| {
        words(*it).all(|words| output.contains(words)) && !it.text().contains("stderr")
    };
    let likely = print_statements(syntax, prints)
        .filter(can_have_run)
        .sorted_by_key(|it| words(*it).next().is_none());
    let suspect = |print: Node<'_>| Suspect {
        first_line: print.line(),
        last_line: print.last_line(),
        function: home(syntax, print.line()).0,
        why: tr!("the numbers are right, and this prints" "값은 맞으니 이곳의 출력을 확인하세요"),
    };
    likely
        .unique_by(|it| it.line())
        .take(MOST_SUSPECTS)
        .map(suspect)
        .collect()
}

/// Of each string in it, as far as they are printed just as they stand.
fn words(print: Node<'_>) -> impl Iterator<Item = &str> {
    let strings = print.downwards().filter(|it| it.is(Role::Text));
    let starts = strings.filter_map(|it| {
        it.text()
            .split(['"', '\''])
            .nth(1)?
            .split(['{', '%', '\\'])
            .next()
    });
    starts.map(str::trim).filter(|it| !it.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::by_extension;

    #[test]
    fn a_print_whose_words_are_in_the_output_comes_first_and_one_whose_are_not_is_left_out() {
        let text = "def f(a):\n  print(f'at {a}')\nprint('never', 1)\nprint(2, file=sys.stderr)\nprint(f(4), end='\\n')\n";
        let syntax = Syntax::of(by_extension("a.py".as_ref()).unwrap().grammar, text).unwrap();
        let found = suspects(&syntax, &["print("], "at 4\n7\n")
            .into_iter()
            .map(|it| (it.first_line, it.function));
        assert_eq!(found.collect_vec(), [(2, Some("f".into())), (5, None)]);
    }
}
