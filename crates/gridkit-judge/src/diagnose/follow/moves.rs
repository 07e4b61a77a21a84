//! Finds a wrong move in a search.
//!
//! Half-way through a move a variable holds anything, and a wrong board alone does not tell which board it was made
//! from. So each variable is looked at before each line, and what it holds there is read as a depth-first search that
//! tries every choice, in an order of its own. The reading is chosen in which most boards follow from the one above.

use std::cell::OnceCell;
use std::collections::HashSet;

use itertools::Itertools;

use super::layout::{Window, plain_grids};
use super::place::{Finding, Place};
use super::recording::{Observed, Snapshot, until};
use super::search_boards::{Board, SearchBoards};
use super::writes::last_write;

/// Over all inputs. Fewer may be those of a move that is only half made.
const LEAST_RIGHT_BOARDS: usize = 12;
/// A wrong move may give a board that another line gives rightly, but a reading with many such is mistaken.
const RIGHT_BOARDS_FOR_EACH_STRAY: usize = 5;
/// Of one choice, to know which of ours it is.
const LEAST_EXAMPLES: usize = 2;
const MOST_VISITS: usize = 2000;

/// For the first of `all`.
pub(super) fn first_wrong(all: &[Observed<'_>]) -> Option<Place> {
    let searches = all
        .iter()
        .map(|it| SearchBoards::of(it.steps))
        .collect_vec();
    let failing = &all[0];
    let width = 1 + failing.steps.moves.iter().map(|it| it.choice).max()?;
    let mut best: Option<((usize, bool), Option<Place>)> = None;
    for window in plain_grids(&failing.recording) {
        let histories = all.iter().map(|it| History::of(it, window)).collect_vec();
        for &line in failing.recording.lines.keys().sorted() {
            let visits = histories
                .iter()
                .zip(&searches)
                .map(|(it, search)| it.before(line, search))
                .collect_vec();
            // The line may run for the start too.
            for skipped in 0..=1 {
                let read = |(visits, search): (&'_ Vec<_>, _)| {
                    Reading::of(
                        visits.get(skipped..).unwrap_or(&[]),
                        search,
                        [width, search.steps.last],
                    )
                };
                let readings = visits.iter().zip(&searches).map(read).collect_vec();
                let right: usize = readings.iter().map(|it| it.right.len()).sum();
                let strays: usize = readings.iter().map(|it| it.strays.len()).sum();
                // Of two that do equally well, one that finds nothing wrong is believed.
                let rank = (
                    right.saturating_sub(RIGHT_BOARDS_FOR_EACH_STRAY * strays),
                    readings[0].wrong.is_none(),
                );
                if rank.0 >= LEAST_RIGHT_BOARDS && best.as_ref().is_none_or(|it| rank > it.0) {
                    best = Some((rank, place(failing, &searches[0], window, width, &readings)));
                }
            }
        }
    }
    best?.1
}

/// One variable through one run.
struct History<'a> {
    input: &'a Observed<'a>,
    window: Window<'a>,
    snapshots: &'a [Snapshot],
    /// Most are never looked at.
    boards: Vec<OnceCell<Option<Board>>>,
}

/// A board that is held, with the time.
type Visit<'a> = (usize, &'a Board);

impl<'a> History<'a> {
    fn of(input: &'a Observed<'a>, window: Window<'a>) -> Self {
        let snapshots = input.recording.variables.get(window.variable);
        let snapshots = snapshots.map_or(&[][..], Vec::as_slice);
        Self {
            input,
            window,
            snapshots,
            boards: vec![OnceCell::new(); snapshots.len()],
        }
    }

    fn at(&self, time: usize) -> Option<&Board> {
        let at = until(self.snapshots, time).len().checked_sub(1)?;
        let read = || {
            self.window
                .cells(self.snapshots[at].rows(), self.input.steps)
        };
        self.boards[at].get_or_init(read).as_ref()
    }

