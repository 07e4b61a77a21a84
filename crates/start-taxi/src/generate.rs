//! Cities that are aimed at each rule. With random cells and fuel, most days fail at once or never run
//! low. So the passengers are put within the taxi's reach, and the fuel is worked out last.

use gridkit::cli::Rng;
use gridkit::{Grid, Pos};
use itertools::Itertools;

use crate::extremes::all_to_one_corner;
use crate::input::{Input, MAX_SIDE, MOST_JUDGED_FUEL, Ride};

gridkit::generator! {
    Side 2..=MAX_SIDE, largest 20 => largest;
    "mixed" 3..=14, |rng, side| scattered(rng, side, 20, 2 * side), "some walls and some passengers"
        "벽과 승객이 적당히 있음",
    "ties" 3..=8, |rng, side| scattered(rng, side, 0, side * side / 2), "no walls, and passengers who are often equally near"
        "벽이 없고, 거리가 같은 승객이 자주 나옴",
    "ring" 4..=10, ring, "a tie in which a search often meets the wrong passenger first"
        "거리가 같은 승객 중 BFS가 엉뚱한 쪽을 먼저 만나는 일이 잦음",
    "maze" 4..=20, |rng, side| scattered(rng, side, 36, side), "many walls force detours"
        "벽이 많아서 자주 돌아감",
    "sparse" 2..=20, |rng, side| scattered(rng, side, 12, 4), "long ways between few passengers"
        "승객이 적고 멀리 이동함",
    "shared" 2..=8, shared, "destinations coincide, or are other passengers' starts"
        "목적지가 서로 같거나 다른 승객의 출발지임",
    "crowded" 2..=6, crowded, "a passenger on nearly every open cell"
        "거의 모든 빈칸에 승객이 있음",
    "cut-off" 2..=9, cut_off, "a passenger or a destination is out of reach"
        "갈 수 없는 승객이나 목적지가 있음",
}

/// Walls, and the largest set of cells that they leave connected, in a random order.
struct Map {
    walls: Grid<bool>,
    roads: Vec<Pos>,
}

impl Map {
    fn new(rng: &mut Rng, walls: Grid<bool>) -> Self {
        let regions = walls.regions_by(|one, other| !walls[one] && !walls[other]);
        let open = regions.into_iter().filter(|region| !walls[region[0]]);
        let roads = rng.shuffled(open.max_by_key(Vec::len).unwrap_or_default());
        Self { walls, roads }
    }

    /// With room for at least one ride.
    fn random(rng: &mut Rng, side: usize, wall_percent: usize) -> Self {
        loop {
            let walls = Grid::from_fn(side, side, |_| rng.percent(wall_percent));
            let map = Self::new(rng, walls);
            if map.roads.len() >= 2 {
                return map;
            }
        }
    }

    /// The fuel is ample.
    fn with_rides(self, rng: &mut Rng, rides: &[Ride]) -> Input {
        Input::new(self.walls, *rng.pick(&self.roads), MOST_JUDGED_FUEL, rides)
    }
}

/// The `cells` that have passengers, each with one of the `destinations`, of which two must differ.
fn rides(rng: &mut Rng, cells: &[Pos], destinations: &[Pos]) -> Vec<Ride> {
    let ride = |&start: &Pos| loop {
        let destination = *rng.pick(destinations);
        if destination != start {
            break (start, destination);
        }
    };
    cells.iter().map(ride).collect()
}

fn scattered(rng: &mut Rng, side: usize, wall_percent: usize, most: usize) -> Input {
    let map = Map::random(rng, side, wall_percent);
    let count = rng.within(most / 3..=most).clamp(1, map.roads.len());
    let rides = rides(rng, &map.roads[..count], &map.roads);
    let input = map.with_rides(rng, &rides);
    with_telling_fuel(rng, input)
}

