//! A solver's fast solution against its direct one.

use std::hint::black_box;

use itertools::Itertools;

use super::timings::Timings;
use crate::problem::definition::{Problem, Solve};
use crate::problem::generation::rng::Rng;

pub(crate) fn workload<P: Problem>(name: &str, size: usize, seed: u64) -> Result<P::Input, String> {
    let workload = P::WORKLOADS.iter().find(|workload| workload.name == name);
    let workload = workload.ok_or_else(|| format!("there is no workload `{name}`"))?;
    Ok((workload.make)(&mut Rng::new(seed), size))
}

pub(crate) fn measure<P: Problem>(
    direct: Solve<P>,
    name: &str,
    size: usize,
) -> Result<Timings, String> {
    // The processor would learn the branches of one small input by heart, so several take turns.
    let count = if size <= 100 { 32 } else { 1 };
    let inputs: Vec<_> = (0..count)
        .map(|seed| workload::<P>(name, size, seed))
        .try_collect()?;
    let solves = [P::solve, direct];
    let agree = |at: usize| solves[0](&inputs[at]) == solves[1](&inputs[at]);
    let solve = |which: usize, at: usize| drop(black_box(black_box(solves[which])(&inputs[at])));
    timed(name, inputs.len(), &agree, &solve)
}

/// It has no type parameter, so that a program with many problems holds it once.
fn timed(
    name: &str,
    count: usize,
    agree: &dyn Fn(usize) -> bool,
    solve: &dyn Fn(usize, usize),
) -> Result<Timings, String> {
    if !(0..count).all(agree) {
        return Err(format!(
            "the fast and the direct solution disagree on `{name}`"
        ));
    }
    let solve_all = |which: usize| (0..count).for_each(|at| solve(which, at));
    let Timings { ours, rival } = Timings::measure(|| solve_all(0), || solve_all(1));
    Ok(Timings {
        ours: ours / count as f64,
        rival: rival / count as f64,
    })
}
