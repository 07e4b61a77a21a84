//! How a step looks. There is one for each column: the catch, and then the swim.

use gridkit::cli::replay::{Cell, Frame, Holds, Key, Panel, Scene, Style};
use gridkit::lang::either;

use crate::direct::{Sea, Shark};

impl Scene for Sea {
    fn legend() -> &'static [Key] {
        gridkit::legend! {
            Solid "7^" "a shark's size and the way that it faces" "상어의 크기와 방향",
            Alert "7^" "a shark that has just eaten another" "방금 다른 상어를 잡아먹은 상어",
            Empty "0" "an empty cell" "빈칸",
        }
    }

    fn draw<'a>(&'a self, frame: Frame<'a>) -> Frame<'a> {
        let cell = |_, shark: &Option<Shark>| match *shark {
            Some(Shark {
                size,
                speed,
                facing,
            }) => Cell::new(Style::Solid, size)
                .heading(facing)
                .note(speed)
                .group(size as usize),
            None => Cell::new(Style::Empty, 0),
        };
        let panel = Panel::of(either("sharks", "상어"), &self.sharks, cell)
            .notes(either("speeds", "속력"), ".");
        let size = |pos| self.sharks[pos].map_or(0, |shark| shark.size);
        frame
            .panel(panel)
            .follow(Holds::Things { nothing: 0 }, size)
    }
}
