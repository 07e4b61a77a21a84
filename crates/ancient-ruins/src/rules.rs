//! The rules as they read, with one function for each phase of a round.

use std::cmp::Reverse;
use std::rc::Rc;

use gridkit::rules::{Log, Phase, Rules};
use gridkit::{Grid, Pos, Rect, Search, Turn, phases};
use itertools::{Itertools, iproduct};

use crate::input::{Input, SIDE};

/// A cell without a piece.
pub(crate) const EMPTY: u8 = 0;
pub(crate) const SMALLEST_RELIC: usize = 3;
pub(crate) const ANGLES: [Turn; 3] = [Turn::Quarter, Turn::Half, Turn::ThreeQuarters];

#[derive(Clone)]
pub(crate) struct Site {
    pub(crate) pieces: Grid<u8>,
    /// It never changes, so copies of a site share it.
    pub(crate) wall: Rc<[u8]>,
    /// How many of the wall's pieces have been taken.
    pub(crate) taken: usize,
    /// K.
    pub(crate) rounds: usize,
    /// The move of the round that is being played.
    pub(crate) chosen: Option<Move>,
    /// The worth of each link of that round so far. The first is what the move itself made.
    pub(crate) links: Vec<usize>,
    /// Whether a round has found no move with a value.
    pub(crate) has_ended_early: bool,
    pub(crate) scores: Vec<usize>,
}

/// A clockwise turn of the 3 × 3 block around `centre`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub(crate) centre: Pos,
    pub(crate) angle: Turn,
    /// The worth of all relics straight after it.
    pub(crate) value: usize,
}

#[derive(Clone)]
pub(crate) struct Relic {
    pub(crate) kind: u8,
    /// In reading order.
    pub(crate) cells: Vec<Pos>,
}

pub(crate) enum Event {
    Chose {
        chosen: Move,
        among: Vec<Move>,
    },
    FoundNoMove {
        among: Vec<Move>,
    },
    Turned(Move),
    Collected {
        relics: Vec<Relic>,
        link: usize,
    },
    FoundNoRelic,
    /// `number` is the piece's place on the wall, from 1.
    Filled {
        at: Pos,
        kind: u8,
        number: usize,
    },
    Printed {
        score: usize,
    },
}

/// How a game went.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The score of each round that was played: the answer.
    pub scores: Vec<usize>,
    /// The site in the end.
    pub(crate) pieces: Grid<u8>,
}

impl Outcome {
    /// Each point left one cell empty, which took one piece from the wall.
    pub(crate) fn pieces_taken(&self) -> usize {
        self.scores.iter().sum()
    }
}

impl Rules for Site {
    type Input = Input;
    type Event = Event;
    type Outcome = Outcome;

    const PHASES: &[Phase<Self, Event>] = phases![
        choose,
        if has_chosen {
            turn,
            collect,
            while can_refill { refill, chain },
            print
        }
    ];

    fn start(input: &Input) -> Self {
        Self {
            pieces: input.pieces.clone(),
            wall: input.wall.as_slice().into(),
            taken: 0,
            rounds: input.rounds,
            chosen: None,
            links: Vec::new(),
            has_ended_early: false,
            scores: Vec::new(),
        }
    }

    fn is_over(&self) -> bool {
        self.has_ended_early || self.scores.len() == self.rounds
    }

    fn score(&self) -> Outcome {
        Outcome {
            scores: self.scores.clone(),
            pieces: self.pieces.clone(),
        }
    }
}

/// Of the 27 moves, take the greatest value, then the smallest angle, then the smallest column of the
/// centre, and then its smallest row. If no move has a value, the game ends.
pub(crate) fn choose(site: &mut Site, log: &mut Log<Event>) {
    let among = all_moves(&site.pieces);
    site.chosen = among
        .iter()
        .copied()
        .filter(|it| it.value > 0)
        .min_by_key(|it| (Reverse(it.value), it.angle, it.centre.col, it.centre.row));
    site.has_ended_early = site.chosen.is_none();
    log.push(match site.chosen {
        Some(chosen) => Event::Chose { chosen, among },
        None => Event::FoundNoMove { among },
    });
}

