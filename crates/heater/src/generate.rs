//! Houses that are aimed at each rule. The answer is coarse, and a random K mostly gives 101. So the
//! rounds are played first, and K is then set where an error of 1 in a watched cell changes the answer.

use std::iter::zip;
use std::ops::RangeInclusive;

use gridkit::cli::Rng;
use gridkit::{Dir, Grid, Pos};

use crate::input::{EMPTY, FACINGS, Input, JUDGED_TARGET, MAX_SIDE, WALL_SIDES, WATCHED, Wall};
use crate::solve::Heating;

gridkit::generator! {
    LongerSide 2..=MAX_SIDE, largest 20 => largest;
    "mixed" 3..=20, |rng, side| game(rng, side, side, 15, 4..=80), "some heaters and some walls"
        "온풍기와 벽이 적당히 섞여 있음",
    "short" 2..=9, |rng, side| game(rng, side, 4, 20, 1..=3), "the test ends within three rounds"
        "세 턴 안에 테스트가 끝남",
    "diagonals" 3..=12, diagonals, "walls close in front of the heaters"
        "온풍기 앞쪽 가까이에 벽이 있음",
    "far-end" 7..=12, far_end, "a watched cell where the air is at its weakest"
        "바람이 가장 약하게 닿는 칸을 조사함",
    "open" 2..=14, |rng, side| game(rng, side, 3, 0, 1..=40), "no walls"
        "벽이 없음",
    "maze" 2..=10, |rng, side| game(rng, side, 2 * side, 50, 2..=40), "walls on half of all the places"
        "칸 사이의 절반이 벽임",
    "crowded" 2..=8, |rng, side| game(rng, side, side * side, 10, 1..=60), "many heaters blow over one another"
        "여러 온풍기의 바람이 겹침",
    "last-round" 3..=7, |rng, side| game(rng, side, 3, 10, 99..=102), "K is reached about round 100"
        "100번째 턴 전후에 K에 도달함",
    "cold-again" 4..=8, cold_again, "a watched cell reaches K and falls below it again"
        "조사하는 칸이 K에 도달했다가 다시 내려감",
    "any" 2..=6, any, "any watched cells and any K, so often 101"
        "조사하는 칸과 K를 아무렇게나 골라 101이 자주 나옴",
}

fn game(
    rng: &mut Rng,
    side: usize,
    most_heaters: usize,
    wall_percent: usize,
    rounds: RangeInclusive<usize>,
) -> Input {
    let house = house(rng, side, most_heaters, wall_percent);
    ending_in(rng, house, rounds)
}

fn diagonals(rng: &mut Rng, side: usize) -> Input {
    let mut house = house(rng, side, 2, 30);
    let two_ahead = |at, facing| house.cells.ray(at, facing).take(2).last();
    let aims = Vec::from_iter(house.heaters().filter_map(|it| two_ahead(it.at, it.facing)));
    let is_close = |wall: &Wall| aims.iter().any(|aim| aim.manhattan(wall.at) <= 2);
    house.walls.retain(is_close);
    ending_in(rng, house, 1..=20)
}

/// Elsewhere, a wrong gain of 1 is mostly lost in the rounding.
fn far_end(rng: &mut Rng, side: usize) -> Input {
    let far_cells = |house: &Input| {
        let heating = Heating::new(house);
        let is_far = |&at: &Pos| house.cells[at] == EMPTY && heating.gains[at] == 1;
        Vec::from_iter(house.cells.positions().filter(is_far))
    };
    let house = rng.best_of(4, |rng| house(rng, side, 2, 4), |it| far_cells(it).len());
    match rng.shuffled(far_cells(&house)) {
        far if far.is_empty() => ending_in(rng, house, 1..=20),
        far => watching_some_of(&far, rng, house, 4..=20),
    }
}

/// One watched cell first reaches K in a round in which the other has fallen below it again.
fn cold_again(rng: &mut Rng, side: usize) -> Input {
    for _ in 0..4 {
        let mut house = house(rng, side, 3, 15);
        let (free, mut history) = (free_cells(rng, &house), History::new(&house));
        for _ in 0..30 {
            let (peaks, now) = history.play_round();
            for &fallen in free.iter().filter(|&&at| now[at] < peaks[at]) {
                let target = peaks[fallen].min(JUDGED_TARGET);
                if let Some(&risen) = free
                    .iter()
                    .find(|&&at| peaks[at] < target && target <= now[at])
                {
                    house.cells[fallen] = WATCHED;
                    house.cells[risen] = WATCHED;
                    return Input { target, ..house };
                }
            }
        }
    }
    game(rng, side, 3, 15, 2..=30)
}

fn any(rng: &mut Rng, side: usize) -> Input {
    let mut house = house(rng, side, side, 25);
    for at in free_cells(rng, &house)
        .into_iter()
        .take(rng.within(1..=side))
    {
        house.cells[at] = WATCHED;
    }
    let most = *rng.pick(&[5, 50, JUDGED_TARGET]);
    house.target = rng.often_extreme(1..=most);
    house
}

