//! What learners get wrong, each as a faulty twin of one piece of the rules.

use gridkit::rules::Rules;
use gridkit::{Compass, Grid, Pos};

use self::Mistake::*;
use crate::input::{Input, Student};
use crate::rules::{Classroom, FREE, Outcome, points};

gridkit::mistakes! {
    for Classroom;
    Phase(take_seat) => faulty_take_seat {
        ZeroBestTakesFirstSeat "starts its best counts at 0, so when no seat has a liked or a free neighbour, the student lands on the top left seat"
            "최댓값을 0으로 초기화해서, 상하좌우에 좋아하는 학생도 빈자리도 없는 자리만 남으면 학생을 왼쪽 맨 위 자리에 앉힙니다",
        ZeroBestTakesLastSeat "starts its best counts at 0, so when no seat has a liked or a free neighbour, the student lands on seat [-1][-1]"
            "최댓값을 0으로 초기화해서, 상하좌우에 좋아하는 학생도 빈자리도 없는 자리만 남으면 학생을 [-1][-1] 자리에 앉힙니다",
        ZeroBestLeavesStanding "starts its best counts at 0, so when no seat has a liked or a free neighbour, the student gets no seat"
            "최댓값을 0으로 초기화해서, 상하좌우에 좋아하는 학생도 빈자리도 없는 자리만 남으면 학생을 앉히지 못합니다",
        WallsAreFree "counts a wall as a free seat"
            "교실 밖을 빈자리로 셉니다",
        SkipsRuleTwo "breaks a tie in liked neighbours by position, without counting free neighbours"
            "좋아하는 학생 수가 같을 때 빈자리 수를 비교하지 않고 바로 행과 열 번호로 정합니다",
        FewestFree "prefers the seat with the fewest free neighbours"
            "인접한 빈자리가 가장 적은 자리를 고릅니다",
        FreeBeforeLiked "compares free neighbours before liked ones"
            "좋아하는 학생 수보다 빈자리 수를 먼저 비교합니다",
        AddsTheCounts "ranks seats by the sum of their liked and free neighbours"
            "좋아하는 학생 수와 빈자리 수를 더해서 비교합니다",
        StaleBestFree "keeps its old best count of free neighbours when it finds a seat with more liked ones"
            "좋아하는 학생이 더 많은 자리를 찾았을 때 빈자리 수의 최댓값을 그 자리의 값으로 바꾸지 않습니다",
        SeatsByNumber "seats the students in order of number, not in the order given"
            "입력 순서가 아니라 번호순으로 학생을 앉힙니다",
    }
    Score => faulty_score {
        IndexWrapsRound "lets index -1 reach round to the far side of the room"
            "인덱스가 -1인 경우를 거르지 않아 교실 반대편 자리를 인접한 자리로 셉니다",
        Diagonals "counts diagonal seats as neighbours"
            "대각선 자리도 인접한 자리로 셉니다",
        ScoresOnSitting "scores each student on sitting down, not once everyone sits"
            "모두 앉은 뒤가 아니라 앉는 순간에 만족도를 계산합니다",
        LikesByLine "scores student i with the likes on line i of the input"
            "만족도를 구할 때 좋아하는 학생 목록을 학생 번호가 아니라 입력 순서로 찾습니다",
        NobodyScoresOne "gives 1 point, not 0, for no liked neighbour"
            "좋아하는 학생이 옆에 한 명도 없을 때 0점이 아니라 1점을 줍니다",
        FourScoreAHundred "gives 100 points, not 1000, for four liked neighbours"
            "좋아하는 학생 4명과 인접할 때 1000점이 아니라 100점을 줍니다",
    }
}

fn faulty_take_seat(room: &mut Classroom, made: Made) {
    seat_next_student(room, made);
}

/// Gives the seat that was taken, if any.
fn seat_next_student(room: &mut Classroom, made: Made) -> Option<Pos> {
    let student = if made.has(SeatsByNumber) {
        room.student(room.turns_done as u32 + 1)
    } else {
        room.students[room.turns_done]
    };
    room.turns_done += 1;
    let seat = choose_seat(room, student, made)?;
    room.seating[seat] = student.number;
    Some(seat)
}

