//! An input's format, stated once for reading, writing, checking and shrinking.

use super::fields::Fields;
use super::shrink::{self, Surplus};
use super::visitors::{Checker, Writer};
use crate::lang::either;
use crate::problem::generation::shrink::Shrinker;
use crate::{InputError, Scanner};

/// An input of lines, grids and records of whole numbers or letters.
///
/// ```
/// use gridkit::cli::{Field, Fields, Format};
/// use gridkit::{Grid, InputError};
///
/// struct Map(Grid<u8>);
///
/// impl Format for Map {
///     fn fields(text: &mut Fields<'_, Self>) -> Result<Self, InputError> {
///         let side = text.line("N").number(Self::side, Field::new("N", 2..=20).or(1..=999))?;
///         text.grid(|Self(heights)| heights, side, side, Field::new("the height", 0..=9)).map(Self)
///     }
///
///     fn side(&self) -> usize {
///         self.0.height()
///     }
/// }
///
/// assert_eq!(Map::read("2 1 2 3 4")?.write(), "2\n1 2\n3 4\n");
/// assert_eq!(Map::read("1 7")?.check().unwrap_err(), "N is 1, but must be from 2 to 20");
/// assert_eq!(
///     Map::read("1\n10").err().unwrap().message(),
///     "the height at (1,1): expected a number from 0 to 9, found `10`",
/// );
/// # Ok::<(), InputError>(())
/// ```
pub trait Format: Sized + 'static {
    /// Goes through the numbers in the order of the text, and makes an input of them.
    fn fields(text: &mut Fields<'_, Self>) -> Result<Self, InputError>;

    /// The longer side of its grid.
    fn side(&self) -> usize;

    /// Names the first that it breaks of the judge's constraints that are no [`Field`](crate::cli::Field)'s range.
    fn other_constraints(&self) -> Result<(), String> {
        Ok(())
    }

    /// Lowers the numbers of the [lines](Fields::line), cutting grids and records to fit, and then
    /// the numbers in those.
    const SHRINKER: Shrinker<Self> = Shrinker {
        weight: |input| Surplus::of(input, Self::fields).weight(input.side()),
        variations: |input, _| shrink::variations(input, Self::fields),
    };

    /// From text in any layout.
    fn read(text: &str) -> Result<Self, InputError> {
        let mut scanner = Scanner::new(text);
        let input = Self::read_from(&mut scanner)?;
        scanner
            .finish(either("the last line", "마지막 줄"))
            .map(|()| input)
    }

    /// From the front of a longer text. The `scanner` is left after the input's last word.
    fn read_from(scanner: &mut Scanner<'_>) -> Result<Self, InputError> {
        let mut fields = Fields::reading(scanner.clone());
        let input = Self::fields(&mut fields)?;
        *scanner = fields.into_scanner().expect("fields that read");
        Ok(input)
    }

    /// In the judge's layout.
    fn write(&self) -> String {
        let mut writer = Writer::default();
        Self::fields(&mut Fields::visiting(self, &mut writer)).expect("a valid input");
        writer.text
    }

    /// Names the first of the judge's constraints that it breaks.
    fn check(&self) -> Result<(), String> {
        Self::fields(&mut Fields::visiting(self, &mut Checker))
            .map_err(|error| error.message().to_owned())?;
        self.other_constraints()
    }
}

/// Implements `FromStr` and `Display` for a type that has a [`Format`].
#[macro_export]
macro_rules! from_str_and_display {
    ($input:ty) => {
        impl ::std::str::FromStr for $input {
            type Err = $crate::InputError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $crate::cli::Format::read(text)
            }
        }

        impl ::std::fmt::Display for $input {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                f.write_str(&$crate::cli::Format::write(self))
            }
        }
    };
}
