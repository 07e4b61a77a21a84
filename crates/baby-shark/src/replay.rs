//! How a step looks. There is one for each meal.

use gridkit::cli::replay::{Cell, Frame, Holds, Key, Panel, Scene, Style};
use gridkit::lang::either;

use crate::direct::Sea;

impl Scene for Sea {
    fn legend() -> &'static [Key] {
        gridkit::legend! {
            Focus "S2" "the shark and its size" "상어와 그 크기",
            Solid "1" "a fish and its size; a bold one is prey" "물고기와 그 크기. 굵으면 먹이",
            Faint "5" "a fish that is too large to eat" "커서 먹을 수 없는 물고기",
            Alert "1" "prey that was as near as the meal" "방금 먹은 것과 거리가 같았던 먹이",
            Empty "0" "water" "빈칸",
        }
    }

    fn draw<'a>(&'a self, frame: Frame<'a>) -> Frame<'a> {
        let cell = |pos, &fish: &u32| match fish {
            _ if pos == self.shark => {
                Cell::new(Style::Focus, format_args!("S{}", self.size)).group(0)
            }
            0 => Cell::new(Style::Empty, 0),
            _ if fish < self.size => Cell::new(Style::Solid, fish).group(1),
            _ => Cell::new(Style::Faint, fish),
        };
        let panel = Panel::of(either("sea", "공간"), &self.fish, cell);
        frame
            .panel(panel)
            .follow(Holds::Things { nothing: 0 }, |pos| self.fish[pos])
    }
}
