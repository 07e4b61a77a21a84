//! What a C or C++ file would do.

use itertools::Itertools;

use crate::language::conduct::{Call, Conduct, Effect, Risk, calls, effect_of, is_among};
use crate::language::source::Source;

pub(in crate::language) const CONDUCT: Conduct = Conduct {
    input_words: &[
        "cin",
        "stdin",
        "scanf",
        "scanf_s",
        "getchar",
        "getchar_unlocked",
        "gets",
    ],
    risks,
    unbatchable_words: &[],
    silence: |_| None,
};

const FUNCTIONS: [(Effect, &str); 4] = [
    (
        Effect::Files,
        "unlink _unlink unlinkat rmdir _rmdir mkdir _mkdir rename chdir _chdir chmod truncate creat symlink openat \
         DeleteFile DeleteFileA DeleteFileW RemoveDirectory RemoveDirectoryA MoveFile MoveFileA CopyFile CopyFileA \
         CreateFile CreateFileA CreateFileW",
    ),
    (
        Effect::Processes,
        "system _wsystem popen _popen fork vfork execl execle execlp execv execve execvp posix_spawn posix_spawnp \
         CreateProcess CreateProcessA CreateProcessW ShellExecute ShellExecuteA ShellExecuteW WinExec",
    ),
    (
        Effect::Network,
        "socket WSAStartup getaddrinfo gethostbyname curl_easy_init",
    ),
    (Effect::Anything, "syscall dlopen LoadLibrary LoadLibraryA"),
];

fn risks(source: &Source) -> Vec<Risk> {
    let tokens = source.tokens();
    let calls = calls(&tokens).collect_vec();
    // A solution may well have a `remove` or a `rename` of its own.
    let follows_a_type = |call: &&Call<'_>| {
        call.before
            .is_some_and(|before| before.is_word() && !is_among(before.text, "return else do"))
    };
    let own = calls
        .iter()
        .filter(follows_a_type)
        .map(|call| call.name.text)
        .counts();
    let of_call = |call: &Call<'_>| match call.name.text {
        _ if call
            .before
            .is_some_and(|before| is_among(before.text, "ofstream fstream")) =>
        {
            (!call.has_harmless_path()).then_some(Effect::Files)
        }
        "open" if call.is_method() => (source.has_any(&["ofstream", "fstream"])
            && !call.has_harmless_path())
        .then_some(Effect::Files),
        name if call.is_method() || own.contains_key(name) => None,
        // With more arguments, it is the algorithm.
        "remove" => (call.arguments.len() == 1).then_some(Effect::Files),
        "fopen" | "freopen" | "ofstream" => {
            let writes = call.name.text == "ofstream" || !call.only_reads(1);
            (writes && !call.has_harmless_path()).then_some(Effect::Files)
        }
        "open" => {
            let reads = matches!(call.argument(1), [flag] if flag.text == "O_RDONLY");
            (!reads && !call.has_harmless_path()).then_some(Effect::Files)
        }
        "fopen_s" | "freopen_s" => (!call.only_reads(2)).then_some(Effect::Files),
        name => effect_of(name, &FUNCTIONS),
    };
    let by_call = calls
        .iter()
        .filter_map(|call| Some((call.name, of_call(call)?)));
    let by_word = tokens
        .iter()
        .filter(|token| token.text == "filesystem")
        .map(|&token| (token, Effect::Files));
    let first = by_call.chain(by_word).unique_by(|(token, _)| token.text);
    first
        .take(20)
        .map(|(token, effect)| Risk::at(source, token, effect))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::Effect::{Files, Network, Processes};
    use super::*;

    #[test]
    fn only_what_can_reach_outside_is_a_risk() {
        CONDUCT.expect("a.cpp", &[
            (None, r#"freopen("C:\\in.txt", "r", stdin); freopen("out.txt", "w", stdout); // system("pause");"#),
            (None, "void remove(int x) {} int main() { remove(1); list.remove(2); std::remove(a, b, 0); }"),
            (None, r#"ifstream in(path); ofstream out("answer.txt");"#),
            (Some(Files), r#"int main() { remove("notes.txt"); }"#),
            (Some(Files), r#"FILE *f = fopen(name, "a");"#),
            (Some(Files), r#"std::ofstream out("../x");"#),
            (Some(Files), "std::ofstream out; out.open(name);"),
            (Some(Files), "#include <filesystem>"),
            (Some(Processes), r#"int main() { return system("pause"); }"#),
            (Some(Network), "int s = socket(2, 1, 0);"),
        ]);
    }
}
