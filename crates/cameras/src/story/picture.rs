//! The office as a panel, with the lines of sight of the camera that a step is about.

use gridkit::Pos;
use gridkit::cli::replay::{Cell, Key, Line, Panel, Style};
use gridkit::lang::either;

use super::moment::Moment;
use crate::camera::Camera;
use crate::input::{OPEN, WALL};
use crate::rules::Event;

const CAMERA_GROUP: usize = 1;
const SEEN_GROUP: usize = 2;

pub(super) fn legend() -> &'static [Key] {
    gridkit::legend! {
        Empty "0" "an open cell that no camera sees" "감시되지 않는 빈칸",
        Wall "6" "a wall" "벽",
        Solid "3" in CAMERA_GROUP "a camera, by its kind" "CCTV와 그 종류",
        Focus "3v<" as "3↓←" in CAMERA_GROUP "a camera that is turned, with the ways that it looks" "방향을 정한 CCTV와 그 방향",
        Solid "+" as "+" in SEEN_GROUP "a cell that is first seen in this step" "이번 단계에 새로 감시되는 칸",
        Faint "#" as "#" in SEEN_GROUP "a cell that was seen before" "이미 감시되고 있던 칸",
        Alert "0" as "0" "a cell that stays blind" "끝까지 남은 사각지대",
    }
}

pub(super) fn panel(moment: Moment<'_>) -> Panel<'_> {
    let cells = &*moment.state.cells;
    let title = either("office", "사무실");
    let mut panel = Panel::of(title, cells, move |at, _| cell(moment, at));
    for event in moment.events {
        if let Event::Looked { from, way, reach } = *event
            && let Some(end) = cells.ray(from, way).take(reach).last()
        {
            panel = panel.line(Line::Path, [from, end]);
        }
    }
    panel
}

fn cell(Moment { before, state, .. }: Moment, at: Pos) -> Cell {
    if let Some(index) = state.cameras.iter().position(|camera| camera.at == at) {
        let is_latest = index + 1 == state.turned;
        let style = if is_latest {
            Style::Focus
        } else {
            Style::Solid
        };
        let camera = state.cameras[index];
        return Cell::new(style, with_arrows(camera, ['^', 'v', '<', '>']))
            .label(with_arrows(camera, ['↑', '↓', '←', '→']))
            .group(CAMERA_GROUP);
    }
    match state.cells[at] {
        WALL => Cell::new(Style::Wall, WALL).label(WALL),
        _ if before.seen[at] => Cell::new(Style::Faint, '#').group(SEEN_GROUP),
        _ if state.seen[at] => Cell::new(Style::Solid, '+').group(SEEN_GROUP),
        _ => Cell::new(Style::Empty, OPEN),
    }
}

/// Kind 5 always looks every way, and four arrows would only widen the cells.
fn with_arrows(camera: Camera, arrows: [char; 4]) -> String {
    let mut text = camera.kind.to_string();
    if camera.turns().len() > 1 {
        text.extend(camera.ways.iter().map(|&way| arrows[way as usize]));
    }
    text
}
