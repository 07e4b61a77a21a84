//! The test that the events, and so the sentences, say just what each phase does.

use gridkit::{Grid, Pos};

use crate::rules::{Event, Sky};

/// The water, and how many clouds are over each cell.
#[derive(Debug, PartialEq)]
struct Board {
    water: Grid<u16>,
    clouds: Grid<u8>,
}

fn board(sky: &Sky) -> Board {
    let over = |pos: Pos| u8::from(sky.clouds.contains(&pos));
    let clouds = Grid::from_fn(sky.water.height(), sky.water.width(), over);
    Board {
        water: sky.water.clone(),
        clouds,
    }
}

fn apply(Board { water, clouds }: &mut Board, event: &Event) {
    match *event {
        Event::Ordered { clouds: count, .. } => {
            assert_eq!(clouds.find_all(|&over| over > 0).count(), count);
        }
        Event::Drifted { from, to } => {
            clouds[from] -= 1;
            clouds[to] += 1;
        }
        Event::Rained { at, water_before } => {
            assert_eq!((clouds[at], water[at]), (1, water_before));
            water[at] += 1;
        }
        Event::Copied { at, wet_diagonals } => {
            water[at] += wet_diagonals;
            clouds[at] -= 1;
        }
        Event::Formed { at } => {
            water[at] -= 2;
            clouds[at] += 1;
        }
    }
}

gridkit::events_account_for_each_change!(crate::Solver, Sky, board, apply);
