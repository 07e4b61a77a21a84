//! A step for each hole. The outcome says which piece goes where; this adds why a hole stays open.
//! Holes and pieces are numbered from 1 here, as their labels are.

use std::collections::HashSet;

use gridkit::cli::replay::{Cell, Frame, Holds, Key, Panel, Replay, Style};
use gridkit::{Canonical, Grid, Pos, Region, Regions};
use itertools::Itertools;
use serde::Serialize;

use crate::{Fill, Input, Outcome};

const LEGEND: &[Key] = &[
    Key { style: Style::Wall, sample: "#", meaning: "solid board" },
    Key { style: Style::Empty, sample: ".", meaning: "an open hole, or bare table" },
    Key { style: Style::Solid, sample: "3", meaning: "a piece, on the table or in its hole" },
    Key { style: Style::Focus, sample: "3*", meaning: "this step's hole and its piece" },
    Key { style: Style::Alert, sample: "?", meaning: "this step's hole, which nothing fills" },
    Key {
        style: Style::Faint,
        sample: "-",
        meaning: "a hole that stayed open, or where a used piece lay",
    },
];

pub(crate) fn start<'a>(input: &'a Input, outcome: &'a Outcome) -> Box<dyn Replay + 'a> {
    let pieces = input.pieces();
    let mut used_in = vec![u32::MAX; pieces.len() + 1];
    for (hole, fill) in (1..).zip(&outcome.fills) {
        fill.iter().for_each(|fill| used_in[fill.piece as usize + 1] = hole);
    }
    let forms = pieces.iter().map(|piece| piece.shape().canonical()).unique().collect();
    // At the largest size, there is not memory for both these and the holes.
    drop(pieces);
    let holes = input.holes();
    let open = holes.iter().zip(&outcome.fills).filter(|(_, fill)| fill.is_none());
    Box::new(Filling {
        outcome,
        forms,
        scarce_forms: open.map(|(hole, _)| hole.shape().canonical()).unique().collect(),
        holes,
        hole_at: input.board.region_labels(|&cell| !cell),
        piece_at: input.table.region_labels(|&cell| cell),
        used_in,
    })
}

struct Filling<'a> {
    outcome: &'a Outcome,
    /// Of all pieces, used or not.
    forms: HashSet<Canonical>,
    /// Those with more holes than pieces.
    scarce_forms: HashSet<Canonical>,
    holes: Regions,
    hole_at: Grid<u32>,
    piece_at: Grid<u32>,
    /// For each piece's number, the hole that it goes to, if that is ever reached.
    used_in: Vec<u32>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Miss {
    NoSuchShape,
    OnlyMirrorImage,
    AllUsed,
}

#[derive(Serialize)]
struct State {
    game_board: Grid<u8>,
    table: Grid<u8>,
    hole: Vec<Pos>,
    piece: Vec<Pos>,
    turn: Option<u32>,
    miss: Option<Miss>,
    filled: usize,
}

impl Replay for Filling<'_> {
    fn legend(&self) -> &'static [Key] {
        LEGEND
    }

    fn last_step(&self) -> usize {
        self.holes.len()
    }

    fn frame(&mut self, step: usize) -> Frame<'_> {
        let (filling, step) = (&*self, step as u32);
        let title = match filling.fill(step) {
            _ if step == 0 => "the board and the table".to_owned(),
            Some(fill) => format!("piece {} fills hole {step}", fill.piece + 1),
            None => format!("hole {step} stays open"),
        };
        let (board, table) = (&filling.hole_at, &filling.piece_at);
        let board_cell = move |pos| filling.board_cell(board[pos], step);
        let table_cell = move |pos| filling.table_cell(table[pos], step);
        let mut frame = Frame::new(title, move || filling.state(step))
            .panel(Panel::new("game_board", board.height(), board.width(), board_cell))
            .panel(Panel::new("table", table.height(), table.width(), table_cell))
            .follow(Holds::Results, move |pos| filling.shared_result(board[pos], step));
        filling.explain(step, &mut frame);
        frame
    }

    fn rules(&mut self) -> Vec<String> {
        let holes = (1..).zip(self.holes.iter());
        let rules = holes.flat_map(|(number, hole)| match (self.fill(number), self.miss(number)) {
            (Some(fill), _) => {
                let (shape, degrees) = (hole.shape(), fill.turn.degrees());
                let is_box = shape.height() * shape.width() == hole.size();
                let rules = [
                    Some(format!("a hole of size {} is filled", hole.size())),
                    (degrees > 0).then(|| "a piece has to be turned".into()),
                    (degrees > 0).then(|| {
                        format!("a piece has to be turned by {degrees} degrees clockwise")
                    }),
                    (!is_box).then(|| "a piece that is no rectangle fills a hole".into()),
                ];
                rules.into_iter().flatten().collect()
            }
            (None, Some(Miss::AllUsed)) => vec!["a shape has more holes than pieces".into()],
            (None, Some(Miss::OnlyMirrorImage)) => {
                vec!["only a hole's mirror image is a piece".into()]
            }
            (None, _) => vec!["no piece has the shape of some hole".into()],
        });
        let is_left = self.used_in[1..].contains(&u32::MAX).then(|| "a piece is left over".into());
        rules.chain(is_left).unique().collect()
    }
}

