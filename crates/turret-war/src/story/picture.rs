//! How each phase looks: the powers, and beside them each turret's part in the round.

use gridkit::cli::replay::{Cell, Frame, Holds, Key, Panel, Style};
use gridkit::lang::either;
use gridkit::{Pos, Rect, tr};
use itertools::{Itertools, iproduct};

use super::moment::Moment;
use crate::rules::{Event, Step, War};

const ATTACKER_COLOUR: usize = 2;
const TARGET_COLOUR: usize = 3;
const HURT_COLOUR: usize = 1;

pub(super) fn legend() -> &'static [Key] {
    gridkit::legend! {
        Faint "7" "a standing turret's power" "부서지지 않은 포탑의 공격력",
        Wall "0" "a broken turret" "부서진 포탑",
        Focus "A" in 2 "the attacker" "공격자",
        Focus "T" in 3 "the target" "공격 대상",
        Solid "2^" in 1 "a turret on the laser's route: its step, and where the laser goes next"
            "레이저 경로의 포탑: 숫자는 지나는 순서, 화살표는 레이저가 나가는 방향",
        Solid "*" as "*" in 1 "a turret that lost half of the attacker's power" "절반의 피해를 입은 포탑",
        Alert "x" as "x" "a turret that has just broken" "방금 부서진 포탑",
    }
}

pub(super) fn draw<'a>(moment: Moment<'a>, frame: Frame<'a>) -> Frame<'a> {
    let war = moment.state;
    let powers = Panel::of(
        either("power", "공격력"),
        &war.power,
        move |at, power| {
            let cell = part_in_round(moment, at).cell(power);
            match war.last_fired[at] {
                round @ 1.. if war.is_standing[at] => cell.note(round),
                _ => cell,
            }
        },
    );
    let parts = Panel::of(either("attack", "공격"), &war.power, move |at, _| {
        let part = part_in_round(moment, at);
        let cell = part.cell(part.symbol());
        match route(moment.events).iter().find(|step| step.from == at) {
            Some(step) => cell.heading(step.dir),
            None => cell,
        }
    });
    let powers = powers.notes(either("last fired in round", "마지막으로 공격한 턴"), "0");
    frame
        .panel(with_shot(powers, moment))
        .panel(with_shot(parts, moment))
        // A learner may leave a broken turret's power below 0.
        .follow_signed(Holds::Things { nothing: 0 }, |at| war.power[at].into())
}

/// Empty unless a laser was fired.
pub(super) fn route(events: &[Event]) -> &[Step] {
    let route = events.iter().find_map(|event| match event {
        Event::Lasered { route } => Some(&route[..]),
        _ => None,
    });
    route.unwrap_or_default()
}

/// Empty unless a shell was fired.
pub(super) fn blast(events: &[Event]) -> &[Pos] {
    let blast = events.iter().find_map(|event| match event {
        Event::Shelled { blast } => Some(&blast[..]),
        _ => None,
    });
    blast.unwrap_or_default()
}

#[derive(Clone, Copy)]
enum Part {
    JustBroken,
    Broken,
    Attacker,
    Target,
    OnRoute { step: usize },
    Hurt,
    Untouched,
}

fn part_in_round(moment: Moment, at: Pos) -> Part {
    let war = moment.state;
    match (war.is_standing[at], war.is_hurt[at]) {
        (false, true) => Part::JustBroken,
        (false, false) => Part::Broken,
        (true, _) if war.round == 0 => Part::Untouched,
        (true, _) if at == war.attacker => Part::Attacker,
        (true, _) if at == war.target => Part::Target,
        (true, false) => Part::Untouched,
        (true, true) => match route(moment.events).iter().position(|step| step.to == at) {
            Some(index) => Part::OnRoute { step: index + 1 },
            None => Part::Hurt,
        },
    }
}

impl Part {
    fn symbol(self) -> String {
        match self {
            Self::JustBroken => "x".into(),
            Self::Broken => "0".into(),
            Self::Attacker => "A".into(),
            Self::Target => "T".into(),
            Self::OnRoute { step } => step.to_string(),
            Self::Hurt => "*".into(),
            Self::Untouched => ".".into(),
        }
    }

    fn cell(self, text: impl std::fmt::Display) -> Cell {
        let in_style = |style| Cell::new(style, &text);
        match self {
            Self::JustBroken => in_style(Style::Alert),
            Self::Broken => in_style(Style::Wall),
            Self::Attacker => in_style(Style::Focus)
                .group(ATTACKER_COLOUR)
                .detail(either("the attacker", "공격자")),
            Self::Target => in_style(Style::Focus)
                .group(TARGET_COLOUR)
                .detail(either("the target", "공격 대상")),
            Self::OnRoute { step } => in_style(Style::Solid).group(HURT_COLOUR).detail(
                tr!("step {step} of the laser's route" "레이저가 {step}칸 가서 지나는 포탑"),
            ),
            Self::Hurt => in_style(Style::Solid).group(HURT_COLOUR).detail(either(
                "a turret that lost half of the attacker's power",
                "절반의 피해를 입은 포탑",
            )),
            Self::Untouched => {
                in_style(Style::Faint).detail(either("a standing turret", "부서지지 않은 포탑"))
            }
        }
    }
}

/// Adds the laser's route, or the edge of the shell's blast.
fn with_shot<'a>(mut panel: Panel<'a>, Moment { state, events, .. }: Moment) -> Panel<'a> {
    if let steps @ [first, ..] = route(events) {
        panel = panel.wrapping_path(first.from, steps.iter().map(|step| step.dir));
    }
    if !blast(events).is_empty() {
        panel = blast_pieces(state).into_iter().fold(panel, Panel::border);
    }
    panel
}

/// The 3 × 3 cells around the target, which the edges cut into one, two or four rectangles.
fn blast_pieces(war: &War) -> Vec<Rect> {
    // Each is its first row or column, and its length.
    let spans = |middle: usize, side: usize| match middle {
        0 => vec![(0, 2), (side - 1, 1)],
        _ if middle == side - 1 => vec![(0, 1), (side - 2, 2)],
        _ => vec![(middle - 1, 3)],
    };
    let rows = spans(war.target.row, war.power.height());
    let cols = spans(war.target.col, war.power.width());
    let pieces = iproduct!(rows, cols).map(|((top, height), (left, width))| Rect {
        top_left: Pos::new(top, left),
        height,
        width,
    });
    pieces.collect_vec()
}

#[cfg(test)]
mod tests {
    use gridkit::Compass;
    use gridkit::rules::Rules;

    use super::*;

    #[test]
    fn the_borders_hold_just_the_target_and_its_blast() {
        let mut war = War::start(&"3 5 0  1 0 0 0 0  0 0 0 0 0  0 0 0 0 0".parse().unwrap());
        for target in war.power.positions() {
            war.target = target;
            let blast = Compass::ALL.map(|dir| war.next_to(target, dir));
            let inside = blast_pieces(&war).into_iter().flat_map(Rect::positions);
            itertools::assert_equal(inside.sorted(), blast.into_iter().chain([target]).sorted());
        }
    }
}
