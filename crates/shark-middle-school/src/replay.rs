//! How a step looks. There is one for each round.

use gridkit::cli::replay::{Cell, Frame, Holds, Key, Panel, Scene, Style};
use gridkit::lang::either;

use crate::direct::Board;
use crate::input::{BLACK, EMPTY, RAINBOW};

impl Scene for Board {
    fn legend() -> &'static [Key] {
        gridkit::legend! {
            Solid "3" "a block and its colour; 0 is a rainbow block" "블록과 그 색. 0은 무지개 블록",
            Focus "3" "the group that this round removes" "이 라운드에 없애는 그룹",
            Wall "#" "a black block" "검은 블록",
            Empty "." "an empty cell" "빈칸",
        }
    }

    fn draw<'a>(&'a self, frame: Frame<'a>) -> Frame<'a> {
        let cell = |_, &block: &i8| match block {
            EMPTY => Cell::new(Style::Empty, '.'),
            BLACK => Cell::new(Style::Wall, '#'),
            RAINBOW => Cell::new(Style::Solid, 0),
            colour => Cell::new(Style::Solid, colour).group(colour as usize),
        };
        frame
            .panel(Panel::of(either("before", "라운드 전"), &self.before, cell))
            .panel(Panel::of(either("after", "라운드 후"), &self.blocks, cell))
            .follow_signed(Holds::Things { nothing: EMPTY }, |pos| {
                self.blocks[pos].into()
            })
    }
}
