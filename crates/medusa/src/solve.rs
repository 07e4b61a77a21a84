//! The fast solution, in O(N + M) for each round.
//!
//! No warrior needs a wedge of his own. Sweep away from Medusa, a line of cells at a time. A cell is
//! hidden if the line before has a warrior or a hidden cell straight in front of it, or diagonally on
//! the inner side:
//!
//! ```text
//!         M
//!       * * W          With a bit for each cell, a line's shadow is that of the line before and its
//!     * * * - -        warriors: the left half spread to the left, and the right half to the right.
//!   * * * * - - -
//! ```
//!
//! The warriors never change her route, so one BFS from the park settles it.

use std::cmp::Reverse;
use std::collections::VecDeque;

use gridkit::{Dir, Padded, Pos};

use crate::input::{Input, MAX_SIDE, ROAD};
use crate::outcome::{Line, Outcome, Tally};

/// A row or a column, with a bit for each cell.
type Bits = u64;
const _: () = assert!(MAX_SIDE <= Bits::BITS as usize);

/// Walks Medusa to the park.
pub fn solve(input: &Input) -> Outcome {
    let Some(stops) = stops_before_the_park(input) else {
        return Outcome {
            lines: vec![Line::NoRoute],
        };
    };
    let mut warriors = input.warriors.clone();
    let rounds = stops
        .into_iter()
        .map(|medusa| Line::Round(play_round(input.map.height(), medusa, &mut warriors)));
    Outcome {
        lines: rounds.chain([Line::AtThePark]).collect(),
    }
}

/// Her cell in each round but the last.
fn stops_before_the_park(input: &Input) -> Option<Vec<Pos>> {
    const UNREACHED: u32 = u32::MAX - 1;
    const CLOSED: u32 = u32::MAX;
    let side = input.map.height();
    let mut distances = Padded::new(side, side, CLOSED, CLOSED);
    for road in input.map.find_all(|&cell| cell == ROAD) {
        let slot = distances.slot(road);
        distances[slot] = UNREACHED;
    }
    let (home, park) = (distances.slot(input.home), distances.slot(input.park));
    distances[park] = 0;
    let mut queue = VecDeque::from([park]);
    while distances[home] == UNREACHED {
        let from = queue.pop_front()?;
        for to in distances.around(from) {
            if distances[to] == UNREACHED {
                distances[to] = distances[from] + 1;
                queue.push_back(to);
            }
        }
    }

    let (mut at, mut stops) = (home, Vec::new());
    for left in (1..distances[home]).rev() {
        at = distances
            .around(at)
            .into_iter()
            .find(|&to| distances[to] == left)?;
        stops.push(distances.pos(at));
    }
    Some(stops)
}

fn play_round(side: usize, medusa: Pos, warriors: &mut Vec<Pos>) -> Tally {
    warriors.retain(|&at| at != medusa);
    if warriors.is_empty() {
        return Tally::default();
    }
    let sights = Sight::each_way(side, medusa, warriors);
    let counted = sights.iter().map(|sight| (sight, sight.count(warriors)));
    // Of equal keys, `min_by_key` keeps the first.
    let (sight, stones) = counted
        .min_by_key(|&(_, count)| Reverse(count))
        .expect("four sights");

    let mut tally = Tally {
        stones,
        ..Tally::default()
    };
    warriors.retain_mut(|at| {
        if !sight.has(*at) {
            tally.steps += approach(at, medusa, sight);
        }
        tally.attackers += usize::from(*at == medusa);
        *at != medusa
    });
    tally
}

/// Moves a warrior, and says by how many steps. Only one vertical and one horizontal step can bring him
/// nearer. So the two orders mean: first rather the vertical one, and then rather the horizontal one.
fn approach(at: &mut Pos, medusa: Pos, sight: &Sight) -> usize {
    let nearer = |own: usize, hers: usize| own + usize::from(own < hers) - usize::from(own > hers);
    let vertical = |from: Pos| Pos::new(nearer(from.row, medusa.row), from.col);
    let horizontal = |from: Pos| Pos::new(from.row, nearer(from.col, medusa.col));
    let step = |from: Pos, ways: [Pos; 2]| {
        ways.into_iter()
            .find(|&to| to != from && !sight.has(to))
            .unwrap_or(from)
    };
    let start = *at;
    let halfway = step(start, [vertical(start), horizontal(start)]);
    *at = step(halfway, [horizontal(halfway), vertical(halfway)]);
    start.manhattan(*at)
}

/// The cells that she sees, in the lines that lie across her facing.
struct Sight {
    facing: Dir,
    lines: Vec<Bits>,
}

impl Sight {
    /// For up, down, left and right.
    fn each_way(side: usize, medusa: Pos, warriors: &[Pos]) -> [Self; 4] {
        let (mut rows, mut cols) = (vec![0; side], vec![0; side]);
        for at in warriors {
            rows[at.row] |= 1 << at.col;
            cols[at.col] |= 1 << at.row;
        }
        let Pos { row, col } = medusa;
        [
            Self::sweep(Dir::Up, &rows, (0..row).rev(), col),
            Self::sweep(Dir::Down, &rows, row + 1..side, col),
            Self::sweep(Dir::Left, &cols, (0..col).rev(), row),
            Self::sweep(Dir::Right, &cols, col + 1..side, row),
        ]
    }

    /// Goes through the lines `ahead` of her, from the nearest. She is level with their bit `middle`.
    fn sweep(
        facing: Dir,
        warriors: &[Bits],
        ahead: impl Iterator<Item = usize>,
        middle: usize,
    ) -> Self {
        let mut lines = vec![0; warriors.len()];
        let (mut cone, mut shadow): (Bits, Bits) = (1 << middle, 0);
        let (low_half, high_half) = (cone - 1, !(cone | (cone - 1)));
        for line in ahead {
            cone |= cone >> 1 | cone << 1;
            lines[line] = cone & !shadow;
            shadow |= cone & warriors[line];
            shadow |= (shadow & low_half) >> 1 | (shadow & high_half) << 1;
        }
        Self { facing, lines }
    }

    fn has(&self, Pos { row, col }: Pos) -> bool {
        match self.facing {
            Dir::Up | Dir::Down => self.lines[row] >> col & 1 == 1,
            Dir::Left | Dir::Right => self.lines[col] >> row & 1 == 1,
        }
    }

    fn count(&self, warriors: &[Pos]) -> usize {
        warriors.iter().filter(|&&at| self.has(at)).count()
    }
}
