//! A step for each student. The outcome says who sits where; the counts only explain it.

use gridkit::cli::replay::{Cell, Frame, Holds, Key, Panel, Replay, Style};
use gridkit::{Grid, Pos};
use itertools::Itertools;
use serde::Serialize;

use crate::input::Student;
use crate::solve::SCORES;
use crate::{Input, Outcome};

const LEGEND: &[Key] = &[
    Key { style: Style::Faint, sample: "7", meaning: "a seated student" },
    Key { style: Style::Focus, sample: "7", meaning: "the student who has just sat down" },
    Key { style: Style::Solid, sample: "7", meaning: "a student whom they like" },
    Key { style: Style::Empty, sample: "0", meaning: "a free seat" },
    Key {
        style: Style::Candidate,
        sample: "0",
        meaning: "a seat that lost only on the last tie-break",
    },
];

pub(crate) fn start<'a>(input: &'a Input, outcome: &'a Outcome) -> Box<dyn Replay + 'a> {
    let mut step_of = vec![0; input.students.len() + 1];
    for (step, student) in (1..).zip(&input.students) {
        step_of[student.number as usize] = step;
    }
    Box::new(Lesson { input, outcome, taken_at: outcome.seating.map(|&it| step_of[it as usize]) })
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
        LEGEND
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
                format!("student {} takes {}", lesson.student(step).number, chosen.seat)
            }
            None => "the empty room".to_owned(),
        };
        let ties = chosen.map(|chosen| lesson.ties(step, chosen)).unwrap_or_default();
        let rule = 1 + ties.iter().filter(|seats| seats.len() > 1).count() as u8;
        let choice = chosen.map(|chosen| Choice { chosen, rule });
        let room = Panel::new("room", side, side, move |seat| lesson.cell(step, choice, seat));
        let room = match (step, is_last) {
            (0, _) => room,
            (_, false) => room.notes("liked/free neighbours", "."),
            (_, true) => room.notes("score", "."),
        };
        let mut frame = Frame::new(title, move || lesson.state(step, choice))
            .panel(room)
            .follow(Holds::Labels, move |seat| lesson.seated(step, seat));
        match choice {
            Some(choice) => lesson.explain_choice(step, choice, &ties, &mut frame),
            None => frame.say(format_args!("{} students wait for a seat.", side * side)),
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
                    "a student finds no seat with a liked or a free neighbour",
                ),
                (chosen.liked >= 3, "a student chooses a seat beside three or four favourites"),
                (
                    chosen.liked >= 2 && most_liked.len() > most_free.len(),
                    "rule 2 decides among seats beside two favourites",
                ),
                (
                    is_tie && most_free[0].row == most_free[1].row,
                    "the column decides among seats beside favourites",
                ),
                (
                    is_tie && most_free[0].row != most_free[1].row,
                    "the row decides among seats beside favourites",
                ),
            ]
        });
        let choices = choices.filter(|&(happens, _)| happens).map(|(_, rule)| rule.to_owned());
        let scores = self.taken_at.positions().map(|seat| SCORES[self.liked_in_the_end(seat)]);
        choices.chain(scores.map(|score| format!("a student scores {score}"))).unique().collect()
    }
}

