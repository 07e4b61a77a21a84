//! How the room looks: each cell's share when the dust spreads, and the two rings.

use gridkit::Pos;
use gridkit::cli::replay::{Cell, Frame, Holds, Key, Line, Moment, Panel, Style};
use gridkit::lang::either;

use super::origin::Origins;
use crate::input::PURIFIER;
use crate::rules::{Event, Ring, Room, share};

const DUST_COLOUR: usize = 0;

pub(super) fn legend() -> &'static [Key] {
    gridkit::legend! {
        Wall "-1" as "-1" "the purifier" "공기청정기",
        Solid "12" in DUST_COLOUR "dust that is enough to spread" "양이 5 이상이라 확산되는 미세먼지",
        Faint "4" in DUST_COLOUR "less than 5, which does not spread" "양이 5 미만이라 확산되지 않는 미세먼지",
        Focus "7" in DUST_COLOUR "dust that the wind has just moved" "방금 바람에 밀려온 미세먼지",
        Empty "0" "no dust" "미세먼지가 없는 칸",
    }
}

pub(super) fn draw<'a>(moment: Moment<'a, Room, Event>, frame: Frame<'a>) -> Frame<'a> {
    let (room, origins) = (moment.state, Origins::of(moment));
    let shows_shares = moment.phase == Some("spread");
    let mut panel = Panel::of(either("room", "방"), &room.dust, move |at, _| {
        let cell = cell(room, at, &origins);
        match share(moment.before.dust[at]) {
            share @ 1.. if shows_shares => cell.note(share),
            _ => cell,
        }
    });
    if shows_shares {
        let title = either("given to each neighbour", "한 방향으로 확산된 양");
        panel = panel.notes(title, "-");
    }
    let line = match moment.phase {
        Some("blow") => Line::Path,
        _ => Line::Track,
    };
    for ring in Ring::BOTH {
        let (purifier, [first, second, third]) = (room.purifier(ring), room.corners(ring));
        panel = panel.line(line, [purifier, first, second, third, purifier]);
    }
    // A learner may keep anything on the purifier.
    frame.panel(panel).follow(Holds::Amounts, |at| {
        (!room.is_purifier(at)).then(|| room.dust[at])
    })
}

fn cell(room: &Room, at: Pos, origins: &Origins) -> Cell {
    if room.is_purifier(at) {
        return Cell::new(Style::Wall, PURIFIER).label(PURIFIER);
    }
    let amount = room.dust[at];
    let cell = match amount {
        0 => Cell::new(Style::Empty, amount),
        _ if origins.is_blown(at) => Cell::new(Style::Focus, amount).group(DUST_COLOUR),
        _ if share(amount) == 0 => Cell::new(Style::Faint, amount).group(DUST_COLOUR),
        _ => Cell::new(Style::Solid, amount).group(DUST_COLOUR),
    };
    cell.detail(origins.explain(at).unwrap_or_default())
}
