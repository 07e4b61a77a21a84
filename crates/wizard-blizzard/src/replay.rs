//! How a step looks. There is one for each cast.

use gridkit::Pos;
use gridkit::cli::replay::{Cell, Frame, Holds, Key, Panel, Scene, Style};
use gridkit::lang::either;

use crate::direct::Board;

impl Scene for Board {
    fn legend() -> &'static [Key] {
        gridkit::legend! {
            Solid "2" "a marble" "구슬",
            Alert "2" "a marble that this cast shatters" "이 마법으로 파괴되는 구슬",
            Focus "2" "a marble that explodes" "폭발하는 구슬",
            Wall "#" "the shark" "상어",
            Empty "0" "an empty cell" "빈칸",
        }
    }

    fn draw<'a>(&'a self, frame: Frame<'a>) -> Frame<'a> {
        let middle = self.marbles.height() / 2;
        let cell = move |pos, &marble: &usize| match marble {
            _ if pos == Pos::new(middle, middle) => Cell::new(Style::Wall, '#'),
            0 => Cell::new(Style::Empty, 0),
            _ => Cell::new(Style::Solid, marble).group(marble),
        };
        frame
            .panel(Panel::of(either("before", "마법 전"), &self.before, cell))
            .panel(Panel::of(either("after", "마법 후"), &self.marbles, cell))
            .follow(Holds::Amounts, |pos| self.marbles[pos] as u32)
    }
}
