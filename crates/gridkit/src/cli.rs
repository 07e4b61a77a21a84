//! What all solvers share. Implement [`Problem`], and call `run` from `main`.

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod args;
#[cfg(feature = "cli")]
mod browser;
#[cfg(feature = "cli")]
mod commands;
#[cfg(feature = "cli")]
pub(crate) mod failure;
#[cfg(feature = "cli")]
mod input_text;
#[cfg(feature = "cli")]
mod internal;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod locale;
#[cfg(feature = "cli")]
mod program;
#[cfg(feature = "cli")]
mod wire;

#[cfg(feature = "cli")]
pub use program::run;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use {
    crate::problem::exam,
    crate::problem::replay::statement::{Example, statement_page},
    crate::problem::replay::text::{padded, width},
    browser::{open_in_browser, open_page},
    failure::{is_printable, printable},
    input_text::decode,
    program::execute,
};

pub use crate::bench::workload::{Measure, Workload};
pub use crate::problem::definition::{Check, Clues, Problem, Replayer, Solve};
pub use crate::problem::format::definition::Format;
pub use crate::problem::format::field::{Field, Number};
pub use crate::problem::format::fields::Fields;
pub use crate::problem::format::lines::{LineList, Lines, Words};
pub use crate::problem::format::within::within;
pub use crate::problem::generation::extreme::Extreme;
pub use crate::problem::generation::generator::{Generator, Kind};
pub use crate::problem::generation::rng::Rng;
pub use crate::problem::generation::shrink::Shrinker;
pub use crate::problem::generation::size::Size;
pub use crate::problem::origin::{Origin, Place};

/// A problem tells its [`Story`](replay::Story), and gridkit shows that as text, JSON or a page.
pub mod replay {
    pub use crate::problem::replay::cell::{Cell, Key, Style};
    pub use crate::problem::replay::clue::{Clue, ClueResult};
    pub use crate::problem::replay::definition::{PhaseFrame, Replay};
    pub use crate::problem::replay::followed::Holds;
    pub use crate::problem::replay::frame::Frame;
    pub use crate::problem::replay::panel::{Line, Panel, Rulers};
    pub use crate::problem::replay::story::{Moment, PhaseTitle, Story, Telling};
    pub use crate::problem::replay::told::with_short_cut;
    #[doc(hidden)]
    pub use crate::problem::replay::told::{ToldByRounds, ToldBySearch};
}
