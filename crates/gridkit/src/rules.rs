//! A problem's rules as plain functions, one for each phase.
//!
//! A game of rounds implements [`Rules`], and a search [`Choices`]. The direct answer, the replay, the
//! clues and the mistaken answers all come from playing them.

pub use crate::problem::simulation::goal::Goal;
pub use crate::problem::simulation::mistakes::{KnownMistake, Made, Mistakes, Twin};
pub use crate::problem::simulation::phase::{Log, Phase, Played};
pub use crate::problem::simulation::rounds::Rules;
pub use crate::problem::simulation::search::{Choices, Shown};
