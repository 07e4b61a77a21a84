//! What learners get wrong: the direct solution again, with slips in it.

use gridkit::{Grid, Pos};
use itertools::Itertools;

use crate::input::Student;
use crate::solve::SCORES;
use crate::{Input, Solver};

gridkit::mistakes! {
    Solver, [Slip], answer:
    ZeroBestTakesFirstSeat "starts its best counts at 0, so when no seat has a liked or a free neighbour, the student lands on the top left seat"
        "최댓값을 0으로 초기화해서, 좋아하는 학생도 빈자리도 인접하지 않은 자리만 남으면 학생을 왼쪽 맨 위 자리에 앉힙니다",
    ZeroBestTakesLastSeat "starts its best counts at 0, so when no seat has a liked or a free neighbour, the student lands on seat [-1][-1]"
        "최댓값을 0으로 초기화해서, 좋아하는 학생도 빈자리도 인접하지 않은 자리만 남으면 학생을 [-1][-1] 자리에 앉힙니다",
    ZeroBestLeavesStanding "starts its best counts at 0, so when no seat has a liked or a free neighbour, the student gets no seat"
        "최댓값을 0으로 초기화해서, 좋아하는 학생도 빈자리도 인접하지 않은 자리만 남으면 학생을 앉히지 못합니다",
    WallsAreFree "counts a wall as a free seat"
        "벽을 빈자리로 셉니다",
    IndexWrapsRound "lets index -1 reach round to the far side of the room"
        "인덱스 -1이 교실 반대편을 가리키게 둡니다",
    Diagonals "counts diagonal seats as neighbours"
        "대각선 자리도 인접한 자리로 셉니다",
    SkipsRuleTwo "breaks a tie in liked neighbours by position, without counting free neighbours"
        "좋아하는 학생 수가 같을 때 빈자리를 세지 않고 위치로 정합니다",
    FewestFree "prefers the seat with the fewest free neighbours"
        "인접한 빈자리가 가장 적은 자리를 고릅니다",
    FreeBeforeLiked "compares free neighbours before liked ones"
        "좋아하는 학생 수보다 빈자리 수를 먼저 비교합니다",
    AddsTheCounts "ranks seats by the sum of their liked and free neighbours"
        "좋아하는 학생 수와 빈자리 수를 더해서 비교합니다",
    StaleBestFree "keeps its old best count of free neighbours when it finds a seat with more liked ones"
        "좋아하는 학생이 더 많은 자리를 찾았을 때 빈자리 수의 최댓값을 새로 고치지 않습니다",
    SeatsByNumber "seats the students in order of number, not in the order given"
        "입력 순서가 아니라 번호순으로 학생을 앉힙니다",
    ScoresOnSitting "scores each student on sitting down, not once everyone sits"
        "모두 앉은 뒤가 아니라 앉는 순간에 만족도를 계산합니다",
    LikesByLine "scores student i with the likes on line i of the input"
        "i번 학생의 만족도를 입력의 i번째 줄로 계산합니다",
    NobodyScoresOne "gives 1 point, not 0, for no liked neighbour"
        "좋아하는 학생이 인접하지 않을 때 0점이 아니라 1점을 줍니다",
    FourScoreAHundred "gives 100 points, not 1000, for four liked neighbours"
        "좋아하는 학생 4명과 인접할 때 1000점이 아니라 100점을 줍니다",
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
            let rank = if self.has(Slip::SkipsRuleTwo) {
                (liked, 0)
            } else if self.has(Slip::FewestFree) {
                (liked, usize::MAX - free)
            } else if self.has(Slip::FreeBeforeLiked) {
                (free, liked)
            } else if self.has(Slip::AddsTheCounts) {
                (liked + free, 0)
            } else {
                (liked, free)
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
        let walls =
            if self.has(Slip::WallsAreFree) { 4 - self.seats.neighbours(seat).count() } else { 0 };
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
