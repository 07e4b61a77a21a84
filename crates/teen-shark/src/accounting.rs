//! The test that the events, and so the sentences, say just what each phase does.

use gridkit::Grid;

use crate::input::Fish;
use crate::rules::{Event, Meal, Sea};

fn apply(cells: &mut Grid<Option<Fish>>, event: &Event) {
    match *event {
        Event::Ate(Meal { fish, at }) => assert_eq!(cells[at].take(), Some(fish)),
        Event::Swam {
            fish,
            faced,
            from,
            to,
            swapped_with,
        } => {
            assert_eq!(
                cells[from],
                Some(Fish {
                    facing: faced,
                    ..fish
                })
            );
            assert_eq!(cells[to], swapped_with);
            assert_eq!(cells.step(from, fish.facing), Some(to));
            cells[from] = Some(fish);
            cells.swap(from, to);
        }
    }
}

gridkit::events_account_for_each_change!(crate::Solver, Sea, |sea| sea.fish.clone(), apply);
