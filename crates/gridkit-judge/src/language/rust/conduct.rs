//! What a Rust file would do.

use itertools::Itertools;

use crate::language::conduct::{Conduct, Effect, Risk, calls, effect_of};
use crate::language::source::Source;

pub(super) const CONDUCT: Conduct = Conduct {
    input_words: &["stdin"],
    risks,
    unbatchable_words: &[],
    silence: |_| None,
};

const WORDS: [(Effect, &str); 4] = [
    (
        Effect::Files,
        "OpenOptions remove_file remove_dir remove_dir_all create_dir create_dir_all set_current_dir set_permissions",
    ),
    (Effect::Processes, "Command"),
    (
        Effect::Network,
        "TcpStream TcpListener UdpSocket UnixStream",
    ),
    (Effect::Anything, "extern"),
];

fn risks(source: &Source) -> Vec<Risk> {
    let tokens = source.tokens();
    let has_files = source.has_any(&["fs"]);
    let by_word = tokens
        .iter()
        .filter_map(|&token| Some((token, effect_of(token.text, &WORDS)?)));
    // A solution may well have a `Command` of its own.
    let by_word =
        by_word.filter(|(token, _)| token.text != "Command" || source.has_any(&["process"]));
    let by_call = calls(&tokens).filter(|call| match call.name.text {
        _ if !has_files || call.is_method() => false,
        "create" | "create_new" | "write" => !call.has_harmless_path(),
        name => ["rename", "copy", "options"].contains(&name),
    });
    let first = by_word
        .chain(by_call.map(|call| (call.name, Effect::Files)))
        .unique_by(|(token, _)| token.text);
    first
        .take(20)
        .map(|(token, effect)| Risk::at(source, token, effect))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::Effect::{Files, Processes};
    use super::*;

    #[test]
    fn only_what_can_reach_outside_is_a_risk() {
        CONDUCT.expect("a.rs", &[
            (None, r#"enum Command {} fs::read_to_string(name); out.write(bytes); File::create("out.txt");"#),
            (Some(Files), "std::fs::write(name, text)"),
            (Some(Files), "std::fs::remove_dir_all(folder)"),
            (Some(Processes), r#"std::process::Command::new("ls")"#),
        ]);
    }
}
