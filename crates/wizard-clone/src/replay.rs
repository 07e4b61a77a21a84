//! How a step looks. There is one for each round.

use gridkit::cli::replay::{Cell, Frame, Holds, Key, Panel, Scene, Style};
use gridkit::lang::either;
use itertools::Itertools;

use crate::direct::Sea;

impl Scene for Sea {
    fn legend() -> &'static [Key] {
        gridkit::legend! {
            Solid "7" "a number of fish" "물고기의 수",
            Focus "7*" "the shark's cell, and the fish on it" "상어가 있는 칸과 그 칸의 물고기 수",
            Empty "0" "no fish" "물고기가 없는 칸",
        }
    }

    fn draw<'a>(&'a self, frame: Frame<'a>) -> Frame<'a> {
        let count = move |pos| self.count(|it| it == pos);
        let cell = move |pos, &smell: &u32| {
            let cell = match count(pos) {
                count if pos == self.shark => Cell::new(Style::Focus, format_args!("{count}*"))
                    .label(count)
                    .group(0),
                0 => Cell::new(Style::Empty, 0),
                count => Cell::new(Style::Solid, count).group(1),
            };
            let own = self.fish.iter().filter(|it| it.0 == pos);
            let cell = cell.detail(
                own.map(|(_, dir, count)| format!("{} {count}", dir.word()))
                    .join(", "),
            );
            if smell > 0 { cell.note(smell) } else { cell }
        };
        let panel = Panel::of(either("fish", "물고기"), &self.smells, cell);
        let frame =
            frame.panel(panel.notes(either("rounds of smell left", "냄새가 남은 횟수"), "0"));
        if self.count(|_| true) > Holds::MOST_COUNTED.into() {
            return frame;
        }
        frame
            .follow(Holds::Countdowns, |pos| self.smells[pos])
            .follow(Holds::Counts, move |pos| count(pos) as u32)
    }
}
