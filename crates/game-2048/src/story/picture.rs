//! The board, with the tiles that slid and those that a merge made.

use gridkit::cli::replay::{Cell, Key, Line, Panel, Style};
use gridkit::lang::either;

use super::moment::Moment;
use crate::input::EMPTY;
use crate::rules::Event;

pub(super) fn legend() -> &'static [Key] {
    gridkit::legend! {
        Empty "0" "an empty cell" "빈칸",
        Solid "2" "a tile" "블록",
        Focus "2" "a tile that was made in this move" "이번 이동에서 합쳐진 블록",
    }
}

pub(super) fn board(moment: Moment<'_>) -> Panel<'_> {
    let tiles = &moment.state.tiles;
    let mut is_new = tiles.map(|_| false);
    let mut slides = Vec::new();
    for event in moment.events {
        match *event {
            Event::Began => {}
            Event::Merged { near, .. } => is_new[near] = true,
            Event::Slid { from, to, .. } => {
                is_new.swap(from, to);
                slides.push([from, to]);
            }
        }
    }
    let panel = Panel::of(either("board", "보드"), tiles, move |at, &tile| {
        if tile == EMPTY {
            return Cell::new(Style::Empty, EMPTY);
        }
        let style = if is_new[at] {
            Style::Focus
        } else {
            Style::Solid
        };
        Cell::new(style, tile).group(tile.ilog2() as usize)
    });
    // After a merge, the tile at the end of a slide may be gone.
    if moment.phase != Some("slide") {
        return panel;
    }
    slides
        .into_iter()
        .fold(panel, |panel, slide| panel.line(Line::Path, slide))
}
