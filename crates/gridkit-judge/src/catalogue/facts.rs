//! What a problem's crate says about it.

use serde::Deserialize;

pub struct Entry {
    /// The name of its crate.
    pub name: String,
    pub facts: Facts,
}

/// A crate's `[package.metadata.gridkit]`.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Facts {
    /// Any words, or `SITE NUMBER, TITLE` for a problem of an online judge.
    pub title: String,
    pub time_limit_seconds: f64,
    pub memory_limit_mb: u64,
    /// The original judge gives slower languages no more time on this problem.
    #[serde(default)]
    pub no_extra_time: bool,
    pub function: Option<Function>,
}

/// What the judge calls, where it has no standard input: a function from grids to a number.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Function {
    pub name: String,
    pub grids: Vec<String>,
}

/// The online judges whose habits are known.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Site {
    Boj,
    Programmers,
    Other,
}

/// The parts of a title.
pub(super) struct Origin<'a> {
    pub(super) site: &'a str,
    pub(super) number: &'a str,
    pub(super) title: &'a str,
}

impl Facts {
    pub(super) fn origin(&self) -> Option<Origin<'_>> {
        let (known_as, title) = self.title.split_once(", ")?;
        let (site, number) = known_as.rsplit_once(' ')?;
        number.parse::<u32>().is_ok().then_some(Origin {
            site,
            number,
            title,
        })
    }

    pub(crate) fn site(&self) -> Site {
        match self.origin().map(|origin| origin.site) {
            Some("BOJ") => Site::Boj,
            Some("Programmers") => Site::Programmers,
            _ => Site::Other,
        }
    }
}
