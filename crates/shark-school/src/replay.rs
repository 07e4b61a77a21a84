//! A step for each student. The outcome says who sits where; the counts only explain it.

use gridkit::cli::replay::{Cell, Frame, Holds, Key, Panel, Replay, Style};
use gridkit::lang::either;
use gridkit::tr;
use gridkit::{Grid, Pos};
use itertools::Itertools;
use serde::Serialize;

use crate::input::Student;
use crate::solve::SCORES;
use crate::{Input, Outcome};

pub(crate) fn start<'a>(input: &'a Input, outcome: &'a Outcome) -> Box<dyn Replay + 'a> {
    let mut step_of = vec![0; input.students.len() + 1];
    for (step, student) in (1..).zip(&input.students) {
        step_of[student.number as usize] = step;
    }
    Box::new(Lesson {
        input,
        outcome,
        taken_at: outcome.seating.map(|&it| step_of[it as usize]),
    })
}

struct Lesson<'a> {
    input: &'a Input,
    outcome: &'a Outcome,
    /// The step in which each seat is taken.
    taken_at: Grid<usize>,
}

/// A free seat, as the choosing student saw it.
#[derive(Clone, Copy, Serialize)]
struct Candidate {
    seat: Pos,
    liked: usize,
    free: usize,
}

/// The seat that won, and the rule that decided.
#[derive(Clone, Copy)]
struct Choice {
    chosen: Candidate,
    rule: u8,
}

#[derive(Serialize)]
struct State {
    room: Grid<u32>,
    student: Option<u32>,
    likes: Option<[u32; 4]>,
    seat: Option<Pos>,
    candidates: Vec<Candidate>,
    rule: Option<u8>,
    scores: Option<Grid<u64>>,
}

impl Replay for Lesson<'_> {
    fn legend(&self) -> &'static [Key] {
        gridkit::legend! {
            Faint "7" "a seated student"
                "앉아 있는 학생",
            Focus "7" "the student who has just sat down"
                "방금 앉은 학생",
            Solid "7" "a student whom they like"
                "그 학생이 좋아하는 학생",
            Empty "0" "a free seat"
                "빈자리",
            Candidate "0" "a runner-up: a free seat that tied with the winner until the rule that decided"
                "차점 자리: 승부를 가른 규칙 전까지 뽑힌 자리와 같았던 빈자리",
        }
    }

    fn last_step(&self) -> usize {
        self.input.students.len()
    }

    fn frame(&mut self, step: usize) -> Frame<'_> {
        let (lesson, side) = (&*self, self.input.side);
        let is_last = step == self.last_step();
        let chosen = lesson.chosen(step);
        let title = match chosen {
            Some(chosen) => {
                tr!(
                    "student {} takes {}",
                    "{}번 학생이 {} 자리에 앉음",
                    lesson.student(step).number,
                    chosen.seat
                )
            }
            None => tr!("the empty room", "빈 교실"),
        };
        let ties = chosen
            .map(|chosen| lesson.ties(step, chosen))
            .unwrap_or_default();
        let rule = 1 + ties.iter().filter(|seats| seats.len() > 1).count() as u8;
        let choice = chosen.map(|chosen| Choice { chosen, rule });
        let room = Panel::new(either("room", "교실"), side, side, move |seat| {
            lesson.cell(step, choice, seat)
        });
        let room = match (step, is_last) {
            (0, _) => room,
            (_, false) => room.notes(
                either("liked/free neighbours", "인접한 좋아하는 학생 / 빈자리"),
                ".",
            ),
            (_, true) => room.notes(either("score", "만족도"), "."),
        };
        let mut frame = Frame::new(title, move || lesson.state(step, choice))
            .panel(room)
            .follow(Holds::Labels, move |seat| lesson.seated(step, seat));
        match choice {
            Some(choice) => lesson.explain_choice(step, choice, &ties, &mut frame),
            None => frame.say(tr!(
                "{} students wait for a seat.",
                "학생 {}명이 자리를 기다립니다.",
                side * side
            )),
        }
        if is_last {
            lesson.explain_scores(&mut frame);
        }
        frame
    }

    fn rules(&mut self) -> Vec<String> {
        let chosen = (1..=self.last_step()).filter_map(|step| Some((step, self.chosen(step)?)));
        let choices = chosen.flat_map(|(step, chosen)| {
            let [most_liked, most_free] = self.ties(step, chosen);
            let is_tie = chosen.liked > 0 && most_free.len() > 1;
            [
                (
                    (chosen.liked, chosen.free) == (0, 0),
                    either(
                        "a student finds no seat with a liked or a free neighbour",
                        "좋아하는 학생도 빈자리도 인접하지 않은 자리만 남는",
                    ),
                ),
                (
                    chosen.liked >= 3,
                    either(
                        "a student chooses a seat beside three or four favourites",
                        "좋아하는 학생 서너 명과 인접한 자리를 고르는",
                    ),
                ),
                (
                    chosen.liked >= 2 && most_liked.len() > most_free.len(),
                    either(
                        "rule 2 decides among seats beside two favourites",
                        "좋아하는 학생 둘과 인접한 자리들을 규칙 2로 가르는",
                    ),
                ),
                (
                    is_tie && most_free[0].row == most_free[1].row,
                    either(
                        "the column decides among seats beside favourites",
                        "좋아하는 학생과 인접한 자리들을 열 번호로 가르는",
                    ),
                ),
                (
                    is_tie && most_free[0].row != most_free[1].row,
                    either(
                        "the row decides among seats beside favourites",
                        "좋아하는 학생과 인접한 자리들을 행 번호로 가르는",
                    ),
                ),
            ]
        });
        let choices = choices
            .filter(|&(happens, _)| happens)
            .map(|(_, rule)| rule.to_owned());
        let scores = self
            .taken_at
            .positions()
            .map(|seat| SCORES[self.liked_in_the_end(seat)]);
        choices
            .chain(scores.map(|score| {
                tr!(
                    "a student scores {score}",
                    "만족도가 {score}점인 학생이 있는"
                )
            }))
            .unique()
            .collect()
    }
}

