//! Grids of characters.

use std::str::FromStr;

use crate::{Grid, GridError, is_blank};

/// A row for each word.
///
/// ```
/// let map: gridkit::Grid<char> = "#..\r\n.#.\r\n".parse()?;
/// assert_eq!(map.flipped_left_right().to_text(), "..#\n.#.\n");
/// assert!("#..\n.#".parse::<gridkit::Grid<char>>().is_err());
/// # Ok::<(), gridkit::GridError>(())
/// ```
impl FromStr for Grid<char> {
    type Err = GridError;

    fn from_str(text: &str) -> Result<Self, GridError> {
        Self::from_rows(
            text.split(is_blank)
                .filter(|word| !word.is_empty())
                .map(str::chars),
        )
    }
}

impl Grid<char> {
    /// A line for each row, with nothing between its characters.
    pub fn to_text(&self) -> String {
        self.rows()
            .flat_map(|row| row.iter().chain(&['\n']))
            .collect()
    }
}
