//! Just enough of a Java file's outline to name the file and to find the class to start.

use itertools::Itertools;

use crate::language::source::{Source, Token};

#[derive(Default)]
pub(super) struct Outline<'a> {
    public_class: Option<Class>,
    /// Each declared method, with its class.
    methods: Vec<(&'a str, Class)>,
}

pub(super) struct Class {
    /// As the JVM names it within its package: `Outer$Inner`.
    pub(super) name: String,
    pub(super) line: usize,
}

impl<'a> Outline<'a> {
    pub(super) fn of(source: &'a Source) -> Self {
        let mut outline = Self::default();
        // For each open brace, the name of the class whose body it opens, if any.
        let mut open: Vec<Option<Token<'_>>> = Vec::new();
        let (mut declared, mut is_public) = (None, false);
        let start = Token {
            text: ";",
            at: 0,
            depth: 0,
        };
        for (before, token, after) in [start].into_iter().chain(source.tokens()).tuple_windows() {
            match token.text {
                "public" if open.is_empty() => is_public = true,
                "class" | "interface" | "enum" | "record"
                    if before.text != "." && after.is_word() =>
                {
                    declared = Some(after);
                    if std::mem::take(&mut is_public) {
                        outline.public_class = Some(Class {
                            name: after.text.into(),
                            line: source.line_of(after),
                        });
                    }
                }
                "{" => open.push(declared.take()),
                "}" => drop(open.pop()),
                method if after.text == "(" && open.iter().all(Option::is_some) => {
                    let follows_a_type = before.is_word() || ["]", ">"].contains(&before.text);
                    if follows_a_type && before.text != "new" {
                        let name = open.iter().flatten().map(|it| it.text).join("$");
                        // From version 25, a file's methods need no class around them.
                        let name = if name.is_empty() { "Main".into() } else { name };
                        let line = source.line_of(open.last().copied().flatten().unwrap_or(token));
                        outline.methods.push((method, Class { name, line }));
                    }
                }
                _ => {}
            }
        }
        outline
    }

    pub(super) fn public_class(&self) -> Option<&Class> {
        self.public_class.as_ref()
    }

    /// The class that declares `method`. Among several, the one that a judge would pick.
    pub(super) fn class_with(&self, method: &str) -> Option<&Class> {
        let classes = self
            .methods
            .iter()
            .filter(|(name, _)| *name == method)
            .map(|(_, class)| class);
        let is_usual = |class: &Class| ["Main", "Solution"].contains(&&*class.name);
        classes.min_by_key(|class| {
            (
                !is_usual(class),
                self.public_class()
                    .is_none_or(|public| public.name != class.name),
            )
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::java::jdk::package;

    #[test]
    fn sees_through_comments_strings_and_nested_classes() {
        let source = Source::of(
            "a.java",
            r#"/* package wrong; public class Wrong { */ package 백준 . gold;
            class Helper { char c = '{'; String s = "\" void main( {"; Object o = Helper.class; } // C:\
            public final class BOJ_1 {
                public static class Inner { public static void main(String[] a) { int x = solution(1); } }
            }"#,
        );
        let outline = Outline::of(&source);
        assert_eq!(package(&source), Some((1, "백준.gold".into())));
        assert_eq!(outline.public_class().unwrap().name, "BOJ_1");
        let Class { name, line } = outline.class_with("main").unwrap();
        assert_eq!((&**name, *line), ("BOJ_1$Inner", 4));
        assert!(outline.class_with("solution").is_none());
    }

    #[test]
    fn prefers_the_class_that_a_judge_starts() {
        let text = "class Old { static void main() {} } class Main { static void main() {} }";
        let source = Source::of("a.java", text);
        assert_eq!(
            Outline::of(&source).class_with("main").unwrap().name,
            "Main"
        );
    }
}
