//! A learner's file as words, signs and strings, without its comments.

use std::path::PathBuf;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Syntax {
    /// With `//` and `/* */`.
    C,
    /// Like C, with templates and regular expressions.
    JavaScript,
    /// With `#`.
    Python,
}

#[derive(Clone)]
pub(crate) struct Source {
    /// As the learner gave it.
    pub(crate) path: PathBuf,
    pub(crate) text: String,
    pub(crate) syntax: Syntax,
}

#[derive(Clone, Copy)]
pub(crate) struct Token<'a> {
    /// A word, a single sign, or a string with its quotes.
    pub(crate) text: &'a str,
    /// Its first byte.
    pub(crate) at: usize,
    /// How many brackets of any kind are open around it. A bracket is outside itself.
    pub(crate) depth: usize,
}

impl<'a> Token<'a> {
    pub(crate) fn is_word(self) -> bool {
        self.text.starts_with(is_word_char)
    }

    /// What stands between the quotes of a string.
    pub(crate) fn string(self) -> Option<&'a str> {
        const QUOTES: [char; 3] = ['"', '\'', '`'];
        self.text
            .starts_with(QUOTES)
            .then(|| self.text.trim_matches(QUOTES))
    }
}

impl Source {
    pub(crate) fn tokens(&self) -> Vec<Token<'_>> {
        let (mut tokens, mut depth) = (Vec::<Token<'_>>::new(), 0_usize);
        let mut rest = self.text.trim_start();
        while !rest.is_empty() {
            let comment = self.syntax.comment_len(rest);
            let len = comment.unwrap_or_else(|| self.syntax.token_len(rest, tokens.last()));
            let (text, at) = (&rest[..len], self.text.len() - rest.len());
            if comment.is_none() {
                depth = depth.saturating_sub(usize::from(matches!(text, ")" | "]" | "}")));
                tokens.push(Token { text, at, depth });
                depth += usize::from(matches!(text, "(" | "[" | "{"));
            }
            rest = rest[len..].trim_start();
        }
        tokens
    }

    /// Whether any of the `words` stands outside its comments and strings.
    pub(crate) fn has_any(&self, words: &[&str]) -> bool {
        self.tokens()
            .iter()
            .any(|token| words.contains(&token.text))
    }

    pub(crate) fn file_name(&self) -> String {
        self.path
            .file_name()
            .unwrap_or_default()
            .display()
            .to_string()
    }

    /// From 1.
    pub(crate) fn line_of(&self, token: Token<'_>) -> usize {
        self.text[..token.at].matches('\n').count() + 1
    }

    /// The line and the contents of each string that is `wanted`.
    pub(crate) fn strings(&self, wanted: impl Fn(&str) -> bool) -> Vec<(usize, &str)> {
        let strings = self
            .tokens()
            .into_iter()
            .filter_map(|token| Some((token, token.string()?)));
        strings
            .filter(|(_, it)| wanted(it))
            .map(|(token, it)| (self.line_of(token), it))
            .collect()
    }
}

impl Syntax {
    fn comment_len(self, rest: &str) -> Option<usize> {
        let kinds: &[_] = if self == Self::Python {
            &[("#", "\n")]
        } else {
            &[("//", "\n"), ("/*", "*/")]
        };
        let (open, close) = kinds.iter().find(|(open, _)| rest.starts_with(open))?;
        let inside = rest[open.len()..].find(close);
        Some(inside.map_or(rest.len(), |inside| open.len() + inside + close.len()))
    }

    fn token_len(self, rest: &str, previous: Option<&Token<'_>>) -> usize {
        // After a value, a slash divides.
        let follows_a_value = previous.is_some_and(|it| {
            it.is_word() && it.text != "return" || it.text.ends_with([')', ']', '"', '\'', '`'])
        });
        let quotes: &[&str] = match self {
            Self::JavaScript if follows_a_value => &["\"", "'", "`"],
            Self::JavaScript => &["\"", "'", "`", "/"],
            Self::C | Self::Python => &["\"\"\"", "'''", "\"", "'", "`"],
        };
        let quote = quotes.iter().find(|&quote| rest.starts_with(quote));
        quote
            .and_then(|quote| string_len(rest, quote))
            .unwrap_or_else(|| {
                // In C++, an apostrophe may separate digits.
                let is_number = self == Self::C && rest.starts_with(|c: char| c.is_ascii_digit());
                let word = rest.find(|c| !(is_word_char(c) || is_number && c == '\''));
                word.unwrap_or(rest.len()).max(rest.ceil_char_boundary(1))
            })
    }
}

/// `None` if it is never closed.
fn string_len(rest: &str, quote: &str) -> Option<usize> {
    let spans_lines = quote.len() > 1 || quote == "`";
    let mut inside = rest[quote.len()..].chars();
    while !inside.as_str().starts_with(quote) {
        match inside.next()? {
            '\\' => drop(inside.next()),
            '\n' if !spans_lines => return None,
            _ => {}
        }
    }
    Some(rest.len() - inside.as_str().len() + quote.len())
}

fn is_word_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

#[cfg(test)]
impl Source {
    pub(crate) fn of(syntax: Syntax, text: &str) -> Self {
        Self {
            path: PathBuf::new(),
            text: text.into(),
            syntax,
        }
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    fn tokens(syntax: Syntax, text: &str) -> String {
        Source::of(syntax, text)
            .tokens()
            .iter()
            .map(|token| token.text)
            .join("|")
    }

    #[test]
    fn comments_go_and_strings_stay_whole() {
        assert_eq!(
            tokens(Syntax::C, "a/*'*/+1'000 // \"\n'\"' \"\\\"/*\""),
            "a|+|1'000|'\"'|\"\\\"/*\""
        );
        assert_eq!(
            tokens(Syntax::Python, "a//2 # '\n'''#\n''' 값"),
            "a|/|/|2|'''#\n'''|값"
        );
        assert_eq!(
            tokens(Syntax::JavaScript, "a/b/c;s(/[('\"]/)`\n{`"),
            "a|/|b|/|c|;|s|(|/[('\"]/|)|`\n{`"
        );
    }

    #[test]
    fn an_open_quote_spoils_no_other_line() {
        assert_eq!(tokens(Syntax::C, "&'a T\n'b'"), "&|'|a|T|'b'");
    }
}
