//! What learners get wrong, each as a faulty twin of one piece of the rules.
//!
//! A wrong game may use up a wall that is long enough for the right one. Its cells then stay empty.

use std::cmp::Reverse;

use gridkit::rules::{Phase, Rules};
use gridkit::{Compass, Grid, Pos, phases};
use itertools::{Itertools, iproduct};

use self::Mistake::*;
use crate::input::{Input, SIDE};
use crate::rules::{
    ANGLES, EMPTY, Event, Move, Outcome, Relic, SMALLEST_RELIC, Site, can_refill, centres, chain,
    choose, collect, has_chosen, print, refill, turn, turned, worth,
};

gridkit::mistakes! {
    for Site;
    Phase(choose, collect, chain) => faulty_choose_or_collect {
        JoinsDiagonally "joins pieces that touch only at a corner"
            "대각선으로 닿은 조각도 이어진 것으로 봅니다",
        NeedsFourPieces "needs four pieces for a relic, not three"
            "조각이 3개가 아니라 4개 이상 이어져야 유물로 봅니다",
        PairsAreRelics "takes two pieces for a relic, as when a search counts its first cell twice"
            "조각 2개도 유물로 봅니다(BFS에서 시작 칸을 두 번 세도 이렇게 됩니다)",
    }
    Phase(choose) => faulty_choose {
        TurnsAnticlockwise "turns anticlockwise, or prefers the largest angle on a tie, which comes to the same"
            "반시계 방향으로 회전하거나, 동점일 때 각도가 가장 큰 회전을 고릅니다(둘은 결과가 같습니다)",
        NeverTurns270 "never tries a turn of 270 degrees"
            "270도 회전은 시도하지 않습니다",
        MissesTheLastCentres "never tries a centre in row 4 or column 4"
            "중심이 4행이나 4열인 회전은 시도하지 않습니다",
        ValuesTheLargestRelic "values a move by its largest relic, not by all its relics"
            "회전을 고를 때 유물 가치의 합이 아니라 가장 큰 유물 하나만 봅니다",
        ValuesTheNumberOfRelics "values a move by how many relics it makes, not by their pieces"
            "회전을 고를 때 조각의 개수가 아니라 유물의 개수를 비교합니다",
        ValuesTheChain "counts the chain after the refill in a move's value"
            "회전을 고를 때 1차 획득 가치에 연쇄 획득까지 더해서 비교합니다",
        CentreBeforeAngle "breaks a tie by the centre before the angle"
            "동점일 때 회전 각도보다 중심 좌표를 먼저 비교합니다",
        RowBeforeColumn "breaks a tie by the centre's row before its column"
            "동점일 때 중심의 열보다 행을 먼저 비교합니다",
        LargestColumn "prefers the centre with the largest column on a tie"
            "동점일 때 중심의 열이 가장 큰 회전을 고릅니다",
        LargestRow "prefers the centre with the largest row on a tie, as in the refill"
            "동점일 때 중심의 행이 가장 큰 회전을 고릅니다(조각을 채우는 순서와 헷갈리기 쉽습니다)",
        LastOfTheBest "keeps the last of the best moves, not the first, as when `>=` stands for `>`"
            "가치가 같은 회전 중 우선순위가 가장 낮은 것을 고릅니다(`>` 대신 `>=`를 쓰면 이렇게 됩니다)",
    }
    Phase(collect, chain) => faulty_collect {
        OneRelicAtATime "removes only the first relic that it finds, and refills before it looks for the next"
            "유물을 한꺼번에 없애지 않고, 하나를 없앨 때마다 조각을 채웁니다",
        ChainScoresNothing "leaves the relics of a chain out of the score"
            "연쇄 획득한 유물의 가치를 더하지 않습니다",
    }
    Phase(refill) => faulty_refill {
        FillsFromTheTop "refills each column from the top"
            "조각을 채울 때 각 열을 아래가 아니라 위에서부터 채웁니다",
        FillsFromTheRight "refills the columns from the right"
            "조각을 채울 때 왼쪽이 아니라 오른쪽 열부터 채웁니다",
        FillsRowByRow "refills row by row, not column by column"
            "조각을 열 단위가 아니라 행 단위로 채웁니다",
        PiecesFall "lets the pieces fall before it refills"
            "빈칸 위의 조각을 아래로 떨어뜨린 뒤에 채웁니다",
        WallStartsAgain "goes back to the wall's first piece in each round"
            "턴마다 벽면의 첫 번째 조각부터 다시 씁니다",
        WallFromTheEnd "takes the wall's pieces from its end"
            "벽면의 조각을 뒤에서부터 꺼냅니다",
    }
    Phases => faulty_phases {
        NoChain "ends a round after one refill, even if that has made a relic"
            "조각을 한 번 채우면 유물이 새로 생겨도 턴을 끝냅니다",
        ChainsOnce "looks for new relics after the first refill only, not after each"
            "연쇄 획득을 반복하지 않고 한 번만 합니다",
    }
    Score => faulty_score {
        PrintsAZero "prints a 0 for the round that ends the game"
            "유물을 얻지 못해 탐사가 끝나는 턴에도 0을 출력합니다",
        PrintsAllRounds "prints a 0 for every round that is left when the game ends"
            "탐사가 일찍 끝나도 남은 턴마다 0을 출력합니다",
        KeepsTheScore "does not set the score back to 0 for each round"
            "턴이 바뀌어도 가치의 합을 0으로 초기화하지 않고 계속 더합니다",
    }
}

