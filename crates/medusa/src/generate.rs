//! Towns that are aimed at each rule.

use gridkit::cli::Rng;
use gridkit::{Dir, Grid, Pos};
use itertools::Itertools;

use crate::input::{Input, LEAST_JUDGED_SIDE, MAX_SIDE, MOST_JUDGED_WARRIORS, NO_ROAD, ROAD};

gridkit::generator! {
    Side LEAST_JUDGED_SIDE..=MAX_SIDE, largest 50 => largest;
    "open" 4..=10, open, "all cells are road, so that routes tie"
        "모든 칸이 도로라서 최단 경로가 여러 개",
    "streets" 4..=12, streets, "many cells are no road, and the park is far"
        "도로가 아닌 칸이 많고 공원이 멀리 있음",
    "piles" 4..=9, piles, "several warriors on a cell"
        "한 칸에 전사가 여러 명",
    "shadows" 6..=14, shadows, "warriors behind each other, in a wide cone"
        "넓은 시야 안에서 전사가 다른 전사를 가림",
    "ties" 5..=11, ties, "two or more facings have the same warriors"
        "보이는 전사의 수가 같은 방향이 둘 이상",
    "crowded" 4..=22, crowded, "about as many warriors as cells, up to 300"
        "전사가 칸 수만큼 많음(최대 300명)",
    "endings" 4..=8, endings, "no route, a park next to the home, no warrior, or none left after her first step"
        "경로가 없거나, 공원이 집 바로 옆이거나, 전사가 없거나 첫 이동에 모두 사라짐",
}

fn open(rng: &mut Rng, side: usize) -> Input {
    let count = rng.within(1..=2 * side);
    scattered(rng, side, 0, count)
}

fn streets(rng: &mut Rng, side: usize) -> Input {
    let (closed_percent, count) = (rng.within(15..=40), rng.within(side..=3 * side));
    scattered(rng, side, closed_percent, count)
}

fn piles(rng: &mut Rng, side: usize) -> Input {
    let count = rng.within(2..=2 * side);
    let mut input = scattered(rng, side, 15, count);
    let piled = input
        .warriors
        .iter()
        .flat_map(|&at| vec![at; rng.within(1..=4)]);
    let piled = piled.take(MOST_JUDGED_WARRIORS).collect_vec();
    input.warriors = rng.shuffled(piled);
    input
}

/// She starts in the middle of one edge, and all warriors are in the cone across the town.
fn shadows(rng: &mut Rng, side: usize) -> Input {
    let mut input = scattered(rng, side, 0, 0);
    let (middle, last) = (side / 2, side - 1);
    let edges = [(0, middle), (last, middle), (middle, 0), (middle, last)];
    let homes = edges.map(|(row, col)| Pos::new(row, col));
    input.home = *rng.pick(&homes);
    input.park = any_cell_but(rng, side, input.home);
    let is_on_a_row_edge = input.home.col == middle;
    let is_across = |at: &Pos| {
        let (rows, cols) = (
            at.row.abs_diff(input.home.row),
            at.col.abs_diff(input.home.col),
        );
        *at != input.home
            && if is_on_a_row_edge {
                cols <= rows
            } else {
                rows <= cols
            }
    };
    let cells = input.map.positions().filter(is_across).collect_vec();
    let count = rng.within(side..=3 * side);
    input.warriors = (0..count).map(|_| *rng.pick(&cells)).collect();
    input
}

/// Her first step is to the centre. Some of her facings get the same warriors, turned to fit.
fn ties(rng: &mut Rng, side: usize) -> Input {
    let map = Grid::new(side, side, ROAD);
    let (centre, reach) = (Pos::new(side / 2, side / 2), (side - 1) / 2);
    let way = *rng.pick(&Dir::ALL);
    let home = map
        .step(centre, way.opposite())
        .expect("a cell next to the centre");
    let park = map.ray(centre, way).last().expect("a cell past the centre");

    let offsets = (0..rng.within(1..=4)).map(|_| {
        let ahead = rng.within(1..=reach) as i32;
        (ahead as isize, rng.number(-ahead..=ahead) as isize)
    });
    let offsets = offsets.collect_vec();
    let facings = rng.shuffled(Dir::ALL).into_iter().take(rng.within(2..=3));
    let warriors = facings
        .cartesian_product(offsets)
        .filter_map(|(facing, (ahead, aside))| {
            let (down, right) = facing.offset();
            map.shifted(
                centre,
                (ahead * down + aside * right, ahead * right - aside * down),
            )
        });
    let mut warriors = warriors.filter(|&at| at != home).collect_vec();
    if warriors.is_empty() {
        warriors.push(park);
    }
    Input {
        home,
        park,
        warriors,
        map,
    }
}