/// The watched corner is walled in, so all 100 rounds are played.
pub(crate) fn largest(rng: &mut Rng, side: usize) -> Input {
    let cells = facing_the_centre(side);
    let places = [(Pos::new(0, 0), Dir::Right), (Pos::new(1, 0), Dir::Up)];
    let wall = |(at, side)| Wall::new(&cells, at, side).expect("no heater faces the corner");
    Input {
        walls: places.map(wall).to_vec(),
        target: rng.number(1..=JUDGED_TARGET),
        cells,
    }
}

/// A square in which the first cell is watched, and every other holds a heater.
pub(crate) fn facing_the_centre(side: usize) -> Grid<u8> {
    let [right, left, up, down] = [1, 2, 3, 4];
    Grid::from_fn(side, side, |at| {
        let [y, x] = [at.row, at.col].map(|it| (2 * it + 1) as isize - side as isize);
        if at == Pos::new(0, 0) {
            WATCHED
        } else if -y >= x.abs() && y != 0 {
            down
        } else if y > x.abs() {
            up
        } else if x < 0 {
            right
        } else {
            left
        }
    })
}

/// A house that has an empty cell, and no watched one yet.
fn house(rng: &mut Rng, side: usize, most_heaters: usize, wall_percent: usize) -> Input {
    let other = rng.often_extreme(2..=side);
    let [height, width] = rng.tall_or_wide(side, other);
    let heaters = rng.within(1..=most_heaters.min(height * width - 1));
    furnished(rng, Grid::new(height, width, EMPTY), heaters, wall_percent)
}

/// Adds heaters, which prefer to face the far side, and as many of the walls as the judge allows.
pub(crate) fn furnished(
    rng: &mut Rng,
    mut cells: Grid<u8>,
    heaters: usize,
    wall_percent: usize,
) -> Input {
    for at in rng.cells(cells.height(), cells.width(), heaters) {
        let room_ahead = FACINGS.map(|dir| cells.ray(at, dir).count());
        cells[at] = rng.weighted::<u8>(&room_ahead) + 1;
    }
    let mut walls = Vec::new();
    for at in cells.positions() {
        for side in WALL_SIDES {
            if rng.percent(wall_percent) {
                walls.extend(Wall::new(&cells, at, side));
            }
        }
    }
    let mut walls = rng.shuffled(walls);
    walls.truncate(cells.cells().len());
    Input {
        cells,
        target: 1,
        walls,
    }
}

/// Watches cells and sets K so that the test only just ends in one of the `rounds`, or only just fails
/// to end sooner. If no K does that, it takes the last earlier round for which one does.
pub(crate) fn ending_in(rng: &mut Rng, house: Input, rounds: RangeInclusive<usize>) -> Input {
    watching_some_of(&free_cells(rng, &house), rng, house, rounds)
}

fn watching_some_of(
    free: &[Pos],
    rng: &mut Rng,
    mut house: Input,
    rounds: RangeInclusive<usize>,
) -> Input {
    let mut history = History::new(&house);
    let (most_watched, is_just_reached) = (*rng.pick(&[1, 1, 2, 3, 6, 40]), rng.percent(50));
    let mut watched = vec![free[0]];
    for _ in 0..rng.within(rounds) {
        let (peaks, now) = history.play_round();
        let is_record = |at: Pos| peaks[at] < now[at] && now[at] <= JUDGED_TARGET;
        if let Some(&last) = free.iter().find(|&&at| is_record(at)) {
            house.target = if is_just_reached {
                now[last]
            } else {
                peaks[last] + 1
            };
            let others = free
                .iter()
                .filter(|&&at| at != last && now[at] >= house.target);
            watched = [&last]
                .into_iter()
                .chain(others)
                .take(most_watched)
                .copied()
                .collect();
        }
    }
    for at in watched {
        house.cells[at] = WATCHED;
    }
    house
}

fn free_cells(rng: &mut Rng, house: &Input) -> Vec<Pos> {
    rng.shuffled(house.cells.find_all(|&cell| cell == EMPTY))
}

/// The rounds of a house, with the most that each cell has had.
struct History {
    heating: Heating,
    peaks: Grid<i32>,
}

impl History {
    fn new(house: &Input) -> Self {
        Self {
            heating: Heating::new(house),
            peaks: house.cells.map(|_| 0),
        }
    }

    /// Gives the peaks of the earlier rounds, and the temperatures after this one.
    fn play_round(&mut self) -> (&Grid<i32>, &Grid<i32>) {
        for (peak, &last) in zip(self.peaks.cells_mut(), self.heating.temperatures.cells()) {
            *peak = last.max(*peak);
        }
        self.heating.play_round();
        (&self.peaks, &self.heating.temperatures)
    }
}