    /// Each time that the `line` runs, up to the first board that no line of play gives.
    fn before(&self, line: i64, search: &SearchBoards<'_>) -> Vec<Visit<'_>> {
        let times = self.input.recording.lines.get(&line).into_iter().flatten();
        (times
            .filter_map(|&time| Some((time, self.at(time)?)))
            .take(MOST_VISITS))
        .take_while_inclusive(|(_, board)| search.number(board).is_some())
        .collect()
    }
}

/// The visits of one run, as a search of some width and depth.
#[derive(Default)]
struct Reading<'a> {
    /// The numbers of the boards that a move has changed, and that follow from the one above.
    right: HashSet<Option<usize>>,
    /// Of those that do not follow, though some line of play gives them.
    strays: HashSet<Option<usize>>,
    /// The program's own place for a choice, and the choices of ours that do the same there. A program that turns its
    /// board may have none.
    choices: Vec<(usize, Vec<usize>)>,
    first_stray: Option<WrongMove<'a>>,
    /// The first that no line of play gives.
    wrong: Option<WrongMove<'a>>,
}

struct WrongMove<'a> {
    from: Visit<'a>,
    to: Visit<'a>,
    /// Among the choices from that board, in the program's order.
    place: usize,
}

impl<'a> Reading<'a> {
    fn of(visits: &[Visit<'a>], search: &SearchBoards<'a>, [width, depth]: [usize; 2]) -> Self {
        let mut reading = Self::default();
        // The boards of the line so far, each with how many of its choices are tried.
        let mut path = Vec::from_iter(search.steps.moves.first().map(|it| ((0, &it.before), 0)));
        for &to in visits {
            while path.len() > depth || path.last().is_some_and(|&(_, tried)| tried == width) {
                path.pop();
            }
            let Some((from, tried)) = path.last_mut() else {
                break;
            };
            let (from, place) = (*from, std::mem::replace(tried, *tried + 1));
            if search.number(to.1).is_none() {
                reading.wrong = Some(WrongMove { from, to, place });
            } else if !search.has_move(from.1, to.1) {
                reading.strays.insert(search.number(to.1));
                reading
                    .first_stray
                    .get_or_insert(WrongMove { from, to, place });
            } else if from.1 != to.1 {
                reading.right.insert(search.number(to.1));
                let same = search
                    .moves_from(from.1)
                    .iter()
                    .filter(|it| it.after == *to.1);
                reading
                    .choices
                    .push((place, same.map(|it| it.choice).collect()));
            }
            path.push((to, 0));
        }
        reading
    }
}

/// The choice of ours that the program makes at this `place` in its order, unless it turns its board.
fn choice_at(place: usize, readings: &[Reading<'_>]) -> Option<usize> {
    let seen = readings
        .iter()
        .flat_map(|it| &it.choices)
        .filter(|it| it.0 == place);
    let counts = seen.clone().flat_map(|it| &it.1).counts();
    let (&choice, count) = counts
        .into_iter()
        .max_set_by_key(|it| it.1)
        .into_iter()
        .exactly_one()
        .ok()?;
    (count >= LEAST_EXAMPLES && 3 * count >= 2 * seen.count()).then_some(choice)
}

/// For the first of the `readings`.
fn place(
    failing: &Observed<'_>,
    search: &SearchBoards<'_>,
    window: Window<'_>,
    width: usize,
    readings: &[Reading<'_>],
) -> Option<Place> {
    // An earlier wrong move may have given a board from which the rules go no further.
    let (wrong, stray) = (
        readings[0].wrong.as_ref()?,
        readings[0].first_stray.as_ref(),
    );
    let has_no_moves = search.moves_from(wrong.from.1).is_empty();
    let WrongMove { from, to, place } = stray.filter(|_| has_no_moves).unwrap_or(wrong);
    let steps = search.steps;
    let known = (0..width)
        .map(|place| choice_at(place, readings))
        .collect_vec();
    // A choice that is mostly made wrongly is known only by being none of the others.
    let choice = known[*place].or_else(|| {
        (0..width)
            .filter(|&it| !known.contains(&Some(it)))
            .exactly_one()
            .ok()
    })?;
    let made = search
        .moves_from(from.1)
        .iter()
        .find(|it| it.choice == choice)?;
    let boards = [made.after.clone(), to.1.clone()];
    let place = Place::of_boards(
        window.variable,
        steps.grids[0].holds,
        made.depth,
        steps.width,
        boards,
    );
    let times = from.0..to.0;
    Some(Place {
        last_change: last_write(failing, window, times.clone(), place.comparison.cell)
            .map(|it| it.line),
        lines_run: failing.recording.lines_run(&times),
        before: Some(made.before.clone()),
        finding: Finding::WrongMove(made.title.clone()),
        ..place
    })
}
