//! Smaller towns. What is on the map must move with it when it is cut, and most bugs show in one round,
//! so a game may also start later and end sooner.

use gridkit::cli::{Format, Rng, Shrinker};
use gridkit::rules::Rules;
use gridkit::{Cut, Pos, runs};
use itertools::{Itertools, chain, iproduct};

use crate::input::{Input, LEAST_JUDGED_SIDE, NO_ROAD, ROAD};
use crate::rules::Town;
use crate::solve::solve;

/// A single row or column is taken out at the edges, and at evenly spread places with this many gaps.
const MOST_GAPS: usize = 6;
/// A list is dropped whole, by halves, by quarters, and down to the single items of a short one.
const PARTS: &[usize] = &[1, 2, 4, 8, 32];

pub(crate) const SHRINKER: Shrinker<Input> = Shrinker { weight, variations };

fn weight(input: &Input) -> Vec<usize> {
    let closed = input.map.find_all(|&cell| cell == NO_ROAD).count();
    vec![
        input.side(),
        solve(input).lines.len(),
        input.warriors.len(),
        closed,
    ]
}

/// The last warrior stays: an empty third line could make the program fail for another reason.
fn variations(input: &Input, _: &mut Rng) -> Vec<Input> {
    chain!(
        earlier_ends(input),
        later_starts(input),
        smaller_maps(input),
        fewer_warriors(input),
        more_roads(input),
    )
    .filter(|other| other.warriors.is_empty() == input.warriors.is_empty())
    .collect()
}

/// 1, 2, 3 and then powers of two, below `end`.
fn few_numbers(end: usize) -> impl Iterator<Item = usize> {
    chain([1, 2, 3], (2..).map(|power| 1 << power)).take_while(move |&number| number < end)
}

/// The park is on a cell of her route.
fn earlier_ends(input: &Input) -> Vec<Input> {
    let route = Town::start(input).route().collect_vec();
    let steps = route.len() - 1;
    let shorter = chain(few_numbers(steps), (steps > 1).then(|| steps - 1));
    shorter
        .map(|steps| Input {
            park: route[steps],
            ..input.clone()
        })
        .collect()
}

/// Everybody starts where some round has left them.
fn later_starts(input: &Input) -> Vec<Input> {
    let rounds = few_numbers(solve(input).lines.len()).collect_vec();
    let mut starts = Vec::new();
    Town::watch(input, |played| {
        if played.phase == "attack" && rounds.contains(&played.round) {
            starts.push(Input {
                home: played.state.medusa,
                warriors: played.state.warrior_cells().collect(),
                ..input.clone()
            });
        }
    });
    starts.reverse();
    starts
}

/// A band of rows and a band of columns are taken out.
fn smaller_maps(input: &Input) -> impl Iterator<Item = Input> {
    let spare = input.side().saturating_sub(LEAST_JUDGED_SIDE);
    let widths = [spare, spare / 2, spare / 4, spare.min(1)].into_iter();
    widths
        .filter(|&width| width > 0)
        .unique()
        .flat_map(move |width| {
            let last = input.side() - width;
            let gaps = if width == 1 { last.min(MOST_GAPS) } else { 2 };
            let firsts = (0..=gaps).map(move |index| last * index / gaps);
            iproduct!(firsts.clone(), firsts)
                .filter_map(move |(row, col)| without_bands(input, Pos::new(row, col), width))
        })
}

/// The warriors in the bands go with them. The home and the park must lie outside.
fn without_bands(input: &Input, first: Pos, width: usize) -> Option<Input> {
    let cut = Cut::cross(first, width);
    let moved = |at: Pos| (!cut.contains(at)).then(|| cut.moved(at));
    Some(Input {
        home: moved(input.home)?,
        park: moved(input.park)?,
        warriors: input.warriors.iter().copied().filter_map(moved).collect(),
        map: input.map.without(&cut),
    })
}

fn fewer_warriors(input: &Input) -> impl Iterator<Item = Input> {
    runs(input.warriors.len(), PARTS).into_iter().map(|run| {
        let mut other = input.clone();
        other.warriors.drain(run);
        other
    })
}

fn more_roads(input: &Input) -> impl Iterator<Item = Input> {
    let closed = input.map.find_all(|&cell| cell == NO_ROAD).collect_vec();
    runs(closed.len(), PARTS).into_iter().map(move |run| {
        let mut other = input.clone();
        for &at in &closed[run] {
            other.map[at] = ROAD;
        }
        other
    })
}
