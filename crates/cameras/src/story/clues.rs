//! The situations that the failing cases may have in common. Each is asked of the best choice.

use gridkit::cli::replay::Clue;
use gridkit::lang::either;
use gridkit::{Dir, tr};

use crate::camera::Camera;
use crate::input::{OPEN, WALL, is_camera};
use crate::rules::{Event, Office, Outcome, line_of_sight};

pub(super) fn all() -> Vec<Clue<Office, Event, Outcome>> {
    let of_office = |words: &str, holds: fn(&Office) -> bool| {
        Clue::at_the_end(words, move |office: &Office, _: &Outcome| holds(office))
    };
    let of_any_camera = |words: &str, holds: fn(&Office, Camera) -> bool| {
        Clue::at_the_end(words, move |office: &Office, _: &Outcome| {
            office.cameras.iter().any(|&camera| holds(office, camera))
        })
    };
    let mut clues = vec![
        of_office(
            either("there is no camera", "CCTV가 하나도 없는"),
            |office| office.cameras.is_empty(),
        ),
        of_office(
            either("the office is not square", "사무실이 정사각형이 아닌"),
            |office| office.cells.height() != office.cells.width(),
        ),
        of_any_camera(
            either(
                "a wall hides an open cell from a camera",
                "CCTV와 빈칸 사이를 벽이 가로막는",
            ),
            has_cell_behind_wall,
        ),
        of_any_camera(
            either(
                "a camera of the best choice sees an open cell past another camera",
                "가장 좋은 조합에서 CCTV가 다른 CCTV 너머의 빈칸을 감시하는",
            ),
            sees_past_camera,
        ),
        of_any_camera(
            either(
                "two cameras of the best choice see the same open cell",
                "가장 좋은 조합에서 두 CCTV가 같은 빈칸을 감시하는",
            ),
            shares_cell,
        ),
        of_any_camera(
            either(
                "a camera of the best choice sees less than it could",
                "가장 좋은 조합에서 어떤 CCTV가 더 많은 칸을 감시할 수 있는 방향을 포기하는",
            ),
            could_see_more,
        ),
    ];
    clues.extend((1..=5).map(|kind| {
        Clue::at_the_end(
            tr!("there is a camera of kind {kind}" "{kind}번 CCTV가 있는"),
            move |office: &Office, _: &Outcome| office.cells.cells().contains(&kind),
        )
    }));
    clues
}

fn has_cell_behind_wall(office: &Office, camera: Camera) -> bool {
    Dir::ALL.into_iter().any(|way| {
        let contents = office.cells.ray(camera.at, way).map(|at| office.cells[at]);
        let mut hidden = contents.skip_while(|&content| content != WALL);
        hidden.any(|content| content == OPEN)
    })
}

fn sees_past_camera(office: &Office, camera: Camera) -> bool {
    camera.ways.iter().any(|&way| {
        let contents = line_of_sight(&office.cells, camera.at, way).map(|at| office.cells[at]);
        let mut beyond = contents.skip_while(|&content| !is_camera(content));
        beyond.any(|content| content == OPEN)
    })
}

fn shares_cell(office: &Office, camera: Camera) -> bool {
    let others = office.cameras.iter().filter(|&&other| other != camera);
    let mut their_cells = others.flat_map(|&other| office.view(other));
    their_cells.any(|theirs| office.view(camera).any(|own| own == theirs))
}

fn could_see_more(office: &Office, camera: Camera) -> bool {
    let cells = |ways| office.view(camera.looking(ways)).count();
    let own = cells(camera.ways);
    camera.turns().iter().any(|&ways| cells(ways) > own)
}
