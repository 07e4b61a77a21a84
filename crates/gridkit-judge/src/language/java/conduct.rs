//! What a Java or Kotlin file would do.

use gridkit::tr;
use itertools::Itertools;

use crate::language::conduct::{Call, Conduct, Effect, Risk, calls, effect_of, is_among};
use crate::language::source::{Source, Token};

pub(in crate::language) const CONDUCT: Conduct = Conduct {
    // `System.in` is too many tokens, and no program reads it without one of these.
    input_words: &[
        "Scanner",
        "BufferedReader",
        "InputStreamReader",
        "DataInputStream",
        "StreamTokenizer",
        "read",
        "readAllBytes",
        "bufferedReader",
        "readLine",
        "readln",
        "readlnOrNull",
    ],
    risks,
    unbatchable_words: &["addShutdownHook", "FileDescriptor"],
    silence,
};

const CLASSES: [(Effect, &str); 4] = [
    (Effect::Files, "RandomAccessFile FileChannel"),
    (Effect::Processes, "ProcessBuilder Desktop"),
    (
        Effect::Network,
        "Socket ServerSocket DatagramSocket SocketChannel URL HttpClient InetAddress DriverManager",
    ),
    (Effect::Anything, "forName loadLibrary ScriptEngineManager"),
];
/// Of `File` and `Path`, in Java and in Kotlin.
const CHANGING_METHODS: &str = "delete deleteOnExit deleteRecursively deleteIfExists deleteExisting renameTo mkdir mkdirs \
    createNewFile copyTo moveTo copyRecursively writeText writeBytes appendText printWriter outputStream";
const READING_METHODS_OF_FILES: &str =
    "exists lines newBufferedReader newInputStream readAllBytes readAllLines readString";

fn risks(source: &Source) -> Vec<Risk> {
    let tokens = outside_imports(source);
    let has_files = tokens
        .iter()
        .any(|token| is_among(token.text, "File Path Paths"));
    let has_runtime = source.has_any(&["Runtime"]);
    let of_call = |call: &Call<'_>| match call.name.text {
        "exec" if has_runtime => Some(Effect::Processes),
        "FileWriter" | "FileOutputStream" => {
            let is_stream = call
                .argument(0)
                .first()
                .is_some_and(|token| token.text == "FileDescriptor");
            (!is_stream && !call.has_harmless_path()).then_some(Effect::Files)
        }
        "PrintWriter" | "PrintStream" => {
            let is_path = |token: &Token<'_>| {
                token.depth <= call.name.depth + 1
                    && (token.string().is_some() || token.text == "File")
            };
            (call.argument(0).iter().any(is_path) && !call.has_harmless_path())
                .then_some(Effect::Files)
        }
        // With a range, it is a `StringBuilder`'s.
        "delete" if !call.arguments.is_empty() => None,
        name => (has_files && call.is_method() && is_among(name, CHANGING_METHODS))
            .then_some(Effect::Files),
    };
    let by_call = calls(&tokens).filter_map(|call| Some((call.name, of_call(&call)?)));
    let by_class = tokens
        .iter()
        .filter_map(|&token| Some((token, effect_of(token.text, &CLASSES)?)));
    let of_files = tokens
        .iter()
        .tuple_windows()
        .filter_map(|(class, dot, method)| {
            let changes = (class.text, dot.text) == ("Files", ".")
                && !is_among(method.text, READING_METHODS_OF_FILES);
            changes.then_some((*method, Effect::Files))
        });
    let first = by_call
        .chain(by_class)
        .chain(of_files)
        .unique_by(|(token, _)| token.text);
    first
        .take(20)
        .map(|(token, effect)| Risk::at(source, token, effect))
        .collect()
}

/// An editor adds imports that are never used. A static one can hide a class's name, so it stays.
fn outside_imports(source: &Source) -> Vec<Token<'_>> {
    let tokens = source.tokens();
    let is_on_one_line = |before: &Token<'_>, token: &Token<'_>| {
        before.text != ";" && !source.text[before.at..token.at].contains('\n')
    };
    let is_import = |line: &&[Token<'_>]| matches!(line, [import, name, ..] if import.text == "import" && name.text != "static");
    tokens
        .chunk_by(is_on_one_line)
        .filter(|line| !is_import(line))
        .flatten()
        .copied()
        .collect()
}

fn silence(source: &Source) -> Option<String> {
    let tokens = outside_imports(source);
    let is_buffered = |token: &&Token<'_>| {
        is_among(
            token.text,
            "BufferedWriter bufferedWriter PrintWriter OutputStreamWriter BufferedOutputStream",
        )
    };
    let writer = tokens
        .iter()
        .find(is_buffered)
        .filter(|_| !source.has_any(&["flush"]))?;
    let (name, line) = (writer.text, source.line_of(*writer));
    Some(
        tr!("It prints nothing. What is written to the `{name}` of line {line} stays there until you call its `flush()`."
        "아무것도 출력하지 않습니다. {line}번 줄의 `{name}`에 쓴 내용은 `flush()` 메서드를 호출해야 출력됩니다."),
    )
}

#[cfg(test)]
mod tests {
    use super::Effect::{Files, Network, Processes};
    use super::*;

    #[test]
    fn only_what_can_reach_outside_is_a_risk() {
        CONDUCT.expect("a.java", &[
            (None, "import java.net.Socket;\nclass Main { void delete() { sb.delete(0, 1); list.delete(); } }"),
            (None, r#"new Scanner(new File("/in.txt")); new PrintWriter(new OutputStreamWriter(System.out, "UTF-8"));"#),
            (None, r#"new FileOutputStream(FileDescriptor.out); new FileWriter("out.txt"); Files.readString(p);"#),
            (Some(Files), "new File(name).delete();"),
            (Some(Files), "new FileWriter(name);"),
            (Some(Files), r#"new PrintWriter("/home/a.txt");"#),
            (Some(Files), "Files.write(path, bytes);"),
            (Some(Files), "File(name).writeText(text)"),
            (Some(Processes), r#"Runtime.getRuntime().exec("cls");"#),
            (Some(Network), "new java.net.URL(address).openStream();"),
        ]);
    }
}
