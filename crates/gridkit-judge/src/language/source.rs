//! A learner's file, and its words, signs and strings without its comments.

use std::ops::Range;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use gridkit::cli::decode;

use super::grammar::{Grammar, Prose, Role};
use super::syntax::Syntax;

/// The input, from the folder in which a program runs. Solutions for BOJ open it by this name too.
pub(crate) const STDIN_FILE: &str = "dev/stdin";

#[derive(Clone)]
pub(crate) struct Source {
    /// As the learner gave it.
    pub(crate) path: PathBuf,
    /// As it is saved.
    pub(crate) bytes: Arc<[u8]>,
    /// As it is built.
    pub(crate) text: String,
    pub(crate) grammar: &'static Grammar,
    /// Its comments and strings, in order.
    prose: OnceLock<Prose>,
    syntax: Arc<OnceLock<Option<Syntax>>>,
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

const QUOTES: [char; 3] = ['"', '\'', '`'];

impl<'a> Token<'a> {
    pub(crate) fn is_word(self) -> bool {
        self.text.starts_with(is_word_char)
    }

    /// What stands between the quotes of a string.
    pub(crate) fn string(self) -> Option<&'a str> {
        (self.text.len() > 1 && self.text.starts_with(QUOTES))
            .then(|| self.text.trim_matches(QUOTES))
    }
}

impl Source {
    pub(crate) fn new(path: PathBuf, bytes: &[u8], grammar: &'static Grammar) -> Self {
        Self {
            path,
            bytes: bytes.into(),
            text: runnable(&decode(bytes)),
            grammar,
            prose: OnceLock::new(),
            syntax: Arc::default(),
        }
    }

    pub(crate) fn syntax(&self) -> Option<&Syntax> {
        self.syntax
            .get_or_init(|| Syntax::of(self.grammar, &self.text))
            .as_ref()
    }

    pub(crate) fn tokens(&self) -> Vec<Token<'_>> {
        let (mut spans, mut next) = (Vec::new(), 0);
        for (role, range) in self.prose.get_or_init(|| self.grammar.prose(&self.text)) {
            // A string's prefix, such as `r`, is a word of its own.
            let prefix = self.text[range.clone()].find(|c| !is_word_char(c));
            let start = range.start + prefix.unwrap_or(0);
            spans.extend(self.words_and_signs(next..start));
            spans.extend((*role == Role::Text).then_some(start..range.end));
            next = range.end;
        }
        spans.extend(self.words_and_signs(next..self.text.len()));

        let mut open = 0_usize;
        let token = |span: Range<usize>| {
            let (at, text) = (span.start, &self.text[span]);
            let depth = open.saturating_sub(usize::from(matches!(text, ")" | "]" | "}")));
            open = depth + usize::from(matches!(text, "(" | "[" | "{"));
            Token { text, at, depth }
        };
        spans.into_iter().map(token).collect()
    }

    fn words_and_signs(&self, code: Range<usize>) -> Vec<Range<usize>> {
        let (mut spans, mut is_in_word) = (Vec::<Range<usize>>::new(), false);
        for (offset, c) in self.text[code.clone()].char_indices() {
            let span = code.start + offset..code.start + offset + c.len_utf8();
            match spans.last_mut() {
                Some(word) if is_in_word && is_word_char(c) => word.end = span.end,
                _ if c.is_whitespace() => {}
                _ => spans.push(span),
            }
            is_in_word = is_word_char(c);
        }
        spans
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

/// Windows has no `/dev/stdin`, so there it is the file of that name in the working folder.
pub(crate) fn runnable(text: &str) -> String {
    let quotes = QUOTES.iter().filter(|_| cfg!(windows));
    quotes.fold(text.to_owned(), |text, quote| {
        text.replace(
            &format!("{quote}/{STDIN_FILE}"),
            &format!("{quote}{STDIN_FILE}"),
        )
    })
}

fn is_word_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    fn tokens(file: &str, text: &str) -> String {
        Source::of(file, text)
            .tokens()
            .iter()
            .map(|token| token.text)
            .join("|")
    }

    #[test]
    fn comments_go_and_strings_stay_whole() {
        assert_eq!(
            tokens("a.cpp", "f(a/*'*/, // \"\n'\"', \"\\\"/*\", R\"(\")\");"),
            "f|(|a|,|'\"'|,|\"\\\"/*\"|,|R|\"(\")\"|)|;"
        );
        assert_eq!(
            tokens("a.py", "a//2 # '\n'''#\n'''; 값"),
            "a|/|/|2|'''#\n'''|;|값"
        );
        assert_eq!(
            tokens("a.js", "a/b/c;s(/[('\"]/)`\n{`"),
            "a|/|b|/|c|;|s|(|/[('\"]/|)|`\n{`"
        );
        assert_eq!(
            tokens("a.kt", "fun main() { // a\n val s: String = \"b c\" }"),
            "fun|main|(|)|{|val|s|:|String|=|\"b c\"|}"
        );
    }

    #[test]
    fn code_in_a_macro_or_a_string_is_code() {
        assert_eq!(
            tokens("a.cpp", "#define A f(\"b c\") // d\n"),
            "#|define|A|f|(|\"b c\"|)"
        );
        assert!(tokens("a.py", "f'{os.system(x)}'").contains("os|.|system|("));
    }

    #[test]
    fn a_lifetime_is_no_string() {
        assert_eq!(
            tokens("a.rs", "type A<'a> = &'a T;"),
            "type|A|<|'|a|>|=|&|'|a|T|;"
        );
        assert_eq!(
            tokens("a.rs", "f('\"', /* /* 값 */ \" */ b\"a b\", 1.5) // '"),
            "f|(|'\"'|,|b|\"a b\"|,|1|.|5|)"
        );
    }
}
