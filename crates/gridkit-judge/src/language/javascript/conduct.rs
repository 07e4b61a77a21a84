//! What a JavaScript file would do. Any module that is not known to be harmless counts as a risk.

use itertools::Itertools;

use crate::language::conduct::{Conduct, Effect, Risk, calls, effect_of, is_among};
use crate::language::source::Source;

pub(super) const CONDUCT: Conduct = Conduct {
    input_words: &["stdin"],
    risks,
    unbatchable_words: &[],
    silence: |_| None,
};

const HARMLESS_MODULES: &str =
    "assert fs fs/promises os path process readline readline/promises util";
const KNOWN: [(Effect, &str); 4] = [
    (
        Effect::Files,
        "unlink unlinkSync rm rmSync rmdir rmdirSync rename renameSync mkdir mkdirSync copyFile copyFileSync cpSync \
         chmod chmodSync truncate truncateSync symlink symlinkSync chdir",
    ),
    (Effect::Processes, "child_process cluster"),
    (
        Effect::Network,
        "net http https http2 dgram dns tls fetch WebSocket",
    ),
    (Effect::Anything, "eval"),
];
const WRITERS: &str = "writeFile writeFileSync appendFile appendFileSync createWriteStream";

fn risks(source: &Source) -> Vec<Risk> {
    let tokens = source.tokens();
    let imported = tokens
        .iter()
        .tuple_windows()
        .filter(|(word, module)| is_among(word.text, "from import") && module.string().is_some());
    let required = calls(&tokens).filter(|call| is_among(call.name.text, "require import"));
    let modules = imported
        .map(|(_, module)| *module)
        .chain(required.filter_map(|call| call.argument(0).first().copied()));
    let by_module = modules.filter_map(|module| {
        let name = module
            .string()
            .unwrap_or_default()
            .trim_start_matches("node:");
        let effect = effect_of(name, &KNOWN).unwrap_or(Effect::Anything);
        (!is_among(name, HARMLESS_MODULES)).then_some((module, effect))
    });
    let by_call = calls(&tokens).filter_map(|call| match call.name.text {
        name if is_among(name, WRITERS) || name == "openSync" && !call.only_reads(1) => {
            (!call.has_harmless_path()).then_some((call.name, Effect::Files))
        }
        name => Some((call.name, effect_of(name, &KNOWN)?)),
    });
    let first = by_module.chain(by_call).unique_by(|(token, _)| token.text);
    first
        .take(20)
        .map(|(token, effect)| Risk::at(source, token, effect))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::Effect::{Anything, Files, Network, Processes};
    use super::*;

    #[test]
    fn only_what_can_reach_outside_is_a_risk() {
        CONDUCT.expect("a.js", &[
            (None, "import fs from 'node:fs'; require('readline'); Array.from('ab'); fs.writeFileSync(1, answer);"),
            (Some(Files), "require('fs').rmSync(folder)"),
            (Some(Files), "fs.writeFileSync(`${home}/x`, text)"),
            (Some(Processes), "import { exec } from 'child_process'"),
            (Some(Network), "await fetch(address)"),
            (Some(Anything), "require(name)"),
        ]);
    }
}
