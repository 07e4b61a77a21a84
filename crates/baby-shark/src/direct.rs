//! The rules as they read: before each meal, measure the way to every cell.

use gridkit::cli::replay::Style;
use gridkit::lang::either;
use gridkit::{Dir, Grid, Pos, tr_lazy};
use itertools::Itertools;
use serde::Serialize;

use crate::mistakes::Slip::{self, *};
use crate::{Input, Outcome};

type Play<'a> = gridkit::cli::Play<'a, Slip, Sea>;

#[derive(Clone, Serialize)]
pub(crate) struct Sea {
    pub(crate) fish: Grid<u32>,
    pub(crate) shark: Pos,
    pub(crate) size: u32,
    eaten: u32,
    seconds: u32,
}

/// Lets the shark eat, slowly.
pub fn solve(input: &Input) -> Outcome {
    play(input, &mut Play::default())
}

pub(crate) fn play(input: &Input, play: &mut Play<'_>) -> Outcome {
    let mut sea = Sea {
        fish: input.sea.clone(),
        shark: input.start,
        size: 2,
        eaten: 0,
        seconds: 0,
    };
    if !play.has(LeavesNine) {
        sea.fish[sea.shark] = 0;
    }
    play.say(tr_lazy!("The shark at {} has size 2." "{} 칸의 상어는 크기가 2입니다.", sea.shark));
    play.step(&sea, either("the start", "처음 상태"));

    let mut meals = Vec::new();
    while let Some((steps, prey)) = choose(&sea, play) {
        let meal = std::mem::take(&mut sea.fish[prey]);
        (sea.shark, sea.seconds) = (prey, sea.seconds + steps);
        sea.eaten += if play.has(CountsSizes) { meal } else { 1 };
        let Sea {
            size,
            eaten,
            seconds,
            ..
        } = sea;
        play.say(tr_lazy!("It eats the {meal} at {prey}: meal {eaten} of {size} before it grows."
            "{prey} 칸의 크기 {meal}짜리 물고기를 먹습니다. 자라는 데 필요한 {size}마리 중 {eaten}마리째입니다."));
        if eaten >= size && !(play.has(StopsAtSix) && size == 6) {
            (sea.size, sea.eaten) = (size + 1, if play.has(KeepsCount) { eaten } else { 0 });
            play.event(tr_lazy!("It grows to size {}." "자란 뒤의 크기: {}", size + 1));
            play.rule(
                size < 10,
                tr_lazy!("the shark grows to {}" "상어가 크기 {}까지 자라는", size + 1),
            );
        }
        meals.push(prey);
        play.step(
            &sea,
            tr_lazy!("meal {}, at second {seconds}" "{}번째 먹이, {seconds}초", meals.len()),
        );
    }
    let is_cut_off = sea
        .fish
        .cells()
        .iter()
        .any(|fish| (1..sea.size).contains(fish));
    play.rule(
        is_cut_off,
        either("prey stays out of reach", "닿을 수 없는 먹이가 남는"),
    );
    play.conclude(either(
        "No prey is within reach.",
        "닿을 수 있는 먹이가 더는 없습니다.",
    ));
    Outcome {
        seconds: sea.seconds,
        meals,
        size: sea.size,
    }
}

/// The steps to the next meal, and its cell.
fn choose(sea: &Sea, play: &mut Play<'_>) -> Option<(u32, Pos)> {
    let straight =
        |to: Pos| (to.row.abs_diff(sea.shark.row) + to.col.abs_diff(sea.shark.col)) as u32;
    let edible = 1..sea.size + u32::from(play.has(EatsEqual));
    let prey = reachable(sea, play)
        .into_iter()
        .filter(|&(_, pos)| edible.contains(&sea.fish[pos]));
    let prey = prey.map(|(steps, pos)| {
        (
            if play.has(Manhattan) {
                straight(pos)
            } else {
                steps
            },
            pos,
        )
    });
    let nearest = prey.min_set_by_key(|&(steps, _)| steps);
    let &(steps, chosen) = nearest.iter().min_by_key(|(_, pos)| match () {
        () if play.has(FirstFound) => (0, 0),
        () if play.has(ColumnFirst) => (pos.col, pos.row),
        () => (pos.row, pos.col),
    })?;

    let tied = nearest.iter().map(|it| it.1).sorted().collect_vec();
    tied.iter()
        .skip(1)
        .for_each(|&pos| play.mark(pos, Style::Alert));
    play.say(
        tr_lazy!("Nearest prey from {}, at distance {steps}: {}. The first by row and column wins."
        "{} 칸에서 가장 가까운 먹이(거리 {steps}): {}. 행, 열 순서로 가장 앞선 것을 고릅니다.",
        sea.shark, tied.iter().format(" ")),
    );
    play.rule(
        tied.len() > 1,
        either("several prey are equally near", "거리가 같은 먹이가 여럿인"),
    );
    play.rule(
        steps > straight(chosen),
        either("larger fish force a detour", "큰 물고기 때문에 돌아가는"),
    );
    play.rule(
        chosen != nearest[0].1,
        either(
            "a search up, left, right, down meets other prey first",
            "위, 왼쪽, 오른쪽, 아래 순서의 탐색이 다른 먹이를 먼저 만나는",
        ),
    );
    Some((steps, chosen))
}

/// Each cell and its steps, in the order in which a breadth-first search meets them.
fn reachable(sea: &Sea, play: &Play<'_>) -> Vec<(u32, Pos)> {
    let mut is_open = sea.fish.map(|&fish| match fish == sea.size {
        true => !play.has(EqualIsWall),
        false => fish < sea.size || play.has(SwimsThroughLarger),
    });
    is_open[sea.shark] = false;
    let (mut reached, mut done) = (vec![(0, sea.shark)], 0);
    while let Some(&(steps, pos)) = reached.get(done) {
        for dir in [Dir::Up, Dir::Left, Dir::Right, Dir::Down] {
            let next = sea
                .fish
                .step(pos, dir)
                .filter(|&next| std::mem::take(&mut is_open[next]));
            reached.extend(next.map(|next| (steps + 1, next)));
        }
        done += 1;
    }
    reached
}
