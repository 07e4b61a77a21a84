//! The rules as they read: a grid of sharks, each of which swims from wall to wall.

use gridkit::cli::replay::Style;
use gridkit::lang::either;
use gridkit::{Dir, Grid, Pos, tr_lazy};
use serde::Serialize;

use crate::mistakes::Slip::{self, *};
use crate::{Input, Outcome};

type Play<'a> = gridkit::cli::Play<'a, Slip, Sea>;

#[derive(Clone, Serialize)]
pub(crate) struct Sea {
    pub(crate) sharks: Grid<Option<Shark>>,
    caught: u64,
}

#[derive(Clone, Copy, Serialize)]
pub(crate) struct Shark {
    pub(crate) size: u32,
    pub(crate) speed: u32,
    pub(crate) facing: Dir,
}

/// Walks the angler across, slowly.
pub fn solve(input: &Input) -> Outcome {
    play(input, &mut Play::default())
}

pub(crate) fn play(input: &Input, play: &mut Play<'_>) -> Outcome {
    let mut sea = Sea {
        sharks: Grid::new(input.height, input.width, None),
        caught: 0,
    };
    for (pos, speed, dir, size) in input.sharks() {
        let is_swapped = play.has(ThreeIsLeft) && matches!(dir, Dir::Left | Dir::Right);
        sea.sharks[pos] = Some(Shark {
            size,
            speed,
            facing: if is_swapped { dir.opposite() } else { dir },
        });
    }
    play.rule(
        input.height != input.width,
        either("R and C differ", "R과 C가 다른"),
    );
    play.say(either(
        "The angler stands left of column 1.",
        "낚시왕은 1번 열의 왼쪽에 있습니다.",
    ));
    play.step(&sea, either("the start", "처음 상태"));
    if play.has(SwimsFirst) {
        swim_all(&mut sea.sharks, play);
    }
    for col in 0..input.width - usize::from(play.has(StopsEarly)) {
        let column = (0..input.height).map(|row| Pos::new(row, col));
        let catches = column.filter_map(|pos| Some((pos, sea.sharks[pos].take()?.size)));
        for (pos, size) in catches.take(if play.has(CatchesAll) { usize::MAX } else { 1 }) {
            sea.caught += u64::from(size);
            play.event(
                tr_lazy!("The angler catches the shark of size {size} at {pos}."
                "낚시왕이 {pos} 칸에서 크기 {size}짜리 상어를 잡습니다."),
            );
        }
        swim_all(&mut sea.sharks, play);
        play.step(
            &sea,
            tr_lazy!("column {}, total {}" "{}번 열, 합 {}", col + 1, sea.caught),
        );
    }
    play.conclude(either(
        "The angler has passed the last column.",
        "낚시왕이 마지막 열을 지났습니다.",
    ));
    Outcome {
        caught: sea.caught,
        sizes: sea.sharks.map(|it| it.map_or(0, |shark| shark.size)),
    }
}

fn swim_all(sharks: &mut Grid<Option<Shark>>, play: &mut Play<'_>) {
    let mut landed: Grid<Option<Shark>> = sharks.map(|_| None);
    for from in landed.positions() {
        let Some(shark) = sharks[from].take() else {
            continue;
        };
        let (
            to,
            shark @ Shark {
                size,
                speed,
                facing,
            },
        ) = swim(sharks, from, shark, play);
        play.say(tr_lazy!("Size {size} swims {speed} from {from} to {to}, and faces {}."
            "크기 {size}짜리 상어가 {from} 칸에서 {speed}칸 헤엄쳐 {to} 칸에서 {}을 봅니다.", facing.word()));
        if play.has(FightsTheUnmoved) {
            sharks[to].take_if(|waiting| waiting.size < size);
        }
        if play.has(FightsTheUnmoved) && sharks[to].is_some()
            || play.has(LosesTheStill) && speed == 0
        {
            continue;
        }
        if let Some(other) = landed[to] {
            play.mark(to, Style::Alert);
            play.rule(
                true,
                either("sharks land on one cell", "상어들이 한 칸에 모이는"),
            );
            play.event(tr_lazy!("Size {} eats size {} at {to}." "{to} 칸에서 크기 {}짜리가 {}짜리를 잡아먹습니다.",
                size.max(other.size), size.min(other.size)));
        }
        if landed[to].is_none_or(|other| other.size < size || play.has(LastStays)) {
            landed[to] = Some(shark);
        }
    }
    *sharks = landed;
}

fn swim<T>(sea: &Grid<T>, from: Pos, shark: Shark, play: &mut Play<'_>) -> (Pos, Shark) {
    let (mut to, mut facing) = (from, shark.facing);
    let (at, len, across) = match facing {
        Dir::Up | Dir::Down => (&mut to.row, sea.height(), sea.width()),
        Dir::Left | Dir::Right => (&mut to.col, sea.width(), sea.height()),
    };
    let mut left = match shark.speed as usize {
        speed if play.has(LapTooLong) => speed % (2 * len),
        speed if play.has(HalfALap) => speed % (len - 1),
        speed if play.has(OtherSidesLap) => speed % (2 * (across - 1)),
        speed => speed,
    };
    play.rule(
        left == 0,
        either("a shark has speed 0", "속력이 0인 상어가 있는"),
    );
    play.rule(
        left >= 2 * (len - 1),
        either(
            "a shark swims a whole lap in a second",
            "상어가 1초에 한 번 이상 왕복하는",
        ),
    );
    while left > 0 {
        let is_backwards = matches!(facing, Dir::Up | Dir::Left);
        let steps = left.min(if is_backwards { *at } else { len - 1 - *at });
        *at = if is_backwards {
            *at - steps
        } else {
            *at + steps
        };
        left -= steps;
        if left > 0 {
            facing = facing.opposite();
            left -= usize::from(play.has(TurnCostsAStep));
        }
    }
    (
        to,
        if play.has(ForgetsTurn) {
            shark
        } else {
            Shark { facing, ..shark }
        },
    )
}
