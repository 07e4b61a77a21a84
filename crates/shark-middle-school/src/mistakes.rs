//! What learners get wrong, each as a faulty twin of one piece of the rules.

use gridkit::rules::{Log, Phase, Rules};
use gridkit::{Dir, Pos, Turn};
use itertools::{Itertools, iproduct};

use self::Mistake::*;
use crate::input::{BLACK, EMPTY, Input, RAINBOW};
use crate::rules::{Board, Event, Group, Outcome, remove_largest};

gridkit::mistakes! {
    for Board;
    Phase(find_groups) => faulty_find_groups {
        RainbowsStayVisited "leaves rainbow blocks marked as visited, so that the next colour cannot use them"
            "무지개 블록의 방문 표시를 지우지 않아서 다른 색이 그 블록을 쓰지 못합니다",
        RainbowAnchor "lets a rainbow block be a group's anchor"
            "기준 블록을 정할 때 무지개 블록을 빼지 않습니다",
        LastAnchor "takes a group's last coloured block for its anchor, as a new flood from every block does"
            "그룹의 맨 아래, 맨 오른쪽 일반 블록을 기준 블록으로 삼습니다. 일반 블록마다 BFS를 새로 시작하면 이렇게 됩니다",
        LoneBlocks "scores a lone block as a group"
            "블록이 1개뿐이어도 그룹으로 보고 점수를 더합니다",
    }
    Phase(remove_largest) => faulty_remove_largest {
        LowestAnchor "prefers the group whose anchor is nearest the top left"
            "크기와 무지개 블록 수가 같을 때 기준 블록의 행과 열이 작은 그룹을 고릅니다",
        ColumnFirst "compares the anchors' columns before their rows"
            "기준 블록의 행보다 열을 먼저 비교합니다",
        SkipsRainbows "does not count rainbow blocks when groups are equally large"
            "크기가 같은 그룹끼리 무지개 블록 수를 비교하지 않습니다",
    }
    Phase(turn) => faulty_turn {
        Clockwise "turns the grid clockwise"
            "격자를 시계 방향으로 돌립니다",
    }
    Phase(fall, fall_again) => faulty_fall {
        BlackFalls "lets black blocks fall"
            "검은 블록도 떨어뜨립니다",
        FallsThroughBlack "lets blocks fall through black ones"
            "블록이 검은 블록을 통과해 떨어집니다",
        ErasesResting "erases a block that falls no distance, by writing its new cell and then clearing its old one"
            "중력을 적용할 때 도착 칸에 먼저 쓰고 원래 칸을 비워서, 제자리에 있어야 할 블록이 사라집니다",
    }
    Phases => faulty_phases {
        NoFirstFall "does not let the blocks fall before the turn"
            "회전하기 전에 중력을 적용하지 않습니다",
        NoSecondFall "does not let the blocks fall after the turn"
            "회전한 뒤에 중력을 적용하지 않습니다",
    }
}

fn faulty_find_groups(board: &mut Board, made: Made) {
    let blocks = &board.blocks;
    let stays_visited = made.has(RainbowsStayVisited);
    let mut starts = blocks.find_all(|&block| block > RAINBOW).collect_vec();
    if !stays_visited {
        starts.sort_by_key(|&at| blocks[at]);
    }
    let mut visited_by = blocks.map(|_| None);
    for start in starts {
        let colour = blocks[start];
        let mut cells = Vec::new();
        let mut waiting = vec![start];
        while let Some(at) = waiting.pop() {
            let is_new = visited_by[at].is_none_or(|visitor| visitor != colour && !stays_visited);
            if is_new && (blocks[at] == colour || blocks[at] == RAINBOW) {
                visited_by[at] = Some(colour);
                cells.push(at);
                waiting.extend(blocks.neighbours(at));
            }
        }
        let may_anchor = |&at: &Pos| blocks[at] == colour || made.has(RainbowAnchor);
        let candidates = cells.iter().copied().filter(may_anchor);
        let anchor = if made.has(LastAnchor) {
            candidates.max()
        } else {
            candidates.min()
        };
        if let Some(anchor) = anchor
            && (cells.len() >= 2 || made.has(LoneBlocks))
        {
            let rainbows = cells.iter().filter(|&&at| blocks[at] == RAINBOW).count();
            board.groups.push(Group {
                cells,
                rainbows,
                anchor,
            });
        }
    }
}

fn faulty_remove_largest(board: &mut Board, made: Made) {
    let last = board.blocks.height() - 1;
    let rank = |group: &Group| {
        let rainbows = if made.has(SkipsRainbows) {
            0
        } else {
            group.rainbows
        };
        let Pos { row, col } = group.anchor;
        let place = if made.has(LowestAnchor) {
            (last - row, last - col)
        } else if made.has(ColumnFirst) {
            (col, row)
        } else {
            (row, col)
        };
        (group.cells.len(), rainbows, place)
    };
    let chosen = board.groups.drain(..).max_by_key(rank);
    // Left with one group, the rule has no choice of its own.
    board.groups.extend(chosen);
    remove_largest(board, &mut Log::unread());
}

fn faulty_turn(board: &mut Board, made: Made) {
    board.blocks.turn(if made.has(Clockwise) {
        Turn::Quarter
    } else {
        Turn::ThreeQuarters
    });
}

fn faulty_phases(made: Made) -> Vec<Phase<Board, Event>> {
    let is_skipped = |phase: &Phase<Board, Event>| match phase {
        Phase::Once("fall", _) => made.has(NoFirstFall),
        Phase::Once("fall_again", _) => made.has(NoSecondFall),
        _ => false,
    };
    Board::PHASES
        .iter()
        .copied()
        .filter(|phase| !is_skipped(phase))
        .collect()
}

fn faulty_fall(board: &mut Board, made: Made) {
    let blocks = &mut board.blocks;
    let side = blocks.height();
    for (row, col) in iproduct!((0..side).rev(), 0..side) {
        let from = Pos::new(row, col);
        if blocks[from] == EMPTY || (blocks[from] == BLACK && !made.has(BlackFalls)) {
            continue;
        }
        let landing = blocks
            .ray(from, Dir::Down)
            .filter(|&at| !(made.has(FallsThroughBlack) && blocks[at] == BLACK))
            .take_while(|&at| blocks[at] == EMPTY)
            .last();
        match landing {
            Some(to) => blocks.swap(from, to),
            None if made.has(ErasesResting) => blocks[from] = EMPTY,
            None => {}
        }
    }
}
