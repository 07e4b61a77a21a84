//! What learners get wrong, each as a faulty twin of one piece of the rules.

use gridkit::Compass;
use gridkit::rules::{Log, Rules};

use self::Mistake::*;
use crate::input::Input;
use crate::rules::{Farm, Outcome, can_breed, winter};

/// Over three times as many trees as any legal farm is known to hold.
const RUNAWAY_TREES: usize = 200_000;

gridkit::mistakes! {
    for Farm;
    Start => faulty_start {
        StartsWithA "starts each cell with its food from A, not with 5"
            "처음 양분을 5가 아니라 A의 값으로 채웁니다",
        ColumnFirst "reads a tree's position as column and row, not as row and column"
            "나무의 위치 x, y를 행, 열이 아니라 열, 행으로 읽습니다",
    }
    Phase(spring) => faulty_spring {
        OldestFirst "feeds the oldest tree first, as when new trees are added at the wrong end of a list"
            "나이 많은 나무부터 양분을 먹입니다. 새 나무를 리스트의 반대쪽 끝에 넣어도 이렇게 됩니다",
        NeedsMoreThanAge "lets a tree die when the food is exactly its age"
            "남은 양분이 나이와 딱 같을 때도 나무를 죽입니다",
        RotsAtOnce "turns a dead tree into food at once, so that others on its cell eat it in the same spring"
            "죽은 나무를 바로 양분으로 바꿔서, 같은 칸의 다른 나무가 그해 봄에 먹습니다",
    }
    Phase(summer) => faulty_summer, IsOver => is_over_or_runs_away {
        RoundsUp "rounds half a dead tree's age up, not down"
            "죽은 나무의 나이를 2로 나눌 때 소수점을 버리지 않고 올립니다",
        WholeAge "adds a dead tree's whole age to the food, not half of it"
            "죽은 나무의 나이를 2로 나누지 않고 그대로 양분에 더합니다",
        HalvesTheSum "adds up the ages of a cell's dead trees and then halves the sum, instead of halving each"
            "죽은 나무의 나이를 한 그루씩 2로 나누지 않고, 칸마다 모두 더한 뒤에 나눕니다",
        KeepsTheDead "never clears the dead trees, so that they add food again every summer"
            "죽은 나무 목록을 비우지 않아서 여름마다 양분을 또 더합니다",
    }
    Phase(autumn) => faulty_autumn {
        OnlyAtFive "lets a tree breed at age 5 only, not at 10, 15 and so on"
            "5살일 때만 번식하고 10살, 15살일 때는 번식하지 않습니다",
        OneParentACell "lets only one tree of a cell breed, however many have the age for it"
            "한 칸에 번식할 나무가 여러 그루여도 한 번만 번식합니다",
        NoDiagonals "puts new trees on four neighbours only, without the diagonal ones"
            "대각선을 빼고 상하좌우 네 칸에만 번식합니다",
        SeedsOwnCell "also puts a new tree on the parent's own cell"
            "번식할 때 인접한 칸뿐 아니라 자기 칸에도 새 나무를 만듭니다",
        WrapsTopAndLeft "puts new trees that fall off the top or the left on the opposite edge, as an index of -1 does in Python"
            "위나 왼쪽으로 벗어난 칸을 거르지 않아서, 파이썬의 -1 인덱스처럼 반대쪽 끝에 나무가 생깁니다",
    }
    Phase(winter) => faulty_winter {
        OnlyUnderTrees "adds the winter's food only to cells that have a tree"
            "겨울에 나무가 있는 칸에만 양분을 더합니다",
    }
}

fn faulty_start(input: &Input, made: Made) -> Farm {
    let mut farm = Farm::start(input);
    if made.has(StartsWithA) {
        farm.food = farm.supply.clone();
    }
    if made.has(ColumnFirst) {
        farm.trees = farm.trees.transposed();
    }
    farm
}

fn faulty_spring(farm: &mut Farm, made: Made) {
    let (spare, rots_at_once) = (u32::from(made.has(NeedsMoreThanAge)), made.has(RotsAtOnce));
    for at in farm.trees.positions() {
        let (trees, dead, food) = (&mut farm.trees[at], &mut farm.dead[at], &mut farm.food[at]);
        if made.has(OldestFirst) {
            trees.reverse();
        }
        trees.retain_mut(|age| {
            let feeds = *food >= *age + spare;
            if feeds {
                *food -= *age;
                *age += 1;
            } else if rots_at_once {
                *food += food_from(&[*age], made);
            } else {
                dead.push(*age);
            }
            feeds
        });
        if made.has(OldestFirst) {
            trees.reverse();
        }
    }
}

fn faulty_summer(farm: &mut Farm, made: Made) {
    for at in farm.dead.positions() {
        farm.food[at] += food_from(&farm.dead[at], made);
        if !made.has(KeepsTheDead) {
            farm.dead[at].clear();
        }
    }
}

fn food_from(dead: &[u32], made: Made) -> u32 {
    let odd_one = u32::from(made.has(RoundsUp));
    if made.has(WholeAge) {
        dead.iter().sum()
    } else if made.has(HalvesTheSum) {
        (dead.iter().sum::<u32>() + odd_one) / 2
    } else {
        dead.iter().map(|age| (age + odd_one) / 2).sum()
    }
}

/// Where dead trees leave more food than they ate, the trees can multiply without end. Such a program
/// runs out of time, so there is no answer to match.
fn is_over_or_runs_away(farm: &Farm, _: Made) -> bool {
    farm.is_over() || farm.living() > RUNAWAY_TREES
}

fn faulty_autumn(farm: &mut Farm, made: Made) {
    let only_at_five = made.has(OnlyAtFive);
    let breeds = |&&age: &&u32| can_breed(age) && (age == 5 || !only_at_five);
    for at in farm.trees.positions() {
        let parents = match farm.trees[at].iter().filter(breeds).count() {
            0 => continue,
            _ if made.has(OneParentACell) => 1,
            all => all,
        };
        for dir in Compass::ALL {
            if made.has(NoDiagonals) && dir.straight().is_none() {
                continue;
            }
            let ((down, right), side) = (dir.offset(), farm.trees.height() as isize);
            let is_off_the_far_edges =
                at.row as isize + down == side || at.col as isize + right == side;
            if farm.trees.step(at, dir).is_some()
                || made.has(WrapsTopAndLeft) && !is_off_the_far_edges
            {
                farm.add_seedlings(farm.trees.wrapped(at, dir, 1), parents);
            }
        }
        if made.has(SeedsOwnCell) {
            farm.add_seedlings(at, parents);
        }
    }
}

fn faulty_winter(farm: &mut Farm, made: Made) {
    winter(farm, &mut Log::unread());
    if made.has(OnlyUnderTrees) {
        for at in farm.trees.find_all(Vec::is_empty) {
            farm.food[at] -= farm.supply[at];
        }
    }
}
