//! How a step looks. There is one for each cast.

use gridkit::Pos;
use gridkit::cli::replay::{Cell, Frame, Holds, Key, Panel, Scene, Style};
use gridkit::lang::either;

use crate::direct::Glacier;

impl Scene for Glacier {
    fn legend() -> &'static [Key] {
        gridkit::legend! {
            Solid "7" "an amount of ice; the colours show the blocks" "얼음의 양. 색은 부분 격자를 나타냄",
            Focus "7" "a cell that has just lost 1" "방금 1만큼 녹은 칸",
            Empty "0" "no ice" "얼음이 없는 칸",
        }
    }

    fn draw<'a>(&'a self, frame: Frame<'a>) -> Frame<'a> {
        let cell = |Pos { row, col }, &amount: &i16| match amount {
            0 => Cell::new(Style::Empty, 0),
            _ => Cell::new(Style::Solid, amount)
                .group(1 + 3 * ((row / self.block + col / self.block) % 2)),
        };
        let panel = Panel::of(either("ice", "얼음"), &self.ice, cell);
        frame
            .panel(panel)
            .follow_signed(Holds::Amounts, |pos| self.ice[pos].into())
    }
}
