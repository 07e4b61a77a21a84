//! How the house looks: its temperatures, and beside them its heaters, watched cells and walls.

use gridkit::cli::replay::{Cell, Frame, Holds, Key, Line, Moment, Panel, Style};
use gridkit::lang::either;
use gridkit::{Dir, Grid, Pos, tr};

use crate::rules::{Event, House};

const WATCHED_COLOUR: usize = 0;
const HEATER_COLOUR: usize = 2;

pub(super) fn legend() -> &'static [Key] {
    gridkit::legend! {
        Faint "7" "a temperature; a bold one is that of a watched cell" "온도. 굵은 글씨는 조사하는 칸",
        Focus "9" in WATCHED_COLOUR "a highlighted one: a watched cell at K or more" "조사하는 칸 중 온도가 K 이상인 칸은 강조해서 표시",
        Solid "^" as "H" in HEATER_COLOUR "a heater and the way it faces" "온풍기와 그 방향",
        Solid "W" in WATCHED_COLOUR "a watched cell" "조사하는 칸",
        Empty "|_" "a line is a wall; in text, | is left of a cell and _ is under it" "선은 벽. 텍스트에서 | 기호는 칸의 왼쪽 벽, _ 기호는 아래쪽 벽",
    }
}

/// What has changed a cell's temperature.
#[derive(Clone, Copy, Default)]
struct Changes {
    blown: i32,
    mixed: i32,
    cooled: i32,
}

pub(super) fn draw<'a>(moment: Moment<'a, House, Event>, frame: Frame<'a>) -> Frame<'a> {
    let house = moment.state;
    frame
        .panel(with_walls(temperatures(moment), house))
        .panel(with_walls(layout(house), house))
        .follow_signed(Holds::Amounts, |at| house.temperatures[at].into())
}

fn temperatures(moment: Moment<'_, House, Event>) -> Panel<'_> {
    let Moment { before, state, .. } = moment;
    let is_round = moment.phase.is_none() && moment.round > 0;
    let changes = is_round.then(|| changes(state, moment.events));
    let panel = Panel::of(
        either("temperatures", "온도"),
        &state.temperatures,
        move |at, &now| {
            let mut cell = match state.watched.contains(&at) {
                true if now >= state.target => Cell::new(Style::Focus, now).group(WATCHED_COLOUR),
                true => Cell::new(Style::Solid, now)
                    .group(WATCHED_COLOUR)
                    .detail(either(
                        "a watched cell below K",
                        "조사하는 칸 중 온도가 K 미만인 칸",
                    )),
                false => Cell::new(Style::Faint, now),
            };
            let was = before.temperatures[at];
            if now != was {
                cell = cell.note(format_args!("{:+}", now - was));
            }
            match changes.as_ref().map(|changes| changes[at]) {
            Some(Changes { blown, mixed, cooled }) => cell.detail(
                tr!("{was} before the round, {blown:+} from heaters, {mixed:+} by mixing, {cooled:+} by cooling"
                "턴 시작 {was}, 바람 {blown:+}, 온도 조절 {mixed:+}, 바깥쪽 감소 {cooled:+}"),
            ),
            None => cell,
        }
        },
    );
    match before.temperatures == state.temperatures {
        true => panel,
        false => panel.notes(either("change", "변화량"), "."),
    }
}

fn changes(house: &House, events: &[Event]) -> Grid<Changes> {
    let mut changes = house.temperatures.map(|_| Changes::default());
    for event in events {
        match *event {
            Event::Blew { ref air, .. } => air
                .iter()
                .for_each(|it| changes[it.at].blown += it.strength),
            Event::Passed { from, to, amount } => {
                changes[from].mixed -= amount;
                changes[to].mixed += amount;
            }
            Event::Cooled { at } => changes[at].cooled -= 1,
            _ => {}
        }
    }
    changes
}

fn layout(house: &House) -> Panel<'_> {
    Panel::of(either("house", "집"), &house.walls, |at, _| {
        let left = if house.has_wall(at, Dir::Left) {
            '|'
        } else {
            ' '
        };
        let under = if house.has_wall(at, Dir::Down) {
            '_'
        } else {
            ' '
        };
        let cell = |style, sign| Cell::new(style, format_args!("{left}{under}{sign}"));
        match house.heaters.iter().find(|heater| heater.at == at) {
            Some(heater) => cell(Style::Solid, "")
                .label("H")
                .detail(either("a heater", "온풍기"))
                .heading(heater.facing)
                .group(HEATER_COLOUR),
            None if house.watched.contains(&at) => cell(Style::Solid, "W")
                .label("W")
                .detail(either("a watched cell", "조사하는 칸"))
                .group(WATCHED_COLOUR),
            None => cell(Style::Empty, ".").detail(either("an empty cell", "빈칸")),
        }
    })
}

/// A wall is the border of a rectangle with no width or no height: its last cell is just before its first.
fn with_walls<'a>(mut panel: Panel<'a>, house: &House) -> Panel<'a> {
    for at in house.walls.positions() {
        if house.has_wall(at, Dir::Up) {
            panel = panel.line(Line::Border, [at, Pos::new(at.row - 1, at.col)]);
        }
        if house.has_wall(at, Dir::Left) {
            panel = panel.line(Line::Border, [at, Pos::new(at.row, at.col - 1)]);
        }
    }
    panel
}
