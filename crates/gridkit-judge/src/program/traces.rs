//! What a runtime or a compiler says of the copy, in terms of the learner's own file.

use std::path::{MAIN_SEPARATOR, Path};

use super::SourceFile;

/// Without temporary paths, and without the frames of our drivers.
pub(super) fn in_learners_terms(
    said: &str,
    file: &SourceFile,
    folder: &Path,
    copy: &str,
) -> String {
    let foreign = file.language.traces.not_the_learners;
    let own: String = said
        .split_inclusive('\n')
        .filter(|line| !foreign.iter().any(|it| line.contains(it)))
        .collect();
    let folder = format!("{}{MAIN_SEPARATOR}", folder.display());
    let paths = [
        format!("file://{folder}"),
        format!("{folder}called{MAIN_SEPARATOR}"),
        folder,
    ];
    let bare = paths.iter().fold(own, |text, path| text.replace(path, ""));
    bare.replace(copy, &file.source.file_name())
}

/// The innermost line of `file` that a crash's standard error names.
pub(crate) fn crash_line(stderr: &str, file: &SourceFile) -> Option<usize> {
    let traces = &file.language.traces;
    let place = format!("{}{}", file.source.file_name(), traces.before_line);
    let mut lines = stderr.split(&place).skip(1).filter_map(|rest| {
        let number = rest
            .split(|c: char| !c.is_ascii_digit())
            .next()?
            .parse()
            .ok();
        number.filter(|number| (1..=file.source.text.lines().count()).contains(number))
    });
    if traces.innermost_is_last {
        lines.last()
    } else {
        lines.next()
    }
}
