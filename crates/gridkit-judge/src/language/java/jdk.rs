//! The one JDK that builds and runs a solution, and what Java and Kotlin share.

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use gridkit::lang::either;
use gridkit::tr;
use itertools::Itertools;

use crate::language::definition::{Allowance, Traces};
use crate::language::plan::{BuildContext, Precompiled, words};
use crate::language::source::Source;
use crate::language::tool;
use crate::run::MB;
use crate::warning::{Kind, Warning};

pub(crate) const ALLOWANCE: Allowance = Allowance {
    seconds: (2.0, 1.0),
    megabytes: (2, 16),
};
pub(crate) const TRACES: Traces = Traces {
    not_the_learners: &["at GridkitDriver.", ".reflect."],
    ..Traces::USUAL
};
pub(crate) const DRIVER: &str = "GridkitDriver";
pub(crate) const DRIVER_FILE: &str = "GridkitDriver.java";

/// What BOJ gives Java.
const MOST_STACK_MB: u64 = 512;
/// Which of these decides the encoding of piped output depends on the version.
const ENCODINGS: [&str; 5] = ["file", "stdout", "stderr", "sun.stdout", "sun.stderr"];

/// Where the `javac` on the PATH lives. The first `java` there may be another, older one.
pub(crate) static HOME: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
    let named = env::var_os("JAVA_HOME").map(|home| Path::new(&home).join("bin/javac"));
    let args = [
        "-J-XshowSettings:properties",
        "-J-Dsun.stderr.encoding=UTF-8",
        "-J-Dstderr.encoding=UTF-8",
        "-version",
    ];
    // Most are in their home, or are links to it, and need not be started to say so.
    let at_home = which::which("javac").ok().and_then(|found| {
        let real = if found.is_symlink() {
            found.canonicalize().ok()?
        } else {
            found
        };
        let home = real.ancestors().nth(2)?;
        (home.join("release").is_file() && program_in(home, "javac") == real)
            .then(|| home.to_owned())
    });
    if at_home.is_some() {
        return at_home;
    }
    let mut found = ["javac".into()]
        .into_iter()
        .chain(named)
        .flat_map(|it| tool::working(it, &args));
    found.find_map(|(_, printed)| {
        let home = printed
            .stderr
            .lines()
            .find_map(|it| it.trim().strip_prefix("java.home = "))?;
        // Up to version 8, it names the runtime inside the JDK.
        let mut homes = Path::new(home).ancestors().take(2);
        homes
            .find(|home| program_in(home, "javac").is_file())
            .map(Path::to_owned)
    })
});

pub(crate) fn program(name: &str) -> Option<PathBuf> {
    Some(program_in(HOME.as_ref()?, name))
}

fn program_in(home: &Path, name: &str) -> PathBuf {
    home.join("bin").join(format!("{name}{EXE_SUFFIX}"))
}

pub(crate) fn javac(file: &str) -> Vec<OsString> {
    javac_into(".", &[file])
}

pub(crate) fn javac_into(folder: &str, files: &[&str]) -> Vec<OsString> {
    let mut command = words![program("javac").unwrap_or_default(), "-J-XX:-UsePerfData"];
    // For one file, the compiler's own start is most of its time.
    command.extend(words![
        "-J-XX:+IgnoreUnrecognizedVMOptions",
        "-J-XX:TieredStopAtLevel=1",
        "-J-XX:+UseSerialGC"
    ]);
    command.extend(ENCODINGS.map(|it| format!("-J-D{it}.encoding=UTF-8").into()));
    command.extend(words!["-encoding", "UTF-8", "-g", "-d", folder]);
    command.extend(files.iter().map_into::<OsString>());
    command
}

/// The compiler's own classes, in the form in which a JVM shares them. Before version 13, none is made.
pub(crate) fn shared_classes() -> Option<Precompiled> {
    const ARCHIVE: &str = "javac.jsa";
    const USUAL: &str = "Usual.java";
    let mut build = javac(USUAL);
    build.push(format!("-J-XX:ArchiveClassesAtExit={ARCHIVE}").into());
    Some(Precompiled {
        build,
        files: vec![(USUAL.into(), include_str!("Usual.java").into())],
        output: ARCHIVE.into(),
        flags: |folder| {
            let mut archive = OsString::from("-J-XX:SharedArchiveFile=");
            archive.push(folder.join(ARCHIVE));
            words![archive, "-J-Xlog:disable"]
        },
        is_common: false,
    })
}

/// All but what to start.
pub(crate) fn java(context: &BuildContext<'_>) -> Vec<OsString> {
    let heap = format!("-Xmx{}m", context.memory_bytes / MB);
    let stack = format!("-Xss{}m", context.stack_mb().min(MOST_STACK_MB));
    let mut command = words![program("java").unwrap_or_default(), heap, stack];
    // The JVM's own warnings would go to standard output.
    command.extend(words![
        "-XX:+IgnoreUnrecognizedVMOptions",
        "-XX:+DisplayVMOutputToStderr",
        "-Xlog:disable"
    ]);
    command.extend(words![
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
        "-DONLINE_JUDGE=1",
        "-DBOJ=1"
    ]);
    // Java does not take these from the environment.
    command.extend(words!["-Duser.home=.", "-Djava.io.tmpdir=."]);
    command.extend(ENCODINGS.map(|it| format!("-D{it}.encoding=UTF-8").into()));
    command
}

pub(crate) fn driver() -> (String, String) {
    (
        DRIVER_FILE.into(),
        include_str!("GridkitDriver.java").into(),
    )
}

pub(crate) fn ran_out_of_memory(stderr: &str) -> bool {
    stderr.lines().any(|line| {
        line.starts_with("Exception in thread") && line.contains("java.lang.OutOfMemoryError")
            || line.starts_with("Caused by: java.lang.OutOfMemoryError")
    })
}

/// The line and the name of the file's package.
pub(crate) fn package(source: &Source) -> Option<(usize, String)> {
    let mut tokens = source.tokens();
    // Kotlin puts a name that starts with a digit between backticks.
    tokens.retain(|it| it.text != "`");
    let at = tokens
        .iter()
        .position(|it| it.depth == 0 && it.text == "package")?;
    let parts = tokens[at + 1..]
        .chunks(2)
        .take_while_inclusive(|it| it.get(1).is_some_and(|it| it.text == "."));
    let name = parts.map(|pair| pair[0].text).join(".");
    Some((source.line_of(tokens[at]), name))
}

pub(crate) fn package_warning(source: &Source) -> Option<Warning> {
    let message = either(
        "The original judge cannot start a class in a package.",
        "실제 채점기는 패키지 안의 클래스를 실행하지 못합니다.",
    );
    let (line, _) = package(source)?;
    Some(
        Kind::Package
            .at(line, message)
            .certain(tr!("delete line {line}" "{line}번 줄을 지우세요")),
    )
}
