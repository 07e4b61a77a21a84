//! How a step looks. There is one for each turn.

use gridkit::cli::replay::{Cell, Frame, Holds, Key, Panel, Scene, Style};
use gridkit::lang::either;

use crate::direct::Sky;
use crate::input::Fireball;

impl Scene for Sky {
    fn legend() -> &'static [Key] {
        gridkit::legend! {
            Solid "7^" "a fireball's mass and direction" "파이어볼의 질량과 방향",
            Alert "4x3" "four pieces and the mass of each" "네 개로 나뉜 파이어볼과 그 하나의 질량",
            Empty "0" "an empty cell" "빈칸",
        }
    }

    fn draw<'a>(&'a self, frame: Frame<'a>) -> Frame<'a> {
        let cell = |_, balls: &Vec<Fireball>| match balls[..] {
            [] => Cell::new(Style::Empty, 0),
            [ball] => Cell::new(Style::Solid, ball.mass)
                .heading(ball.facing)
                .note(ball.speed)
                .group(2),
            [ball, ..] => Cell::new(Style::Alert, format_args!("{}x{}", balls.len(), ball.mass))
                .note(ball.speed),
        };
        let panel = Panel::of(either("masses", "질량"), &self.fireballs, cell)
            .notes(either("speeds", "속력"), ".");
        // Between turns, all fireballs on a cell are equally heavy.
        let mass = |pos| self.fireballs[pos].first().map_or(0, |ball| ball.mass);
        frame.panel(panel).follow(Holds::Amounts, mass)
    }
}
