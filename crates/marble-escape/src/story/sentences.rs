//! What a move does, and what the other three would have done.

use gridkit::cli::replay::{Moment, Telling};
use gridkit::lang::either;
use gridkit::{Compass, Dir, Pos, tr};

use crate::input::{MOST_MOVES, Marbles};
use crate::rules::{Colour, Event, Game, Stop, Verdict};
use crate::survey::Survey;

pub(super) fn introduce(game: &Game, telling: &mut Telling) {
    let (hole, Marbles { red, blue }) = (game.board.hole, game.marbles);
    telling.say(
        tr!("Red is on {red}, blue on {blue} and the hole on {hole}."
        "빨간 구슬은 {red} 칸, 파란 구슬은 {blue} 칸, 구멍은 {hole} 칸에 있습니다."),
    );
    let survey = Survey::of(game);
    match survey.shortest_win {
        Some(win) if win.len() <= MOST_MOVES => telling.say(either(
            "The steps show the shortest win, or of several the first in the order up, down, left, right.",
            "가장 적게 기울여서 성공하는 방법을 보여 줍니다. 여러 가지면 상, 하, 좌, 우 순으로 가장 앞선 방법을 고릅니다.",
        )),
        Some(_) => telling.say(either(
            "There is no win in 10 moves. The steps show the first 10 of the shortest win.",
            "10번 안에는 성공할 수 없습니다. 가장 빨리 성공하는 방법을 10번까지만 보여 줍니다.",
        )),
        None if survey.shortest_drop_of_both.is_some() => telling.say(either(
            "There is no win. The steps follow the shortest line that drops red, for at most 10 moves.",
            "성공하는 방법이 없습니다. 빨간 구슬이 가장 빨리 빠지는 방법을 최대 10번까지 보여 줍니다.",
        )),
        None => {}
    }
}

pub(super) fn tell(phase: Moment<'_, Game, Event>, telling: &mut Telling) {
    for event in phase.events {
        match *event {
            Event::Rolled {
                colour,
                from,
                to,
                stop,
            } => telling.say(roll_sentence(colour, from, to, stop)),
            Event::Looked(verdict) => tell_verdict(verdict, telling),
        }
    }
    if phase.phase == Some("roll") {
        for dir in Dir::ALL {
            if Some(dir) != phase.state.last_tilt() {
                telling.say(other_tilt_sentence(phase.before, dir));
            }
        }
    }
}

fn roll_sentence(colour: Colour, from: Pos, to: Pos, stop: Stop) -> String {
    let (own, other) = match colour {
        Colour::Red => either(("Red", "blue"), ("빨간", "파란")),
        Colour::Blue => either(("Blue", "red"), ("파란", "빨간")),
    };
    match stop {
        Stop::Hole => tr!("{own} rolls from {from} and drops into the hole on {to}."
            "{own} 구슬이 {from} 칸에서 굴러가 {to} 칸의 구멍에 빠집니다."),
        Stop::Wall if from == to => tr!("{own} stays on {to}, against a wall."
            "{own} 구슬은 벽에 막혀 {to} 칸에 그대로 있습니다."),
        Stop::Wall => tr!("{own} rolls from {from} to {to}, where a wall stops it."
            "{own} 구슬이 {from} 칸에서 굴러가다 벽에 막혀 {to} 칸에 멈춥니다."),
        Stop::OtherMarble if from == to => tr!("{own} stays on {to}, against {other}."
            "{own} 구슬은 {other} 구슬에 막혀 {to} 칸에 그대로 있습니다."),
        Stop::OtherMarble => tr!("{own} rolls from {from} to {to}, where {other} stops it."
            "{own} 구슬이 {from} 칸에서 굴러가다 {other} 구슬에 막혀 {to} 칸에 멈춥니다."),
    }
}

fn tell_verdict(verdict: Verdict, telling: &mut Telling) {
    match verdict {
        Verdict::Playing => telling.say(either(
            "Neither marble has dropped.",
            "빠진 구슬이 없습니다.",
        )),
        Verdict::Won => telling.stress(either(
            "Red has dropped and blue has not, so this line wins.",
            "빨간 구슬만 빠졌으므로 성공입니다.",
        )),
        Verdict::BlueDropped | Verdict::BothDropped => telling.stress(either(
            "Blue has dropped, so this line fails, whatever red has done.",
            "파란 구슬이 빠졌으므로, 빨간 구슬이 빠졌더라도 실패입니다.",
        )),
    }
}

fn other_tilt_sentence(before: &Game, dir: Dir) -> String {
    let after = before.after(dir);
    let result = match after.verdict {
        Verdict::Won => tr!("would win too" "마찬가지로 성공합니다"),
        Verdict::BlueDropped => tr!("would drop blue, and fail" "파란 구슬이 빠져서 실패합니다"),
        Verdict::BothDropped => tr!("would drop both, and fail" "두 구슬이 다 빠져서 실패합니다"),
        Verdict::Playing if after.marbles == before.marbles => {
            tr!("would move nothing" "두 구슬 모두 움직이지 않습니다")
        }
        Verdict::Playing => match Survey::of(&after).shortest_win {
            Some(win) => tr!("would make the shortest win {} moves in all"
                "처음부터 세어 적어도 {}번 기울여야 성공합니다", win.len()),
            None => tr!("would lead to no win" "그 뒤로 어떻게 해도 성공할 수 없습니다"),
        },
    };
    let way = Compass::from(dir).towards();
    tr!("Tilting {way} instead {result}." "대신 {way} 기울이면 {result}.")
}
