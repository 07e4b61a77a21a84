//! Smaller inputs. The format's own cuts would lose the purifier, and cannot skip the seconds that
//! a solution gets right.

use std::ops::Range;

use gridkit::cli::{Format, Rng, Shrinker};
use gridkit::{Cut, Pos, runs};
use itertools::Itertools;

use crate::input::{Input, JUDGED_DUST, LEAST_SIDE, MARGIN};
use crate::solve::solve;

/// Of more dusty cells, only groups are lowered.
const MOST_LOWERED_SINGLY: usize = 40;

pub(crate) const SHRINKER: Shrinker<Input> = Shrinker { weight, variations };

fn weight(input: &Input) -> Vec<usize> {
    let cells = input.dust.cells();
    let dusty = cells.iter().filter(|&&amount| amount > 0).count();
    let total = cells.iter().sum::<u32>() as usize;
    vec![input.side(), cells.len(), input.seconds, dusty, total]
}

fn variations(input: &Input, _: &mut Rng) -> Vec<Input> {
    let mut all = Vec::new();
    for seconds in fewer(input.seconds, 1) {
        let first_seconds = Input {
            seconds,
            ..input.clone()
        };
        all.extend([first_seconds, last_seconds(input, seconds)]);
    }
    add_smaller_rooms(input, &mut all);
    add_cleaner_rooms(input, &mut all);
    all
}

/// Some counts from `least` to just below `own`, the lowest first.
fn fewer(own: usize, least: usize) -> impl Iterator<Item = usize> {
    let spare = own.saturating_sub(least);
    [0, spare / 4, spare / 2, spare.saturating_sub(1)]
        .into_iter()
        .filter(move |&kept| kept < spare)
        .map(move |kept| least + kept)
        .dedup()
}

/// The same game, from where so many `seconds` are left.
fn last_seconds(input: &Input, seconds: usize) -> Input {
    let skipped = Input {
        seconds: input.seconds - seconds,
        ..input.clone()
    };
    Input {
        dust: solve(&skipped).dust.map(|&amount| amount.min(JUDGED_DUST)),
        seconds,
        ..skipped
    }
}

/// Drops a band of rows above the purifier, of rows below it, or of columns to its right.
fn add_smaller_rooms(input: &Input, all: &mut Vec<Input>) {
    let [height, width] = input.size();
    let (above, below) = (0..input.purifier_row, input.purifier_row + 2..height);
    for rows in bands(above, MARGIN).into_iter().chain(bands(below, MARGIN)) {
        all.push(without(input, &Cut::rows(rows)));
    }
    for cols in bands(1..width, LEAST_SIDE - 1) {
        all.push(without(input, &Cut::cols(cols)));
    }
}

/// Bands at the start, in the middle and at the end of `lines`, that leave at least `least` of them.
fn bands(lines: Range<usize>, least: usize) -> Vec<Range<usize>> {
    let mut bands = Vec::new();
    for kept in fewer(lines.len(), least) {
        for before in [kept / 2, 0, kept] {
            bands.push(lines.start + before..lines.end - (kept - before));
        }
    }
    bands
}

fn without(input: &Input, cut: &Cut) -> Input {
    let dust = input.dust.without(cut);
    let purifier = cut.moved(Pos::new(input.purifier_row, 0));
    let size = [dust.height(), dust.width()];
    Input::from_fn(size, purifier.row, input.seconds, |at| dust[at])
}

/// Lowers the amounts of all dusty cells, of groups of them, and of single ones.
fn add_cleaner_rooms(input: &Input, all: &mut Vec<Input>) {
    let lowerings: [fn(u32) -> u32; 5] = [
        |_| 0,
        |amount| amount.min(1),
        |amount| amount.min(5),
        |amount| amount / 2,
        |amount| amount - 1,
    ];
    let dusty = input.dust.find_all(|&amount| amount > 0).collect_vec();
    let most_groups = if dusty.len() <= MOST_LOWERED_SINGLY {
        dusty.len().max(8)
    } else {
        16
    };
    let groups = runs(dusty.len(), &[1, 2, 4, 8, most_groups]);
    for lower in lowerings {
        for group in groups.iter().map(|run| &dusty[run.clone()]) {
            let mut cleaner = input.clone();
            group
                .iter()
                .for_each(|&at| cleaner.dust[at] = lower(input.dust[at]));
            all.push(cleaner);
        }
    }
}
