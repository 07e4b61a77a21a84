//! How a step looks.

use gridkit::cli::replay::{Cell, Frame, Key, Panel, Scene, Style};

use crate::direct::Walk;
use crate::input::OPEN;

impl Scene for Walk {
    fn legend() -> &'static [Key] {
        &[
            Key { style: Style::Wall, sample: "#", meaning: "a wall" },
            Key { style: Style::Empty, sample: ".", meaning: "a cell that is not reached yet" },
            Key { style: Style::Faint, sample: "3", meaning: "a cell and its distance" },
            Key { style: Style::Focus, sample: "3", meaning: "a cell that this step reaches" },
        ]
    }

    fn draw<'a>(&'a self, frame: Frame<'a>) -> Frame<'a> {
        frame.panel(Panel::of("maze", &self.distances, |pos, distance| match distance {
            Some(steps) => Cell::new(Style::Faint, steps).group(0),
            None if self.maze[pos] == OPEN => Cell::new(Style::Empty, '.'),
            None => Cell::new(Style::Wall, '#'),
        }))
    }
}
