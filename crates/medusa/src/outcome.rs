//! What a game prints.

use serde::Serialize;

/// How the walk went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub(crate) lines: Vec<Line>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Line {
    Round(Tally),
    AtThePark,
    NoRoute,
}

/// What the warriors did in one round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Tally {
    pub(crate) steps: usize,
    pub(crate) stones: usize,
    pub(crate) attackers: usize,
}

impl Line {
    pub(crate) fn numbers(self) -> Vec<i64> {
        match self {
            Self::Round(tally) => [tally.steps, tally.stones, tally.attackers]
                .map(|count| count as i64)
                .to_vec(),
            Self::AtThePark => vec![0],
            Self::NoRoute => vec![-1],
        }
    }
}
