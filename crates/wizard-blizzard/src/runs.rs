//! A line of marbles as runs.

/// Each a length and a marble, with no two equal marbles side by side.
pub(crate) struct Runs {
    /// Place 0 stands before the first run.
    padded: Vec<(u32, u8)>,
}

impl Runs {
    /// Drops the `pieces` whose marble is 0, and joins the equal neighbours that are left.
    ///
    /// A processor cannot guess where a run ends. So the run under way is written down after every
    /// piece, and only the place to write it depends on the marble.
    pub(crate) fn join(pieces: impl ExactSizeIterator<Item = (u32, u8)>) -> Self {
        let mut runs = vec![(0, 0); pieces.len() + 1];
        let mut place = 0;
        let mut len = 0;
        let mut last = 0;
        for (more, marble) in pieces.filter(|&(_, marble)| marble != 0) {
            let is_new = marble != last;
            place += usize::from(is_new);
            len = len * u32::from(!is_new) + more;
            last = marble;
            runs[place] = (len, marble);
        }
        runs.truncate(place + 1);
        Self { padded: runs }
    }

    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = (u32, u8)> {
        self.padded[1..].iter().copied()
    }
}