/// Each is tried on a copy of the site.
pub(crate) fn all_moves(pieces: &Grid<u8>) -> Vec<Move> {
    let mut moves = Vec::new();
    for (angle, centre) in iproduct!(ANGLES, centres()) {
        let value = worth(&relics_of(&turned(pieces, centre, angle)));
        moves.push(Move {
            centre,
            angle,
            value,
        });
    }
    moves
}

pub(crate) fn has_chosen(site: &Site) -> bool {
    site.chosen.is_some()
}

/// The chosen block turns clockwise.
pub(crate) fn turn(site: &mut Site, log: &mut Log<Event>) {
    if let Some(chosen) = site.chosen {
        site.pieces = turned(&site.pieces, chosen.centre, chosen.angle);
        log.push(Event::Turned(chosen));
    }
}

/// All relics are removed at once, and each of their pieces scores 1. Nothing falls.
pub(crate) fn collect(site: &mut Site, log: &mut Log<Event>) {
    let relics = relics_of(&site.pieces);
    if relics.is_empty() {
        log.push(Event::FoundNoRelic);
    } else {
        site.remove(&relics);
        site.links.push(worth(&relics));
        let link = site.links.len();
        log.push(Event::Collected { relics, link });
    }
}

/// The wall of an [`Input`] always lasts. Only a game that is played wrongly can use it up.
pub(crate) fn can_refill(site: &Site) -> bool {
    site.pieces.cells().contains(&EMPTY) && site.taken < site.wall.len()
}

/// Each empty cell gets the wall's next piece: the columns from the left, and each from the bottom.
pub(crate) fn refill(site: &mut Site, log: &mut Log<Event>) {
    for col in 0..SIDE {
        for row in (0..SIDE).rev() {
            let at = Pos::new(row, col);
            if site.pieces[at] == EMPTY
                && let Some(&kind) = site.wall.get(site.taken)
            {
                site.pieces[at] = kind;
                site.taken += 1;
                let number = site.taken;
                log.push(Event::Filled { at, kind, number });
            }
        }
    }
}

/// The relics that a refill has made are collected too, with no further turn.
pub(crate) fn chain(site: &mut Site, log: &mut Log<Event>) {
    collect(site, log);
}

/// The round's score is the worth of all its links.
pub(crate) fn print(site: &mut Site, log: &mut Log<Event>) {
    let score = site.links.iter().sum();
    site.scores.push(score);
    site.links.clear();
    site.chosen = None;
    log.push(Event::Printed { score });
}

impl Site {
    pub(crate) fn remove(&mut self, relics: &[Relic]) {
        for &at in relics.iter().flat_map(|relic| &relic.cells) {
            self.pieces[at] = EMPTY;
        }
    }
}

/// Each group of three or more pieces of one kind that are joined side to side, in reading order.
pub(crate) fn relics_of(pieces: &Grid<u8>) -> Vec<Relic> {
    let mut relics = Vec::new();
    let mut search = Search::new(pieces);
    let mut is_seen = pieces.map(|&kind| kind == EMPTY);
    for (first, &kind) in pieces.iter() {
        if is_seen[first] {
            continue;
        }
        let group = search.region(pieces, first, |&other| other == kind);
        for &at in group {
            is_seen[at] = true;
        }
        if group.len() >= SMALLEST_RELIC {
            let cells = group.iter().copied().sorted().collect();
            relics.push(Relic { kind, cells });
        }
    }
    relics
}

pub(crate) fn worth(relics: &[Relic]) -> usize {
    relics.iter().map(|relic| relic.cells.len()).sum()
}

/// The nine cells that are not on the edge.
pub(crate) fn centres() -> impl Iterator<Item = Pos> + Clone {
    iproduct!(1..SIDE - 1, 1..SIDE - 1).map(|(row, col)| Pos::new(row, col))
}

pub(crate) fn block_around(centre: Pos) -> Rect {
    Rect {
        top_left: Pos::new(centre.row - 1, centre.col - 1),
        height: 3,
        width: 3,
    }
}

pub(crate) fn turned(pieces: &Grid<u8>, centre: Pos, angle: Turn) -> Grid<u8> {
    let mut copy = pieces.clone();
    copy.turn_square(block_around(centre).top_left, 3, angle);
    copy
}
