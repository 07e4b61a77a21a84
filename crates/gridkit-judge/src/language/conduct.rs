//! What a file would do if it ran, as far as its text tells. This stops accidents, not attacks.

use std::fmt;

use gridkit::tr;

use super::source::{Source, Token};
use crate::catalogue::Function;

/// How a language's files are looked over.
pub(crate) struct Conduct {
    /// A file that has one of these words reads its input.
    pub(super) input_words: &'static [&'static str],
    /// Each place that could reach outside the run.
    pub(crate) risks: fn(&Source) -> Vec<Risk>,
    /// With one of these words, a file could behave otherwise in a batch.
    pub(super) unbatchable_words: &'static [&'static str],
    /// Why a file might print nothing at all, where that can be seen.
    pub(crate) silence: fn(&Source) -> Option<String>,
}

#[derive(Clone, Debug)]
pub(crate) struct Risk {
    pub(crate) line: usize,
    /// The name of the call or the module.
    pub(crate) name: String,
    pub(crate) effect: Effect,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Effect {
    Files,
    Processes,
    Network,
    /// It is not known what it can do.
    Anything,
}

/// A name that is followed by an opening bracket.
pub(super) struct Call<'a> {
    pub(super) name: Token<'a>,
    pub(super) before: Option<Token<'a>>,
    pub(super) arguments: Vec<&'a [Token<'a>]>,
}

impl Conduct {
    /// Why a file that nobody named should not be run.
    pub(crate) fn why_no_solution(
        &self,
        source: &Source,
        function: Option<&Function>,
    ) -> Option<String> {
        if let Some(risk) = (self.risks)(source).first() {
            return Some(risk.to_string());
        }
        let has_function = function.is_some_and(|function| source.has_any(&[&function.name]));
        (!has_function && !self.reads_input(source)).then(|| match function {
            Some(Function { name, .. }) => {
                tr!("it has no function `{name}`" "`{name}` 함수가 없습니다")
            }
            None => tr!("it does not read the input" "입력을 읽지 않습니다"),
        })
    }

    fn reads_input(&self, source: &Source) -> bool {
        let is_input_file = |text: &str| text.ends_with("stdin") || text.ends_with("input.txt");
        let tokens = source.tokens();
        let opens_stdin = calls(&tokens).any(|call| {
            let is_reader = ["open", "read", "readFileSync"].contains(&call.name.text);
            is_reader && matches!(call.argument(0), [descriptor] if descriptor.text == "0")
        });
        opens_stdin || source.has_any(self.input_words) || !source.strings(is_input_file).is_empty()
    }

    /// A batch gives a case other streams and another parent than an ordinary run does.
    pub(crate) fn suits_a_batch(&self, source: &Source) -> bool {
        let is_stream = |text: &str| {
            ["/dev/stdout", "/dev/stderr", "/dev/fd/", "/proc/"]
                .iter()
                .any(|path| text.contains(path))
        };
        !source.has_any(self.unbatchable_words)
            && source.strings(is_stream).is_empty()
            && (self.risks)(source)
                .iter()
                .all(|risk| risk.effect != Effect::Processes)
    }
}

impl Risk {
    pub(super) fn at(source: &Source, token: Token<'_>, effect: Effect) -> Self {
        let name = token.string().unwrap_or(token.text).to_owned();
        Self {
            line: source.line_of(token),
            name,
            effect,
        }
    }
}

impl fmt::Display for Risk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { line, name, effect } = self;
        f.write_str(&match effect {
            Effect::Files => tr!("`{name}` on line {line} could change files outside its folder"
                "{line}번 줄의 `{name}` 코드가 실행 폴더 밖의 파일을 바꿀 수 있습니다"),
            Effect::Processes => tr!("`{name}` on line {line} could start other programs"
                "{line}번 줄의 `{name}` 코드가 다른 프로그램을 실행할 수 있습니다"),
            Effect::Network => tr!("`{name}` on line {line} could use the network"
                "{line}번 줄의 `{name}` 코드가 네트워크를 쓸 수 있습니다"),
            Effect::Anything => tr!("`{name}` on line {line} could do more than a solution needs"
                "{line}번 줄의 `{name}` 코드가 풀이와 상관없는 동작을 할 수도 있습니다"),
        })
    }
}