fn choose_seat(room: &Classroom, student: Student, made: Made) -> Option<Pos> {
    let mut best: Option<(Rank, Pos)> = None;
    for seat in room.free_seats() {
        let mut rank = rank(&room.seating, seat, student, made);
        if let Some((best_rank, _)) = best {
            if rank <= best_rank {
                continue;
            }
            if made.has(StaleBestFree) {
                rank.tie_break = rank.tie_break.max(best_rank.tie_break);
            }
        }
        best = Some((rank, seat));
    }
    let (rank, seat) = best?;
    match rank {
        Rank::ZERO if made.has(ZeroBestTakesFirstSeat) => room.seating.positions().next(),
        Rank::ZERO if made.has(ZeroBestTakesLastSeat) => room.seating.positions().last(),
        Rank::ZERO if made.has(ZeroBestLeavesStanding) => None,
        _ => Some(seat),
    }
}

/// The seat with the greater one wins.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Rank {
    first: usize,
    tie_break: usize,
}

impl Rank {
    const ZERO: Self = Self {
        first: 0,
        tie_break: 0,
    };
}

fn rank(seating: &Grid<u32>, seat: Pos, student: Student, made: Made) -> Rank {
    let liked = count_beside(seating, seat, &student.likes, made);
    let mut free = count_beside(seating, seat, &[FREE], made);
    if made.has(WallsAreFree) {
        free += 4 - seating.neighbours(seat).count();
    }
    let (first, tie_break) = if made.has(SkipsRuleTwo) {
        (liked, 0)
    } else if made.has(FewestFree) {
        (liked, usize::MAX - free)
    } else if made.has(FreeBeforeLiked) {
        (free, liked)
    } else if made.has(AddsTheCounts) {
        (liked + free, 0)
    } else {
        (liked, free)
    };
    Rank { first, tie_break }
}

fn faulty_score(room: &Classroom, made: Made) -> Outcome {
    let mut room = room.clone();
    let mut scored_on_sitting = 0;
    // Wrong neighbours spoil the choice of seats too, and early scores need the room as it was.
    // So for these mistakes the class sits down again.
    if made.has(IndexWrapsRound) || made.has(Diagonals) || made.has(ScoresOnSitting) {
        room.seating = room.seating.map(|_| FREE);
        room.turns_done = 0;
        while !room.is_over() {
            if let Some(seat) = seat_next_student(&mut room, made) {
                let student = room.student(room.seating[seat]);
                scored_on_sitting += score_of(&room.seating, seat, student, made);
            }
        }
    }

    let taken_seats = room.seating.iter().filter(|&(_, &number)| number != FREE);
    let final_scores = taken_seats.map(|(seat, &number)| {
        let student = if made.has(LikesByLine) {
            room.students[number as usize - 1]
        } else {
            room.student(number)
        };
        score_of(&room.seating, seat, student, made)
    });
    Outcome {
        satisfaction: if made.has(ScoresOnSitting) {
            scored_on_sitting
        } else {
            final_scores.sum()
        },
        seating: room.seating.clone(),
    }
}

fn score_of(seating: &Grid<u32>, seat: Pos, student: Student, made: Made) -> u64 {
    match count_beside(seating, seat, &student.likes, made) {
        0 if made.has(NobodyScoresOne) => 1,
        4 if made.has(FourScoreAHundred) => 100,
        favourites => points(favourites),
    }
}

/// How many neighbours of `seat` hold one of these `numbers`.
fn count_beside(seating: &Grid<u32>, seat: Pos, numbers: &[u32], made: Made) -> usize {
    let far_side = made.has(IndexWrapsRound).then(|| seating.height() - 1);
    let shifted = |index: usize, by| index.checked_add_signed(by).or(far_side);
    let eighths_apart = if made.has(Diagonals) { 1 } else { 2 };
    let dirs = Compass::ALL.into_iter().step_by(eighths_apart);
    dirs.map(Compass::offset)
        .filter_map(|(down, right)| {
            seating.get(Pos::new(
                shifted(seat.row, down)?,
                shifted(seat.col, right)?,
            ))
        })
        .filter(|number| numbers.contains(number))
        .count()
}
