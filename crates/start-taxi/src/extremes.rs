//! The cities that take a count as far as it goes.

use gridkit::cli::Extreme;
use gridkit::{Grid, Pos};
use itertools::Itertools;

use crate::input::{Input, MOST_JUDGED_FUEL};

const SIDE: usize = 20;
/// A search found this way of 250 steps between the two [`ENDS`].
const CORRIDOR: &str = "
    ...#...#....#...#...
    .#...#.#.###..#.#.#.
    ..###..#.#...#..#.#.
    #.##..#..#.##..#..#.
    ..#..#..#..#..##.#..
    .#..#..#..#..#...#.#
    #..#..#..#..#..###..
    ..#..#..#..#..#...#.
    .#..#..#..#..#..#.#.
    .#.#..#..#..#..#..#.
    .#...#..#..#..#..#..
    ..###..#..#..#..##.#
    #.##..#..#..#..###..
    ..#..#..#..#..#...#.
    .#..#..#..#..#..#.#.
    .#.#..#..#..#..#..#.
    .#.#.#..#..#..#..#..
    .#...#.#..#..#..#..#
    ..###..#.#..##.#..##
    #.....##...###...###";
const ENDS: [Pos; 2] = [Pos::new(0, 11), Pos::new(5, 0)];

pub(crate) const EXTREMES: &[Extreme<Input>] = &[
    Extreme {
        name: "one-destination",
        about: [
            "400 passengers, all but one for the same corner: the longest searches, and not a step of fuel to spare",
            "승객 400명 중 399명의 목적지가 같은 구석이라 탐색량이 가장 많고, 연료도 딱 맞음",
        ],
        make: || all_to_one_corner(SIDE, Pos::new(SIDE - 1, SIDE - 1)).with_spare_fuel(0),
    },
    Extreme {
        name: "farthest-corners",
        about: [
            "400 passengers, each for the farthest corner: every ride searches the whole city",
            "승객 400명의 목적지가 저마다 가장 먼 구석이라, 목적지를 찾을 때마다 모든 칸을 탐색함",
        ],
        make: farthest_corners,
    },
    Extreme {
        name: "full-corridor",
        about: [
            "a passenger on each cell of a winding corridor, for its farther end: the fuel grows to 531,500",
            "구불구불한 통로의 모든 칸에 승객이 있고 목적지는 더 먼 쪽 끝이라, 연료가 531,500까지 늘어남",
        ],
        make: full_corridor,
    },
    Extreme {
        name: "there-and-back",
        about: [
            "250 steps to the only passenger and 250 back, on exactly 500 fuel",
            "연료 500으로 250칸을 가서 승객을 태우고 250칸을 돌아옴",
        ],
        make: || Input::new(corridor(), ENDS[0], 500, &[(ENDS[1], ENDS[0])]),
    },
    Extreme {
        name: "widest-tie",
        about: [
            "38 passengers are equally near",
            "거리가 같은 승객이 38명임",
        ],
        make: widest_tie,
    },
];

/// The taxi always comes back to the corner, so those who still wait are the farthest from it. That is
/// the most work for a search for each passenger, and annealing found only 1.3% more for one search a
/// round. They are listed farthest first, so that the best distance so far cuts no search short.
pub(crate) fn all_to_one_corner(side: usize, corner: Pos) -> Input {
    let walls = Grid::new(side, side, false);
    let beside = Pos::new(corner.row, corner.col.abs_diff(1));
    let starts = walls.positions().sorted_by_key(|at| at.manhattan(corner));
    let ride = |start| (start, if start == corner { beside } else { corner });
    let rides = starts.rev().map(ride).collect_vec();
    Input::new(walls, corner, MOST_JUDGED_FUEL, &rides)
}

/// No two cells have more shortest ways between them than opposite corners. A search that marks a cell
/// when it leaves the queue, not when it enters, follows every one.
fn farthest_corners() -> Input {
    let walls = Grid::new(SIDE, SIDE, false);
    let far_edge = |index| if index < SIDE / 2 { SIDE - 1 } else { 0 };
    let ride = |at: Pos| (at, Pos::new(far_edge(at.row), far_edge(at.col)));
    let rides = walls.positions().map(ride).collect_vec();
    Input::new(walls, Pos::new(0, 0), MOST_JUDGED_FUEL, &rides)
}

fn corridor() -> Grid<bool> {
    let drawing: Grid<char> = CORRIDOR.parse().expect("rows of one length");
    drawing.map(|&cell| cell == '#')
}

