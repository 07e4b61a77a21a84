//! Sentences in English and Korean. Each stands in both, side by side, where it is used.
//!
//! The language is English unless a program's command line has chosen Korean.
//!
//! ```
//! let number = 7;
//! assert_eq!(gridkit::tr!("student {number}", "{number}번 학생"), "student 7");
//! ```
//!
//! A Korean particle depends on the sound before it, so none follows a number or a name. Put a noun
//! or a counter between them, as in `{number}번 학생은` and `{pos} 칸에`.

use std::cell::Cell;
use std::fmt::Display;
use std::sync::atomic::{AtomicBool, Ordering};

use itertools::Itertools;

static IS_KOREAN: AtomicBool = AtomicBool::new(false);

thread_local! {
    static OVERRIDE: Cell<Option<bool>> = const { Cell::new(None) };
}

/// The one for the current language.
pub fn either<T>(english: T, korean: T) -> T {
    let is_korean = OVERRIDE
        .get()
        .unwrap_or_else(|| IS_KOREAN.load(Ordering::Relaxed));
    if is_korean { korean } else { english }
}

/// At most `most` of `items`, and then how many more there are. In Korean, `counter` follows that
/// number, as in `외 3칸`.
///
/// ```
/// use gridkit::lang::short_list;
///
/// assert_eq!(short_list(1..4, 3, ", ", "개"), "1, 2, 3");
/// assert_eq!(short_list(1..6, 3, ", ", "개"), "1, 2, 3 and 2 more");
/// ```
pub fn short_list(
    items: impl ExactSizeIterator<Item: Display>,
    most: usize,
    separator: &str,
    counter: &str,
) -> String {
    let more = items.len().saturating_sub(most);
    let listed = items.take(most).join(separator);
    match more {
        0 => listed,
        _ => crate::tr!("{listed} and {more} more" "{listed} 외 {more}{counter}"),
    }
}

#[cfg(feature = "cli")]
pub(crate) fn choose(is_korean: bool) {
    IS_KOREAN.store(is_korean, Ordering::Relaxed);
}

/// Does `work` in one language, whatever the program's is.
#[cfg(feature = "problem")]
pub(crate) fn speaking<T>(is_korean: bool, work: impl FnOnce() -> T) -> T {
    let before = OVERRIDE.replace(Some(is_korean));
    let done = work();
    OVERRIDE.set(before);
    done
}

/// Like `format!`, with an English and then a Korean template for the same arguments. Without a
/// comma between the two, rustfmt leaves their layout alone.
#[macro_export]
macro_rules! tr {
    ($english:literal $(,)? $korean:literal $(, $argument:expr)* $(,)?) => {
        match $crate::lang::either(false, true) {
            false => format!($english $(, $argument)*),
            true => format!($korean $(, $argument)*),
        }
    };
}

/// Like [`tr!`], but formatted only when it is displayed: for the names that a
/// [`Scanner`](crate::Scanner) needs only in an error, and for sentences that may go unrecorded.
/// After `move`, it owns what it names.
#[macro_export]
macro_rules! tr_lazy {
    (move $($both:tt)+) => {
        ::std::fmt::from_fn(move |f| f.write_str(&$crate::tr!($($both)+)))
    };
    ($($both:tt)+) => {
        ::std::fmt::from_fn(|f| f.write_str(&$crate::tr!($($both)+)))
    };
}
