//! What a Java file is compiled with, and what is then started.

use std::ffi::OsString;

use super::jdk;
use super::outline::Outline;
use crate::language::plan::{BuildContext, NoPlan, words};

pub(super) struct Start {
    /// The copy, and a driver if a function is called.
    pub(super) files: Vec<(String, String)>,
    /// The main class, and its arguments.
    pub(super) arguments: Vec<OsString>,
}

impl Start {
    pub(super) fn of(context: &BuildContext<'_>) -> Result<Self, NoPlan> {
        let outline = Outline::of(context.source);
        let public = outline.public_class().map_or("Main", |class| &class.name);
        let copy = context.copy(&format!("{public}.java"));
        let lack = context.function.map_or(NoPlan::Main, |_| NoPlan::Function);
        let class = outline.class_with(entry_point(context)).ok_or(lack)?;
        let class = jdk::package(context.source)
            .map_or(class.name.clone(), |(_, it)| format!("{it}.{}", class.name));
        Ok(match context.function {
            Some(function) => Self {
                files: vec![copy, jdk::driver()],
                arguments: words![jdk::DRIVER, class, function.name],
            },
            None => Self {
                files: vec![copy],
                arguments: words![class],
            },
        })
    }
}

pub(super) fn entry_point<'a>(context: &BuildContext<'a>) -> &'a str {
    context.function.map_or("main", |function| &function.name)
}