fn full_corridor() -> Input {
    let walls = corridor();
    let steps_to = walls.distances([ENDS[0]], |&is_wall| !is_wall);
    let middle = steps_to[ENDS[1]].map(|length| length / 2);
    let ride = |at| (at, ENDS[usize::from(steps_to[at] < middle)]);
    let rides = steps_to.find_all(Option::is_some).map(ride).collect_vec();
    Input::new(walls, ENDS[0], MOST_JUDGED_FUEL, &rides)
}

/// The widest ring around the taxi is full. All come back to the middle, where the rest tie again, but
/// the rightmost, whose ride shows when its turn came.
fn widest_tie() -> Input {
    let walls = Grid::new(SIDE, SIDE, false);
    let middle = Pos::new(SIDE / 2, SIDE / 2 - 1);
    let ring = walls
        .positions()
        .filter(|at| at.manhattan(middle) == SIDE / 2);
    let ride = |at: Pos| match at.col == SIDE - 1 {
        true => (at, Pos::new(0, 0)),
        false => (at, middle),
    };
    let rides = ring.map(ride).collect_vec();
    Input::new(walls, middle, 1000, &rides)
}

#[cfg(test)]
mod tests {
    use gridkit::rules::Rules;
    use gridkit::testing::{self, Most, Quantity};

    use super::*;
    use crate::rules::{City, Event, Trip};
    use crate::{Solver, solve};

    fn most_on_a_trip(input: &Input, measure: fn(&Trip) -> i32) -> u64 {
        solve(input).trips.iter().map(measure).max().unwrap_or(0) as u64
    }

    /// The cells that a search from `start` sees for each of the `goals`, if it ends with the goal's ring.
    fn cells_searched(input: &Input, start: Pos, goals: impl IntoIterator<Item = Pos>) -> u64 {
        let steps_to = input.walls.distances([start], |&is_wall| !is_wall);
        let mut seen_by_ring = [0; SIDE * SIDE];
        for &steps in steps_to.cells().iter().flatten() {
            seen_by_ring[steps as usize] += 1;
        }
        for ring in 1..seen_by_ring.len() {
            seen_by_ring[ring] += seen_by_ring[ring - 1];
        }
        let rings = goals.into_iter().filter_map(|goal| steps_to[goal]);
        rings.map(|ring| seen_by_ring[ring as usize]).sum()
    }

    /// Over a day on which each round searches for so many of those who wait, and for a destination.
    fn cells_in_a_day(input: &Input, searches_a_round: usize) -> u64 {
        let (trips, mut taxi, mut cells) = (solve(input).trips, input.taxi, 0);
        for (done, Trip { passenger, .. }) in trips.iter().enumerate() {
            let sought = trips[done..].iter().take(searches_a_round);
            cells += cells_searched(input, taxi, sought.map(|trip| trip.passenger.start));
            cells += cells_searched(input, passenger.start, [passenger.destination]);
            taxi = passenger.destination;
        }
        cells
    }

    fn most_equally_near(input: &Input) -> u64 {
        let mut most = 0;
        City::watch(input, |played| {
            if let [Event::Chose { equally_near, .. }] = played.events {
                most = most.max(1 + equally_near.len() as u64);
            }
        });
        most
    }

    #[test]
    fn extremes_are_reached() {
        testing::extremes_are_reached::<Solver>(&[
            Quantity {
                name: "the side",
                measure: |input| input.walls.height() as u64,
                most: Most::Legal(20),
            },
            Quantity {
                name: "the fuel at the start",
                measure: |input| input.fuel as u64,
                most: Most::Legal(500_000),
            },
            Quantity {
                name: "the passengers delivered",
                measure: |input| solve(input).trips.len() as u64,
                most: Most::Legal(400),
            },
            Quantity {
                name: "the steps to a passenger",
                measure: |input| most_on_a_trip(input, |trip| trip.fetch_steps),
                most: Most::Found(250),
            },
            Quantity {
                name: "the steps of a ride",
                measure: |input| most_on_a_trip(input, |trip| trip.ride_steps),
                most: Most::Found(250),
            },
            Quantity {
                name: "the passengers who are equally near",
                measure: most_equally_near,
                most: Most::Found(38),
            },
            Quantity {
                name: "the cells seen with one search a round",
                measure: |input| cells_in_a_day(input, 1),
                most: Most::Found(200_770),
            },
            Quantity {
                name: "the cells seen with one search a passenger",
                measure: |input| cells_in_a_day(input, usize::MAX),
                most: Most::Found(22_020_120),
            },
            Quantity {
                name: "the answer",
                measure: |input| solve(input).answer().max(0) as u64,
                most: Most::Found(531_500),
            },
        ]);
    }

    #[test]
    fn every_extreme_delivers_everybody() {
        for extreme in EXTREMES {
            let input = (extreme.make)();
            let delivered = solve(&input).trips.len();
            assert_eq!(delivered, input.passengers.len(), "{}", extreme.name);
        }
    }
}
