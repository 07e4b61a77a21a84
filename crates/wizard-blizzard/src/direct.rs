//! The rules as they read: the marbles stay on the grid, and each rule goes along the whole spiral.

use gridkit::cli::replay::Style;
use gridkit::lang::either;
use gridkit::{Compass, Dir, Grid, Pos, tr_lazy};
use itertools::Itertools;
use serde::Serialize;

use crate::mistakes::Slip::{self, *};
use crate::{Input, Outcome};

type Play<'a> = gridkit::cli::Play<'a, Slip, Board>;

#[derive(Clone, Serialize)]
pub(crate) struct Board {
    #[serde(skip)]
    pub(crate) before: Grid<usize>,
    pub(crate) marbles: Grid<usize>,
    score: u64,
}

/// Makes all casts, slowly.
pub fn solve(input: &Input) -> Outcome {
    play(input, &mut Play::default())
}

pub(crate) fn play(input: &Input, play: &mut Play<'_>) -> Outcome {
    let (mut cells, marbles) = (
        cells_outwards(input.marbles.height()),
        input.marbles.map(|&it| it.into()),
    );
    let (centre, mut board) = (
        cells.remove(0),
        Board {
            before: marbles.clone(),
            marbles,
            score: 0,
        },
    );
    play.say(tr_lazy!("The line starts left of the shark at {centre}." "구슬의 줄은 {centre} 칸에 있는 상어의 왼쪽에서 시작합니다."));
    play.step(&board, either("the start", "처음 상태"));
    for (cast, (dir, reach)) in (1..).zip(input.casts()) {
        board.before = board.marbles.clone();
        let is_swapped = play.has(ThreeIsRight) && matches!(dir, Dir::Left | Dir::Right);
        let way = if is_swapped { dir.opposite() } else { dir };
        let hit = board
            .before
            .ray(centre, way)
            .take(reach - usize::from(play.has(ReachesTooShort)))
            .collect_vec();
        for &pos in &hit {
            let shattered = std::mem::take(&mut board.marbles[pos]);
            board.score += if play.has(ShatteredScore) {
                shattered as u64
            } else {
                0
            };
            play.mark(pos, Style::Alert);
        }
        play.say(
            tr_lazy!("The cast shatters {}." "{} 칸의 구슬이 파괴됩니다.", hit.iter().format(" ")),
        );

        // Each marble with the cell that it had before the cast.
        let mut line = cells
            .iter()
            .map(|&pos| (board.marbles[pos], pos))
            .filter(|it| it.0 > 0)
            .collect();
        board.score += explode(&mut line, play);
        let mut runs = line
            .chunk_by(|a, b| a.0 == b.0)
            .map(|run| [run.len(), run[0].0])
            .collect_vec();
        runs.truncate(runs.len().saturating_sub(play.has(DropsLastRun).into()));
        if play.has(NumberFirst) {
            runs.iter_mut().for_each(|pair| pair.reverse());
        }
        play.rule(
            runs.is_empty(),
            either("the line is empty", "구슬이 하나도 없게 되는"),
        );
        play.rule(
            2 * runs.len() > cells.len(),
            either(
                "marbles do not fit on the line",
                "구슬이 칸 수보다 많아지는",
            ),
        );
        play.say(tr_lazy!("Runs left: {}. Each becomes its length and its number." "남은 그룹 {}개가 각각 개수와 번호로 바뀝니다.", runs.len()));
        let mut written = runs
            .into_iter()
            .flatten()
            .take(cells.len() - usize::from(play.has(OneCellShort)));
        cells
            .iter()
            .for_each(|&pos| board.marbles[pos] = written.next().unwrap_or(0));
        play.step(&board, tr_lazy!("cast {cast}, {reach} {}, score {}" "{cast}번째 마법, {}으로 {reach}칸, {}점", dir.word(), board.score));
    }
    play.conclude(either(
        "That was the last cast.",
        "마지막 마법이 끝났습니다.",
    ));
    Outcome {
        score: board.score,
        line: cells.iter().map(|&pos| board.marbles[pos] as u8).collect(),
    }
}

fn explode(line: &mut Vec<(usize, Pos)>, play: &mut Play<'_>) -> u64 {
    let mut score = 0;
    for wave in 1..if play.has(OneWave) { 2 } else { usize::MAX } {
        let (mut kept, mut exploded) = (Vec::new(), 0);
        for run in line.chunk_by(|a, b| a.0 == b.0) {
            let ((marble, first), len, is_last) = (run[0], run.len(), run.last() == line.last());
            let is_long = len >= 4 || len == 3 && play.has(ThreeExplode);
            if !is_long
                || is_last && play.has(LastRunStays)
                || exploded > 0 && play.has(OneRunAtATime)
            {
                kept.extend_from_slice(run);
                continue;
            }
            exploded += 1;
            score += (len * if play.has(CountsMarbles) { 1 } else { marble }) as u64;
            run.iter()
                .for_each(|&(_, pos)| play.mark(pos, Style::Focus));
            play.event(
                tr_lazy!("Wave {wave}: {len} of marble {marble} explode, from {first} on."
                "{wave}차 폭발: {first} 칸부터 {marble}번 구슬 {len}개가 터집니다."),
            );
            play.rule(true, either("a run explodes", "구슬이 폭발하는"));
            play.rule(
                wave > 1,
                either("one explosion leads to another", "폭발이 연쇄로 일어나는"),
            );
            play.rule(
                exploded > 1,
                either("two runs explode at once", "두 그룹이 동시에 폭발하는"),
            );
            play.rule(
                is_last,
                either("the last run explodes", "마지막 그룹이 폭발하는"),
            );
        }
        *line = kept;
        if exploded == 0 {
            break;
        }
    }
    score
}

/// Found from the outside: go from the top left cell to the right, and turn right when blocked.
fn cells_outwards(side: usize) -> Vec<Pos> {
    let (mut is_free, mut dir) = (Grid::new(side, side, true), Compass::Right);
    let inwards = std::iter::successors(Some(Pos::new(0, 0)), |&pos| {
        is_free[pos] = false;
        let free = |dir| is_free.step(pos, dir).filter(|&next| is_free[next]);
        dir = if free(dir).is_some() {
            dir
        } else {
            dir.turned(2)
        };
        free(dir)
    });
    inwards.collect_vec().into_iter().rev().collect()
}
