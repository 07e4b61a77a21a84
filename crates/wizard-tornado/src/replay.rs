//! How a step looks. There is one for each move.

use gridkit::cli::replay::{Cell, Frame, Holds, Key, Panel, Scene, Style};
use gridkit::lang::either;

use crate::direct::Desert;

impl Scene for Desert {
    fn legend() -> &'static [Key] {
        gridkit::legend! {
            Focus "0^" "the tornado and the way that it moves" "토네이도와 그 방향",
            Faint "7" "an amount of sand" "모래의 양",
            Solid "7" "a cell on which sand has just landed" "방금 모래가 날아온 칸",
            Empty "0" "no sand" "모래가 없는 칸",
        }
    }

    fn draw<'a>(&'a self, frame: Frame<'a>) -> Frame<'a> {
        let cell = |pos, &amount: &u64| match amount {
            _ if pos == self.tornado => Cell::new(Style::Focus, amount)
                .heading(self.facing)
                .group(2),
            0 => Cell::new(Style::Empty, 0),
            _ => Cell::new(Style::Faint, amount).group(0),
        };
        let panel = Panel::of(either("sand", "모래"), &self.sand, cell);
        frame
            .panel(panel)
            .follow_signed(Holds::Amounts, |pos| self.sand[pos] as i64)
    }
}
