//! Just enough of a Java file's outline to name the file and to find the class to start.

use itertools::Itertools;

#[derive(Default)]
pub(super) struct Outline<'a> {
    package: String,
    public_class: Option<&'a str>,
    /// Each declared method, with its class as the JVM names it: `Outer$Inner`.
    methods: Vec<(&'a str, String)>,
}

impl<'a> Outline<'a> {
    pub(super) fn of(source: &'a str) -> Self {
        let tokens = tokens(source);
        let mut outline = Self::default();
        // For each open brace, the class whose body it opens, if any.
        let mut open: Vec<Option<&str>> = Vec::new();
        let (mut declared, mut is_public) = (None, false);
        for (at, (&before, &token, &after)) in
            [&";"].into_iter().chain(&tokens).tuple_windows().enumerate()
        {
            match token {
                "package" => {
                    outline.package =
                        tokens[at + 1..].iter().take_while(|&&it| it != ";").join("") + "."
                }
                "public" if open.is_empty() => is_public = true,
                "class" | "interface" | "enum" | "record" if before != "." && is_word(after) => {
                    declared = Some(after);
                    if std::mem::take(&mut is_public) {
                        outline.public_class = Some(after);
                    }
                }
                "{" => open.push(declared.take()),
                "}" => drop(open.pop()),
                _ if after == "(" && is_word(before) && open.iter().all(Option::is_some) => {
                    outline.methods.push((token, open.iter().flatten().join("$")));
                }
                _ => {}
            }
        }
        outline
    }

    pub(super) fn public_class(&self) -> Option<&str> {
        self.public_class
    }

    /// The class that declares `method`. Among several, the one that a judge would pick.
    pub(super) fn class_with(&self, method: &str) -> Option<String> {
        let classes = self
            .methods
            .iter()
            .filter(|(name, _)| *name == method)
            .map(|(_, class)| class.as_str());
        let is_usual = |class: &str| ["Main", "Solution"].contains(&class);
        let class =
            classes.min_by_key(|&class| (!is_usual(class), Some(class) != self.public_class))?;
        Some(format!("{}{class}", self.package))
    }
}

fn is_word(token: &str) -> bool {
    token.starts_with(is_word_char)
}

fn is_word_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// Words and single signs, without comments, strings and characters.
fn tokens(source: &str) -> Vec<&str> {
    const SKIPPED: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let (mut tokens, mut rest) = (Vec::new(), source.trim_start());
    while let Some(first) = rest.chars().next() {
        if let Some(&(open, close)) = SKIPPED.iter().find(|(open, _)| rest.starts_with(open)) {
            let mut inside = rest[open.len()..].chars();
            while !inside.as_str().is_empty() && !inside.as_str().starts_with(close) {
                if inside.next() == Some('\\') && first != '/' {
                    inside.next();
                }
            }
            rest = inside.as_str().strip_prefix(close).unwrap_or("");
        } else {
            let word = rest.find(|c| !is_word_char(c)).unwrap_or(rest.len());
            let token;
            (token, rest) = rest.split_at(word.max(first.len_utf8()));
            tokens.push(token);
        }
        rest = rest.trim_start();
    }
    tokens
}

#[cfg(test)]
mod tests {
    use super::Outline;

    #[test]
    fn sees_through_comments_strings_and_nested_classes() {
        let outline = Outline::of(
            r#"/* package wrong; public class Wrong { */ package 백준 . gold;
            class Helper { char c = '{'; String s = "\" void main( {"; Object o = Helper.class; } // C:\
            public final class BOJ_1 {
                public static class Inner { public static void main(String[] a) { int x = solution(1); } }
            }"#,
        );
        assert_eq!(outline.public_class(), Some("BOJ_1"));
        assert_eq!(outline.class_with("main").as_deref(), Some("백준.gold.BOJ_1$Inner"));
        assert_eq!(outline.class_with("solution"), None);
    }

    #[test]
    fn prefers_the_class_that_a_judge_starts() {
        let outline =
            Outline::of("class Old { static void main() {} } class Main { static void main() {} }");
        assert_eq!(outline.class_with("main").as_deref(), Some("Main"));
    }
}
