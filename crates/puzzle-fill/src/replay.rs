//! A step for each hole. The outcome says which piece goes where; this adds why a hole stays open.
//! Holes and pieces are numbered from 1 here, as their labels are.

use std::collections::HashSet;

use gridkit::cli::replay::{Cell, Frame, Holds, Key, Panel, Replay, Style};
use gridkit::lang::either;
use gridkit::tr;
use gridkit::{Canonical, Grid, Pos, Region, Regions};
use itertools::Itertools;
use serde::Serialize;

use crate::{Fill, Input, Outcome};

pub(crate) fn start<'a>(input: &'a Input, outcome: &'a Outcome) -> Box<dyn Replay + 'a> {
    let pieces = input.pieces();
    let mut used_in = vec![u32::MAX; pieces.len() + 1];
    for (hole, fill) in (1..).zip(&outcome.fills) {
        fill.iter()
            .for_each(|fill| used_in[fill.piece as usize + 1] = hole);
    }
    let forms = pieces
        .iter()
        .map(|piece| piece.shape().canonical())
        .unique()
        .collect();
    // At the largest size, there is not memory for both these and the holes.
    drop(pieces);
    let holes = input.holes();
    let open = holes
        .iter()
        .zip(&outcome.fills)
        .filter(|(_, fill)| fill.is_none());
    Box::new(Filling {
        outcome,
        forms,
        scarce_forms: open
            .map(|(hole, _)| hole.shape().canonical())
            .unique()
            .collect(),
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
        gridkit::legend! {
            Wall "#" "solid board"
                "보드의 막힌 칸",
            Empty "." "a hole that is not reached yet, or bare table"
                "아직 차례가 오지 않은 빈 공간, 또는 테이블의 빈칸",
            Solid "3" "a piece, on the table or in its hole"
                "테이블 위나 빈 공간에 놓인 조각",
            Focus "3*" "this step's hole and its piece"
                "이 단계의 빈 공간과 그 조각",
            Alert "?" "this step's hole, which nothing fills"
                "채울 조각이 없는 이 단계의 빈 공간",
            Faint "-" "a hole that stayed open, or where a used piece lay"
                "채우지 못한 빈 공간, 또는 쓴 조각이 있던 곳",
        }
    }

    fn last_step(&self) -> usize {
        self.holes.len()
    }

    fn frame(&mut self, step: usize) -> Frame<'_> {
        let (filling, step) = (&*self, step as u32);
        let title = match filling.fill(step) {
            _ if step == 0 => tr!("the board and the table", "보드와 테이블"),
            Some(fill) => tr!(
                "piece {} fills hole {step}",
                "{}번 조각으로 {step}번 빈 공간을 채움",
                fill.piece + 1
            ),
            None => tr!("hole {step} stays open", "{step}번 빈 공간은 채우지 못함"),
        };
        let (board, table) = (&filling.hole_at, &filling.piece_at);
        let board_cell = move |pos| filling.board_cell(board[pos], step);
        let table_cell = move |pos| filling.table_cell(table[pos], step);
        let mut frame = Frame::new(title, move || filling.state(step))
            .panel(Panel::new(
                "game_board",
                board.height(),
                board.width(),
                board_cell,
            ))
            .panel(Panel::new(
                "table",
                table.height(),
                table.width(),
                table_cell,
            ))
            .follow(Holds::Results, move |pos| {
                filling.shared_result(board[pos], step)
            });
        filling.explain(step, &mut frame);
        frame
    }

    fn rules(&mut self) -> Vec<String> {
        let holes = (1..).zip(self.holes.iter());
        let rules = holes.flat_map(
            |(number, hole)| match (self.fill(number), self.miss(number)) {
                (Some(fill), _) => {
                    let (shape, degrees) = (hole.shape(), fill.turn.degrees());
                    let is_box = shape.height() * shape.width() == hole.size();
                    let rules = [
                        Some(tr!(
                            "a hole of size {} is filled",
                            "{}칸짜리 빈 공간을 채우는",
                            hole.size()
                        )),
                        (degrees > 0)
                            .then(|| tr!("a piece has to be turned", "조각을 돌려야 하는")),
                        (degrees > 0).then(|| {
                            tr!(
                                "a piece has to be turned by {degrees} degrees clockwise",
                                "조각을 시계 방향으로 {degrees}도 돌려야 하는"
                            )
                        }),
                        (!is_box).then(|| {
                            tr!(
                                "a piece that is no rectangle fills a hole",
                                "직사각형이 아닌 조각을 놓는"
                            )
                        }),
                    ];
                    rules.into_iter().flatten().collect()
                }
                (None, Some(Miss::AllUsed)) => vec![tr!(
                    "a shape has more holes than pieces",
                    "같은 모양의 빈 공간이 조각보다 많은"
                )],
                (None, Some(Miss::OnlyMirrorImage)) => {
                    vec![tr!(
                        "only a hole's mirror image is a piece",
                        "빈 공간을 뒤집은 모양의 조각만 있는"
                    )]
                }
                (None, _) => {
                    vec![tr!(
                        "no piece has the shape of some hole",
                        "맞는 조각이 없는 빈 공간이 있는"
                    )]
                }
            },
        );
        let is_left = self.used_in[1..]
            .contains(&u32::MAX)
            .then(|| tr!("a piece is left over", "조각이 남는"));
        rules.chain(is_left).unique().collect()
    }
}

