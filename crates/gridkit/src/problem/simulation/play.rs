//! One plain playing of the rules, which serves as the direct solution, the mistakes and the replay.

use std::fmt::Display;

use crate::Pos;
use crate::problem::replay::frame::Style;
use crate::problem::replay::recorder::Recorder;

/// What a problem's `play` is handed: the slips of the type `S` to make, and a recorder for its
/// states of the type `T`. By default there are neither, and telling it anything costs nothing.
///
/// ```
/// use gridkit::cli::Play;
///
/// #[derive(PartialEq)]
/// struct StopsEarly;
///
/// fn sum(last: u32, play: &mut Play<'_, StopsEarly, u32>) -> u32 {
///     let mut sum = 0;
///     for number in 1..=last - u32::from(play.has(StopsEarly)) {
///         sum += number;
///         play.step(&sum, format_args!("number {number}"));
///     }
///     sum
/// }
///
/// assert_eq!(sum(3, &mut Play::default()), 6);
/// assert_eq!(sum(3, &mut Play::with(&[StopsEarly])), 3);
/// ```
pub struct Play<'a, S, T = ()> {
    slips: &'a [S],
    recorder: Option<&'a mut Recorder<T>>,
}

impl<S, T> Default for Play<'_, S, T> {
    fn default() -> Self {
        Self::with(&[])
    }
}

impl<'a, S, T> Play<'a, S, T> {
    /// A play that makes these slips.
    pub fn with(slips: &'a [S]) -> Self {
        Self {
            slips,
            recorder: None,
        }
    }

    pub(crate) fn recording(recorder: &'a mut Recorder<T>) -> Self {
        Self {
            slips: &[],
            recorder: Some(recorder),
        }
    }

    /// Whether to make this slip.
    #[inline]
    pub fn has(&self, slip: S) -> bool
    where
        S: PartialEq,
    {
        self.slips.contains(&slip)
    }

    /// Adds a sentence to the step under way. A page links it with each [`Pos`] that it displays.
    #[inline]
    pub fn say(&mut self, sentence: impl Display) {
        if let Some(recorder) = &mut self.recorder {
            recorder.notes.say(&sentence, false);
        }
    }

    /// Adds a sentence that stands out, and makes this a step that a page can jump to.
    #[inline]
    pub fn event(&mut self, sentence: impl Display) {
        if let Some(recorder) = &mut self.recorder {
            recorder.notes.say(&sentence, true);
        }
    }

    /// Draws a cell of the first panel in another style, in the step under way.
    #[inline]
    pub fn mark(&mut self, pos: Pos, style: Style) {
        if let Some(recorder) = &mut self.recorder {
            recorder.notes.mark(pos, style);
        }
    }

    /// Notes a rule for the clues of `judge`, if it `applies`. The `words` complete "cases in which",
    /// or in Korean stand before 케이스.
    #[inline]
    pub fn rule(&mut self, applies: bool, words: impl Display) {
        if let Some(recorder) = self.recorder.as_mut().filter(|_| applies) {
            recorder.notes.rule(&words);
        }
    }

    /// Ends a step, which leaves `state`. The first call is for step 0, the start.
    #[inline]
    pub fn step(&mut self, state: &T, title: impl Display) {
        if let Some(recorder) = &mut self.recorder {
            recorder.end_step(state, &title);
        }
    }

    /// Adds an event to the step that ended last, to say how the game ends.
    #[inline]
    pub fn conclude(&mut self, sentence: impl Display) {
        if let Some(recorder) = &mut self.recorder {
            recorder.conclude(&sentence);
        }
    }
}

/// Declares `MISTAKES` for a `direct::play` that makes each slip itself.
#[macro_export]
macro_rules! slips {
    ($($slip:ident $hint:literal $korean:literal,)+) => {
        #[derive(Clone, Copy, PartialEq)]
        pub(crate) enum Slip {
            $($slip,)+
        }

        pub(crate) const MISTAKES: $crate::rules::Mistakes<Input, Outcome> = $crate::rules::Mistakes {
            known: &[$($crate::rules::KnownMistake { name: stringify!($slip), hint: [$hint, $korean] },)+],
            outcome: |input, indices| {
                let made: Vec<_> = indices.iter().map(|&index| [$(Slip::$slip),+][index]).collect();
                direct::play(input, &mut $crate::cli::Play::with(&made))
            },
        };
    };
}
