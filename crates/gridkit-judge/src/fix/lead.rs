//! An edit that mends some cases and breaks none, without what it is.

#[derive(Clone)]
pub(crate) struct Lead {
    pub(crate) lines: Vec<usize>,
    pub(crate) mended: usize,
    pub(crate) failing: usize,
    pub(crate) passing: usize,
    /// Of the edit and its place.
    pub(crate) cost: f64,
}

impl Lead {
    pub(super) fn merit(&self) -> f64 {
        merit(self.mended as f64 / self.failing as f64, self.cost)
    }
}

/// An edit that is cheap and mends much is likely one of several that are needed.
pub(super) fn merit(gain: f64, cost: f64) -> f64 {
    3.0 * gain - 0.5 * cost
}
