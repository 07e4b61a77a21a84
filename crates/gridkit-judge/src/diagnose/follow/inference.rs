//! From the recordings of several inputs to a conclusion about the first.

use gridkit::protocol::Steps;
use itertools::Itertools;

use super::conclusion::{self, Conclusion, Silence};
use super::place::{Place, name};
use super::recording::Observed;
use super::track::{Track, Wrong};
use super::{branches, results};

pub(super) fn conclude(tracks: &[Track<'_>], all: &[Observed<'_>]) -> Conclusion {
    let Steps { grids, width, .. } = all[0].steps;
    if let Some((variable, grid, comparison)) = results::first_wrong(all) {
        let place = Place::of_boards(
            variable,
            grids[grid].holds,
            comparison.step,
            *width,
            [Vec::new(), Vec::new()],
        );
        return Conclusion::Wrong(Place {
            comparison,
            ..place
        });
    }
    let Some(first) = tracks.first() else {
        return Conclusion::Unknown(Silence::NoState);
    };
    if let Some(track) = tracks.iter().find(|it| differs_harmlessly(it, all)) {
        return Conclusion::Unknown(Silence::DiffersAnyway(name(track.view.window.variable)));
    }
    // The main grid may be kept in a way that is not recognised. Any other that is not found may be the one
    // that goes wrong first, unless one of them is wrong at once.
    let (has_main, has_others) = (
        first.view.grid == 0,
        tracks.iter().filter(|it| it.view.grid > 0).count() + 1 == grids.len(),
    );
    let is_safe = |it: &Conclusion| match it {
        Conclusion::Wrong(place) => {
            has_others && (has_main || grids.len() > 2)
                || place.comparison.step <= 1 && tracks.iter().any(|it| it.view.grid > 0)
        }
        _ => has_main && has_others && all[0].recording.is_whole,
    };
    let in_any_order = || {
        let (branch, got) = branches::first_missed(first.view, all)?;
        let ours = branch.cells.iter().map(|it| it.unwrap_or(0)).collect_vec();
        let place = Place::of_boards(
            first.view.window.variable,
            grids[first.view.grid].holds,
            branch.step,
            *width,
            [ours, got],
        );
        Some(Conclusion::Wrong(Place {
            is_closest: true,
            ..place
        }))
    };
    conclusion::draw(tracks, all)
        .filter(is_safe)
        .or_else(in_any_order)
        .unwrap_or(Conclusion::Unknown(Silence::Unsure))
}

/// A difference is no evidence if it also shows on inputs that the program gets right.
fn differs_harmlessly(track: &Track<'_>, all: &[Observed<'_>]) -> bool {
    let Some(wrong) = track.walk(&all[0]).wrong else {
        return false;
    };
    let differs = |is_accepted| {
        all.iter()
            .filter(move |it| it.is_accepted == is_accepted)
            .map(|it| {
                track
                    .walk(it)
                    .wrong
                    .is_some_and(|it| !it.is_last_look || it.has_changed)
            })
    };
    let [accepted, rejected] = [true, false].map(|it| differs(it).collect_vec());
    match accepted.iter().filter(|&&differs| differs).count() {
        _ if accepted.is_empty() => is_only_left_over(track, &wrong, &all[0]),
        0 => false,
        // A wrong board can still give the right answer, now and then.
        count => 2 * count > accepted.len() || rejected.len() < 4 || rejected.contains(&false),
    }
}

/// With no right answer to learn from: a cell that is not cleared, or goes below 0, may never be read.
fn is_only_left_over(track: &Track<'_>, wrong: &Wrong, failing: &Observed<'_>) -> bool {
    let grid = &failing.steps.grids[track.view.grid];
    let is_left_over = |(at, &got): (usize, &i64)| {
        let ours = |step: usize| grid.by_step[step][at].unwrap_or(0);
        got == ours(wrong.step) || ours(wrong.step) == 0 && (got < 0 || got == ours(wrong.step - 1))
    };
    wrong.step > 0
        && grid.holds == gridkit::cli::replay::Holds::Amounts
        && wrong.got.iter().enumerate().all(is_left_over)
}

#[cfg(test)]
mod tests {
    use gridkit::cli::replay::Holds;
    use gridkit::protocol::{FollowedGrid, PhaseName};
    use serde_json::json;

    use super::*;
    use crate::diagnose::follow::choice::best_tracks;
    use crate::diagnose::follow::recording::Recording;

    type Board = [i64; 9];

    const ROUNDS: usize = 3;

