//! Timing two things in one run.

use std::hint::black_box;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

/// The seconds that our code and its rival take for the same work.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Timings {
    pub ours: f64,
    pub rival: f64,
}

impl Timings {
    /// Times the two in turns, so that both meet the same machine, and keeps each one's median.
    pub fn measure<A, B>(mut ours: impl FnMut() -> A, mut rival: impl FnMut() -> B) -> Self {
        const AT_LEAST: Duration = Duration::from_secs(2);
        const ROUNDS: usize = 3;
        let (start, mut ours_took, mut rival_took) = (Instant::now(), Vec::new(), Vec::new());
        while ours_took.len() < ROUNDS || start.elapsed() < AT_LEAST {
            ours_took.push(time(&mut ours));
            rival_took.push(time(&mut rival));
        }
        Self {
            ours: median(ours_took),
            rival: median(rival_took),
        }
    }
}

fn time<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64()
}

/// Panics if there are no values.
pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
