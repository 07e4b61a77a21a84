//! What a Python file would do. Any module that is not known to be harmless counts as a risk.

use gridkit::tr;
use itertools::Itertools;

use crate::language::conduct::{Call, Conduct, Effect, Risk, calls, effect_of, is_among};
use crate::language::source::{Source, Token};

pub(super) const CONDUCT: Conduct = Conduct {
    input_words: &["input", "stdin", "fileinput"],
    risks,
    unbatchable_words: &["seek", "lseek", "truncate", "ftruncate"],
    silence,
};

const HARMLESS_MODULES: &str = "__future__ abc array ast atexit bisect builtins calendar cmath collections \
    contextlib copy dataclasses datetime decimal enum fractions functools gc heapq inspect io itertools json \
    math numbers numpy operator os pprint queue random re resource statistics string struct sys \
    textwrap threading time timeit traceback turtle types typing unicodedata warnings";
/// What may be taken from `os`.
const HARMLESS_OF_OS: &str = "_exit environ fstat getcwd getenv linesep name path read sep write";
const KNOWN: [(Effect, &str); 3] = [
    (
        Effect::Files,
        "shutil pathlib tempfile remove unlink rmdir removedirs rename replace mkdir makedirs chdir",
    ),
    (
        Effect::Processes,
        "subprocess multiprocessing concurrent webbrowser pty system popen fork startfile",
    ),
    (
        Effect::Network,
        "socket urllib urllib3 http requests httpx ftplib smtplib asyncio paramiko selenium",
    ),
];

fn risks(source: &Source) -> Vec<Risk> {
    let tokens = source.tokens();
    let known = |token: Token<'_>| effect_of(token.text, &KNOWN).unwrap_or(Effect::Anything);
    let statements = statements(source, &tokens);
    let imports = statements
        .iter()
        .flat_map(|statement| risky_imports(statement));
    let of_os = tokens
        .iter()
        .tuple_windows()
        .filter_map(|(module, dot, name)| {
            let is_risky =
                (module.text, dot.text) == ("os", ".") && !is_among(name.text, HARMLESS_OF_OS);
            is_risky.then_some(*name)
        });
    let by_name = imports.chain(of_os).map(|token| (token, known(token)));
    let by_call = calls(&tokens).filter_map(|call| Some((call.name, effect_of_call(&call)?)));
    // A file has few that matter, and finding each one's line takes time.
    let first = by_name
        .chain(by_call)
        .sorted_by_key(|(token, _)| token.at)
        .unique_by(|(token, _)| token.text);
    first
        .take(20)
        .map(|(token, effect)| Risk::at(source, token, effect))
        .collect()
}

/// The tokens of each logical line, cut at `;` and `:` too.
pub(super) fn statements<'a, 't>(source: &Source, tokens: &'t [Token<'a>]) -> Vec<&'t [Token<'a>]> {
    let continues = |before: &Token<'_>, token: &Token<'_>| {
        let between = &source.text[before.at + before.text.len()..token.at];
        let is_in_brackets = token.depth > 0 || [")", "]", "}"].contains(&token.text);
        is_in_brackets
            || before.text == "\\"
            || !between.contains('\n') && ![";", ":"].contains(&before.text)
    };
    tokens.chunk_by(continues).collect()
}

/// The top-level modules that the file imports anywhere.
pub(super) fn imported_modules(source: &Source) -> Vec<Token<'_>> {
    statements(source, &source.tokens())
        .into_iter()
        .flat_map(modules_of)
        .collect()
}

fn modules_of<'a>(statement: &[Token<'a>]) -> Vec<Token<'a>> {
    match statement {
        [import, list @ ..] if import.text == "import" => first_of_each(list),
        [from, module, ..] if from.text == "from" => vec![*module],
        _ => Vec::new(),
    }
}

fn first_of_each<'a>(list: &[Token<'a>]) -> Vec<Token<'a>> {
    let items = list.split(|token| token.text == ",");
    items
        .filter_map(|item| item.iter().find(|token| token.text != "(").copied())
        .collect()
}

