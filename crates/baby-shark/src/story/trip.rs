//! What a replay tells of the way to a meal, and the rules leave open.

use gridkit::{Dir, Pos};
use itertools::Itertools;

use crate::rules::Sea;
use crate::search_order::{UP_LEFT_RIGHT_DOWN, cells_as_met};

/// The cells of one shortest way from the shark to `prey`, both included. There are none if it is
/// out of reach.
pub(super) fn path(sea: &Sea, prey: Pos) -> Vec<Pos> {
    let can_step = |_, to| sea.can_pass(sea.fish[to]);
    sea.fish
        .shortest_path(sea.shark, prey, UP_LEFT_RIGHT_DOWN, can_step)
        .unwrap_or_default()
}

/// The straight parts of a path, each as its steps and its direction.
pub(super) fn straight_parts(path: &[Pos]) -> impl Iterator<Item = (usize, Dir)> {
    path.iter()
        .tuple_windows()
        .filter_map(|(from, &to)| Dir::ALL.into_iter().find(|&dir| from.step(dir) == Some(to)))
        .dedup_with_count()
}

pub(super) fn is_detour(from: Pos, to: Pos, steps: u32) -> bool {
    steps as usize > from.manhattan(to)
}

/// The prey that a search up, left, right, down meets first, if that is not the `chosen` one.
pub(super) fn other_prey_met_first(sea: &Sea, chosen: Pos) -> Option<Pos> {
    cells_as_met(&sea.fish, sea.shark, |fish| sea.can_pass(fish))
        .into_iter()
        .map(|(at, _)| at)
        .find(|&at| sea.can_eat(sea.fish[at]))
        .filter(|&first| first != chosen)
}

#[cfg(test)]
mod tests {
    use gridkit::rules::Rules;

    use super::*;

    #[test]
    fn each_path_leads_past_no_larger_fish_to_the_meal_in_its_seconds() {
        let mut longest = 0;
        for fixture in gridkit::testing::fixtures::<crate::Solver>() {
            Sea::watch(&fixture.input, |played| {
                let sea = played.state;
                let Some(prey) = sea.target else { return };
                let mut swum = vec![sea.shark];
                for (steps, dir) in straight_parts(&path(sea, prey.at)) {
                    swum.extend(sea.fish.ray(swum[swum.len() - 1], dir).take(steps));
                }
                assert_eq!(swum, path(sea, prey.at));
                assert_eq!(swum.last(), Some(&prey.at));
                assert_eq!(swum.len() - 1, prey.steps as usize);
                assert!(swum.iter().all(|&at| sea.fish[at] <= sea.size));
                longest = longest.max(prey.steps);
            });
        }
        assert_eq!(longest, 250);
    }
}
