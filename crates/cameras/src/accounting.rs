//! The test that the events, and so the sentences, say just what each phase does.

use gridkit::Grid;

use crate::camera::Camera;
use crate::input::WALL;
use crate::rules::{Event, Office};

#[derive(Debug, PartialEq)]
struct Board {
    cells: Grid<u8>,
    turned: Vec<Camera>,
    seen: Grid<bool>,
}

fn board(office: &Office) -> Board {
    Board {
        cells: Grid::clone(&office.cells),
        turned: office.cameras[..office.turned].to_vec(),
        seen: office.seen.clone(),
    }
}

fn apply(board: &mut Board, event: &Event) {
    match *event {
        Event::Turned(camera) => {
            assert_eq!(board.cells[camera.at], camera.kind);
            assert!(board.turned.iter().all(|earlier| earlier.at < camera.at));
            board.turned.push(camera);
        }
        Event::Looked { from, way, reach } => {
            let camera = board.turned.last().expect("a camera");
            assert!(camera.at == from && camera.ways.contains(&way));
            let mut ahead = board.cells.ray(from, way);
            for _ in 0..reach {
                let at = ahead.next().expect("a cell");
                assert_ne!(board.cells[at], WALL);
                board.seen[at] = true;
            }
            assert!(ahead.next().is_none_or(|end| board.cells[end] == WALL));
        }
    }
}

gridkit::events_account_for_each_change!(crate::Solver, Office, board, apply);
