//! How a step looks. There is one for each order.

use gridkit::cli::replay::{Cell, Frame, Holds, Key, Panel, Scene, Style};
use gridkit::lang::either;

use crate::direct::Sky;

impl Scene for Sky {
    fn legend() -> &'static [Key] {
        gridkit::legend! {
            Faint "7" "an amount of water" "물의 양",
            Focus "7" "a cell that was just rained on" "방금 비가 내린 칸",
            Solid "7*" "a cell under a new cloud" "새 구름이 생긴 칸",
        }
    }

    fn draw<'a>(&'a self, frame: Frame<'a>) -> Frame<'a> {
        let cell = |pos, amount: &u16| match self.clouds.binary_search(&pos) {
            Ok(_) => Cell::new(Style::Solid, format_args!("{amount}*")).label(amount),
            Err(_) => Cell::new(Style::Faint, amount).group(1),
        };
        let panel = Panel::of(either("water", "물"), &self.water, cell);
        frame
            .panel(panel)
            .follow(Holds::Amounts, |pos| u32::from(self.water[pos]))
    }
}
