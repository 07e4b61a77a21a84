//! Smaller, shorter and plainer games.

use gridkit::cli::{Rng, Shrinker};
use gridkit::{Cut, Dir, Pos, runs};
use itertools::Itertools;

use crate::input::{DEADLINE, Input};
use crate::solve::solve;

pub(crate) const SHRINKER: Shrinker<Input> = Shrinker { weight, variations };

fn weight(input: &Input) -> Vec<usize> {
    let seconds = solve(input).ended_at.unwrap_or(DEADLINE + 1) as usize;
    let lists = input.sharks.iter().flat_map(|shark| shark.priorities);
    let odd_lists = lists.filter(|&list| list != Dir::ALL).count();
    vec![
        input.side,
        input.sharks.len(),
        seconds,
        input.scent_life as usize,
        odd_lists,
    ]
}

fn variations(input: &Input, _: &mut Rng) -> Vec<Input> {
    let (count, life) = (input.sharks.len(), input.scent_life);
    let lines = [0, input.side / 2, input.side - 1];
    let cropped = lines
        .into_iter()
        .cartesian_product(lines)
        .map(|(row, col)| cropped(input, row, col));

    let groups = runs(count, &[2, 4, 16]).into_iter();
    let fewer = groups
        .clone()
        .map(|group| changed(input, |copy| drop(copy.sharks.drain(group))));
    let shorter = [1, 2, 3, life / 2, life.saturating_sub(2), life - 1];
    let shorter = shorter.map(|scent_life| Input {
        scent_life,
        ..input.clone()
    });
    let plain_sharks = groups.map(|group| {
        changed(input, |copy| {
            for shark in &mut copy.sharks[group] {
                shark.priorities = [Dir::ALL; 4];
            }
        })
    });
    let lists = (0..count.min(8)).cartesian_product(0..4);
    let plain_lists = lists.map(|(shark, facing)| {
        changed(input, |copy| {
            copy.sharks[shark].priorities[facing] = Dir::ALL
        })
    });

    let all = cropped
        .chain(fewer)
        .chain(shorter)
        .chain(plain_sharks)
        .chain(plain_lists);
    all.filter(|varied| varied.sharks.len() >= 2 && varied.boxed_in().is_none())
        .collect()
}

/// Without one row and one column, and the sharks on them.
fn cropped(input: &Input, row: usize, col: usize) -> Input {
    let cut = Cut::cross(Pos::new(row, col), 1);
    changed(input, |copy| {
        copy.side -= 1;
        copy.sharks.retain(|shark| !cut.contains(shark.pos));
        for shark in &mut copy.sharks {
            shark.pos = cut.moved(shark.pos);
        }
    })
}

fn changed(input: &Input, change: impl FnOnce(&mut Input)) -> Input {
    let mut copy = input.clone();
    change(&mut copy);
    copy
}
