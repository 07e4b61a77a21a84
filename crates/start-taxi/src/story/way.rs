//! What a replay tells of the taxi's ways, and the rules leave open.

use gridkit::{Compass, Dir, Pos, tr};
use itertools::Itertools;

use crate::rules::City;
use crate::search_order::{UP_LEFT_RIGHT_DOWN, first_met};

/// The cells of one shortest way, with both ends. There are none if there is no way.
pub(super) fn path(city: &City, from: Pos, to: Pos) -> Vec<Pos> {
    city.walls
        .shortest_path(from, to, UP_LEFT_RIGHT_DOWN, |_, next| !city.walls[next])
        .unwrap_or_default()
}

/// The straight parts of a path, in words.
pub(super) fn directions(path: &[Pos]) -> String {
    path.iter()
        .tuple_windows()
        .filter_map(|(from, &to)| Dir::ALL.into_iter().find(|&dir| from.step(dir) == Some(to)))
        .dedup_with_count()
        .map(|(steps, dir)| tr!("{steps} {}" "{} {steps}칸", Compass::from(dir).towards()))
        .join(", ")
}

pub(super) fn is_detour(from: Pos, to: Pos, steps: i32) -> bool {
    steps as usize > from.manhattan(to)
}

/// Where a search up, left, right, down first meets a passenger, if that is not the `chosen` start.
pub(super) fn other_passenger_met_first(city: &City, chosen: Pos) -> Option<Pos> {
    first_met(city, UP_LEFT_RIGHT_DOWN, |at| city.waiting[at].is_some()).filter(|&at| at != chosen)
}
