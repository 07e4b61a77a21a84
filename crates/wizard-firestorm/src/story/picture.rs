//! The board: the ice, the blocks that turn, and the largest lump.

use gridkit::cli::replay::{self, Cell, Line, Panel, Style};
use gridkit::lang::either;
use gridkit::{Pos, Rect};
use itertools::iproduct;

use crate::rules::{Event, Glacier};

pub(super) type Moment<'a> = replay::Moment<'a, Glacier, Event>;

pub(super) fn picture(moment: Moment<'_>) -> Panel<'_> {
    let mut panel = ice_panel(moment);
    let side = block_side(moment.state);
    if shows_blocks(moment) {
        let starts = (0..moment.state.ice.height()).step_by(side);
        for (row, col) in iproduct!(starts.clone(), starts) {
            panel = panel.border(Rect {
                top_left: Pos::new(row, col),
                height: side,
                width: side,
            });
        }
        if moment.phase == Some("turn") {
            for (from, to, _) in first_corners(moment) {
                panel = panel.line(Line::Path, [from, to]);
            }
        }
    }
    panel
}

/// In the latest cast. Before the first, the grid is uncut.
pub(super) fn block_side(glacier: &Glacier) -> usize {
    match glacier.levels[..glacier.casts_done].last() {
        Some(level) => 1 << level,
        None => glacier.ice.height(),
    }
}

/// Melting and lumps take no notice of blocks, so their pictures have none.
fn shows_blocks(moment: Moment) -> bool {
    moment.round > 0 && matches!(moment.phase, None | Some("turn")) && block_side(moment.state) > 1
}

fn ice_panel(moment: Moment<'_>) -> Panel<'_> {
    let glacier = moment.state;
    let mut has_melted = glacier.ice.map(|_| false);
    for event in moment.events {
        if let Event::Melted { at, .. } = *event {
            has_melted[at] = true;
        }
    }
    let mut is_in_largest = glacier.ice.map(|_| false);
    for &at in &glacier.largest_lump {
        is_in_largest[at] = true;
    }
    let side = block_side(glacier);
    let cell = move |at: Pos, &amount: &i16| {
        let is_odd_block = shows_blocks(moment) && (at.row / side + at.col / side) % 2 == 1;
        let colour = if is_odd_block { 4 } else { 1 };
        if is_in_largest[at] {
            Cell::new(Style::Solid, format_args!("{amount}*")).group(2)
        } else if amount > 0 && !glacier.largest_lump.is_empty() {
            Cell::new(Style::Faint, amount).group(1)
        } else if has_melted[at] {
            Cell::new(Style::Focus, amount).group(colour)
        } else if amount > 0 {
            Cell::new(Style::Solid, amount).group(colour)
        } else {
            Cell::new(Style::Empty, 0)
        }
    };
    Panel::of(either("ice", "얼음"), &glacier.ice, cell)
}

/// For each corner of the top left block: where it was, where it went, and its ice.
pub(super) fn first_corners(moment: Moment<'_>) -> impl Iterator<Item = (Pos, Pos, i16)> {
    let ends = [0, block_side(moment.state) - 1];
    moment.events.iter().filter_map(move |event| match *event {
        Event::Moved { from, to, amount }
            if ends.contains(&from.row) && ends.contains(&from.col) =>
        {
            Some((from, to, amount))
        }
        _ => None,
    })
}