/// The effect of `name`, from lists of names that have a space between them.
pub(super) fn effect_of(name: &str, lists: &[(Effect, &str)]) -> Option<Effect> {
    let found = lists.iter().find(|(_, names)| is_among(name, names));
    found.map(|&(effect, _)| effect)
}

pub(super) fn is_among(name: &str, names: &str) -> bool {
    names.split_whitespace().any(|listed| listed == name)
}

pub(super) fn calls<'a>(tokens: &'a [Token<'a>]) -> impl Iterator<Item = Call<'a>> {
    let starts = (1..tokens.len()).filter(|&at| tokens[at].text == "(" && tokens[at - 1].is_word());
    starts.map(|bracket| {
        let depth = tokens[bracket].depth;
        // The first few tokens tell all that is asked, and nested calls must not take quadratic time.
        let inside = &tokens[bracket + 1..tokens.len().min(bracket + 60)];
        let inside = &inside[..inside
            .iter()
            .take_while(|token| token.depth > depth)
            .count()];
        let arguments = inside.split(|token| token.text == "," && token.depth == depth + 1);
        Call {
            name: tokens[bracket - 1],
            before: bracket.checked_sub(2).map(|at| tokens[at]),
            arguments: arguments.filter(|argument| !argument.is_empty()).collect(),
        }
    })
}

impl<'a> Call<'a> {
    /// Empty if there is none.
    pub(super) fn argument(&self, index: usize) -> &'a [Token<'a>] {
        self.arguments.get(index).copied().unwrap_or_default()
    }

    pub(super) fn is_method(&self) -> bool {
        self.before
            .is_some_and(|before| [".", ">"].contains(&before.text))
    }

    /// Whether its first argument is sure to be a standard stream, or a file in the working folder.
    pub(super) fn has_harmless_path(&self) -> bool {
        let [path] = self.argument(0) else {
            return false;
        };
        let is_harmless = |path: &str| {
            let is_outside = path.starts_with(['/', '\\', '~'])
                || path.contains("..")
                || path.contains([':', '$']);
            !is_outside || ["/dev/stdout", "/dev/stderr", "/dev/null"].contains(&path)
        };
        ["1", "2"].contains(&path.text) || path.string().is_some_and(is_harmless)
    }

    /// Whether the argument at `index` is missing, or is a mode such as `"r"` that only reads.
    pub(super) fn only_reads(&self, index: usize) -> bool {
        match self.argument(index) {
            [] => true,
            [mode] => mode
                .string()
                .is_some_and(|mode| !mode.contains(['w', 'a', 'x', '+'])),
            _ => false,
        }
    }
}

/// Each string that is the first argument of a call which opens a file, with its line.
pub(crate) fn opened_files(source: &Source) -> Vec<(usize, String)> {
    let tokens = source.tokens();
    let opens = |call: &Call<'_>| {
        let names = call
            .before
            .iter()
            .chain([&call.name])
            .map(|token| token.text.to_lowercase());
        names.into_iter().any(|name| {
            ["open", "file", "fstream", "path"]
                .iter()
                .any(|part| name.contains(part))
        })
    };
    let named = calls(&tokens).filter(opens).filter_map(|call| {
        let name = call
            .argument(0)
            .iter()
            .rev()
            .find_map(|token| token.string())?;
        Some((source.line_of(call.name), name.to_owned()))
    });
    named
        .filter(|(_, name)| !name.is_empty() && !name.contains("dev/std"))
        .collect()
}

#[cfg(test)]
impl Conduct {
    /// Each of the `sources` must have a risk of its effect, or none.
    #[track_caller]
    pub(super) fn expect(&self, file: &str, sources: &[(Option<Effect>, &str)]) {
        for &(effect, text) in sources {
            let risks = (self.risks)(&Source::of(file, text));
            assert_eq!(
                risks.first().map(|risk| risk.effect),
                effect,
                "{text}: {risks:?}"
            );
        }
    }
}