/// All passengers are equally near, and none is above the taxi. There a search that prefers left to
/// right goes down on the left before it has seen the higher rows on the right.
fn ring(rng: &mut Rng, side: usize) -> Input {
    let map = Map::random(rng, side, 8);
    let draw = |rng: &mut Rng| {
        let taxi = *rng.pick(&map.roads);
        let steps_to = map.walls.distances([taxi], |&is_wall| !is_wall);
        let radius = steps_to[*rng.pick(&map.roads)];
        let ring = steps_to.find_all(|&steps| steps == radius);
        let starts = ring.filter(|at| at.row >= taxi.row).collect_vec();
        let rides = rides(rng, &starts, &map.roads);
        let rides = rng.shuffled(rides);
        Input::new(map.walls.clone(), taxi, MOST_JUDGED_FUEL, &rides)
    };
    loop {
        let input = rng.best_of(6, draw, |input| input.passengers.len());
        if !input.passengers.is_empty() {
            return with_telling_fuel(rng, input);
        }
    }
}

fn shared(rng: &mut Rng, side: usize) -> Input {
    let map = Map::random(rng, side, 10);
    let count = rng.within(2..=2 * side).min(map.roads.len());
    let starts = &map.roads[..count];
    let destinations = if rng.percent(50) {
        starts
    } else {
        &map.roads[map.roads.len() - 2..]
    };
    let rides = rides(rng, starts, destinations);
    let input = map.with_rides(rng, &rides);
    with_telling_fuel(rng, input)
}

fn crowded(rng: &mut Rng, side: usize) -> Input {
    let wall_percent = *rng.pick(&[0, 15]);
    let map = Map::random(rng, side, wall_percent);
    let count = map.roads.len() - rng.below(2);
    let rides = rides(rng, &map.roads[..count], &map.roads);
    let input = map.with_rides(rng, &rides);
    with_telling_fuel(rng, input)
}

/// A diagonal wall parts two corners, and one ride has an end or both beyond it. The fuel is ample, so
/// that nothing else explains the -1.
fn cut_off(rng: &mut Rng, side: usize) -> Input {
    let last_diagonal = 2 * side - 2;
    let parting = rng.within(1..=last_diagonal - 1);
    let walls = Grid::from_fn(side, side, |Pos { row, col }| {
        let is_corner = [0, last_diagonal].contains(&(row + col));
        row + col == parting || !is_corner && rng.percent(10)
    });
    let map = Map::new(rng, walls);
    let open = map.walls.find_all(|&is_wall| !is_wall);
    let beyond = rng.shuffled(open.filter(|at| !map.roads.contains(at)));

    let count = rng.below(side.min(map.roads.len()));
    let mut rides = rides(rng, &map.roads[..count], &map.roads);
    let (near, far) = (map.roads[count], beyond[0]);
    rides.push(match rng.below(5) {
        0 | 1 => (near, far),
        2 if beyond.len() > 1 => (far, beyond[1]),
        _ => (far, near),
    });
    let rides = rng.shuffled(rides);
    let fuel = rng.often_extreme(100..=MOST_JUDGED_FUEL);
    map.with_rides(rng, &rides).with_fuel(fuel)
}

fn largest(rng: &mut Rng, side: usize) -> Input {
    let corners = [0, side - 1].into_iter().cartesian_product([0, side - 1]);
    let (row, col) = *rng.pick(&corners.collect_vec());
    all_to_one_corner(side, Pos::new(row, col))
}

/// Most days succeed, since -1 hides every other mistake, and many only just.
fn with_telling_fuel(rng: &mut Rng, input: Input) -> Input {
    let needed = input.fuel_needed();
    input.with_fuel(match rng.weighted(&[30, 15, 7, 33, 15]) {
        0_usize => needed,
        1 => needed - 1,
        2 => rng.number(0..=needed),
        3 => needed + rng.number(1..=20),
        _ => rng.often_extreme(1000..=MOST_JUDGED_FUEL),
    })
}
