//! The rules as they read: every student looks at every seat, in O(N⁴).

use gridkit::{Compass, Grid, Pos};

use crate::input::Student;
use crate::mistakes::Slip::{self, *};
use crate::{Input, Outcome};

type Play<'a> = gridkit::cli::Play<'a, Slip>;

const FREE: u32 = 0;

/// Seats the class, slowly.
pub fn solve(input: &Input) -> Outcome {
    play(input, &mut Play::default())
}

pub(crate) fn play(input: &Input, play: &mut Play<'_>) -> Outcome {
    let mut order = input.students.clone();
    if play.has(SeatsByNumber) {
        order.sort_by_key(|student| student.number);
    }
    let mut room = Room {
        seating: Grid::new(input.side, input.side, FREE),
        play,
    };
    let (mut seated, mut scored_early) = (Vec::new(), 0);
    for student in order {
        let Some(seat) = room.choose(student) else {
            continue;
        };
        room.seating[seat] = student.number;
        scored_early += room.score(seat, student);
        seated.push((seat, student));
    }

    // A slip may seat a student on another.
    seated.retain(|&(seat, student)| room.seating[seat] == student.number);
    let scores = seated
        .into_iter()
        .map(|(seat, student)| match play.has(LikesByLine) {
            true => room.score(seat, input.students[student.number as usize - 1]),
            false => room.score(seat, student),
        });
    let satisfaction = if play.has(ScoresOnSitting) {
        scored_early
    } else {
        scores.sum()
    };
    Outcome {
        seating: room.seating,
        satisfaction,
    }
}

struct Room<'a> {
    seating: Grid<u32>,
    play: &'a Play<'a>,
}

impl Room<'_> {
    fn choose(&self, student: Student) -> Option<Pos> {
        let Self { seating, play } = self;
        let mut best: Option<((usize, usize), Pos)> = None;
        for seat in seating.positions().filter(|&seat| seating[seat] == FREE) {
            let rank = match (self.liked(seat, student), self.free(seat)) {
                (liked, _) if play.has(SkipsRuleTwo) => (liked, 0),
                (liked, free) if play.has(FewestFree) => (liked, usize::MAX - free),
                (liked, free) if play.has(FreeBeforeLiked) => (free, liked),
                (liked, free) if play.has(AddsTheCounts) => (liked + free, 0),
                (liked, free) => (liked, free),
            };
            best = match best {
                Some((old, _)) if rank <= old => best,
                Some((old, _)) if play.has(StaleBestFree) => {
                    Some(((rank.0, rank.1.max(old.1)), seat))
                }
                _ => Some((rank, seat)),
            };
        }
        match best? {
            ((0, 0), _) if play.has(ZeroBestTakesFirstSeat) => seating.positions().next(),
            ((0, 0), _) if play.has(ZeroBestTakesLastSeat) => seating.positions().last(),
            ((0, 0), _) if play.has(ZeroBestLeavesStanding) => None,
            (_, seat) => Some(seat),
        }
    }

    fn score(&self, seat: Pos, student: Student) -> u64 {
        match self.liked(seat, student) {
            0 => self.play.has(NobodyScoresOne).into(),
            1 => 1,
            2 => 10,
            3 => 100,
            4 if self.play.has(FourScoreAHundred) => 100,
            _ => 1000,
        }
    }

    fn liked(&self, seat: Pos, student: Student) -> usize {
        self.around(seat)
            .filter(|other| student.likes.contains(other))
            .count()
    }

    fn free(&self, seat: Pos) -> usize {
        let free = self.around(seat).filter(|&other| other == FREE).count();
        if self.play.has(WallsAreFree) {
            free + 4 - self.seating.neighbours(seat).count()
        } else {
            free
        }
    }

    /// Who sits on the neighbours.
    fn around(&self, seat: Pos) -> impl Iterator<Item = u32> {
        let last = self
            .play
            .has(IndexWrapsRound)
            .then(|| self.seating.height() - 1);
        let shift = move |at: usize, by| at.checked_add_signed(by).or(last);
        let dirs = Compass::ALL
            .into_iter()
            .step_by(if self.play.has(Diagonals) { 1 } else { 2 });
        dirs.map(Compass::offset).filter_map(move |(down, right)| {
            self.seating
                .get(Pos::new(shift(seat.row, down)?, shift(seat.col, right)?))
                .copied()
        })
    }
}
