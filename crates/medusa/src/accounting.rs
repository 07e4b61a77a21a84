//! The test that the events, and so the sentences, say just what each phase does.

use gridkit::{Dir, Grid, Pos};

use crate::outcome::{Line, Tally};
use crate::rules::{Chase, Event, Town, UP_FIRST, Warrior};
use crate::sight::{Cone, View};

#[derive(Debug, PartialEq)]
struct Board {
    medusa: Pos,
    facing: Option<Dir>,
    views: Grid<View>,
    /// Sorted, since events do not tell warriors apart.
    warriors: Vec<Warrior>,
    tally: Tally,
    printed: Vec<Line>,
}

fn board(town: &Town) -> Board {
    let mut warriors = town.warriors.clone();
    warriors.sort();
    Board {
        medusa: town.medusa,
        facing: town.facing,
        views: town.views.clone(),
        warriors,
        tally: town.tally,
        printed: town.printed.clone(),
    }
}

fn apply(board: &mut Board, event: &Event) {
    match *event {
        Event::Walked {
            from,
            to,
            ref shortest,
        } => {
            assert_eq!((from, from.step(shortest[0])), (board.medusa, Some(to)));
            assert!(shortest.is_sorted());
            (board.medusa, board.facing, board.tally) = (to, None, Tally::default());
            board.views.cells_mut().fill(View::OutsideCone);
            board.warriors.iter_mut().for_each(|it| it.is_stone = false);
        }
        Event::SteppedOn { warriors } => remove_on_her_cell(board, warriors),
        Event::Faced { facing, counts } => face(board, facing, counts),
        Event::TurnedToStone { at } => {
            assert_eq!(board.views[at], View::InSight);
            free_warrior(board, at).is_stone = true;
            board.tally.stones += 1;
        }
        Event::Chased(ref chase) => follow(board, chase),
        Event::Attacked { warriors } => {
            remove_on_her_cell(board, warriors);
            board.tally.attackers = warriors;
        }
        Event::Printed(line) => {
            assert!(line == Line::Round(board.tally) || line == Line::AtThePark);
            board.printed.push(line);
        }
    }
    board.warriors.sort();
}

fn face(board: &mut Board, facing: Dir, counts: [usize; 4]) {
    let cells = || board.warriors.iter().map(|warrior| warrior.at);
    let views =
        UP_FIRST.map(|dir| Cone::new(board.medusa, dir, cells()).views(board.views.height()));
    let seen = |views: &Grid<View>| cells().filter(|&at| views[at] == View::InSight).count();
    assert_eq!(counts, views.each_ref().map(seen));
    let (earlier, later) = counts.split_at(facing as usize);
    assert!(earlier.iter().all(|&count| count < later[0]));
    assert!(later.iter().all(|&count| count <= later[0]));
    (board.facing, board.views) = (Some(facing), views[facing as usize].clone());
}

fn follow(board: &mut Board, chase: &Chase) {
    let mut at = chase.from;
    for choice in &chase.choices {
        let cell = |&dir: &Dir| at.step(dir).expect("a cell");
        let is_seen = |to: Pos| board.views[to] == View::InSight;
        let is_nearer = |to: Pos| to.manhattan(board.medusa) < at.manhattan(board.medusa);
        assert!(
            choice
                .open
                .iter()
                .map(cell)
                .all(|to| is_nearer(to) && !is_seen(to))
        );
        assert!(
            choice
                .into_sight
                .iter()
                .map(cell)
                .all(|to| is_nearer(to) && is_seen(to))
        );
        let nearer = board.views.neighbours(at).filter(|&to| is_nearer(to));
        assert_eq!(nearer.count(), choice.open.len() + choice.into_sight.len());
        if let Some(to) = choice.open.first().map(cell) {
            at = to;
            board.tally.steps += 1;
        }
    }
    assert_eq!(at, chase.to);
    free_warrior(board, chase.from).at = at;
}

fn free_warrior(board: &mut Board, at: Pos) -> &mut Warrior {
    let found = board
        .warriors
        .iter_mut()
        .find(|it| it.at == at && !it.is_stone);
    found.expect("a warrior who is not stone")
}

fn remove_on_her_cell(board: &mut Board, count: usize) {
    let removed = board.warriors.extract_if(.., |it| it.at == board.medusa);
    assert_eq!(removed.count(), count);
}

gridkit::events_account_for_each_change!(crate::Solver, Town, board, apply);
