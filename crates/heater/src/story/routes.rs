//! Each way on that a heater's air tries, and the wall that stops it. The rules keep only where it gets.

use gridkit::{Dir, Pos};
use itertools::Itertools;

use crate::rules::{House, Reached, sideways};

/// From a cell that the air has reached to one of the three ahead.
pub(super) struct Route {
    pub(super) from: Pos,
    /// Where the step ahead starts: beside `from` for a diagonal, and else `from` itself.
    pub(super) via: Pos,
    pub(super) to: Pos,
    /// The cells on both sides of the first wall on the way.
    pub(super) wall: Option<[Pos; 2]>,
}

impl Route {
    pub(super) fn is_diagonal(&self) -> bool {
        self.via != self.from
    }

    /// Whether it is open, and would not be if the step ahead came first.
    pub(super) fn passes_a_wall(&self, house: &House, ahead: Dir) -> bool {
        let leads_there = |at| {
            sideways(ahead)
                .map(|side| house.open_step(at, side))
                .contains(&Some(self.to))
        };
        self.is_diagonal()
            && self.wall.is_none()
            && !house.open_step(self.from, ahead).is_some_and(leads_there)
    }
}

/// Those that stay on the grid.
pub(super) fn routes(house: &House, ahead: Dir, air: &[Reached]) -> Vec<Route> {
    let route = |from, side: Option<Dir>| {
        let via = side.map_or(Some(from), |side| house.walls.step(from, side))?;
        let to = house.walls.step(via, ahead)?;
        let wall = if side.is_some_and(|side| house.has_wall(from, side)) {
            Some([from, via])
        } else {
            house.has_wall(via, ahead).then_some([via, to])
        };
        Some(Route {
            from,
            via,
            to,
            wall,
        })
    };
    let [one, other] = sideways(ahead);
    let mut routes = Vec::new();
    for reached in air.iter().filter(|reached| reached.strength > 1) {
        for side in [Some(one), None, Some(other)] {
            routes.extend(route(reached.at, side));
        }
    }
    routes
}

/// The cells to which more than one of the `routes` is open.
pub(super) fn reached_twice(routes: &[Route], air: &[Reached]) -> Vec<Pos> {
    let open_to = |at| {
        routes
            .iter()
            .filter(|it| it.to == at && it.wall.is_none())
            .count()
    };
    air.iter()
        .map(|it| it.at)
        .filter(|&at| open_to(at) > 1)
        .collect_vec()
}

#[cfg(test)]
mod tests {
    use gridkit::rules::Rules;

    use super::*;
    use crate::generate::GENERATOR;
    use crate::rules::Event;

    #[test]
    fn the_open_routes_lead_to_just_the_cells_that_are_warmed() {
        let mut stopped = 0;
        for seed in 0..20 {
            let input = GENERATOR
                .generate(seed, None, Some("short"))
                .expect("a kind");
            House::watch(&input, |played| {
                for event in played.events {
                    let Event::Blew { heater, air } = event else {
                        continue;
                    };
                    let routes = routes(played.state, heater.facing, air);
                    let open = routes.iter().filter(|route| route.wall.is_none());
                    stopped += routes.len() - open.clone().count();
                    itertools::assert_equal(
                        open.map(|it| it.to).unique(),
                        air[1..].iter().map(|it| it.at),
                    );
                }
            });
        }
        assert!(stopped > 0);
    }
}
