//! Games in which a live snake is steered, and apples are laid in its way. Orders that are drawn
//! blindly take it off the board within a few seconds, and only a crash into itself shows its length.

use std::mem::replace;
use std::ops::RangeInclusive;

use gridkit::cli::Rng;
use gridkit::rules::{Log, Rules};
use gridkit::{Grid, Pos};

use crate::input::{Input, JUDGED_COUNT, JUDGED_SECOND, MAX_SIDE, Order, START, Turn};
use crate::rules::{Game, advance, eat_or_follow, has_hit_something};

gridkit::generator! {
    Side 2..=MAX_SIDE, largest 100 => laps;
    "walls" 2..=12, |rng, side| short_game(rng, side, 0..=side, Goal::Wall), "the snake wanders, and then runs into a wall"
        "뱀이 돌아다니다가 벽에 부딪힘",
    "tail" 2..=10, |rng, side| short_game(rng, side, 3..=side + 1, Goal::Tail), "it chases its tail, and hits it or just misses it"
        "꼬리를 쫓아가서 부딪히거나 아슬아슬하게 피함",
    "body" 3..=12, |rng, side| short_game(rng, side, 4..=2 * side, Goal::Body), "it grows, and curls into its own body"
        "몸이 길어진 뒤 자기 몸에 부딪힘",
    "circles" 2..=6, |rng, side| short_game(rng, side, 2..=2, Goal::Tail), "a short snake goes round over cells where it has eaten"
        "짧은 뱀이 사과를 먹은 칸을 다시 지나며 돌아다님",
    "long" 10..=100, long_game, "a long snake, and long straight runs"
        "긴 뱀이 먼 거리를 돌아다님",
}

/// How to steer, and how to lay apples.
struct Plan {
    most_meals: usize,
    /// Of the cells that the head enters for the first time.
    apple_percent: usize,
    /// Until this second, the snake only keeps out of harm's way.
    wanders_until: usize,
    /// Of the seconds in which it wanders and need not turn.
    turn_percent: usize,
    goal: Goal,
    /// After this second it gets no more orders.
    gives_up_at: usize,
}

/// What the snake makes for once it has wandered.
#[derive(Clone, Copy, PartialEq)]
enum Goal {
    Wall,
    /// A snake of odd length cannot hit its tail, and follows right behind it.
    Tail,
    Body,
}

fn short_game(rng: &mut Rng, side: usize, meals: RangeInclusive<usize>, goal: Goal) -> Input {
    let most_meals = rng.often_extreme(meals).min(JUDGED_COUNT);
    // Only a snake that eats in every second can meet its tail on the starting cell.
    let (wanders_until, apple_percent) = if rng.percent(25) {
        (0, 100)
    } else {
        (most_meals + rng.below(2 * side), rng.within(60..=100))
    };
    let plan = Plan {
        most_meals,
        apple_percent,
        wanders_until,
        turn_percent: rng.within(10..=60),
        goal,
        gives_up_at: wanders_until + most_meals + rng.within(2..=8),
    };
    steered(rng, side, &plan)
}

fn long_game(rng: &mut Rng, side: usize) -> Input {
    let most_meals = rng.within(side / 2..=side).min(JUDGED_COUNT);
    let wanders_until = side * rng.within(2..=6);
    let plan = Plan {
        most_meals,
        apple_percent: rng.within(20..=80),
        wanders_until,
        turn_percent: 1 + 150 / (side + 1),
        goal: *rng.pick(&[Goal::Wall, Goal::Tail, Goal::Body]),
        gives_up_at: wanders_until + 3 * side,
    };
    steered(rng, side, &plan)
}

/// Along the edge until the orders run out. No game lasts longer.
fn laps(rng: &mut Rng, side: usize) -> Input {
    let plan = Plan {
        most_meals: side.min(JUDGED_COUNT),
        apple_percent: 50,
        wanders_until: usize::MAX,
        turn_percent: 0,
        goal: Goal::Wall,
        gives_up_at: usize::MAX,
    };
    steered(rng, side, &plan)
}

fn steered(rng: &mut Rng, side: usize, plan: &Plan) -> Input {
    let mut input = Input {
        side,
        apples: Vec::new(),
        orders: Vec::new(),
    };
    let (mut game, log) = (Game::start(&input), &mut Log::unread());
    let mut was_entered = Grid::new(side, side, false);
    was_entered[START] = true;
    advance(&mut game, log);
    while !has_hit_something(&game) {
        let (head, second) = (game.head(), game.second);
        let is_new = !replace(&mut was_entered[head], true);
        if is_new && input.apples.len() < plan.most_meals && rng.percent(plan.apple_percent) {
            game.has_apple[head] = true;
            input.apples.push(head);
        }
        eat_or_follow(&mut game, log);
        if second <= plan.gives_up_at
            && input.orders.len() < JUDGED_COUNT
            && let Some(turn) = steer(rng, &game, plan)
        {
            game.facing = turn.applied_to(game.facing);
            input.orders.push(Order { second, turn });
        }
        advance(&mut game, log);
    }
    add_spare_apples(rng, &mut input, &was_entered);
    add_late_orders(rng, &mut input, game.second);
    input
}

/// The turn that suits the plan best, or `None` to go straight on.
fn steer(rng: &mut Rng, game: &Game, plan: &Plan) -> Option<Turn> {
    const AVOIDED: usize = usize::MAX;
    let cost = |ahead: Option<Pos>| {
        let goal = (game.second >= plan.wanders_until).then_some(plan.goal);
        let Some(ahead) = ahead else {
            return if goal == Some(Goal::Wall) { 0 } else { AVOIDED };
        };
        match (goal, game.body.contains(&ahead)) {
            (Some(Goal::Body), true) => 0,
            (Some(Goal::Tail), true) if ahead == game.tail() => 0,
            (_, true) => AVOIDED,
            (None | Some(Goal::Wall), false) => 1,
            (Some(Goal::Tail | Goal::Body), false) => ahead.manhattan(game.tail()),
        }
    };
    // Of equally good ones, the first is taken.
    let mut choices = [None, Some(Turn::Right), Some(Turn::Left)];
    choices[1..].rotate_left(rng.below(2));
    choices.rotate_left(usize::from(rng.percent(plan.turn_percent)));
    choices.into_iter().min_by_key(|turn| {
        let dir = turn.map_or(game.facing, |turn| turn.applied_to(game.facing));
        cost(game.has_apple.step(game.head(), dir))
    })?
}

/// They lie off the snake's way. All are then shuffled, so that none can be taken for the next meal.
fn add_spare_apples(rng: &mut Rng, input: &mut Input, was_entered: &Grid<bool>) {
    let mut free: Vec<Pos> = was_entered.find_all(|&was| !was).collect();
    let room = free.len().min(JUDGED_COUNT - input.apples.len());
    for _ in 0..rng.often_extreme(0..=input.side).min(room) {
        input.apples.push(free.swap_remove(rng.below(free.len())));
    }
    input.apples = rng.shuffled(input.apples.drain(..));
}

/// They come in the second of the crash or after it, and so have no effect.
fn add_late_orders(rng: &mut Rng, input: &mut Input, crash: usize) {
    let count = rng.weighted::<usize>(&[4, 1, 1]);
    let count = count.max(usize::from(input.orders.is_empty()));
    let mut second = crash + rng.below(2);
    for _ in 0..count {
        if second <= JUDGED_SECOND && input.orders.len() < JUDGED_COUNT {
            let turn = *rng.pick(&Turn::ALL);
            input.orders.push(Order { second, turn });
        }
        second += rng.within(1..=input.side);
    }
}