    /// The game: in each round, the round's number is added to the top left cell, and the cells then shift by one.
    fn game(seed: i64, slip: impl Fn(usize, &mut Board)) -> (Board, Vec<[Board; 2]>) {
        let start: Board = std::array::from_fn(|at| (seed + 2) * (at as i64 + 1) % 11 + 1);
        let mut board = start;
        let rounds = (1..=ROUNDS).map(|round| {
            board[0] += round as i64;
            slip(round, &mut board);
            let added = board;
            board.rotate_left(1);
            [added, board]
        });
        (start, rounds.collect())
    }

    fn steps(seed: i64) -> Steps {
        let ((start, rounds), cells) = (game(seed, |_, _| ()), |board: &Board| {
            board.map(Some).to_vec()
        });
        let names = ["add", "shift"].map(|it| PhaseName {
            name: it.into(),
            title: it.into(),
        });
        let grid = FollowedGrid {
            holds: Holds::Amounts,
            by_step: [&start]
                .into_iter()
                .chain(rounds.iter().map(|it| &it[1]))
                .map(cells)
                .collect(),
            by_phase: [Vec::new()]
                .into_iter()
                .chain(rounds.iter().map(|it| it.iter().map(cells).collect()))
                .collect(),
            branches: Vec::new(),
        };
        Steps {
            height: 3,
            width: 3,
            last: ROUNDS,
            grids: vec![grid],
            phases: [Vec::new()]
                .into_iter()
                .chain(vec![names.to_vec(); ROUNDS])
                .collect(),
        }
    }

    /// Line 4 adds into `tmp`, line 5 copies that to `map`, and line 7 shifts.
    fn trace((start, rounds): (Board, Vec<[Board; 2]>), write: fn(&Board) -> String) -> Recording {
        let rounds = rounds.iter().map(|[added, shifted]| {
            let [added, shifted] = [added, shifted].map(write);
            format!("3\n4\n4 f/tmp {added}\n5\n5 /map {added}\n6\n7\n7 /map {shifted}\n8\n")
        });
        Recording::of_trace(&format!(
            "1\n1 /map {}\n{}end",
            write(&start),
            rounds.collect::<String>()
        ))
    }

    fn as_rows(board: &Board) -> String {
        json!(board.chunks(3).collect_vec()).to_string()
    }

    /// The program slips in round 2 of the inputs for which `slips` holds, and is rejected on the first only.
    fn concluded(write: fn(&Board) -> String, slips: fn(i64) -> bool) -> Conclusion {
        let steps = (0..6).map(steps).collect_vec();
        let all = (0..).zip(&steps).map(|(seed, steps)| {
            let played = game(seed, |round, board| {
                board[4] += i64::from(round == 2 && slips(seed))
            });
            Observed {
                steps,
                recording: trace(played, write),
                is_accepted: seed > 0,
            }
        });
        let all = all.collect_vec();
        conclude(&best_tracks(&all), &all)
    }

    #[test]
    fn the_phase_is_named_and_the_write_is_traced_through_a_copy_in_any_layout() {
        let layouts: [fn(&Board) -> String; 4] = [
            as_rows,
            |board| json!(board).to_string(),
            |board| json!(board.iter().enumerate().collect_vec()).to_string(),
            |board| {
                json!(
                    [[0; 3]; 2]
                        .iter()
                        .map(|it| &it[..])
                        .chain(board.chunks(3))
                        .collect_vec()
                )
                .to_string()
            },
        ];
        for write in layouts {
            let Conclusion::Wrong(place) = concluded(write, |seed| seed == 0) else {
                panic!("nothing for {}", write(&[1; 9]));
            };
            let phases = place.phases.iter().map(|it| &*it.name).collect_vec();
            assert_eq!(
                (
                    place.comparison.step,
                    phases,
                    place.line,
                    place.comparison.cell
                ),
                (2, vec!["add"], Some(4), 4)
            );
        }
    }

    #[test]
    fn a_difference_that_right_answers_have_too_is_no_evidence() {
        assert!(matches!(
            concluded(as_rows, |seed| seed < 2),
            Conclusion::Unknown(Silence::DiffersAnyway(_))
        ));
    }

    #[test]
    fn a_grid_that_keeps_up_is_right_to_the_end_and_an_unrelated_one_says_nothing() {
        assert!(matches!(
            concluded(as_rows, |_| false),
            Conclusion::RightToTheEnd { .. }
        ));
        let doubled = |board: &Board| as_rows(&board.map(|it| 2 * it));
        assert!(matches!(
            concluded(doubled, |seed| seed == 0),
            Conclusion::Unknown(Silence::NoState)
        ));
    }
}
