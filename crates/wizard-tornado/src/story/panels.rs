//! The sand under the spiral, and beside it the picture of the shares.

use gridkit::Pos;
use gridkit::cli::replay::{Cell, Line, Moment, Panel, Style};
use gridkit::lang::either;

use crate::rules::{Desert, Event, Throw, offset_from_middle};

pub(super) fn sand<'a>(moment: Moment<'a, Desert, Event>) -> Panel<'a> {
    let desert = moment.state;
    let landings: Vec<Pos> = throws(moment.events)
        .filter(|throw| throw.amount > 0)
        .filter_map(|throw| throw.to)
        .collect();
    let arrows: Vec<[Pos; 2]> = match moment.phase {
        Some("advance") => vec![[moment.before.tornado, desert.tornado]],
        _ => landings.iter().map(|&to| [desert.tornado, to]).collect(),
    };
    let cell = move |at, &amount: &u64| {
        if at == desert.tornado {
            tornado(desert, amount)
        } else if landings.contains(&at) {
            Cell::new(Style::Solid, amount).group(0)
        } else if amount > 0 {
            Cell::new(Style::Faint, amount).group(0)
        } else {
            Cell::new(Style::Empty, 0)
        }
    };
    let mut panel = Panel::of(either("sand", "모래"), &desert.sand, cell)
        .line(Line::Track, corners_of_spiral(desert.sand.height()));
    for arrow in arrows {
        panel = panel.line(Line::Path, arrow);
    }
    panel
}

/// The cells round the tornado, on the grid or off it: first each one's share, then what it got.
pub(super) fn shares<'a>(moment: Moment<'a, Desert, Event>) -> Panel<'a> {
    let desert = moment.state;
    let cell = move |place, &percent: &u64| {
        let offset = offset_from_middle(place);
        match throws(moment.events).find(|throw| throw.offset == offset) {
            Some(throw) => thrown(throw),
            None if offset == (0, 0) => tornado(desert, desert.sand[desert.tornado]),
            None if offset == desert.facing.offset() => Cell::new(Style::Faint, 'a')
                .detail(either("the cell that gets the rest", "남은 모래가 갈 칸")),
            None if percent > 0 => Cell::new(Style::Faint, format_args!("{percent}%"))
                .detail(either("the share that goes there", "그 칸으로 날아갈 비율")),
            None => Cell::new(Style::Empty, '.')
                .detail(either("no share goes there", "모래가 날아가지 않는 칸")),
        }
    };
    let title = either("round the tornado", "토네이도 주변");
    Panel::of(title, &desert.picture, cell)
}

fn tornado(desert: &Desert, amount: u64) -> Cell {
    Cell::new(Style::Focus, amount)
        .heading(desert.facing)
        .group(2)
}

fn thrown(&Throw { amount, to, .. }: &Throw) -> Cell {
    match to {
        _ if amount == 0 => Cell::new(Style::Faint, 0),
        Some(_) => Cell::new(Style::Solid, format_args!("+{amount}")).group(0),
        None => Cell::new(Style::Alert, format_args!("({amount})")),
    }
}

fn throws(events: &[Event]) -> impl Iterator<Item = &Throw> {
    events.iter().filter_map(|event| match event {
        Event::Thrown(throw) => Some(throw),
        _ => None,
    })
}

/// From the centre to the top left cell.
fn corners_of_spiral(side: usize) -> Vec<Pos> {
    let middle = side / 2;
    let mut corners = vec![Pos::new(middle, middle)];
    for ring in 1..=middle {
        let first = middle - ring;
        let last = middle + ring;
        corners.extend([
            Pos::new(first + 1, first),
            Pos::new(last, first),
            Pos::new(last, last),
            Pos::new(first, last),
        ]);
    }
    corners.push(Pos::new(0, 0));
    corners
}

#[cfg(test)]
mod tests {
    use gridkit::Grid;
    use gridkit::rules::Rules;

    use super::*;
    use crate::input::Input;

    #[test]
    fn the_track_bends_where_the_tornado_turns() {
        let sand = Grid::new(7, 7, 0);
        let mut corners = vec![Pos::new(3, 3)];
        let end = Desert::watch(&Input { sand }, |played| {
            if let [Event::Turned { .. }, Event::Moved { from, .. }] = played.events {
                corners.push(*from);
            }
        });
        corners.push(end.tornado);
        assert_eq!(corners_of_spiral(7), corners);
    }
}
