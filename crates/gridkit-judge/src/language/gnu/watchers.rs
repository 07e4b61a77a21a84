//! Builds a copy that reports its statements to a tracer or a sampler. For this, C is compiled as C++.

use std::ffi::OsString;

use itertools::Itertools;

use super::editing::before_the_code;
use super::tracing::TRACING;
use crate::language::around::Around;
use crate::language::plan::{BuildContext, Variant, words};
use crate::language::syntax::Node;
use crate::language::tracing::Tracing;

pub(super) struct Watcher {
    /// Of its folder and its files.
    name: &'static str,
    header: &'static str,
    source: &'static str,
    flags: &'static [&'static str],
    tracing: &'static Tracing,
}

pub(super) const TRACER: Watcher = Watcher {
    name: "tracer",
    header: include_str!("tracer.hpp"),
    source: include_str!("tracer.cpp"),
    flags: &["-O0"],
    tracing: &TRACING,
};

/// It is optimised, or the standard library would seem far slower than it is.
pub(super) const SAMPLER: Watcher = Watcher {
    name: "sampler",
    header: include_str!("sampler.hpp"),
    source: include_str!("sampler.cpp"),
    flags: if cfg!(windows) { &[] } else { &["-lpthread"] },
    tracing: &Tracing {
        bind: for_the_sampler,
        ..TRACING
    },
};

fn for_the_sampler(node: Node<'_>) -> Option<Around> {
    let Some(parent) = node.parent() else {
        return before_the_code(node, "\n#include \"sampler.hpp\"\n");
    };
    let is_called = matches!(parent.kind(), "function_definition" | "lambda_expression");
    let inside = || node.range().start + 1..node.range().end - 1;
    let first = "gridkit::BackToCaller gridkit_caller = {gridkit::running_line};";
    (is_called && node.kind() == "compound_statement").then(|| Around::new(inside(), first, ""))
}

impl Watcher {
    /// `files` are those of the ordinary plan. `link` is its command, for a main file and more words.
    pub(super) fn variant(
        &self,
        context: &BuildContext<'_>,
        files: &[(String, String)],
        main: &str,
        link: impl Fn(&str, Vec<OsString>) -> Vec<OsString>,
    ) -> Variant {
        let inside = |file: &str| format!("{}/{file}", self.name);
        let [header, source] = ["hpp", "cpp"].map(|it| inside(&format!("{}.{it}", self.name)));
        let program = inside("program.exe");
        let mut more = words![source, "-o", program];
        more.extend(self.flags.iter().map_into());
        let mut build = link(&inside(main), more);
        if main.ends_with(".c") {
            build.splice(1..2, words!["-std=gnu++11", "-fpermissive", "-x", "c++"]);
            build.extend(words!["-fno-exceptions", "-fno-threadsafe-statics"]);
        }
        // A driver includes the copy that stands beside it.
        let others = files[1..]
            .iter()
            .map(|(name, text)| (inside(name), text.clone()));
        let own = [(header, self.header.into()), (source, self.source.into())];
        Variant {
            files: others.chain(own).collect(),
            traced_copy: Some((inside(&files[0].0), self.tracing)),
            build: vec![build],
            run: words![context.path(&program)],
            ..Variant::default()
        }
    }
}
