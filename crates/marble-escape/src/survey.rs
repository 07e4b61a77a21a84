//! What the rules lead to with no limit on the moves. A search of ten moves cannot tell a win that is too
//! long from none at all, and the replay must.

use std::collections::VecDeque;

use gridkit::{Dir, Grid, Pos};

use crate::input::{MOST_MOVES, Marbles};
use crate::rules::{Game, Verdict};

/// It goes as far as the first win. Lines count from the start of the game, and of several shortest
/// ones they are the first in the order up, down, left, right.
pub(crate) struct Survey {
    pub(crate) shortest_win: Option<Vec<Dir>>,
    pub(crate) shortest_drop_of_both: Option<Vec<Dir>>,
    pub(crate) can_drop_blue_alone: bool,
    /// For each cell that red rests on, the cells that blue rests on with it.
    pub(crate) blue_with_red_on: Grid<Vec<Pos>>,
    /// For each placement, the fewest moves that lead to it.
    moves_to_placements: Vec<usize>,
}

impl Survey {
    /// Of a game that has not ended.
    pub(crate) fn of(start: &Game) -> Self {
        let mut survey = Self {
            shortest_win: None,
            shortest_drop_of_both: None,
            can_drop_blue_alone: false,
            blue_with_red_on: start.board.walls.map(|_| Vec::new()),
            moves_to_placements: Vec::new(),
        };
        let mut queue = VecDeque::from([start.clone()]);
        while let Some(game) = queue.pop_front() {
            let Marbles { red, blue } = game.marbles;
            match game.verdict {
                Verdict::Won => {
                    survey.shortest_win = Some(game.line());
                    break;
                }
                Verdict::BothDropped => {
                    let shortest = &mut survey.shortest_drop_of_both;
                    shortest.get_or_insert_with(|| game.line());
                }
                Verdict::BlueDropped => survey.can_drop_blue_alone = true,
                Verdict::Playing if survey.blue_with_red_on[red].contains(&blue) => {}
                Verdict::Playing => {
                    survey.blue_with_red_on[red].push(blue);
                    survey.moves_to_placements.push(game.moves.len());
                    queue.extend(Dir::ALL.map(|dir| game.after(dir)));
                }
            }
        }
        survey
    }

    /// The count is whole only for fewer `moves` than a win takes.
    pub(crate) fn placements_within(&self, moves: usize) -> usize {
        self.moves_to_placements.partition_point(|&it| it <= moves)
    }

    /// The shortest line that drops red, alone if it can be, as far as the limit lets it go.
    pub(crate) fn line_to_show(self) -> Vec<Dir> {
        let line = self.shortest_win.or(self.shortest_drop_of_both);
        let mut line = line.unwrap_or_default();
        line.truncate(MOST_MOVES);
        line
    }
}