/// A wrong idea of a relic spoils both. A move is chosen only while there is none.
fn faulty_choose_or_collect(site: &mut Site, made: Made) {
    if has_chosen(site) {
        faulty_collect(site, made);
    } else {
        faulty_choose(site, made);
    }
}

fn faulty_phases(made: Made) -> Vec<Phase<Site, Event>> {
    const NO_CHAIN: &[Phase<Site, Event>] =
        phases![choose, if has_chosen { turn, collect, refill, print }];
    const ONE_CHAIN: &[Phase<Site, Event>] = phases![
        choose,
        if has_chosen { turn, collect, refill, chain, if can_refill { refill }, print }
    ];
    if made.has(NoChain) {
        NO_CHAIN.to_vec()
    } else if made.has(ChainsOnce) {
        ONE_CHAIN.to_vec()
    } else {
        Site::PHASES.to_vec()
    }
}

fn faulty_score(site: &Site, made: Made) -> Outcome {
    let mut outcome = site.score();
    let scores = &mut outcome.scores;
    if made.has(KeepsTheScore) {
        for round in 1..scores.len() {
            scores[round] += scores[round - 1];
        }
    }
    if made.has(PrintsAZero) && site.has_ended_early {
        scores.push(0);
    }
    if made.has(PrintsAllRounds) {
        scores.resize(site.rounds, 0);
    }
    outcome
}

fn faulty_choose(site: &mut Site, made: Made) {
    let angles = &ANGLES[..ANGLES.len() - usize::from(made.has(NeverTurns270))];
    let is_missed = |at: &Pos| made.has(MissesTheLastCentres) && at.row.max(at.col) == SIDE - 2;
    let mut moves = Vec::new();
    for (index, centre) in iproduct!(0..angles.len(), centres().filter(|at| !is_missed(at))) {
        let angle = if made.has(TurnsAnticlockwise) {
            ANGLES[ANGLES.len() - 1 - index]
        } else {
            ANGLES[index]
        };
        let value = faulty_value(site, turned(&site.pieces, centre, angle), made);
        let tried = Move {
            centre,
            angle,
            value,
        };
        moves.push((faulty_rank(index, centre, made), tried));
    }
    moves.sort_by_key(|&(rank, _)| rank);
    if made.has(LastOfTheBest) {
        moves.reverse();
    }
    let with_a_value = moves
        .into_iter()
        .map(|(_, it)| it)
        .filter(|it| it.value > 0);
    site.chosen = with_a_value.min_by_key(|it| Reverse(it.value));
    site.has_ended_early = site.chosen.is_none();
}

