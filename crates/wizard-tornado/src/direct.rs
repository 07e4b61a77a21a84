//! The rules as they read: the picture is turned for each leg, and each share is tested for the edge.

use gridkit::cli::replay::Style;
use gridkit::lang::either;
use gridkit::{Compass, Dir, Grid, Pos, Turn, tr_lazy};
use serde::Serialize;

use crate::mistakes::Slip::{self, *};
use crate::{Input, Outcome};

type Play<'a> = gridkit::cli::Play<'a, Slip, Desert>;

/// For a move to the left, into its centre.
const PERCENTS: [[u64; 5]; 5] = [
    [0, 0, 2, 0, 0],
    [0, 10, 7, 1, 0],
    [5, 0, 0, 0, 0],
    [0, 10, 7, 1, 0],
    [0, 0, 2, 0, 0],
];

#[derive(Clone, Serialize)]
pub(crate) struct Desert {
    pub(crate) sand: Grid<u64>,
    pub(crate) tornado: Pos,
    pub(crate) facing: Dir,
    lost: u64,
}

/// Lets the tornado run, slowly.
pub fn solve(input: &Input) -> Outcome {
    play(input, &mut Play::default())
}

pub(crate) fn play(input: &Input, play: &mut Play<'_>) -> Outcome {
    let (sand, side) = (input.sand.map(|&it| it.into()), input.sand.height());
    let mut desert = Desert {
        sand,
        tornado: Pos::new(side / 2, side / 2),
        facing: Dir::Left,
        lost: 0,
    };
    play.say(
        tr_lazy!("The tornado starts at {}." "토네이도가 {} 칸에서 시작합니다.", desert.tornado),
    );
    play.step(&desert, either("the start", "처음 상태"));

    let legs = [
        (Dir::Left, Turn::Zero),
        (Dir::Down, Turn::ThreeQuarters),
        (Dir::Right, Turn::Half),
        (Dir::Up, Turn::Quarter),
    ];
    for leg in 0..2 * side - 1 - usize::from(play.has(SkipsLastLeg)) {
        let (mut dir, mut turn) = legs[leg % 4];
        if leg % 2 == 1 && play.has(SpiralsClockwise) {
            (dir, turn) = legs[(leg + 2) % 4];
        }
        if leg % 2 == 1 && play.has(TurnsTheWrongWay) {
            turn = Turn::ALL[4 - turn as usize];
        }
        let picture = Grid::from_rows(PERCENTS)
            .expect("five by five")
            .turned(turn);
        for _ in 0..leg / 2 + 1 {
            let Some(next) = desert.sand.step(desert.tornado, dir) else {
                break;
            };
            (desert.tornado, desert.facing) = (next, dir);
            throw(&mut desert, &picture, play);
            play.step(&desert, tr_lazy!("{} to {next}, {} lost" "{} {next} 칸으로, 나간 모래 {}", dir.word(), desert.lost));
        }
    }
    play.conclude(either("The tornado dies out.", "토네이도가 사라집니다."));
    Outcome {
        lost: desert.lost,
        row_totals: desert.sand.rows().map(|row| row.iter().sum()).collect(),
    }
}

fn throw(desert: &mut Desert, picture: &Grid<u64>, play: &mut Play<'_>) {
    let (y, all) = (
        desert.tornado,
        std::mem::take(&mut desert.sand[desert.tornado]),
    );
    play.say(tr_lazy!("The sand on {y} is thrown: {all}." "{y} 칸의 모래 {all}만큼이 흩날립니다."));
    play.rule(
        all >= 100,
        either(
            "100 or more are thrown at once",
            "한 번에 100 이상의 모래가 날리는",
        ),
    );
    let mut rest = all;
    for (at, &percent) in picture
        .positions()
        .zip(picture.cells())
        .filter(|(_, percent)| **percent > 0)
    {
        let share = (all * percent + if play.has(RoundsToNearest) { 50 } else { 0 }) / 100;
        let stays = land(
            desert,
            (at.row as isize - 2, at.col as isize - 2),
            share,
            percent,
            play,
        );
        rest -= if stays || !play.has(ForgetsLostShares) {
            share
        } else {
            0
        };
    }
    let (rest, lost) = (
        if play.has(FiftyFivePercent) {
            all * 55 / 100
        } else {
            rest
        },
        desert.lost,
    );
    land(desert, Compass::from(desert.facing).offset(), rest, 0, play);
    if play.has(RestIsNeverLost) {
        desert.lost = lost;
    }
}

/// Says whether it stays on the grid. A `percent` of 0 stands for the rest.
fn land(
    desert: &mut Desert,
    (down, right): (isize, isize),
    amount: u64,
    percent: u64,
    play: &mut Play<'_>,
) -> bool {
    // A slip can make sand multiply without end.
    const MOST: u64 = 1 << 40;
    let wrap = |at: usize, by: isize| match at as isize + by {
        ..0 if play.has(IndexWrapsRound) => by + desert.sand.height() as isize,
        _ => by,
    };
    let to = desert.sand.shifted(
        desert.tornado,
        (
            wrap(desert.tornado.row, down),
            wrap(desert.tornado.col, right),
        ),
    );
    let what = std::fmt::from_fn(|f| match percent {
        0 => write!(f, "{} = {amount}", either("the rest", "나머지")),
        _ => write!(f, "{percent}% = {amount}"),
    });
    match to {
        Some(to) if play.has(Overwrites) => desert.sand[to] = amount,
        Some(to) => desert.sand[to] = MOST.min(desert.sand[to] + amount),
        None => desert.lost += amount,
    }
    match to {
        _ if amount == 0 => {}
        Some(to) => {
            play.mark(to, Style::Solid);
            play.say(tr_lazy!("To {to}: {what}." "{to} 칸으로: {what}"));
        }
        None => {
            play.event(tr_lazy!("Off the grid: {what}." "격자 밖으로: {what}"));
            play.rule(
                percent > 0,
                either(
                    "a share in per cent leaves the grid",
                    "비율로 나눈 모래가 격자 밖으로 나가는",
                ),
            );
        }
    }
    to.is_some()
}
