//! The situations by which `judge` tells failing cases from passing ones.

use gridkit::cli::replay;
use gridkit::lang::either;
use gridkit::tr;

use crate::rules::{Event, Farm, Outcome, can_breed};

type Clue = replay::Clue<Farm, Event, Outcome>;

pub(super) fn all() -> Vec<Clue> {
    let mut clues = vec![
        Clue::on_event(
            either(
                "a tree eats the very last of its cell's food",
                "나무가 남은 양분을 딱 맞게 다 먹는",
            ),
            |farm, event| matches!(*event, Event::Fed { at, .. } if farm.food[at] == 0),
        ),
        Clue::on_event(either("a tree dies", "나무가 죽는"), |_, event| {
            matches!(event, Event::Starved { .. })
        }),
        Clue::on_event(
            either(
                "several trees die on one cell in one spring",
                "한 칸에서 여러 그루가 한꺼번에 죽는",
            ),
            |_, event| matches!(event, Event::Starved { trees: 2.., .. }),
        ),
        Clue::on_event(
            either(
                "a tree dies while a younger one on its cell feeds",
                "한 칸에서 어린 나무는 살고 나이 많은 나무는 죽는",
            ),
            dies_beside_a_younger_tree,
        ),
        Clue::on_event(
            either("a tree breeds", "나무가 번식하는"),
            |farm, event| matches!(event, Event::Bred { .. }) && has_neighbours(farm),
        ),
        Clue::on_event(
            either(
                "several trees of one cell breed together",
                "한 칸에서 여러 그루가 함께 번식하는",
            ),
            |_, event| matches!(event, Event::Bred { parents: 2.., .. }),
        ),
        Clue::on_event(
            either(
                "a tree of age 10 or more breeds",
                "10살 이상인 나무가 번식하는",
            ),
            old_tree_breeds,
        ),
        Clue::at_the_end(
            either(
                "A changes if rows and columns are swapped",
                "행과 열을 바꾸면 A가 달라지는",
            ),
            |farm, _| farm.supply != farm.supply.transposed(),
        ),
    ];
    clues.extend([100, 1000, 10_000].map(|count| {
        Clue::on_event(
            tr!("more than {count} trees live at once" "살아 있는 나무가 {count}그루를 넘는"),
            move |farm, event| matches!(event, Event::Supplied) && farm.living() > count,
        )
    }));
    clues
}

fn has_neighbours(farm: &Farm) -> bool {
    farm.trees.height() > 1
}

fn dies_beside_a_younger_tree(farm: &Farm, event: &Event) -> bool {
    let Event::Starved { at, .. } = *event else {
        return false;
    };
    // The one that fed is a year older by now.
    let pair = farm.trees[at].first().zip(farm.dead[at].last());
    pair.is_some_and(|(fed, dead)| fed <= dead)
}

fn old_tree_breeds(farm: &Farm, event: &Event) -> bool {
    let Event::Bred { at, .. } = *event else {
        return false;
    };
    let mut old = farm.trees[at].iter().rev().take_while(|&&age| age >= 10);
    has_neighbours(farm) && old.any(|&age| can_breed(age))
}
