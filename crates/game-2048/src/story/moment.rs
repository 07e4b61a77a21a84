//! What the sentences and the pictures are about.

use gridkit::cli::replay;

use crate::rules::{Event, Game};

pub(super) type Moment<'a> = replay::Moment<'a, Game, Event>;
