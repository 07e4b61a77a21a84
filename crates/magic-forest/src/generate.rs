//! Golems that are aimed at each rule. Most forests are not square, since nothing else shows R taken for C.

use gridkit::cli::Rng;
use gridkit::rules::{Log, Rules};
use gridkit::{Dir, Pos};

use crate::input::{Arrival, Input, MAX_SIDE};
use crate::rules::{EMPTY, Event, Forest, Golem, enter, fall, settle};
use crate::story::is_blocked_only_beside;

const LEAST_SIDE: usize = 5;
const MOST_GOLEMS: usize = 1000;
const MOST_PILES: usize = 4;

gridkit::generator! {
    LongerSide LEAST_SIDE..=MAX_SIDE, largest 70 => largest;
    "few" 5..=9, few, "a few golems, from any columns" "아무 열에서나 출발하는 골렘 몇 개",
    "crowded" 5..=10, crowded, "a small forest that overflows again and again" "여러 번 가득 차는 작은 숲",
    "slopes" 6..=20, slopes, "golems from one or two columns, which roll far" "한두 열에서만 출발해 회전하며 멀리 가는 골렘",
    "walls" 5..=12, walls, "golems that start beside the walls" "벽 바로 옆에서 출발하는 골렘",
    "linked" 7..=20, linked, "exits that adjoin other golems, for long walks" "출구가 다른 골렘으로 이어져 멀리 가는 정령",
    "overhangs" 9..=14, overhangs, "rolls that have room to land, but none to the side" "도착할 자리는 비었지만 옆이 막힌 회전",
    "detours" 9..=14, detours, "spirits that go north first, or through later golems" "북쪽으로 우회하거나 나중에 온 골렘을 지나는 정령",
    "narrow" 6..=30, narrow, "only five or six rows, or as few columns" "행이나 열이 대여섯 개뿐인 숲",
    "any" 8..=24, any, "a larger forest that fills up once or twice" "한두 번 가득 차는 큰 숲",
}

fn largest(rng: &mut Rng, side: usize) -> Input {
    with_golems(rng, [side, side], MOST_GOLEMS, any_column)
}

fn few(rng: &mut Rng, side: usize) -> Input {
    let (size, count) = (rectangle(rng, side), rng.within(1..=10));
    with_golems(rng, size, count, any_column)
}

fn crowded(rng: &mut Rng, side: usize) -> Input {
    let size = rectangle(rng, side);
    let count = fillings(rng, size, 8);
    with_golems(rng, size, count, any_column)
}

fn slopes(rng: &mut Rng, side: usize) -> Input {
    let size @ [_, width] = rectangle(rng, side);
    let (count, columns) = (
        fillings(rng, size, 2),
        [(); 2].map(|()| any_column(rng, width)),
    );
    with_golems(rng, size, count, |rng, _| {
        columns[usize::from(rng.percent(25))]
    })
}

fn walls(rng: &mut Rng, side: usize) -> Input {
    let size = rectangle(rng, side);
    let count = fillings(rng, size, 3);
    with_golems(rng, size, count, |rng, width| {
        *rng.pick(&[2, 2, 3, width - 2, width - 1, width - 1])
    })
}

fn linked(rng: &mut Rng, side: usize) -> Input {
    let size = rectangle(rng, side);
    let count = fillings(rng, size, 3);
    let input = with_golems(rng, size, count, any_column);
    with_linked_exits(input, |exits| *rng.pick(exits))
}

fn overhangs(rng: &mut Rng, side: usize) -> Input {
    piles_with(rng, side, is_blocked_only_beside)
}

fn detours(rng: &mut Rng, side: usize) -> Input {
    piles_with(rng, side, |forest, event| {
        let is_detour = |step: &[Pos]| {
            step[1].row < step[0].row || forest.owners[step[1]] > forest.owners[step[0]]
        };
        matches!(event, Event::Walked { way, .. } if way.windows(2).any(is_detour))
    })
}

