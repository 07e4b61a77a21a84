//! The situations that the failing cases may have in common.

use gridkit::Pos;
use gridkit::cli::replay::Clue;
use gridkit::lang::either;

use super::moment::crosses_an_edge;
use crate::rules::{Event, Outcome, Step, War};
use crate::ties::{Role, TieBreak};

type WarClue = Clue<War, Event, Outcome>;

pub(super) fn all() -> Vec<WarClue> {
    vec![
        on_tie(
            either(
                "the round of the last shot breaks a tie",
                "마지막 공격 턴으로 우선순위가 갈리는",
            ),
            TieBreak::LastFired,
        ),
        on_tie(
            either(
                "row + column breaks a tie",
                "행과 열의 합으로 우선순위가 갈리는",
            ),
            TieBreak::RowPlusCol,
        ),
        on_tie(
            either("the column breaks a tie", "열 번호로 우선순위가 갈리는"),
            TieBreak::Col,
        ),
        Clue::on_event(
            either(
                "the boost takes the attacker past the target's power",
                "공격력이 오른 공격자가 공격 대상보다 강해지는",
            ),
            |war: &War, event| matches!(*event, Event::Boosted { at, .. } if war.power[at] > war.power[war.target]),
        ),
        on_step(
            either("a laser crosses an edge", "레이저가 가장자리를 넘어가는"),
            |step| crosses_an_edge(step.from, step.to),
        ),
        on_step(
            either(
                "a laser has several shortest routes",
                "레이저의 최단 경로가 여러 개인",
            ),
            |step| step.passed_over.is_some(),
        ),
        on_shell(either("a shell is fired", "포탄 공격이 있는"), |_, _| true),
        on_shell(
            either(
                "a blast hurts a turret across an edge",
                "포탄의 피해가 가장자리 너머의 포탑에 닿는",
            ),
            |war, at| war.is_hurt[at] && crosses_an_edge(war.target, at),
        ),
        on_shell(
            either(
                "the attacker stands in its shell's blast",
                "공격자가 포탄의 피해 범위 안에 있는",
            ),
            |war, at| at == war.attacker,
        ),
        Clue::on_event(
            either("a power falls below 0", "공격력이 음수가 되는 포탑이 있는"),
            |_, event| matches!(event, Event::Broke { power: ..0, .. }),
        ),
        Clue::at_the_end(
            either(
                "one turret is left before round K",
                "K턴이 되기 전에 포탑이 하나만 남는",
            ),
            |war: &War, _| war.round < war.last_round,
        ),
        Clue::at_the_end(
            either("N and M differ", "N과 M이 다른"),
            |war: &War, _| war.power.height() != war.power.width(),
        ),
    ]
}

fn on_tie(words: &str, rule: TieBreak) -> WarClue {
    Clue::on_event(words, move |war, event| {
        let is_settled_so = |role: Role| role.tie(war).is_some_and(|tie| tie.broken_by == rule);
        matches!(event, Event::Chose { .. })
            && (is_settled_so(Role::Attacker) || is_settled_so(Role::Target))
    })
}

fn on_step(words: &str, applies: fn(&Step) -> bool) -> WarClue {
    Clue::on_event(
        words,
        move |_, event| matches!(event, Event::Lasered { route } if route.iter().any(applies)),
    )
}

/// It fires if it `applies` to any cell of a blast.
fn on_shell(words: &str, applies: fn(&War, Pos) -> bool) -> WarClue {
    Clue::on_event(
        words,
        move |war, event| matches!(event, Event::Shelled { blast } if blast.iter().any(|&at| applies(war, at))),
    )
}
