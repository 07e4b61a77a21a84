//! Farms that are aimed at each rule. Most trees are young, since one older than 5 dies at once.
//! Only `largest` is heavy: the work grows with the food, so the others have few years or little food.

use std::ops::RangeInclusive;

use gridkit::Grid;
use gridkit::cli::Rng;

use crate::input::{Input, MAX_SIDE};

gridkit::generator! {
    Side 1..=MAX_SIDE, largest 10 => largest;
    "mixed" 1..=10, |rng, side| farm(rng, side, 100, 1..=20), "any soil and any ages, for up to 20 years"
        "양분과 나이가 제각각이고 기간은 20년 이하임",
    "first-years" 1..=5, |rng, side| farm(rng, side, 5, 1..=6), "a few years, in which the first 5 food still matter"
        "기간이 짧아서 처음 양분 5가 답을 좌우함",
    "crowded" 2..=8, |rng, side| farm(rng, side, 12, 5..=25), "trees of several ages compete for a cell's food"
        "나이가 다른 나무들이 한 칸의 양분을 두고 경쟁함",
    "poor" 2..=6, |rng, side| farm(rng, side, 3, 8..=40), "the food from dead trees decides who lives"
        "척박한 땅이라 죽은 나무가 남긴 양분이 생사를 가름",
    "uneven" 2..=7, uneven, "trees grow old on rich cells among poor ones"
        "몇몇 칸에만 양분이 많고, 그 칸의 나무가 오래 살아남음",
    "lone-tree" 2..=10, lone_tree, "one tree spreads over cells whose food has piled up"
        "나무 한 그루가 양분이 쌓인 빈칸으로 퍼져 나감",
    "long" 1..=3, long, "a small farm, for up to 1,000 years"
        "땅이 작고 기간은 최대 1,000년임",
}

/// Of the ages 1 to 10.
const AGE_WEIGHTS: [usize; 10] = [5, 5, 6, 8, 5, 1, 1, 1, 1, 1];

fn farm(rng: &mut Rng, side: usize, most_supply: u32, years: RangeInclusive<usize>) -> Input {
    let supply = Grid::from_fn(side, side, |_| rng.often_extreme(1..=most_supply));
    let count = rng.often_extreme(side..=side * side);
    let cells = rng.cells(side, side, count);
    let years = rng.within(years);
    let tree = |at| (at, 1 + rng.weighted::<u32>(&AGE_WEIGHTS));
    Input::new(supply, cells.into_iter().map(tree), years)
}

fn uneven(rng: &mut Rng, side: usize) -> Input {
    let mut input = farm(rng, side, 2, 10..=30);
    for supply in input.supply.cells_mut() {
        if rng.percent(30) {
            *supply = rng.often_extreme(10..=100);
        }
    }
    input
}

fn lone_tree(rng: &mut Rng, side: usize) -> Input {
    let mut input = farm(rng, side, 20, 5..=30);
    input.lines.truncate(1);
    input.lines[0][2] = rng.number(1..=5);
    input
}

fn long(rng: &mut Rng, side: usize) -> Input {
    let most_years = (4000 / (side * side)).min(1000);
    farm(rng, side, 10, most_years / 4..=most_years)
}

/// The richest soil, with a tree on every cell that lives through the first spring.
fn largest(rng: &mut Rng, side: usize) -> Input {
    let cells = rng.cells(side, side, side * side);
    let trees = cells.into_iter().map(|at| (at, rng.number(1..=5)));
    Input::new(Grid::new(side, side, 100), trees, 1000)
}
