//! How a step looks. There is one for each meal that the search tries, nearer prey first.

use gridkit::cli::replay::{Cell, Frame, Holds, Key, Panel, Scene, Style};
use gridkit::lang::either;

use crate::direct::Sea;

impl Scene for Sea {
    fn legend() -> &'static [Key] {
        gridkit::legend! {
            Focus "S^" "the shark and the way that it faces" "상어와 그 방향",
            Solid "7^" "a fish and the way that it faces" "물고기와 그 방향",
            Alert "7^" "a fish that the shark can eat next" "상어가 다음에 먹을 수 있는 물고기",
            Empty "0" "an empty cell" "빈칸",
        }
    }

    fn draw<'a>(&'a self, frame: Frame<'a>) -> Frame<'a> {
        let cell = |pos, fish: &Option<_>| match (*fish, self.meals.last()) {
            (Some((number, facing)), _) => Cell::new(Style::Solid, number).heading(facing).group(1),
            (_, Some(&(_, at, facing))) if at == pos => {
                Cell::new(Style::Focus, 'S').heading(facing).group(0)
            }
            _ => Cell::new(Style::Empty, 0),
        };
        let frame = frame.panel(Panel::of(either("sea", "공간"), &self.fish, cell));
        // A program may keep anything on the shark's cell.
        let is_compared = |pos| self.meals.last().is_none_or(|meal| meal.1 != pos);
        let number =
            move |pos| is_compared(pos).then(|| self.fish[pos].map_or(0, |it| u32::from(it.0)));
        // Right programs may try the choices in any order.
        if self.had_choice {
            frame
        } else {
            frame.follow(Holds::Things { nothing: 0 }, number)
        }
    }
}
