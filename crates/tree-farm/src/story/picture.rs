//! How the farm looks: the number of trees on each cell, and its food.

use gridkit::cli::replay::{Cell, Frame, Holds, Key, Moment, Panel, Style};
use gridkit::lang::either;
use gridkit::{Pos, tr};

use super::ages::listed;
use crate::rules::{Event, Farm};

const FOOD_COLOUR: usize = 0;
const TREE_COLOUR: usize = 1;

pub(super) fn legend() -> &'static [Key] {
    gridkit::legend! {
        Solid "3" in TREE_COLOUR "the number of living trees" "살아 있는 나무의 수",
        Focus "3+" in TREE_COLOUR "some of them are new" "새 나무가 생긴 칸",
        Alert "3x" "the number that is left where trees have just died" "나무가 죽은 칸. 숫자는 살아남은 나무의 수",
        Empty "0" "no tree" "나무가 없는 칸",
        Faint "5" "food" "양분",
        Focus "7" in FOOD_COLOUR "food that has changed" "양이 바뀐 양분",
    }
}

pub(super) fn draw<'a>(moment: Moment<'a, Farm, Event>, frame: Frame<'a>) -> Frame<'a> {
    // The trees are not followed: a cell's list of ages and counts would be misread as a count.
    frame
        .panel(trees(moment))
        .panel(food(moment))
        .follow(Holds::Amounts, move |at| moment.state.food[at])
}

fn trees<'a>(Moment { round, state, .. }: Moment<'a, Farm, Event>) -> Panel<'a> {
    let cell = move |at: Pos, ages: &Vec<u32>| {
        let count = ages.len();
        // After the first spring, only a tree of this autumn has age 1.
        let cell = if round > 0 && ages.first() == Some(&1) {
            Cell::new(Style::Focus, format_args!("{count}+")).group(TREE_COLOUR)
        } else if !state.dead[at].is_empty() {
            Cell::new(Style::Alert, format_args!("{count}x"))
        } else if count > 0 {
            Cell::new(Style::Solid, count).group(TREE_COLOUR)
        } else {
            Cell::new(Style::Empty, count)
        };
        match count {
            0 => cell,
            _ => cell.detail(tr!("living trees: {}" "살아 있는 나무: {}", listed(ages))),
        }
    };
    Panel::of(either("trees", "나무 수"), &state.trees, cell)
}

/// With A beside it at the start and in winter.
fn food<'a>(moment: Moment<'a, Farm, Event>) -> Panel<'a> {
    let Moment { before, state, .. } = moment;
    let shows_supply = moment.round == 0 || moment.phase == Some("winter");
    let panel = Panel::of(either("food", "양분"), &state.food, move |at, &food| {
        let cell = if food == before.food[at] {
            Cell::new(Style::Faint, food)
        } else {
            Cell::new(Style::Focus, food).group(FOOD_COLOUR)
        };
        if shows_supply {
            cell.note(state.supply[at])
        } else {
            cell
        }
    });
    if shows_supply {
        panel.notes("A", "-")
    } else {
        panel
    }
}
