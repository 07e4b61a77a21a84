//! Which lines run in how many failing and passing cases.

use std::collections::BTreeMap;

#[derive(Default)]
pub(crate) struct Spectrum {
    /// How many failing and passing cases had their lines noted.
    pub(crate) cases: [usize; 2],
    /// For each line that a failing case runs, how many of either sort run it.
    pub(crate) lines: BTreeMap<usize, [usize; 2]>,
}

impl Spectrum {
    /// A run whose lines were not noted does not count.
    pub(super) fn add(&mut self, fails: bool, lines: &[usize]) {
        let side = usize::from(!fails);
        self.cases[side] += usize::from(!lines.is_empty());
        for &line in lines {
            self.lines.entry(line).or_default()[side] += 1;
        }
    }
}