/// An overflow starts the game afresh. So of a long random game, this keeps just a few of the piles in which
/// a rare event happens, or else the last pile.
fn piles_with(rng: &mut Rng, side: usize, is_wanted: fn(&Forest, &Event) -> bool) -> Input {
    let size = rectangle(rng, side);
    let long = with_golems(rng, size, MOST_GOLEMS, any_column);
    let (mut kept, mut pile_start, mut has_event) = (Vec::new(), 0, false);
    Forest::watch(&long, |played| {
        has_event |= played
            .events
            .iter()
            .any(|event| is_wanted(played.state, event));
        if played.state.golem.is_none() {
            if has_event && kept.len() < MOST_PILES {
                kept.push(&long.arrivals[pile_start..played.round]);
            }
            (pile_start, has_event) = (played.round, false);
        }
    });
    if kept.is_empty() {
        kept.push(&long.arrivals[pile_start.min(MOST_GOLEMS - 1)..]);
    }
    Input {
        arrivals: kept.concat(),
        ..long
    }
}

fn narrow(rng: &mut Rng, side: usize) -> Input {
    let shorter = rng.within(LEAST_SIDE..=side.min(LEAST_SIDE + 1));
    let size = rng.tall_or_wide(side, shorter);
    let count = fillings(rng, size, 4);
    with_golems(rng, size, count, any_column)
}

fn any(rng: &mut Rng, side: usize) -> Input {
    let size = rectangle(rng, side);
    let count = fillings(rng, size, 3);
    with_golems(rng, size, count, any_column)
}

/// A height and a width, the greater of which is `side`.
fn rectangle(rng: &mut Rng, side: usize) -> [usize; 2] {
    let shorter = rng.within(LEAST_SIDE.max(side / 2)..=side);
    rng.tall_or_wide(side, shorter)
}

/// Enough golems to fill half the forest, or all of it up to `most` times. With its gaps, one takes some 8 cells.
fn fillings(rng: &mut Rng, [height, width]: [usize; 2], most: usize) -> usize {
    let once = height * width / 8;
    rng.within(once / 2..=once * most).min(MOST_GOLEMS)
}

fn any_column(rng: &mut Rng, width: usize) -> usize {
    rng.within(2..=width - 1)
}

/// Their exits are random.
fn with_golems(
    rng: &mut Rng,
    [height, width]: [usize; 2],
    count: usize,
    column: impl Fn(&mut Rng, usize) -> usize,
) -> Input {
    let arrival = |_| Arrival {
        col: column(rng, width),
        exit: *rng.pick(&Dir::CLOCKWISE),
    };
    Input {
        height,
        width,
        arrivals: (0..count).map(arrival).collect(),
    }
}

/// Turns each golem's exit so that it ends up adjoining another golem, where one can. `choose` is given
/// the ways that it may then face, clockwise from north. Exits change no golem's way down.
pub(crate) fn with_linked_exits(mut input: Input, mut choose: impl FnMut(&[Dir]) -> Dir) -> Input {
    let mut forest = Forest::start(&input);
    let log = &mut Log::unread();
    for arrival in &mut input.arrivals {
        enter(&mut forest, log);
        fall(&mut forest, log);
        let golem = forest.current_golem();
        let exits: Vec<_> = Dir::CLOCKWISE
            .into_iter()
            .filter(|&exit| is_linked(&forest, Golem { exit, ..golem }))
            .collect();
        if !exits.is_empty() {
            let quarters_rolled = golem.centre.col - arrival.col as isize;
            arrival.exit = choose(&exits).turned(-quarters_rolled);
        }
        settle(&mut forest, log);
        // The round ends without the walk, which is slow and moves no golem.
        forest.scores.resize(golem.number, 0);
    }
    input
}

/// Of a golem that has stopped, but is not yet on the grid.
fn is_linked(forest: &Forest, golem: Golem) -> bool {
    let exit = forest.cell(golem.exit_place());
    exit.is_some_and(|exit| {
        forest
            .owners
            .neighbours(exit)
            .any(|at| forest.owners[at] != EMPTY)
    })
}
