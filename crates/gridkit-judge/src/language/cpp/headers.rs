//! The headers with which a file starts, precompiled for GCC.
//!
//! They are just the file's own, in its order. One more could declare a name that the file uses for something else,
//! or hide that an `#include` is missing.

use itertools::Itertools;

use crate::language::gnu;
use crate::language::plan::{BuildContext, Precompiled, words};
use crate::language::source::Source;

const EVERYTHING: &str = "bits/stdc++.h";
/// Visual Studio asks for it before all else, and no header of GCC's reads it.
const HARMLESS_MACRO: &str = "#define_CRT_SECURE_NO_WARNINGS";
/// Without one of these, the headers take next to no time.
const SLOW_HEADERS: [&str; 8] = [
    EVERYTHING,
    "iostream",
    "vector",
    "algorithm",
    "queue",
    "string",
    "map",
    "set",
];

/// GCC can use it only before any other code, which a driver has.
pub(super) fn to_precompile(context: &BuildContext<'_>, standard: &str) -> Option<Precompiled> {
    let is_gcc = context.tool.file_stem()? == "g++" && !cfg!(target_os = "macos");
    let headers = leading(context.source);
    if !is_gcc
        || context.function.is_some()
        || !headers.iter().any(|it| SLOW_HEADERS.contains(&&**it))
    {
        return None;
    }
    // GCC takes it for the first header. Where it cannot, as for a second `#include` of that, it needs a real file.
    let (first, output) = (&headers[0], format!("include/{}.gch", headers[0]));
    let all = headers
        .iter()
        .map(|header| format!("#include <{header}>\n"))
        .join("");
    let mut build = words![context.tool, format!("-std={standard}")];
    build.extend(gnu::FLAGS.map(Into::into));
    build.extend(words!["-x", "c++-header", "all.h", "-o", output]);
    Some(Precompiled {
        build,
        files: vec![
            ("all.h".into(), all),
            (
                format!("include/{first}"),
                format!("#include_next <{first}>\n"),
            ),
        ],
        output,
        flags: |folder| words!["-I", folder.join("include")],
        is_common: first == EVERYTHING,
    })
}

fn leading(source: &Source) -> Vec<String> {
    let tokens = source.tokens();
    let lines = tokens.chunk_by(|a, b| !source.text[a.at..b.at].contains('\n'));
    let packed = lines.map(|line| line.iter().map(|token| token.text).join(""));
    let header = |line: String| {
        let name = line.strip_prefix("#include<")?.strip_suffix('>')?;
        // The name becomes that of a file of ours.
        let is_plain = name.starts_with(|c: char| c.is_ascii_lowercase())
            && name
                .chars()
                .all(|c| c.is_ascii_lowercase() || "._".contains(c));
        (is_plain || name == EVERYTHING).then(|| name.to_owned())
    };
    let headers = packed
        .filter(|line| line != HARMLESS_MACRO)
        .map_while(header);
    headers
        .take_while_inclusive(|it| it != EVERYTHING)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_headers_before_all_other_code_count() {
        for (text, headers) in [
            (
                "// a\n#define _CRT_SECURE_NO_WARNINGS\n#include <iostream> // b\n#include<stdio.h>\nint a;\n#include <map>\n",
                "iostream stdio.h",
            ),
            ("#include <bits/stdc++.h>\n#include <map>\n", EVERYTHING),
            ("#define int long\n#include <map>\n", ""),
            ("#include <map>\n#include <../a>\n#include <set>\n", "map"),
        ] {
            assert_eq!(leading(&Source::of("a.cpp", text)).join(" "), headers);
        }
    }
}