impl Filling<'_> {
    /// Whether `hole` is filled, once its step has come. Where pieces of its shape run out, right
    /// solutions may fill different ones.
    fn shared_result(&self, hole: u32, step: u32) -> Option<u32> {
        let form = self.hole(hole).filter(|_| hole <= step)?.shape().canonical();
        let is_choice = self.forms.contains(&form) && self.scarce_forms.contains(&form);
        (!is_choice).then(|| self.fill(hole).is_some().into())
    }

    fn hole(&self, number: u32) -> Option<Region<'_>> {
        self.holes.get(number.checked_sub(1)? as usize)
    }

    fn fill(&self, hole: u32) -> Option<Fill> {
        self.outcome.fills[hole.checked_sub(1)? as usize]
    }

    fn miss(&self, hole: u32) -> Option<Miss> {
        let shape = self.hole(hole).filter(|_| self.fill(hole).is_none())?.shape();
        Some(if self.forms.contains(&shape.canonical()) {
            Miss::AllUsed
        } else if self.forms.contains(&shape.flipped_top_bottom().canonical()) {
            Miss::OnlyMirrorImage
        } else {
            Miss::NoSuchShape
        })
    }

    fn filled_by(&self, step: u32) -> usize {
        let holes = self.holes.iter().zip(&self.outcome.fills).take(step as usize);
        holes.filter(|(_, fill)| fill.is_some()).map(|(hole, _)| hole.size()).sum()
    }

    fn explain(&self, step: u32, frame: &mut Frame<'_>) {
        let Some(hole) = self.hole(step) else {
            let (holes, pieces) = (self.holes.len(), self.used_in.len() - 1);
            return frame.say(format_args!(
                "Holes: {holes}. Pieces: {pieces}. Both are numbered in reading order."
            ));
        };
        let first = hole.cells().next().unwrap_or_default();
        frame.say(format_args!("Hole {step} starts at {first} and has size {}.", hole.size()));
        match self.fill(step).map(|fill| (fill.piece + 1, fill.turn.degrees())) {
            Some((piece, 0)) => frame.say(format_args!("Piece {piece} fits as it lies.")),
            Some((piece, degrees)) => {
                frame.say(format_args!(
                    "Piece {piece} fits after a turn of {degrees} degrees clockwise."
                ));
            }
            None => {}
        }
        match self.miss(step) {
            Some(Miss::NoSuchShape) => frame.event("No piece has this shape, in any turn."),
            Some(Miss::OnlyMirrorImage) => {
                frame.event("Only its mirror image is a piece, and pieces cannot be flipped.")
            }
            Some(Miss::AllUsed) => frame.event("Every piece of this shape is already used."),
            None => {}
        }
        let when = if step as usize == self.last_step() { "in the end" } else { "so far" };
        frame.say(format_args!("Cells filled {when}: {}.", self.filled_by(step)));
    }

    fn board_cell(&self, hole: u32, step: u32) -> Cell {
        let cell = match self.fill(hole) {
            _ if hole == 0 => return Cell::new(Style::Wall, '#'),
            _ if hole > step => Cell::new(Style::Empty, '.'),
            None if hole == step => Cell::new(Style::Alert, '?'),
            None => Cell::new(Style::Faint, '-'),
            Some(Fill { piece, turn }) => {
                let (piece, degrees) = (piece + 1, turn.degrees());
                let detail =
                    format_args!("hole {hole}, filled by piece {piece}, turned {degrees} degrees");
                return piece_cell(piece, hole == step).detail(detail);
            }
        };
        cell.detail(format_args!("hole {hole}, open"))
    }

    fn table_cell(&self, piece: u32, step: u32) -> Cell {
        match self.used_in[piece as usize] {
            _ if piece == 0 => Cell::new(Style::Empty, '.').detail("bare table"),
            hole if hole < step => Cell::new(Style::Faint, '-')
                .group(piece as usize)
                .detail(format_args!("piece {piece}, now in hole {hole}")),
            hole => piece_cell(piece, hole == step).detail(format_args!("piece {piece}")),
        }
    }

    fn state(&self, step: u32) -> State {
        let used_in = |piece: u32| self.used_in[piece as usize];
        let is_solid = |hole: u32| hole == 0 || hole <= step && self.fill(hole).is_some();
        State {
            game_board: self.hole_at.map(|&hole| u8::from(is_solid(hole))),
            table: self.piece_at.map(|&piece| u8::from(piece != 0 && used_in(piece) > step)),
            hole: self.hole(step).into_iter().flat_map(Region::cells).collect(),
            piece: self
                .piece_at
                .positions()
                .filter(|&pos| used_in(self.piece_at[pos]) == step)
                .collect(),
            turn: self.fill(step).map(|fill| fill.turn.degrees()),
            miss: self.miss(step),
            filled: self.filled_by(step),
        }
    }
}

fn piece_cell(piece: u32, is_current: bool) -> Cell {
    let (style, star) = if is_current { (Style::Focus, "*") } else { (Style::Solid, "") };
    Cell::new(style, format_args!("{piece}{star}")).group(piece as usize)
}
