//! What each event says, in English and in Korean. Every Korean direction ends in 쪽, so a particle
//! may follow one.

use gridkit::cli::replay::{Moment, Telling};
use gridkit::lang::either;
use gridkit::{Dir, Pos, tr};
use itertools::Itertools;

use crate::input::{BLUE, Piece};
use crate::rules::{ENDING_HEIGHT, Event, Game, Outcome};

pub(super) fn introduce(game: &Game, telling: &mut Telling) {
    for (number, &Piece { at, facing }) in (1..).zip(&game.pieces) {
        telling.say(tr!("Piece {number} is at {at} and faces {}."
            "{number}번 말은 {at} 칸에서 {}을 보고 있습니다.", facing.word()));
        if game.colours[at] == BLUE {
            telling.stress(
                tr!("{at} is blue. A piece can leave such a cell, but none can enter it."
                "{at} 칸은 파란색입니다. 여기서 나갈 수는 있지만 들어올 수는 없습니다."),
            );
        }
    }
}

pub(super) fn tell(event: &Event, phase: Moment<Game, Event>, telling: &mut Telling) {
    let Moment { before, state, .. } = phase;
    let (number, Piece { at, facing }) = (before.mover + 1, state.pieces[before.mover]);
    match *event {
        Event::Bounced { faced } => {
            telling.say(
                tr!("Piece {number} at {at} faces {}, but {} blocks it, so it now faces {}."
                "{at} 칸의 {number}번 말은 {}이 {}이라서 방향을 {}으로 바꿉니다.",
                faced.word(), obstacle(state, at, faced), facing.word()),
            );
            if state.stacks[at].len() > 1 {
                telling.say(either(
                    "The other pieces there keep their directions.",
                    "같은 칸에 있는 다른 말의 방향은 그대로입니다.",
                ));
            }
        }
        Event::Stayed => {
            telling.stress(tr!("That way {} blocks it too. It stays, and keeps the new direction."
                "그쪽도 {}이라서 움직이지 않습니다. 바뀐 방향은 그대로 둡니다.", obstacle(state, at, facing)));
        }
        Event::Lifted { from, count, left } => {
            telling.say(match count {
                1 => tr!("Piece {number} leaves {from}, with nothing above it."
                    "{from} 칸의 {number}번 말은 위에 말이 없어서 혼자 움직입니다."),
                _ => tr!("Piece {number} leaves {from}, and carries what is above it: {}."
                    "{from} 칸의 {number}번 말은 위에 있는 {}번 말과 함께 움직입니다.", numbers(&state.group[1..])),
            });
            if left > 0 {
                telling.say(tr!("What is below it stays: {}."
                    "아래에 있는 {}번 말은 남습니다.", numbers(&state.stacks[from])));
            }
        }
        Event::Landed { to, count, is_red } => {
            let colour = if is_red {
                either("red", "빨간색")
            } else {
                either("white", "흰색")
            };
            telling.say(tr!("Piece {number} goes {} to {to}, which is {colour}."
                "{number}번 말이 {}으로 한 칸 가서 {colour}인 {to} 칸에 도착합니다.", facing.word()));
            tell_order(phase, to, count, is_red, telling);
        }
        Event::Counted { at, height } if height >= ENDING_HEIGHT => {
            telling.stress(tr!("{at} holds {height} pieces, so the game ends at once."
                "{at} 칸에 말이 {height}개 쌓여서 게임이 바로 끝납니다."));
        }
        Event::Counted { at, height } => {
            telling.say(
                tr!("The stack at {at} is {height} high, which is less than 4."
                "{at} 칸의 말은 {height}개로, 아직 4개가 안 됩니다."),
            );
            if state.turn > before.turn {
                telling.say(tr!("Turn {} is over." "{}턴이 끝났습니다.", before.turn));
            }
        }
    }
}

pub(super) fn conclude(outcome: &Outcome, telling: &mut Telling) {
    telling.stress(match outcome.last_turn {
        Some(turn) => tr!("This is turn {turn}, which is the answer."
            "정답은 지금 턴의 번호인 {turn}입니다."),
        None => tr!("No cell has held four pieces in 1,000 turns, so the answer is -1."
            "1,000턴 동안 말이 4개 쌓인 칸이 없었으므로 정답은 -1입니다."),
    });
}

/// Why the stack at `to` has its order, after `count` pieces have landed.
fn tell_order(
    phase: Moment<Game, Event>,
    to: Pos,
    count: usize,
    is_red: bool,
    telling: &mut Telling,
) {
    let stack = &phase.state.stacks[to];
    let (already_there, landed) = stack.split_at(stack.len() - count);
    let lifted = numbers(&phase.before.group);
    if count > 1 && is_red {
        telling.stress(
            tr!("Red turns the group upside down. From the bottom, {lifted} becomes {}."
            "빨간색 칸이므로 옮긴 말의 순서를 뒤집습니다. 아래부터 {lifted} → {}", numbers(landed)),
        );
    } else if count > 1 {
        telling.say(tr!("On white the group keeps its order: {lifted}."
            "흰색 칸이므로 옮긴 말의 순서는 그대로입니다. 아래부터 {lifted}"));
    }
    if !already_there.is_empty() {
        telling.say(tr!("What was there stays underneath, as it was. From the bottom, the stack is {}."
            "원래 있던 말은 그대로 두고 그 위에 올립니다. 이제 아래부터 {}번 순서입니다.", numbers(stack)));
    }
}

/// What blocks the way from `at` towards `dir`. In Korean it ends in a consonant.
fn obstacle(game: &Game, at: Pos, dir: Dir) -> String {
    match game.colours.step(at, dir) {
        Some(blue) => tr!("the blue cell {blue}" "파란색인 {blue} 칸"),
        None => tr!("the edge" "체스판 밖"),
    }
}

fn numbers(pieces: &[usize]) -> String {
    pieces.iter().map(|index| index + 1).join(", ")
}