impl Lesson<'_> {
    /// Who sits on `seat` after `step`, or 0.
    fn seated(&self, step: usize, seat: Pos) -> u32 {
        if self.taken_at[seat] <= step { self.outcome.seating[seat] } else { 0 }
    }

    fn chosen(&self, step: usize) -> Option<Candidate> {
        self.candidate(step, self.taken_at.positions().find(|&seat| self.taken_at[seat] == step)?)
    }

    fn student(&self, step: usize) -> Student {
        self.input.students[step - 1]
    }

    /// How many neighbours of `seat` are seated by the end of `step`, and liked by `student`.
    fn liked_around(&self, seat: Pos, student: Student, step: usize) -> usize {
        let seated = self.taken_at.neighbours(seat).filter(|&next| self.taken_at[next] <= step);
        seated.filter(|&next| student.likes.contains(&self.outcome.seating[next])).count()
    }

    fn liked_in_the_end(&self, seat: Pos) -> usize {
        self.liked_around(seat, self.student(self.taken_at[seat]), self.last_step())
    }

    fn candidate(&self, step: usize, seat: Pos) -> Option<Candidate> {
        (step > 0 && self.taken_at[seat] >= step).then(|| Candidate {
            seat,
            liked: self.liked_around(seat, self.student(step), step - 1),
            free: self.taken_at.neighbours(seat).filter(|&it| self.taken_at[it] >= step).count(),
        })
    }

    fn candidates(&self, step: usize) -> impl Iterator<Item = Candidate> {
        self.taken_at.positions().filter_map(move |seat| self.candidate(step, seat))
    }

    /// The seats that are still in the running after rule 1, and after rule 2.
    fn ties(&self, step: usize, chosen: Candidate) -> [Vec<Pos>; 2] {
        let most_liked = || self.candidates(step).filter(|it| it.liked == chosen.liked);
        let most_free = most_liked().filter(|it| it.free == chosen.free);
        [most_liked().map(|it| it.seat).collect(), most_free.map(|it| it.seat).collect()]
    }

    fn explain_choice(
        &self,
        step: usize,
        choice: Choice,
        ties: &[Vec<Pos>; 2],
        frame: &mut Frame<'_>,
    ) {
        let Student { number, likes } = self.student(step);
        let Choice { chosen: Candidate { seat, liked, free }, rule } = choice;
        frame.say(format_args!("Student {number} likes {}.", likes.iter().unique().format(", ")));
        frame.say(format_args!("Rule 1, most liked neighbours ({liked}): {}", list(&ties[0])));
        if rule >= 2 {
            frame.say(format_args!("Rule 2, most free neighbours ({free}): {}", list(&ties[1])));
        }
        if rule == 3 {
            frame.say(format_args!("Rule 3, lowest row and then column: {}", list(&[seat])));
        }
        match (liked, free) {
            (0, 0) => {
                frame.event("No seat has a liked or a free neighbour, yet one must be chosen.")
            }
            (3.., _) => frame.event(format_args!("The seat touches {liked} liked students.")),
            _ => {}
        }
    }

    fn explain_scores(&self, frame: &mut Frame<'_>) {
        frame.event(format_args!(
            "Everyone sits. The scores add up to {}.",
            self.outcome.satisfaction
        ));
        let counts = self.taken_at.positions().counts_by(|seat| self.liked_in_the_end(seat));
        for (liked, students) in counts.into_iter().sorted() {
            let (score, sum) = (SCORES[liked], SCORES[liked] * students as u64);
            frame
                .say(format_args!("With {liked} liked beside them: {students} x {score} = {sum}."));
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
            Cell::new(if taken_at == step { Style::Focus } else { style }, number)
                .group(1)
                .detail(format_args!("student {number}, seated in step {taken_at}, likes {likes}"))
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
        let cell = if tied { Cell::new(Style::Candidate, 0) } else { cell };
        let lost_on = match () {
            () if seat == chosen.seat => return cell.note(format_args!("{liked}/{free}")),
            () if liked < chosen.liked => {
                format!("rule 1, with {liked} liked neighbours against {}", chosen.liked)
            }
            () if free < chosen.free => {
                format!("rule 2, with {free} free neighbours against {}", chosen.free)
            }
            () => "rule 3, since it comes later by row and then column".into(),
        };
        cell.note(format_args!("{liked}/{free}"))
            .detail(format_args!("a free seat that lost on {lost_on}"))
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
        1 => format!("{first} wins."),
        ..=SHOWN => format!("{first} tie."),
        all => format!("{first} and {} more tie.", all - SHOWN),
    }
}
