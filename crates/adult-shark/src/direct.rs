//! The rules as they read: a grid of sharks and a grid of fading scents, in O(N²) a second.

use gridkit::{Dir, Grid, Pos};

use crate::{Eviction, Input, Outcome, Survivor};

#[derive(Clone, Copy)]
struct Scent {
    owner: u32,
    seconds_left: u32,
}

/// A shark's number and facing.
type Sharks = Grid<Option<(u32, Dir)>>;

/// Plays the game, slowly.
pub fn solve(input: &Input) -> Outcome {
    let mut sharks: Sharks = Grid::new(input.side, input.side, None);
    for (number, shark) in (1..).zip(&input.sharks) {
        sharks[shark.pos] = Some((number, shark.facing));
    }
    let mut scents = Grid::new(input.side, input.side, None);
    renew_scents(&mut scents, &sharks, input.scent_life);

    let (mut ended_at, mut evictions) = (None, Vec::new());
    for second in 1..=1000 {
        let mut moves: Vec<Survivor> = survivors(&sharks);
        for Survivor { shark, at, facing } in &mut moves {
            let priorities = input.sharks[*shark as usize - 1].priorities[*facing as usize];
            (*at, *facing) = choose(&scents, *shark, *at, priorities);
        }
        sharks = Grid::new(input.side, input.side, None);
        for Survivor { shark, at, facing } in moves {
            match sharks[at] {
                Some((by, _)) => evictions.push(Eviction { second, shark, by, at }),
                None => sharks[at] = Some((shark, facing)),
            }
        }
        renew_scents(&mut scents, &sharks, input.scent_life);
        if evictions.len() == input.sharks.len() - 1 {
            ended_at = Some(second);
            break;
        }
    }
    Outcome { ended_at, evictions, survivors: survivors(&sharks) }
}

/// The sharks on the grid, lowest number first.
fn survivors(sharks: &Sharks) -> Vec<Survivor> {
    let found = |at| sharks[at].map(|(shark, facing)| Survivor { shark, at, facing });
    let mut survivors: Vec<Survivor> = sharks.positions().filter_map(found).collect();
    survivors.sort_by_key(|survivor| survivor.shark);
    survivors
}

fn choose(scents: &Grid<Option<Scent>>, shark: u32, at: Pos, priorities: [Dir; 4]) -> (Pos, Dir) {
    let neighbours = || priorities.into_iter().filter_map(|dir| Some((scents.step(at, dir)?, dir)));
    let clean = neighbours().find(|&(next, _)| scents[next].is_none());
    let own = || neighbours().find(|&(next, _)| scents[next].is_some_and(|it| it.owner == shark));
    clean.or_else(own).expect("the way back is always open")
}

fn renew_scents(scents: &mut Grid<Option<Scent>>, sharks: &Sharks, life: u32) {
    for pos in sharks.positions() {
        let fresh = sharks[pos].map(|(owner, _)| Scent { owner, seconds_left: life });
        let older = scents[pos].map(|it| Scent { seconds_left: it.seconds_left - 1, ..it });
        scents[pos] = fresh.or(older).filter(|scent| scent.seconds_left > 0);
    }
}