impl Lesson<'_> {
    /// Who sits on `seat` after `step`, or 0.
    fn seated(&self, step: usize, seat: Pos) -> u32 {
        if self.taken_at[seat] <= step {
            self.outcome.seating[seat]
        } else {
            0
        }
    }

    fn chosen(&self, step: usize) -> Option<Candidate> {
        self.candidate(
            step,
            self.taken_at
                .positions()
                .find(|&seat| self.taken_at[seat] == step)?,
        )
    }

    fn student(&self, step: usize) -> Student {
        self.input.students[step - 1]
    }

    /// How many neighbours of `seat` are seated by the end of `step`, and liked by `student`.
    fn liked_around(&self, seat: Pos, student: Student, step: usize) -> usize {
        let seated = self
            .taken_at
            .neighbours(seat)
            .filter(|&next| self.taken_at[next] <= step);
        seated
            .filter(|&next| student.likes.contains(&self.outcome.seating[next]))
            .count()
    }

    fn liked_in_the_end(&self, seat: Pos) -> usize {
        self.liked_around(seat, self.student(self.taken_at[seat]), self.last_step())
    }

    fn candidate(&self, step: usize, seat: Pos) -> Option<Candidate> {
        (step > 0 && self.taken_at[seat] >= step).then(|| Candidate {
            seat,
            liked: self.liked_around(seat, self.student(step), step - 1),
            free: self
                .taken_at
                .neighbours(seat)
                .filter(|&it| self.taken_at[it] >= step)
                .count(),
        })
    }

    fn candidates(&self, step: usize) -> impl Iterator<Item = Candidate> {
        self.taken_at
            .positions()
            .filter_map(move |seat| self.candidate(step, seat))
    }

    /// The seats that are still in the running after rule 1, and after rule 2.
    fn ties(&self, step: usize, chosen: Candidate) -> [Vec<Pos>; 2] {
        let most_liked = || self.candidates(step).filter(|it| it.liked == chosen.liked);
        let most_free = most_liked().filter(|it| it.free == chosen.free);
        [
            most_liked().map(|it| it.seat).collect(),
            most_free.map(|it| it.seat).collect(),
        ]
    }

    fn explain_choice(
        &self,
        step: usize,
        choice: Choice,
        ties: &[Vec<Pos>; 2],
        frame: &mut Frame<'_>,
    ) {
        let Student { number, likes } = self.student(step);
        let Choice {
            chosen: Candidate { seat, liked, free },
            rule,
        } = choice;
        frame.say(tr!(
            "Student {number} likes {}.",
            "{number}번 학생이 좋아하는 학생은 {}번입니다.",
            likes.iter().unique().format(", ")
        ));
        frame.say(tr!(
            "Rule 1, most liked neighbours ({liked}): {}",
            "규칙 1, 인접한 좋아하는 학생이 가장 많은 자리({liked}명): {}",
            list(&ties[0])
        ));
        if rule >= 2 {
            frame.say(tr!(
                "Rule 2, most free neighbours ({free}): {}",
                "규칙 2, 인접한 빈자리가 가장 많은 자리({free}개): {}",
                list(&ties[1])
            ));
        }
        if rule == 3 {
            frame.say(tr!(
                "Rule 3, lowest row and then column: {}",
                "규칙 3, 행과 열의 번호가 가장 작은 자리: {}",
                list(&[seat])
            ));
        }
        match (liked, free) {
            (0, 0) => frame.event(either(
                "No seat has a liked or a free neighbour, yet one must be chosen.",
                "좋아하는 학생이나 빈자리와 인접한 자리가 없지만, 그래도 한 자리를 골라야 합니다.",
            )),
            (3.., _) => frame.event(tr!(
                "The seat touches {liked} liked students.",
                "이 자리는 좋아하는 학생 {liked}명과 인접합니다."
            )),
            _ => {}
        }
    }

    fn explain_scores(&self, frame: &mut Frame<'_>) {
        let counts = self
            .taken_at
            .positions()
            .counts_by(|seat| self.liked_in_the_end(seat));
        let classes = (0..)
            .zip(SCORES)
            .map(|(liked, score)| (liked, counts.get(&liked).map_or(0, |&it| it as u64), score));
        let sums = classes
            .clone()
            .map(|(_, students, score)| students * score)
            .join(" + ");
        let total = self.outcome.satisfaction;
        frame.event(tr!(
            "Everyone sits. The scores add up to {sums} = {total}.",
            "모두 앉았습니다. 만족도의 합은 {sums} = {total}입니다."
        ));
        for (liked, students, score) in classes {
            frame.event(tr!(
                "Students beside {liked} liked: {students} × {score} points = {}.",
                "좋아하는 학생 {liked}명과 인접: {students}명 × {score}점 = {}점",
                students * score
            ));
        }
    }

    fn cell(&self, step: usize, choice: Option<Choice>, seat: Pos) -> Cell {
        let (number, taken_at) = (self.outcome.seating[seat], self.taken_at[seat]);
        let cell = if taken_at > step {
            Cell::new(Style::Empty, 0)
        } else {
            let is_liked = self.student(step).likes.contains(&number);
            let style = if is_liked { Style::Solid } else { Style::Faint };
            let likes = self.student(taken_at).likes.into_iter().format(", ");
            Cell::new(
                if taken_at == step {
                    Style::Focus
                } else {
                    style
                },
                number,
            )
            .group(1)
            .detail(tr!(
                "student {number}, seated in step {taken_at}, likes {likes}",
                "{number}번 학생, {taken_at}단계에 앉음, 좋아하는 학생: {likes}"
            ))
        };
        if step == self.last_step() {
            return cell.note(SCORES[self.liked_in_the_end(seat)]);
        }
        let (Some(Candidate { liked, free, .. }), Some(Choice { chosen, rule })) =
            (self.candidate(step, seat), choice)
        else {
            return cell;
        };
        let tied =
            seat != chosen.seat && liked == chosen.liked && (rule < 3 || free == chosen.free);
        let cell = if tied {
            Cell::new(Style::Candidate, 0)
        } else {
            cell
        };
        let lost_on = if seat == chosen.seat {
            return cell.note(format_args!("{liked}/{free}"));
        } else if liked < chosen.liked {
            tr!(
                "rule 1, with {liked} liked neighbours against {}",
                "규칙 1에서 밀림 (인접한 좋아하는 학생 {liked}명, 뽑힌 자리는 {}명)",
                chosen.liked
            )
        } else if free < chosen.free {
            tr!(
                "rule 2, with {free} free neighbours against {}",
                "규칙 2에서 밀림 (인접한 빈자리 {free}개, 뽑힌 자리는 {}개)",
                chosen.free
            )
        } else {
            tr!(
                "rule 3, since it comes later by row and then column",
                "규칙 3에서 밀림 (행과 열의 순서가 뒤)"
            )
        };
        cell.note(format_args!("{liked}/{free}")).detail(tr!(
            "a free seat that lost on {lost_on}",
            "빈자리, {lost_on}"
        ))
    }

    fn state(&self, step: usize, choice: Option<Choice>) -> State {
        let side = self.input.side;
        let student = choice.map(|_| self.student(step));
        State {
            room: Grid::from_fn(side, side, |seat| self.seated(step, seat)),
            student: student.map(|student| student.number),
            likes: student.map(|student| student.likes),
            seat: choice.map(|choice| choice.chosen.seat),
            candidates: self.candidates(step).collect(),
            rule: choice.map(|choice| choice.rule),
            scores: (step == self.last_step())
                .then(|| Grid::from_fn(side, side, |seat| SCORES[self.liked_in_the_end(seat)])),
        }
    }
}

fn list(seats: &[Pos]) -> String {
    const SHOWN: usize = 6;
    let first = seats.iter().take(SHOWN).format(" ");
    match seats.len() {
        1 => tr!("{first} wins.", "{first} 자리로 정해집니다."),
        ..=SHOWN => tr!("{first} tie.", "{first} 자리가 동점입니다."),
        all => tr!(
            "{first} and {} more tie.",
            "{first} 외 {}곳이 동점입니다.",
            all - SHOWN
        ),
    }
}
