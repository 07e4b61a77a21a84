//! What learners get wrong, each as a faulty twin of one piece of the rules.
//!
//! Some leave the die off the map. Above it or to its left, a coordinate wraps round, and so behaves
//! as a negative one.

use gridkit::rules::{Phase, Rules};
use gridkit::{Dir, Grid, Pos, phases};

use self::Mistake::*;
use crate::input::{EAST, Input, NORTH, SOUTH, WEST};
use crate::rules::{Die, Event, Game, Outcome, copy, has_rolled, print, roll, tipped};

gridkit::mistakes! {
    for Game;
    Start => faulty_start {
        SwapsXAndY "reads x as the column and y as the row"
            "x를 열로, y를 행으로 읽습니다",
        CountsFromOne "takes x and y to count from 1"
            "x와 y는 0부터 세는데, 1부터 세는 좌표로 읽습니다",
        SwapsHeightAndWidth "compares the row with M and the column with N"
            "범위를 검사할 때 행을 M과, 열을 N과 비교합니다",
        ThreeIsSouth "takes order 3 for south and 4 for north"
            "명령을 동서북남이 아니라 동서남북 순서로 읽습니다",
        FacesStartNumbered "starts the faces at 1 to 6, not at 0"
            "주사위의 여섯 면을 0이 아니라 1~6으로 초기화합니다",
    }
    Phase(roll) => faulty_roll {
        TipsWhenSkipped "turns the faces even when the order is skipped"
            "무시해야 하는 명령에서도 주사위의 면을 돌립니다",
        LeavesTheMap "moves the die before it checks the edge, and does not move it back"
            "범위를 검사하기 전에 위치를 바꾸고, 지도 밖이어도 되돌리지 않습니다",
        StopsAtTheEdge "stops at the first order that would leave the map, instead of skipping it"
            "지도 밖으로 나가는 명령을 건너뛰지 않고 거기서 끝냅니다",
        WestTipsLikeEast "turns the faces the same way for east and for west"
            "동쪽과 서쪽으로 굴릴 때 면을 같은 방향으로 돌립니다",
        SouthTipsLikeNorth "turns the faces the same way for north and for south"
            "북쪽과 남쪽으로 굴릴 때 면을 같은 방향으로 돌립니다",
        LosesTheTop "moves the faces one by one, and overwrites the top before it has moved"
            "면을 하나씩 옮기다가 아직 옮기지 않은 윗면을 덮어씁니다",
    }
    Phase(copy) => faulty_copy {
        KeepsTheCell "leaves a cell's number there after the die has taken it"
            "칸에 적힌 수를 바닥면에 복사한 뒤 칸을 0으로 만들지 않습니다",
        ClearsTheFace "clears the bottom face after copying it to a cell"
            "바닥면의 수를 칸에 복사한 뒤 바닥면을 0으로 만듭니다",
        LeavesNoCopy "leaves no copy on a cell that holds 0, as when a second `if` stands for `else`"
            "0인 칸에 바닥면의 수를 남기지 않습니다(`else` 대신 `if`를 또 써도 이렇게 됩니다)",
        HandsBackTheFace "gives a cell the bottom face's old number, where it should become 0"
            "칸을 0으로 만들지 않고, 칸과 바닥면의 수를 맞바꿉니다",
    }
    Phase(print) => faulty_print {
        PrintsTheBottom "prints the bottom face, not the top"
            "윗면이 아니라 바닥면을 출력합니다",
    }
    Phases => faulty_phases {
        PrintsWhenSkipped "prints the top face even when the order is skipped"
            "무시해야 하는 명령에서도 윗면을 출력합니다",
    }
}

fn faulty_start(input: &Input, made: Made) -> Game {
    let mut game = Game::start(input);
    if made.has(SwapsXAndY) {
        game.at = Pos::new(game.at.col, game.at.row);
    }
    if made.has(CountsFromOne) {
        game.at = unchecked_step(unchecked_step(game.at, NORTH), WEST);
    }
    if made.has(SwapsHeightAndWidth) {
        // As in an array of a fixed size, whose spare cells hold 0.
        let number = |at| input.map.get(at).copied().unwrap_or(0);
        game.map = Grid::from_fn(input.map.width(), input.map.height(), number);
    }
    if made.has(ThreeIsSouth) {
        for order in &mut game.orders {
            if matches!(*order, NORTH | SOUTH) {
                *order = order.opposite();
            }
        }
    }
    if made.has(FacesStartNumbered) {
        game.die = Die {
            top: 1,
            north: 2,
            east: 3,
            west: 4,
            south: 5,
            bottom: 6,
        };
    }
    game
}

fn faulty_roll(game: &mut Game, made: Made) {
    let order = game.orders[game.orders_done];
    game.orders_done += 1;
    let to = unchecked_step(game.at, order);
    game.is_skipped = !game.map.contains(to);
    if !game.is_skipped || made.has(LeavesTheMap) {
        game.at = to;
    }
    if !game.is_skipped || made.has(TipsWhenSkipped) {
        game.die = faulty_tipped(game.die, order, made);
    }
    if game.is_skipped && made.has(StopsAtTheEdge) {
        game.orders_done = game.orders.len();
    }
}

fn faulty_tipped(mut die: Die, order: Dir, made: Made) -> Die {
    let order = match order {
        WEST if made.has(WestTipsLikeEast) => EAST,
        SOUTH if made.has(SouthTipsLikeNorth) => NORTH,
        _ => order,
    };
    if made.has(LosesTheTop) {
        die.top = tipped(die, order).top;
    }
    tipped(die, order)
}

fn unchecked_step(from: Pos, dir: Dir) -> Pos {
    let (down, right) = dir.offset();
    Pos::new(
        from.row.wrapping_add_signed(down),
        from.col.wrapping_add_signed(right),
    )
}

fn faulty_copy(game: &mut Game, made: Made) {
    let (cell, bottom) = (&mut game.map[game.at], &mut game.die.bottom);
    if *cell == 0 {
        if !made.has(LeavesNoCopy) {
            *cell = *bottom;
        }
        if made.has(ClearsTheFace) {
            *bottom = 0;
        }
    } else {
        let replaced = std::mem::replace(bottom, *cell);
        if made.has(HandsBackTheFace) {
            *cell = replaced;
        } else if !made.has(KeepsTheCell) {
            *cell = 0;
        }
    }
}

fn faulty_print(game: &mut Game, made: Made) {
    let Die { top, bottom, .. } = game.die;
    game.printed.push(if made.has(PrintsTheBottom) {
        bottom
    } else {
        top
    });
}

fn faulty_phases(made: Made) -> Vec<Phase<Game, Event>> {
    const ALWAYS_PRINTING: &[Phase<Game, Event>] = phases![
        roll,
        if has_rolled {
            copy
        },
        print
    ];
    if made.has(PrintsWhenSkipped) {
        ALWAYS_PRINTING.to_vec()
    } else {
        Game::PHASES.to_vec()
    }
}
