//! The rules of the whole game: which moves can be made, and which line of them is best. Each line is
//! played on a copy of its own, and knows nothing of the others.

use std::cmp::Reverse;

use gridkit::rules::{Choices, Goal, Phase, Shown};
use gridkit::{Dir, phases};

use crate::input::{Input, MOST_MOVES};
use crate::rules::{Event, Game, Verdict, look, roll};
use crate::survey::Survey;

/// What the search finds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Of several shortest wins, the first in the order up, down, left, right.
    pub(crate) win: Option<Vec<Dir>>,
}

impl Outcome {
    /// The fewest moves that win, if ten are enough.
    pub fn moves(&self) -> Option<usize> {
        self.win.as_ref().map(Vec::len)
    }
}

/// Only a win has one: its length, and then its moves to settle a tie.
pub(crate) type Score = Option<Reverse<(usize, Vec<Dir>)>>;

impl Choices for Game {
    type Input = Input;
    type Choice = Dir;
    type Event = Event;
    type Score = Score;
    type Outcome = Outcome;

    const PHASES: &[Phase<Self, Event>] = phases![roll, look];
    const SHOWN: Shown = Shown::BestLine;
    const GOAL: Option<Goal> = Some(Goal::FewestOr(-1));

    fn start(input: &Input) -> Self {
        Self::new(input)
    }

    /// Any of the four tilts, until a marble drops or the moves run out. A line also ends when a tilt
    /// moves nothing, or brings both marbles back to where they were before: any win from there is
    /// shorter without that detour.
    fn choices(&self) -> Vec<Dir> {
        let is_back = self.moves.iter().any(|made| made.from == self.marbles);
        if self.verdict != Verdict::Playing || self.moves.len() == MOST_MOVES || is_back {
            return Vec::new();
        }
        Dir::ALL.to_vec()
    }

    fn choose(&mut self, dir: Dir) {
        self.tilt(dir);
    }

    fn score(&self) -> Score {
        (self.verdict == Verdict::Won).then(|| Reverse((self.moves.len(), self.line())))
    }

    fn outcome(scores: Vec<Score>) -> Outcome {
        let best = scores.into_iter().max().flatten();
        Outcome {
            win: best.map(|Reverse((_, line))| line),
        }
    }

    /// It is the outcome's win. Without one all lines tie, and the first would explain nothing.
    fn best_line(input: &Input) -> Vec<Dir> {
        Survey::of(&Self::new(input)).line_to_show()
    }
}
