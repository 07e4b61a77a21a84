//! What the replay says.

use gridkit::cli::replay::{Moment, Telling};
use gridkit::lang::either;
use gridkit::{Dir, tr, tr_lazy};

use crate::input::DEADLINE;
use crate::rules::{Event, Eviction, Move, Onto, Outcome, Sea};

pub(super) fn introduce(sea: &Sea, telling: &mut Telling) {
    let (count, life) = (sea.sharks.len(), sea.scent_life);
    telling
        .say(tr!("At second 0 there are {count} sharks." "0초에는 상어가 {count}마리 있습니다."));
    telling.say(
        tr!("Each shark leaves its scent. With k = {life}, that counts up to second {life}."
        "상어마다 자기 칸에 냄새를 뿌립니다. 이 냄새는 {life}초에 상어가 이동할 때까지 남아 있습니다(k = {life})."),
    );
    if let Some(other) = first_on_other_colour(sea) {
        tell_of_colours(other, telling);
    }
}

pub(super) fn tell(phase: Moment<'_, Sea, Event>, telling: &mut Telling) {
    if phase.phase == Some("drive_out") && phase.events.is_empty() {
        telling.say(either("No sharks meet.", "겹친 상어가 없습니다."));
    }
    if phase.phase == Some("fade") && phase.state.scent_life > 0 {
        telling.say(either(
            "Every scent counts down by one second.",
            "모든 냄새의 남은 시간이 1초 줄어듭니다.",
        ));
    }
    for event in phase.events {
        match *event {
            Event::Swam(ref swum) => tell_move(swum, telling),
            Event::DrivenOut(Eviction { shark, by, at, .. }) => {
                telling.stress(
                    tr_lazy!("Shark {by} drives out shark {shark} at {at}: the lowest number stays."
                    "{at} 칸에서 번호가 가장 작은 {by}번 상어가 {shark}번 상어를 쫓아냅니다."),
                );
            }
            Event::Faded { at, owner } => {
                telling.say(tr_lazy!("The scent of shark {owner} at {at} runs out."
                    "{at} 칸에 있던 {owner}번 상어의 냄새가 사라집니다."));
            }
            Event::LeftScents { count_until } => {
                telling.say(tr!("Each shark leaves a new scent, which counts up to second {count_until}."
                    "상어마다 냄새를 새로 뿌립니다. 이 냄새는 {count_until}초에 상어가 이동할 때까지 남아 있습니다."));
            }
        }
    }
}

fn tell_move(swum: &Move, telling: &mut Telling) {
    let Move { shark, to, .. } = swum;
    let (faced, went) = (swum.faced.word(), swum.went.word());
    let list = swum.priorities.map(Dir::word).join(", ");
    let why = match swum.onto {
        Onto::Clean => either("the first clean cell", "냄새 없는 칸 중 1순위"),
        Onto::OwnScent => either(
            "nothing is clean, so the first with its own scent",
            "냄새 없는 칸이 없어서, 자기 냄새 칸 중 1순위",
        ),
    };
    telling.say(
        tr_lazy!("Shark {shark} goes {went} to {to}: {why} (facing {faced}: {list})."
        "{shark}번 상어가 {went} {to} 칸으로 갑니다: {why} ({faced}을 볼 때의 우선순위: {list})."),
    );
}

pub(super) fn conclude(sea: &Sea, outcome: &Outcome, telling: &mut Telling) {
    telling.stress(match outcome.ended_at {
        Some(second) => tr!("Only shark 1 is left, so the answer is {second}."
            "1번 상어만 남았으므로 답은 {second}입니다."),
        None => tr!("Shark 1 is not alone after second {DEADLINE}, so the answer is -1."
            "{DEADLINE}초가 지나도 다른 상어가 남아 있으므로 답은 -1입니다."),
    });
    if let Some(other) = first_on_other_colour(sea) {
        tell_of_colours(other, telling);
    }
}

/// The lowest number that is not on the chessboard colour of shark 1. It is the same in every second,
/// as only a lower number on its own colour could drive it out.
fn first_on_other_colour(sea: &Sea) -> Option<u32> {
    let first = sea.sharks.first()?;
    let mut sharks = sea.sharks.iter();
    let other = sharks.find(|shark| shark.at.manhattan(first.at) % 2 == 1)?;
    Some(other.shark)
}

fn tell_of_colours(other: u32, telling: &mut Telling) {
    telling.say(tr!("Sharks 1 and {other} start on opposite chessboard colours. Every shark changes \
        colour every second, so one of each colour is always left."
        "1번 상어와 {other}번 상어는 격자를 체스판처럼 칠했을 때 서로 다른 색 칸에서 시작합니다. 모든 상어가 매초 반대 색 칸으로 옮겨 가므로, 색마다 적어도 한 마리는 끝까지 남습니다."));
}
