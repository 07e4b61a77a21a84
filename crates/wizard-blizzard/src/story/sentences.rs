//! What each phase did, in words.

use gridkit::cli::replay::{Moment, Telling};
use gridkit::lang::either;
use gridkit::{tr, tr_lazy};

use crate::rules::{Board, Event, Run};

pub(super) fn tell(
    Moment {
        phase,
        state,
        events,
        ..
    }: Moment<Board, Event>,
    telling: &mut Telling,
) {
    match phase {
        Some("slide") if events.is_empty() => telling.say(either(
            "No marble has a gap before it, so none slides.",
            "메울 빈칸이 없어서 구슬이 움직이지 않습니다.",
        )),
        Some("explode") if events.is_empty() => telling.say(either(
            "No run has four marbles or more, so nothing explodes.",
            "구슬이 4개 이상인 그룹이 없어서 폭발하지 않습니다.",
        )),
        _ => {}
    }
    // The totals come first, or they would be left out after a long list of runs.
    let (totals, others): (Vec<_>, Vec<_>) = events
        .iter()
        .partition(|event| matches!(event, Event::PickedUp { .. } | Event::Dropped { .. }));
    for event in totals.into_iter().chain(others) {
        tell_event(event, state, telling);
    }
}

fn tell_event(event: &Event, board: &Board, telling: &mut Telling) {
    let line = &board.line;
    match *event {
        Event::Shattered { at, marble } => telling.say(
            tr_lazy!("The cast shatters the {marble} at {at}, for no points."
                "{at} 칸의 {marble}번 구슬이 파괴됩니다. 점수는 없습니다."),
        ),
        Event::HitEmptyCell { at } => telling.say(
            tr_lazy!("The cast reaches {at}, which is empty."
                "{at} 칸은 비어 있어서 파괴할 구슬이 없습니다."),
        ),
        Event::Slid { from, to, count: 1 } => telling.say(
            tr_lazy!("The marble at {} slides {} along the line, to {}."
                "{} 칸의 구슬이 줄을 따라 {}칸 당겨져 {} 칸으로 갑니다.",
                line[from], from - to, line[to]),
        ),
        Event::Slid { from, to, count } => telling.say(
            tr_lazy!("The {count} marbles from {} to {} slide {} along the line, and now start at {}."
                "{} 칸부터 {} 칸까지의 구슬 {count}개가 줄을 따라 {}칸 당겨져 {} 칸부터 놓입니다.",
                line[from], line[from + count - 1], from - to, line[to]),
        ),
        Event::Exploded { run, .. } => tell_explosion(run, board, telling),
        Event::PickedUp { runs: 0 } => telling.say(either(
            "The line is empty, so no run becomes new marbles.",
            "구슬이 하나도 없어서 변화할 그룹도 없습니다.",
        )),
        Event::PickedUp { runs } => telling.say(
            tr_lazy!("Runs left: {runs}. Each becomes two marbles: its length, then its number."
                "남은 그룹은 {runs}개입니다. 각 그룹이 구슬 두 개(그룹에 든 구슬의 개수, 구슬 번호)로 바뀝니다."),
        ),
        Event::Dropped { runs } => telling.say(
            tr_lazy!("The line has only {} cells, so the last {} new marbles are dropped."
                "칸이 {}개뿐이라 새 구슬 중 마지막 {}개는 사라집니다.", line.len(), 2 * runs),
        ),
        Event::Transformed { run, to } => {
            let Run { first, length, marble } = run;
            telling.say(
                tr_lazy!("The run of {length} of marble {marble} from {} becomes a {length} at {} and a {marble} at {}."
                    "{} 칸에서 시작하는 그룹({marble}번 구슬 {length}개)은 {} 칸의 {length}번, {} 칸의 {marble}번 구슬이 됩니다.",
                    line[first], line[to], line[to + 1]),
            );
        }
    }
}

/// Most casts on a large board have a first wave, so only the later ones stand out.
fn tell_explosion(
    Run {
        first,
        length,
        marble,
    }: Run,
    board: &Board,
    telling: &mut Telling,
) {
    let wave = board.waves;
    let points = length * usize::from(marble);
    let sentence = tr!("Wave {wave}: {length} of marble {marble} explode, from {} to {}, and score {length} × {marble} = {points}."
        "{wave}차 폭발: {} 칸부터 {} 칸까지 {marble}번 구슬 {length}개가 폭발해 {length} × {marble} = {points}점을 얻습니다.",
        board.line[first], board.line[first + length - 1]);
    if wave > 1 {
        telling.stress(sentence);
    } else {
        telling.say(sentence);
    }
}
