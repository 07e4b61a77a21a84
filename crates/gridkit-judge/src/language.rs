//! The languages. All that is known of one stands in its module, so adding one is adding a module.

mod around;
mod c;
mod conduct;
mod cpp;
mod definition;
mod editing;
mod gnu;
mod grammar;
mod java;
mod javascript;
mod kotlin;
mod plan;
mod python;
mod rust;
mod source;
mod syntax;
mod tool;
mod tracing;

use std::path::Path;

use anyhow::{Context, Result, ensure};
use gridkit::tr;
use itertools::Itertools;

pub(crate) use around::Around;
pub(crate) use conduct::{Risk, opened_files};
pub(crate) use definition::{Allowance, Language};
pub(crate) use editing::{Editing, Spelling, Switches, Typed};
pub(crate) use grammar::Role;
pub(crate) use plan::{
    BuildContext, INPUT_FILE, MISSED_MODULES_FILE, NoPlan, Plan, Precompiled, RETURN_FILE,
    TRACE_FILE, TRACE_REQUEST_FILE, Variant,
};
pub(crate) use source::{STDIN_FILE, Source, runnable};
pub(crate) use syntax::{MOST_SOURCE_KB, Node, Syntax};
pub(crate) use tool::printed;

/// An extension means the first language that has it.
pub(crate) const LANGUAGES: [&Language; 8] = [
    &python::PYTHON,
    &python::PYPY,
    &java::JAVA,
    &cpp::CPP,
    &c::C,
    &kotlin::KOTLIN,
    &javascript::JAVASCRIPT,
    &rust::RUST,
];

pub(crate) fn is_notebook(file: &Path) -> bool {
    crate::files::has_extension(file, "ipynb")
}

/// Fails on a notebook, which no judge takes.
pub(crate) fn refuse_notebook(file: &Path) -> Result<()> {
    ensure!(
        !is_notebook(file),
        tr!("{0} is a notebook, and a judge takes a script. Export it as a .py file, from the File menu or with \
             `jupyter nbconvert --to script {0}`, and judge that"
            "{0}: 주피터 노트북은 제출할 수 없습니다. 파일 메뉴나 `jupyter nbconvert --to script {0}` 명령으로 .py 파일을 만들어서 채점하세요",
            file.display())
    );
    Ok(())
}

/// Fails on a name that a problem's facts have mistyped.
pub(crate) fn refuse_unknown(name: &str) -> Result<()> {
    let names = LANGUAGES.map(|it| it.name);
    ensure!(
        names.contains(&name),
        tr!("there is no language `{name}`, only {}" "`{name}` 언어는 없습니다. 쓸 수 있는 언어: {}", names.join(", "))
    );
    Ok(())
}

pub(crate) fn by_extension(file: &Path) -> Option<&'static Language> {
    LANGUAGES.into_iter().find(|language| language.takes(file))
}

pub(crate) fn of_file(file: &Path) -> Result<&'static Language> {
    by_extension(file).with_context(|| {
        let known = LANGUAGES.iter().flat_map(|it| it.extensions).unique().join(", .");
        tr!("{} does not end in .{known}; name its language with --language, \
             or run any other with `-- COMMAND`", "{}: 지원하는 확장자(.{known})가 아닙니다. --language 옵션으로 언어를 알려 주거나, 다른 언어라면 `-- COMMAND` 형태로 실행하세요",
            file.display()
        )
    })
}

/// For `--language`.
pub(crate) fn parser() -> impl clap::builder::TypedValueParser<Value = &'static Language> {
    use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
    let value = |it: &Language| PossibleValue::new(it.flags[0]).aliases(&it.flags[1..]);
    PossibleValuesParser::new(LANGUAGES.map(value)).map(move |typed| {
        LANGUAGES
            .into_iter()
            .find(|it| value(it).matches(&typed, true))
            .expect("a possible value")
    })
}

#[cfg(test)]
impl Source {
    pub(crate) fn of(file: &str, text: &str) -> Self {
        let language = by_extension(file.as_ref()).expect("a known extension");
        Self::new(file.into(), text.as_bytes(), language.grammar)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mistyped_language_is_told_the_right_names() {
        let error = refuse_unknown("Pyton").unwrap_err().to_string();
        assert!(
            error.contains("`Pyton`, only Python, PyPy") && refuse_unknown("PyPy").is_ok(),
            "{error}"
        );
    }
}
