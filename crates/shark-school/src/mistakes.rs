//! What learners get wrong: the direct solution again, with slips in it.

use gridkit::{Grid, Pos};
use itertools::Itertools;

use crate::input::Student;
use crate::solve::SCORES;
use crate::{Input, Solver};

gridkit::mistakes! {
    Solver, [Slip], answer:
    ZeroBestTakesFirstSeat "starts its best counts at 0, so when no seat has a liked or a free neighbour, the student lands on the top left seat",
    ZeroBestTakesLastSeat "starts its best counts at 0, so when no seat has a liked or a free neighbour, the student lands on seat [-1][-1]",
    ZeroBestLeavesStanding "starts its best counts at 0, so when no seat has a liked or a free neighbour, the student gets no seat",
    WallsAreFree "counts a wall as a free seat",
    IndexWrapsRound "lets index -1 reach round to the far side of the room",
    Diagonals "counts diagonal seats as neighbours",
    SkipsRuleTwo "breaks a tie in liked neighbours by position, without counting free neighbours",
    FewestFree "prefers the seat with the fewest free neighbours",
    FreeBeforeLiked "compares free neighbours before liked ones",
    AddsTheCounts "ranks seats by the sum of their liked and free neighbours",
    StaleBestFree "keeps its old best count of free neighbours when it finds a seat with more liked ones",
    SeatsByNumber "seats the students in order of number, not in the order given",
    ScoresOnSitting "scores each student on sitting down, not once everyone sits",
    LikesByLine "scores student i with the likes on line i of the input",
    NobodyScoresOne "gives 1 point, not 0, for no liked neighbour",
    FourScoreAHundred "gives 100 points, not 1000, for four liked neighbours",
}

fn answer(input: &Input, slips: &[Slip]) -> u64 {
    let mut order = input.students.clone();
    if slips.contains(&Slip::SeatsByNumber) {
        order.sort_by_key(|student| student.number);
    }
    let mut room = Room { seats: Grid::new(input.side, input.side, None), slips };
    let mut scored_early = 0;
    for student in order {
        if let Some(seat) = room.choose(student) {
            room.seats[seat] = Some(student);
            scored_early += room.score(seat, student);
        }
    }
    let scores = room.seats.positions().filter_map(|seat| {
        let student = room.seats[seat]?;
        let on_line = input.students[student.number as usize - 1];
        Some(room.score(seat, if slips.contains(&Slip::LikesByLine) { on_line } else { student }))
    });
    if slips.contains(&Slip::ScoresOnSitting) { scored_early } else { scores.sum() }
}

struct Room<'a> {
    seats: Grid<Option<Student>>,
    slips: &'a [Slip],
}

impl Room<'_> {
    fn has(&self, slip: Slip) -> bool {
        self.slips.contains(&slip)
    }

    fn choose(&self, student: Student) -> Option<Pos> {
        let mut best: Option<((usize, usize), Pos)> = None;
        for seat in self.seats.positions().filter(|&seat| self.seats[seat].is_none()) {
            let (liked, free) = (self.liked(seat, student), self.free(seat));
            let rank = match () {
                () if self.has(Slip::SkipsRuleTwo) => (liked, 0),
                () if self.has(Slip::FewestFree) => (liked, 4 - free),
                () if self.has(Slip::FreeBeforeLiked) => (free, liked),
                () if self.has(Slip::AddsTheCounts) => (liked + free, 0),
                _ => (liked, free),
            };
            match best {
                Some((old, _)) if rank <= old => {}
                Some(((_, old_free), _)) if self.has(Slip::StaleBestFree) => {
                    best = Some(((liked, free.max(old_free)), seat));
                }
                _ => best = Some((rank, seat)),
            }
        }
        let last = self.seats.height() - 1;
        match best? {
            ((0, 0), _) if self.has(Slip::ZeroBestTakesFirstSeat) => Some(Pos::new(0, 0)),
            ((0, 0), _) if self.has(Slip::ZeroBestTakesLastSeat) => Some(Pos::new(last, last)),
            ((0, 0), _) if self.has(Slip::ZeroBestLeavesStanding) => None,
            (_, seat) => Some(seat),
        }
    }

    fn score(&self, seat: Pos, student: Student) -> u64 {
        match self.liked(seat, student) {
            0 if self.has(Slip::NobodyScoresOne) => 1,
            4 if self.has(Slip::FourScoreAHundred) => 100,
            liked => SCORES[liked.min(4)],
        }
    }

    fn liked(&self, seat: Pos, student: Student) -> usize {
        let neighbours = self.around(seat).filter_map(|next| self.seats[next]);
        neighbours.filter(|other| student.likes.contains(&other.number)).count()
    }

    fn free(&self, seat: Pos) -> usize {
        let walls = if self.has(Slip::WallsAreFree) { 4 - self.around(seat).count() } else { 0 };
        walls + self.around(seat).filter(|&next| self.seats[next].is_none()).count()
    }

    fn around(&self, seat: Pos) -> impl Iterator<Item = Pos> {
        let wrapped = (self.has(Slip::IndexWrapsRound)).then(|| self.seats.height() - 1);
        let shift = move |at: usize, by: isize| at.checked_add_signed(by).or(wrapped);
        (-1..=1_isize)
            .cartesian_product(-1..=1_isize)
            .filter(|&(down, right)| match down.abs() + right.abs() {
                2 => self.has(Slip::Diagonals),
                steps => steps == 1,
            })
            .filter_map(move |(down, right)| {
                Some(Pos::new(shift(seat.row, down)?, shift(seat.col, right)?))
            })
            .filter(|&next| self.seats.contains(next))
    }
}
