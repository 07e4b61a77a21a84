//! What learners get wrong, each as a faulty twin of one piece of the rules.

use gridkit::rules::{Log, Rules};

use self::Mistake::*;
use crate::input::{Input, SHARK};
use crate::rules::{Outcome, Prey, Sea, grow, swim_and_eat};
use crate::search_order::cells_as_met;

gridkit::mistakes! {
    for Sea;
    Start => faulty_start {
        LeavesNine "leaves the 9 on the starting cell, where it is first a wall and later a meal"
            "시작 칸의 9를 지우지 않아서, 처음에는 벽이 되고 나중에는 먹이가 됩니다",
    }
    Phase(choose_prey) => faulty_choose_prey {
        FirstFound "takes the first prey that a search in the order up, left, right, down meets, without comparing all that are as near"
            "거리가 같은 먹이를 모두 비교하지 않고, 위, 왼쪽, 오른쪽, 아래 순서의 BFS에서 처음 만난 먹이를 고릅니다",
        ColumnFirst "breaks a tie by column first, not by row"
            "거리가 같을 때 위쪽 먹이보다 왼쪽 먹이를 먼저 고릅니다",
        EqualIsWall "cannot swim through a fish of the shark's own size"
            "상어와 크기가 같은 물고기가 있는 칸을 지나가지 못합니다",
        EatsEqual "eats a fish of the shark's own size"
            "상어와 크기가 같은 물고기도 먹습니다",
        SwimsThroughLarger "swims through larger fish"
            "더 큰 물고기가 있는 칸도 지나갑니다",
        Manhattan "measures the way to prey by rows and columns apart, as if there were no larger fish"
            "큰 물고기를 피해 돌아가야 할 때도 거리를 행 차이와 열 차이의 합으로 계산합니다",
    }
    Phase(swim_and_eat) => faulty_swim_and_eat {
        CountsSizes "adds up the sizes of the fish, not their number, to see when the shark grows"
            "자라는 조건을 먹은 마릿수가 아니라 먹은 크기의 합으로 따집니다",
    }
    Phase(grow) => faulty_grow {
        KeepsCount "does not set the count of meals back to 0 when the shark grows"
            "상어가 자랄 때 먹은 물고기 수를 0으로 되돌리지 않습니다",
        StopsAtSix "stops the shark's growth at size 6, so that fish of size 6 are never eaten"
            "상어를 크기 6까지만 키워서 크기 6인 물고기를 먹지 못합니다",
    }
}

fn faulty_start(input: &Input, made: Made) -> Sea {
    let mut sea = Sea::start(input);
    if made.has(LeavesNine) {
        sea.fish[sea.shark] = SHARK;
    }
    sea
}

fn faulty_choose_prey(sea: &mut Sea, made: Made) {
    let can_pass = |fish| {
        if fish == sea.size {
            !made.has(EqualIsWall)
        } else {
            sea.can_pass(fish) || made.has(SwimsThroughLarger)
        }
    };
    let can_eat = |fish| sea.can_eat(fish) || (fish == sea.size && made.has(EatsEqual));
    let within_reach = cells_as_met(&sea.fish, sea.shark, can_pass)
        .into_iter()
        .filter(|&(at, _)| can_eat(sea.fish[at]))
        .map(|(at, mut steps)| {
            if made.has(Manhattan) {
                steps = sea.shark.manhattan(at) as u32;
            }
            Prey { at, steps }
        });
    sea.target = if made.has(FirstFound) {
        within_reach.min_by_key(|prey| prey.steps)
    } else if made.has(ColumnFirst) {
        within_reach.min_by_key(|prey| (prey.steps, prey.at.col, prey.at.row))
    } else {
        within_reach.min_by_key(|prey| (prey.steps, prey.at.row, prey.at.col))
    };
}

fn faulty_swim_and_eat(sea: &mut Sea, made: Made) {
    let eaten_with_sizes = sea.eaten + sea.target.map_or(0, |prey| sea.fish[prey.at]);
    swim_and_eat(sea, &mut Log::unread());
    if made.has(CountsSizes) {
        sea.eaten = eaten_with_sizes;
    }
}

fn faulty_grow(sea: &mut Sea, made: Made) {
    if made.has(StopsAtSix) && sea.size == 6 {
        return;
    }
    let eaten = sea.eaten;
    grow(sea, &mut Log::unread());
    if made.has(KeepsCount) {
        sea.eaten = eaten;
    }
}