impl Filling<'_> {
    /// Whether `hole` is filled, once its step has come. Where pieces of its shape run out, right
    /// solutions may fill different ones.
    fn shared_result(&self, hole: u32, step: u32) -> Option<u32> {
        let form = self
            .hole(hole)
            .filter(|_| hole <= step)?
            .shape()
            .canonical();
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
        let shape = self
            .hole(hole)
            .filter(|_| self.fill(hole).is_none())?
            .shape();
        Some(if self.forms.contains(&shape.canonical()) {
            Miss::AllUsed
        } else if self.forms.contains(&shape.flipped_top_bottom().canonical()) {
            Miss::OnlyMirrorImage
        } else {
            Miss::NoSuchShape
        })
    }

    fn filled_by(&self, step: u32) -> usize {
        let holes = self
            .holes
            .iter()
            .zip(&self.outcome.fills)
            .take(step as usize);
        holes
            .filter(|(_, fill)| fill.is_some())
            .map(|(hole, _)| hole.size())
            .sum()
    }

    fn explain(&self, step: u32, frame: &mut Frame<'_>) {
        let Some(hole) = self.hole(step) else {
            let (holes, pieces) = (self.holes.len(), self.used_in.len() - 1);
            return frame.say(tr!("Holes: {holes}. Pieces: {pieces}. Both are numbered in reading order.", "빈 공간은 {holes}개, 조각은 {pieces}개입니다. 위에서 아래로, 왼쪽에서 오른쪽으로 번호를 붙입니다."
            ));
        };
        let first = hole.cells().next().unwrap_or_default();
        frame.say(tr!(
            "Hole {step} starts at {first} and has size {}.",
            "{step}번 빈 공간은 {first} 칸에서 시작하고 크기가 {}칸입니다.",
            hole.size()
        ));
        match self
            .fill(step)
            .map(|fill| (fill.piece + 1, fill.turn.degrees()))
        {
            Some((piece, 0)) => frame.say(tr!(
                "Piece {piece} fits as it lies.",
                "{piece}번 조각이 돌리지 않아도 맞습니다."
            )),
            Some((piece, degrees)) => {
                frame.say(tr!(
                    "Piece {piece} fits after a turn of {degrees} degrees clockwise.",
                    "{piece}번 조각을 시계 방향으로 {degrees}도 돌리면 맞습니다."
                ));
            }
            None => {}
        }
        match self.miss(step) {
            Some(Miss::NoSuchShape) => frame.event(either(
                "No piece has this shape, in any turn.",
                "어떻게 돌려도 이 모양이 되는 조각이 없습니다.",
            )),
            Some(Miss::OnlyMirrorImage) => frame.event(either(
                "Only its mirror image is a piece, and pieces cannot be flipped.",
                "뒤집은 모양의 조각만 있는데, 조각은 뒤집을 수 없습니다.",
            )),
            Some(Miss::AllUsed) => frame.event(either(
                "Every piece of this shape is already used.",
                "이 모양의 조각은 이미 모두 썼습니다.",
            )),
            None => {}
        }
        let when = if step as usize == self.last_step() {
            either("in the end", "최종적으로")
        } else {
            either("so far", "지금까지")
        };
        frame.say(tr!(
            "Cells filled {when}: {}.",
            "{when} 채운 칸: {}칸",
            self.filled_by(step)
        ));
    }

    fn board_cell(&self, hole: u32, step: u32) -> Cell {
        let open = |style, text| Cell::new(style, text).label(hole);
        let stays_open = || {
            tr!(
                "hole {hole}, which stays open",
                "{hole}번 빈 공간, 채우지 못함"
            )
        };
        let cell = match self.fill(hole) {
            _ if hole == 0 => return Cell::new(Style::Wall, '#'),
            _ if hole > step => open(Style::Empty, '.').detail(tr!(
                "hole {hole}, not reached yet",
                "{hole}번 빈 공간, 아직 차례가 아님"
            )),
            None if hole == step => open(Style::Alert, '?').detail(stays_open()),
            None => open(Style::Faint, '-').detail(stays_open()),
            Some(Fill { piece, turn }) => piece_cell(piece + 1, hole == step).detail(tr!(
                "hole {hole}, filled by piece {}, turned {} degrees clockwise",
                "{hole}번 빈 공간, {}번 조각을 시계 방향으로 {}도 돌려서 채움",
                piece + 1,
                turn.degrees()
            )),
        };
        cell.leads_to(hole as usize)
    }

    fn table_cell(&self, piece: u32, step: u32) -> Cell {
        let hole = self.used_in[piece as usize];
        let cell = match hole {
            _ if piece == 0 => {
                Cell::new(Style::Empty, '.').detail(either("bare table", "테이블의 빈칸"))
            }
            _ if hole < step => Cell::new(Style::Faint, '-')
                .group(piece as usize)
                .detail(tr!(
                    "piece {piece}, now in hole {hole}",
                    "{piece}번 조각, {hole}번 빈 공간에 놓음"
                )),
            _ => piece_cell(piece, hole == step).detail(tr!("piece {piece}", "{piece}번 조각")),
        };
        if hole == u32::MAX {
            cell
        } else {
            cell.leads_to(hole as usize)
        }
    }

    fn state(&self, step: u32) -> State {
        let used_in = |piece: u32| self.used_in[piece as usize];
        let is_solid = |hole: u32| hole == 0 || hole <= step && self.fill(hole).is_some();
        State {
            game_board: self.hole_at.map(|&hole| u8::from(is_solid(hole))),
            table: self
                .piece_at
                .map(|&piece| u8::from(piece != 0 && used_in(piece) > step)),
            hole: self
                .hole(step)
                .into_iter()
                .flat_map(Region::cells)
                .collect(),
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
    let (style, star) = if is_current {
        (Style::Focus, "*")
    } else {
        (Style::Solid, "")
    };
    Cell::new(style, format_args!("{piece}{star}"))
        .label(piece)
        .group(piece as usize)
}
