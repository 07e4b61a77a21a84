//! Smaller inputs. Any change to a house moves its temperatures, and with the old K the answer would
//! hide a small error. So each smaller house also comes with a K that is only just reached.

use gridkit::cli::{Format, Rng, Shrinker};
use gridkit::{Pos, Rect, runs};
use itertools::Itertools;

use crate::input::{EMPTY, Input, JUDGED_TARGET, WATCHED, Wall, faces_outside};
use crate::solve::{Heating, solve};

/// Things are dropped all at once, by halves, by quarters, and singly if there are few.
const PARTS: &[usize] = &[1, 2, 4, 12];
const MOST_WATCHED_INSTEAD: usize = 12;

pub(crate) const SHRINKER: Shrinker<Input> = Shrinker { weight, variations };

fn weight(input: &Input) -> Vec<usize> {
    let things = input.cells.find_all(|&cell| cell != EMPTY).count() + input.walls.len();
    let area = input.cells.cells().len();
    vec![input.side(), area, things, input.target as usize]
}

fn variations(input: &Input, rng: &mut Rng) -> Vec<Input> {
    let last = solve(input).answer;
    let mut all = Vec::new();
    for round in [1, 2, 4, 8, last / 2, last * 3 / 4, last - 1, last] {
        if (1..=last).contains(&round) {
            all.extend(only_just_ending(input, round));
        }
    }
    let mut houses = Vec::from_iter(parts(input).filter_map(|part| cropped(input, part)));
    houses.extend(with_fewer_things(input));
    for house in houses {
        all.extend(only_just_ending(&house, last));
        all.push(house);
    }
    // An error shows soonest in the cell where it is made, which need not be watched.
    let free = rng.shuffled(input.cells.find_all(|&cell| cell == EMPTY));
    for at in free.into_iter().take(MOST_WATCHED_INSTEAD) {
        let mut house = input.clone();
        input.watched().for_each(|old| house.cells[old] = EMPTY);
        house.cells[at] = WATCHED;
        all.extend(only_just_ending(&house, last.div_ceil(2).min(8)));
    }
    all
}

/// The house with a K that is just missed before this `round`, and with one that is just reached in it.
fn only_just_ending(house: &Input, round: usize) -> [Input; 2] {
    let (mut heating, watched) = (Heating::new(house), Vec::from_iter(house.watched()));
    let (mut peak, mut coldest) = (0, 0);
    for _ in 0..round {
        peak = coldest.max(peak);
        heating.play_round();
        let temperatures = watched.iter().map(|&at| heating.temperatures[at]);
        coldest = temperatures.min().unwrap_or(0);
    }
    [peak + 1, coldest].map(|target| Input {
        target: target.clamp(1, JUDGED_TARGET),
        ..house.clone()
    })
}

/// The grid less a half, or less one line, at each edge.
fn parts(input: &Input) -> impl Iterator<Item = Rect> {
    let (height, width) = (input.cells.height(), input.cells.width());
    let cuts = [(height / 2, 0), (0, width / 2), (1, 0), (0, 1)];
    let both_ends = move |(rows, cols)| {
        [Pos::new(0, 0), Pos::new(rows, cols)].map(|top_left| Rect {
            top_left,
            height: height - rows,
            width: width - cols,
        })
    };
    let parts = cuts.into_iter().flat_map(both_ends);
    parts.filter(|part| part.height >= 2 && part.width >= 2)
}

/// If no watched cell is left, the free cell nearest to an old one is watched.
fn cropped(input: &Input, part: Rect) -> Option<Input> {
    let Pos {
        row: top,
        col: left,
    } = part.top_left;
    let mut cells = input.cells.cropped(part);
    for at in cells.positions() {
        if faces_outside(&cells, at) {
            cells[at] = EMPTY;
        }
    }
    if !cells.cells().contains(&WATCHED) {
        let old = input.watched().next()?;
        let distance = |at: &Pos| old.manhattan(Pos::new(at.row + top, at.col + left));
        let nearest = cells.find_all(|&cell| cell == EMPTY).min_by_key(distance)?;
        cells[nearest] = WATCHED;
    }
    let inside = input.walls.iter().filter(|wall| part.contains(wall.at));
    let moved =
        |&Wall { at, side, .. }| Wall::new(&cells, Pos::new(at.row - top, at.col - left), side);
    let walls = inside.flat_map(moved).take(cells.cells().len()).collect();
    let house = Input {
        cells,
        target: input.target,
        walls,
    };
    let has_heater = house.heaters().next().is_some();
    has_heater.then_some(house)
}

/// At least one heater and one watched cell stay.
fn with_fewer_things(input: &Input) -> Vec<Input> {
    let mut houses = Vec::new();
    for run in runs(input.walls.len(), PARTS) {
        let mut house = input.clone();
        house.walls.drain(run);
        houses.push(house);
    }
    let heaters = input.heaters().map(|heater| heater.at).collect_vec();
    for places in [heaters, input.watched().collect()] {
        let runs = runs(places.len(), PARTS).into_iter();
        for run in runs.filter(|run| run.len() < places.len()) {
            let mut house = input.clone();
            places[run].iter().for_each(|&at| house.cells[at] = EMPTY);
            houses.push(house);
        }
    }
    houses
}
