//! The problems that this program has.

use std::io;
use std::process::ExitCode;

use flate2::read::GzDecoder;
use gridkit::cli::Example;
use gridkit::cli::args::{self, Command};
use gridkit::lang::either;

use crate::packed::Files;
use crate::readme::Readme;

/// In an order of study.
#[rustfmt::skip]
pub(crate) static PROBLEMS: &[Linked] = linked![
    rolling_die,
    robot_vacuum,
    snake,
    shark_school,
    fine_dust,
    wizard_rain,
    open_borders,
    baby_shark,
    start_taxi,
    laboratory,
    cameras,
    game_2048,
    marble_escape,
    teen_shark,
    tree_farm,
    wizard_fireball,
    stacking_game,
    fishing_king,
    adult_shark,
    wizard_clone,
    wizard_tornado,
    wizard_firestorm,
    shark_middle_school,
    puzzle_fill,
    wizard_blizzard,
    heater,
    magic_forest,
    ancient_ruins,
    turret_war,
    maze_runner,
    rudolph,
    medusa,
];

pub(crate) struct Linked {
    pub(crate) embedded: Embedded,
    pub(crate) execute: fn(Command) -> ExitCode,
    pub(crate) describe_kinds: fn() -> Option<String>,
    pub(crate) statement_page: fn([&str; 2], &[Example<'_>]) -> io::Result<String>,
}

/// What build.rs takes from a problem's files.
pub(crate) struct Embedded {
    pub(crate) name: &'static str,
    pub(crate) description: &'static str,
    /// As JSON.
    pub(crate) facts: &'static str,
    /// Its [`Files`] as JSON, gzipped.
    pub(crate) packed: &'static [u8],
}

impl Embedded {
    pub(crate) fn files(&self) -> Files {
        let json = io::read_to_string(GzDecoder::new(self.packed));
        serde_json::from_str(&json.expect("what build.rs packed")).expect("what build.rs wrote")
    }
}

impl Files {
    pub(crate) fn readme(&self) -> Readme<'_> {
        Readme(either(&self.readmes[0], &self.readmes[1]))
    }

    /// The input and the answer of each.
    pub(crate) fn samples(&self) -> impl Iterator<Item = [&str; 2]> {
        let samples = self
            .fixtures
            .iter()
            .filter(|[name, ..]| name.starts_with("sample"));
        samples.map(|[_, input, answer]| [&**input, answer])
    }
}

macro_rules! linked {
    ($($problem:ident),+ $(,)?) => {
        &[$(Linked {
            embedded: include!(concat!(env!("OUT_DIR"), "/", stringify!($problem), ".rs")),
            execute: gridkit::cli::execute::<$problem::Solver>,
            describe_kinds: args::describe_kinds::<$problem::Solver>,
            statement_page: gridkit::cli::statement_page::<$problem::Solver>,
        }),+]
    };
}
use linked;

const _: () = assert!(
    matches!(usize::from_str_radix(env!("PROBLEM_COUNT"), 10), Ok(count) if count == PROBLEMS.len()),
    "a problem that is in Cargo.toml is not in the list above"
);
