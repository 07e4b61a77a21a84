//! The problems that this program has.

use std::process::ExitCode;

use gridkit::cli::args::{self, Command};

/// In an order of study.
#[rustfmt::skip]
pub(crate) static PROBLEMS: &[Linked] = linked![
    rolling_die,
    laboratory,
    shark_school,
    wizard_rain,
    baby_shark,
    wizard_fireball,
    wizard_tornado,
    wizard_firestorm,
    fishing_king,
    adult_shark,
    shark_middle_school,
    puzzle_fill,
    wizard_blizzard,
    teen_shark,
    wizard_clone,
    magic_forest,
    ancient_ruins,
    turret_war,
    maze_runner,
    rudolph,
    medusa,
];

pub(crate) struct Linked {
    pub(crate) files: Embedded,
    pub(crate) execute: fn(Command) -> ExitCode,
    pub(crate) describe_kinds: fn() -> Option<String>,
}

/// What build.rs takes from a problem's files.
pub(crate) struct Embedded {
    pub(crate) name: &'static str,
    pub(crate) description: &'static str,
    /// As JSON.
    pub(crate) facts: &'static str,
    /// In English and in Korean.
    pub(crate) readmes: [&'static str; 2],
    /// The name, the input and the answer of each.
    pub(crate) fixtures: &'static [[&'static str; 3]],
}

macro_rules! linked {
    ($($problem:ident),+ $(,)?) => {
        &[$(Linked {
            files: include!(concat!(env!("OUT_DIR"), "/", stringify!($problem), ".rs")),
            execute: gridkit::cli::execute::<$problem::Solver>,
            describe_kinds: args::describe_kinds::<$problem::Solver>,
        }),+]
    };
}
use linked;

const _: () = assert!(
    matches!(usize::from_str_radix(env!("PROBLEM_COUNT"), 10), Ok(count) if count == PROBLEMS.len()),
    "a problem that is in Cargo.toml is not in the list above"
);
