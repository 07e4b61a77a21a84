//! What a robot could still clean, if it were free to go anywhere.

use gridkit::{Grid, Pos};

use crate::input::{DIRTY, WALL};

/// The dirty cells that no wall cuts off from `start`, in reading order.
pub(crate) fn dirt_in_reach(cells: &Grid<u8>, start: Pos) -> Vec<Pos> {
    let steps_to = cells.distances([start], |&cell| cell != WALL);
    let dirt = cells.find_all(|&cell| cell == DIRTY);
    dirt.filter(|&at| steps_to[at].is_some()).collect()
}