fn crowded(rng: &mut Rng, side: usize) -> Input {
    let (closed_percent, count) = (
        rng.within(0..=30),
        rng.within(side * side / 2..=side * side),
    );
    scattered(rng, side, closed_percent, count)
}

fn endings(rng: &mut Rng, side: usize) -> Input {
    let mut input = streets(rng, side);
    let first_cell = route(&input).expect("a route")[1];
    match rng.below(5) {
        0 => input.park = first_cell,
        1 => input.warriors = vec![first_cell; rng.within(1..=3)],
        2 => input.warriors.clear(),
        _ => cut_every_route(rng, &mut input),
    }
    input
}

fn cut_every_route(rng: &mut Rng, input: &mut Input) {
    while let Some(cells) = route(input)
        && let [_, between @ .., _] = cells.as_slice()
        && !between.is_empty()
    {
        input.map[*rng.pick(between)] = NO_ROAD;
    }
}

/// As many warriors as the judge allows, and a route that crosses the town five times. With them, the
/// longest route would take a plain Python program past a time limit that is only ours.
fn largest(rng: &mut Rng, side: usize) -> Input {
    let mut input = winding(side, side.div_ceil(5).max(2));
    input.warriors = (0..MOST_JUDGED_WARRIORS)
        .map(|_| any_cell_but(rng, side, input.home))
        .collect();
    input
}

/// A road along every so many rows, joined at alternate ends, from the top left. It has no warriors yet.
pub(crate) fn winding(side: usize, rows_apart: usize) -> Input {
    let map = Grid::from_fn(side, side, |Pos { row, col }| {
        let joint = if (row / rows_apart).is_multiple_of(2) {
            side - 1
        } else {
            0
        };
        if row.is_multiple_of(rows_apart) || col == joint {
            ROAD
        } else {
            NO_ROAD
        }
    });
    let home = Pos::new(0, 0);
    let distances = map.distances([home], |&cell| cell == ROAD);
    let park = map
        .positions()
        .max_by_key(|&at| distances[at])
        .expect("a cell");
    Input {
        home,
        park,
        warriors: Vec::new(),
        map,
    }
}

/// A town with a route to a far park, and with up to `count` warriors anywhere.
fn scattered(rng: &mut Rng, side: usize, closed_percent: usize, count: usize) -> Input {
    loop {
        let cell = |_| {
            if rng.percent(closed_percent) {
                NO_ROAD
            } else {
                ROAD
            }
        };
        let mut map = Grid::from_fn(side, side, cell);
        let home = Pos::new(
            rng.often_extreme(0..=side - 1),
            rng.often_extreme(0..=side - 1),
        );
        map[home] = ROAD;
        let distances = map.distances([home], |&cell| cell == ROAD);
        let parks = distances.find_all(|&steps| steps >= Some(3)).collect_vec();
        if parks.is_empty() {
            continue;
        }
        let park = rng.best_of(4, |rng| *rng.pick(&parks), |&at| distances[at]);
        let count = count.min(MOST_JUDGED_WARRIORS);
        let warriors = (0..count).map(|_| any_cell_but(rng, side, home)).collect();
        return Input {
            home,
            park,
            warriors,
            map,
        };
    }
}

fn any_cell_but(rng: &mut Rng, side: usize, taken: Pos) -> Pos {
    let later = rng.within(1..=side * side - 1);
    let index = (taken.row * side + taken.col + later) % (side * side);
    Pos::new(index / side, index % side)
}

fn route(
    Input {
        home, park, map, ..
    }: &Input,
) -> Option<Vec<Pos>> {
    map.shortest_path(*home, *park, Dir::ALL, |_, to| map[to] == ROAD)
}