/// The modules that a statement imports and are not harmless, and the like names from `os`.
fn risky_imports<'a>(statement: &[Token<'a>]) -> Vec<Token<'a>> {
    if let [from, module, import, list @ ..] = statement
        && [from.text, module.text, import.text] == ["from", "os", "import"]
    {
        return first_of_each(list)
            .into_iter()
            .filter(|name| !is_among(name.text, HARMLESS_OF_OS))
            .collect();
    }
    let renames_os = statement
        .iter()
        .tuple_windows()
        .any(|(os, word)| (os.text, word.text) == ("os", "as"));
    let is_risky = |module: &Token<'_>| {
        !is_among(module.text, HARMLESS_MODULES) || renames_os && module.text == "os"
    };
    modules_of(statement).into_iter().filter(is_risky).collect()
}

fn effect_of_call(call: &Call<'_>) -> Option<Effect> {
    let is_declared = call.before.is_some_and(|before| before.text == "def");
    match call.name.text {
        _ if is_declared => None,
        "open" | "FileIO" if !call.has_harmless_path() && opens_to_write(call) => {
            Some(Effect::Files)
        }
        "save" | "savez" | "savetxt" | "tofile" | "memmap"
            if call.is_method() && !call.arguments.is_empty() =>
        {
            (!call.has_harmless_path()).then_some(Effect::Files)
        }
        "exec" | "eval" | "__import__" if !call.is_method() => Some(Effect::Anything),
        _ => None,
    }
}

fn opens_to_write(call: &Call<'_>) -> bool {
    let is_keyword =
        |argument: &[Token<'_>]| argument.get(1).is_some_and(|token| token.text == "=");
    let by_keyword = call
        .arguments
        .iter()
        .find(|argument| is_keyword(argument) && argument[0].text == "mode");
    match by_keyword {
        Some([_, _, mode]) => mode
            .string()
            .is_none_or(|mode| mode.contains(['w', 'a', 'x', '+'])),
        Some(_) => true,
        None => !is_keyword(call.argument(1)) && !call.only_reads(1),
    }
}

/// A notebook shows the value of a cell's last line, and a script does not.
fn silence(source: &Source) -> Option<String> {
    let tokens = source.tokens();
    let last = *statements(source, &tokens).last()?;
    let is_bare = last
        .iter()
        .all(|token| token.depth > 0 || token.text != "=")
        && !is_among(
            last[0].text,
            "import from pass break continue return del raise assert",
        );
    let line = source.line_of(last[0]);
    (is_bare && !source.has_any(&["print", "stdout"])).then(|| {
        tr!("It never calls `print`. A notebook shows the value of line {line} by itself, but a judge does not. Put `print(...)` round it."
            "`print` 호출이 없습니다. 주피터 노트북은 {line}번 줄의 값을 알아서 보여 주지만 채점기는 그렇지 않습니다. `print(...)` 안에 넣으세요.")
    })
}

#[cfg(test)]
mod tests {
    use super::Effect::{Anything, Files, Network, Processes};
    use super::*;

    #[test]
    fn only_what_can_reach_outside_is_a_risk() {
        CONDUCT.expect("a.py", &[
            (None, "import sys, heapq as h\nfrom collections import (\n deque,\n Counter)\nfish.remove(1)"),
            (None, "import os\nif os.path.exists('input.txt'): sys.stdin = open(os.path.join(a, b), encoding='utf8')"),
            (None, "sys.stdout = open('out.txt', 'w'); open(name); open(name, 'rb'); open(1, 'w') # import shutil"),
            (None, "def f():\n    yield from walk()\n    raise A from b\nprint('os.remove(x)')"),
            (Some(Files), "import sys, shutil"),
            (Some(Files), "if x: from os import path, remove"),
            (Some(Files), "import os\nos.chdir(home)"),
            (Some(Files), "open(name, 'w')"),
            (Some(Files), "open('../notes.md', mode='a')"),
            (Some(Files), "open(f'{home}/x', 'w')"),
            (Some(Processes), "import os; os.system('cls')"),
            (Some(Network), "def get():\n    import urllib.request"),
            (Some(Anything), "import os as system_calls"),
            (Some(Anything), "from os import *"),
            (Some(Anything), "from my_tools import wipe"),
            (Some(Anything), "exec(text)"),
        ]);
    }
}
