//! One number of a format.

use std::ops::RangeInclusive;

/// What a number is called, and what it may be.
#[derive(Clone, Debug)]
pub struct Field {
    pub(super) name: &'static str,
    pub(super) judged: RangeInclusive<i64>,
    pub(super) allowed: RangeInclusive<i64>,
    /// The number is written as the one at that index.
    pub(super) letters: Option<&'static str>,
    /// No blank stands between two of a line.
    pub(super) is_joined: bool,
}

impl Field {
    /// A number that the judge keeps within `judged`. No other is read.
    pub fn new<T: Number>(name: &'static str, judged: RangeInclusive<T>) -> Self {
        let (judged, allowed) = (widened(&judged), widened(&judged));
        Self {
            name,
            judged,
            allowed,
            letters: None,
            is_joined: false,
        }
    }

    /// One of the `letters`, which is read as its index among them. List the plainest first, since
    /// shrinking moves towards it.
    pub fn letter(name: &'static str, letters: &'static str) -> Self {
        Self {
            letters: Some(letters),
            ..Self::new(name, 0..=letters.chars().count() - 1)
        }
    }

    /// Reads any number that is `allowed`. Only `check` holds it to the judge's range.
    #[must_use]
    pub fn or<T: Number>(self, allowed: RangeInclusive<T>) -> Self {
        Self {
            allowed: widened(&allowed),
            ..self
        }
    }
}

fn widened<T: Number>(range: &RangeInclusive<T>) -> RangeInclusive<i64> {
    range.start().widen()..=range.end().widen()
}

/// An integer type. Its [`Field`] must allow only what it can hold.
pub trait Number: Copy {
    #[doc(hidden)]
    fn widen(self) -> i64;
    #[doc(hidden)]
    fn narrow(value: i64) -> Self;
}

macro_rules! numbers {
    ($($integer:ty),+) => {$(
        impl Number for $integer {
            #[inline]
            fn widen(self) -> i64 {
                self as i64
            }

            #[inline]
            fn narrow(value: i64) -> Self {
                debug_assert_eq!(i128::from(value), value as Self as i128);
                value as Self
            }
        }
    )+};
}
numbers!(i8, u8, i16, u16, i32, u32, usize);
