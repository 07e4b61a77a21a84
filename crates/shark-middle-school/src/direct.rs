//! The rules as they read: find the groups of each colour, and drop blocks a cell at a time.

use gridkit::cli::replay::Style;
use gridkit::lang::either;
use gridkit::{Dir, Grid, Pos, tr_lazy};
use itertools::Itertools;
use serde::Serialize;

use crate::input::{BLACK, EMPTY, RAINBOW};
use crate::mistakes::Slip::{self, *};
use crate::{Input, Outcome};

type Play<'a> = gridkit::cli::Play<'a, Slip, Board>;

#[derive(Clone, Serialize)]
pub(crate) struct Board {
    #[serde(skip)]
    pub(crate) before: Grid<i8>,
    pub(crate) blocks: Grid<i8>,
    score: u64,
}

struct Group {
    cells: Vec<Pos>,
    rainbows: usize,
    anchor: Pos,
}

/// Plays the game, slowly.
pub fn solve(input: &Input) -> Outcome {
    play(input, &mut Play::default())
}

pub(crate) fn play(input: &Input, play: &mut Play<'_>) -> Outcome {
    let mut board = Board {
        before: input.blocks.clone(),
        blocks: input.blocks.clone(),
        score: 0,
    };
    play.say(either(
        "The grid is full.",
        "격자가 블록으로 가득 차 있습니다.",
    ));
    play.step(&board, either("the start", "처음 상태"));
    let (last, mut anchors) = (input.blocks.height() - 1, Vec::new());
    while let Some(Group { cells, anchor, .. }) = choose(groups(&board.blocks, play), play) {
        let mut blocks = board.blocks.clone();
        cells.iter().for_each(|&pos| blocks[pos] = EMPTY);
        if !play.has(NoFirstFall) {
            fall(&mut blocks, play);
        }
        let turned = blocks.clone();
        for pos @ Pos { row, col } in turned.positions() {
            let (row, col) = if play.has(Clockwise) {
                (col, last - row)
            } else {
                (last - col, row)
            };
            blocks[Pos::new(row, col)] = turned[pos];
        }
        if !play.has(NoSecondFall) {
            fall(&mut blocks, play);
        }
        let score = board.score + (cells.len() * cells.len()) as u64;
        board = Board {
            before: board.blocks,
            blocks,
            score,
        };
        anchors.push(anchor);
        play.say(either(
            "The rest fall, turn anticlockwise and fall again.",
            "남은 블록이 떨어지고, 반시계 방향으로 돈 뒤 다시 떨어집니다.",
        ));
        play.step(
            &board,
            tr_lazy!("round {}, score {score}" "{}라운드, {score}점", anchors.len()),
        );
    }
    play.rule(
        anchors.len() > 1,
        either("there is a second round", "2라운드 이상 진행되는"),
    );
    play.conclude(either("No group is left.", "블록 그룹이 더는 없습니다."));
    Outcome {
        score: board.score,
        anchors,
        blocks: board.blocks,
    }
}

fn choose(mut groups: Vec<Group>, play: &mut Play<'_>) -> Option<Group> {
    groups.sort_by_key(
        |&Group {
             ref cells,
             rainbows,
             anchor: Pos { row, col },
         }| {
            let place = match () {
                () if play.has(LowestAnchor) => (usize::MAX - row, usize::MAX - col),
                () if play.has(ColumnFirst) => (col, row),
                () => (row, col),
            };
            (
                cells.len(),
                if play.has(SkipsRainbows) { 0 } else { rainbows },
                place,
            )
        },
    );
    let best = groups.pop()?;
    let (
        size,
        Group {
            rainbows, anchor, ..
        },
    ) = (best.cells.len(), &best);
    best.cells
        .iter()
        .for_each(|&pos| play.mark(pos, Style::Focus));
    play.say(tr_lazy!("The group of anchor {anchor} scores {size}² = {}. Its rainbow blocks: {rainbows}."
        "기준 블록이 {anchor} 칸인 그룹을 없애고 {size}² = {}점을 얻습니다. 무지개 블록은 {rainbows}개입니다.", size * size));
    for Group {
        rainbows: others,
        anchor,
        ..
    } in groups.iter().rev().take_while(|it| it.cells.len() == size)
    {
        play.event(tr_lazy!("The group of anchor {anchor} is as large, and loses. Its rainbow blocks: {others}."
            "기준 블록이 {anchor} 칸인 그룹은 크기가 같지만 밀립니다. 무지개 블록은 {others}개입니다."));
        play.rule(
            others < rainbows,
            either(
                "rainbow blocks break a tie",
                "무지개 블록 수로 동점을 가르는",
            ),
        );
        play.rule(
            others == rainbows,
            either("the anchor breaks a tie", "기준 블록으로 동점을 가르는"),
        );
    }
    Some(best)
}

fn groups(blocks: &Grid<i8>, play: &mut Play<'_>) -> Vec<Group> {
    // The colour of the last flood that came by.
    let (mut flooded, mut groups) = (blocks.map(|_| None), Vec::new());
    let mut starts = blocks
        .positions()
        .filter(|&pos| blocks[pos] > RAINBOW)
        .collect_vec();
    if !play.has(RainbowsStayVisited) {
        starts.sort_by_key(|&pos| blocks[pos]);
    }
    for start in starts {
        let (colour, mut cells, mut stack) = (blocks[start], Vec::new(), vec![start]);
        while let Some(pos) = stack.pop() {
            let is_new =
                flooded[pos].is_none_or(|it| it != colour && !play.has(RainbowsStayVisited));
            if is_new && [colour, RAINBOW].contains(&blocks[pos]) {
                let is_shared = flooded[pos].replace(colour).is_some();
                play.rule(
                    is_shared,
                    either(
                        "two colours share a rainbow block",
                        "두 색이 무지개 블록을 같이 쓰는",
                    ),
                );
                cells.push(pos);
                stack.extend(blocks.neighbours(pos));
            }
        }
        let own = cells
            .iter()
            .copied()
            .filter(|&pos| blocks[pos] == colour || play.has(RainbowAnchor));
        let anchor = if play.has(LastAnchor) {
            own.max()
        } else {
            own.min()
        };
        if let Some(anchor) = anchor.filter(|_| cells.len() >= 2 || play.has(LoneBlocks)) {
            let rainbows = cells.iter().filter(|&&pos| blocks[pos] == RAINBOW).count();
            groups.push(Group {
                cells,
                rainbows,
                anchor,
            });
        }
    }
    groups
}

fn fall(blocks: &mut Grid<i8>, play: &Play<'_>) {
    for from in blocks.positions().collect_vec().into_iter().rev() {
        if blocks[from] >= RAINBOW || blocks[from] == BLACK && play.has(BlackFalls) {
            let below = blocks
                .ray(from, Dir::Down)
                .filter(|&pos| blocks[pos] != BLACK || !play.has(FallsThroughBlack));
            let to = below
                .take_while(|&pos| blocks[pos] == EMPTY)
                .last()
                .unwrap_or(from);
            let block = std::mem::replace(&mut blocks[from], EMPTY);
            blocks[to] = if to == from && play.has(ErasesResting) {
                EMPTY
            } else {
                block
            };
        }
    }
}