/// A tie goes to the least.
fn faulty_rank(angle: usize, Pos { row, col }: Pos, made: Made) -> [usize; 3] {
    let row = if made.has(LargestRow) {
        SIDE - row
    } else {
        row
    };
    let col = if made.has(LargestColumn) {
        SIDE - col
    } else {
        col
    };
    let mut rank = if made.has(RowBeforeColumn) {
        [angle, row, col]
    } else {
        [angle, col, row]
    };
    if made.has(CentreBeforeAngle) {
        rank.rotate_left(1);
    }
    rank
}

/// Of the move that leaves these `pieces`.
fn faulty_value(site: &Site, pieces: Grid<u8>, made: Made) -> usize {
    let relics = faulty_relics(&pieces, made);
    if made.has(ValuesTheLargestRelic) {
        let sizes = relics.iter().map(|relic| relic.cells.len());
        sizes.max().unwrap_or(0)
    } else if made.has(ValuesTheNumberOfRelics) {
        relics.len()
    } else if made.has(ValuesTheChain) && !relics.is_empty() {
        let mut copy = Site {
            pieces,
            ..site.clone()
        };
        faulty_collect(&mut copy, made);
        while can_refill(&copy) {
            faulty_refill(&mut copy, made);
            faulty_collect(&mut copy, made);
        }
        copy.links.iter().sum()
    } else {
        worth(&relics)
    }
}

fn faulty_relics(pieces: &Grid<u8>, made: Made) -> Vec<Relic> {
    let smallest = SMALLEST_RELIC + usize::from(made.has(NeedsFourPieces))
        - usize::from(made.has(PairsAreRelics));
    let joins_diagonally = made.has(JoinsDiagonally);
    let (mut relics, mut cells) = (Vec::new(), Vec::new());
    let mut unseen = pieces.clone();
    for first in pieces.positions() {
        let kind = std::mem::replace(&mut unseen[first], EMPTY);
        if kind == EMPTY {
            continue;
        }
        cells.clear();
        cells.push(first);
        let mut next = 0;
        while let Some(&from) = cells.get(next) {
            next += 1;
            for to in Compass::ALL.into_iter().filter_map(|dir| from.step(dir)) {
                if unseen.get(to) == Some(&kind) && (joins_diagonally || from.manhattan(to) == 1) {
                    unseen[to] = EMPTY;
                    cells.push(to);
                }
            }
        }
        if cells.len() >= smallest {
            let cells = cells.iter().copied().sorted().collect();
            relics.push(Relic { kind, cells });
        }
    }
    relics
}

fn faulty_collect(site: &mut Site, made: Made) {
    let mut relics = faulty_relics(&site.pieces, made);
    if made.has(OneRelicAtATime) {
        relics.truncate(1);
    }
    site.remove(&relics);
    let is_left_out = made.has(ChainScoresNothing) && !site.links.is_empty();
    if !relics.is_empty() {
        site.links
            .push(if is_left_out { 0 } else { worth(&relics) });
    }
}

fn faulty_refill(site: &mut Site, made: Made) {
    if made.has(PiecesFall) {
        site.pieces.fall(EMPTY, |_| false);
    }
    if made.has(WallStartsAgain) && site.links.len() == 1 {
        site.taken = 0;
    }
    // They come row by row from the top, and each sort keeps the order of what it finds equal.
    let mut holes = site.pieces.find_all(|&kind| kind == EMPTY).collect_vec();
    if !made.has(FillsFromTheTop) {
        holes.sort_by_key(|at| Reverse(at.row));
    }
    if made.has(FillsFromTheRight) {
        holes.sort_by_key(|at| Reverse(at.col));
    } else if !made.has(FillsRowByRow) {
        holes.sort_by_key(|at| at.col);
    }
    for (at, index) in holes.into_iter().zip(site.taken..site.wall.len()) {
        site.pieces[at] = if made.has(WallFromTheEnd) {
            site.wall[site.wall.len() - 1 - index]
        } else {
            site.wall[index]
        };
        site.taken += 1;
    }
}
