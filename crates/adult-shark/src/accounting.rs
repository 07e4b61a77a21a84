//! The test that the events, and so the sentences, say just what each phase does.

use std::collections::BTreeMap;

use gridkit::{Dir, Grid, Pos};

use crate::rules::{Event, Onto, Sea};

#[derive(Debug, PartialEq)]
struct Board {
    /// The cell and the facing of each number.
    sharks: BTreeMap<u32, (Pos, Dir)>,
    /// The owner of each scent, and the second in which it was left.
    scents: Grid<Option<(u32, u32)>>,
    clock: Clock,
}

/// Time passes without an event, so any two clocks count as equal.
#[derive(Debug)]
struct Clock {
    seconds_passed: u32,
    scent_life: u32,
}

impl PartialEq for Clock {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

fn board(sea: &Sea) -> Board {
    let side = sea.scents.side();
    let sharks = sea.sharks.iter();
    let scent = |at| sea.scents[at].map(|scent| (scent.owner(), scent.left_at()));
    Board {
        sharks: sharks
            .map(|shark| (shark.shark, (shark.at, shark.facing)))
            .collect(),
        scents: Grid::from_fn(side, side, scent),
        clock: Clock {
            seconds_passed: sea.seconds_passed,
            scent_life: sea.scent_life,
        },
    }
}

fn apply(
    Board {
        sharks,
        scents,
        clock,
    }: &mut Board,
    event: &Event,
) {
    let cell_of = |shark: u32| sharks.get(&shark).map(|&(at, _)| at);
    match *event {
        Event::Swam(swum) => {
            assert_eq!(sharks[&swum.shark], (swum.from, swum.faced));
            assert_eq!(swum.from.step(swum.went), Some(swum.to));
            let wanted = (swum.onto == Onto::OwnScent).then_some(swum.shark);
            let fits = |&dir: &Dir| {
                let next = scents.step(swum.from, dir);
                next.is_some_and(|next| scents[next].map(|(owner, _)| owner) == wanted)
            };
            assert_eq!(swum.priorities.into_iter().find(fits), Some(swum.went));
            let sees_clean = scents
                .neighbours(swum.from)
                .any(|next| scents[next].is_none());
            assert_eq!(sees_clean, swum.onto == Onto::Clean);
            sharks.insert(swum.shark, (swum.to, swum.went));
        }
        Event::DrivenOut(eviction) => {
            let lowest = sharks
                .keys()
                .find(|&&shark| cell_of(shark) == Some(eviction.at));
            assert_eq!(lowest, Some(&eviction.by));
            assert_eq!(cell_of(eviction.shark), Some(eviction.at));
            sharks.remove(&eviction.shark);
        }
        Event::Faded { at, owner } => {
            let left_at = clock.seconds_passed + 1 - clock.scent_life;
            assert_eq!(scents[at].take(), Some((owner, left_at)));
        }
        Event::LeftScents { count_until } => {
            for (&owner, &(at, _)) in &*sharks {
                scents[at] = Some((owner, count_until - clock.scent_life));
            }
        }
    }
}

gridkit::events_account_for_each_change!(crate::Solver, Sea, board, apply);
