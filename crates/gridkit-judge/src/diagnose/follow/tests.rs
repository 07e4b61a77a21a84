//! The matcher, on traces of small games in the shapes that programs keep them in.

use gridkit::cli::replay::Holds;
use gridkit::protocol::{FollowedGrid, PhaseName, Steps};
use gridkit::spiral;
use itertools::Itertools;
use serde_json::{Value, json};

use super::choice::best_tracks;
use super::inference::conclude;
use super::recording::{Observed, Recording};
use super::{Conclusion, Place, Silence};

const ROUNDS: usize = 3;
const INPUTS: i64 = 6;

type Board = [i64; 9];

fn steps_of(holds: Holds, boards: &[Board]) -> Steps {
    let by_step = boards.iter().map(|it| it.map(Some).to_vec()).collect();
    Steps {
        height: 3,
        width: 3,
        last: ROUNDS,
        grids: vec![FollowedGrid {
            holds,
            by_step,
            by_phase: Vec::new(),
            branches: Vec::new(),
        }],
        facings: Vec::new(),
        scores: Vec::new(),
        phases: Vec::new(),
        moves: Vec::new(),
    }
}

/// The program is rejected on the first input only.
fn concluded(steps: impl Fn(i64) -> Steps, recording: impl Fn(i64) -> Recording) -> Conclusion {
    let steps = (0..INPUTS).map(steps).collect_vec();
    let all = (0..).zip(&steps).map(|(seed, steps)| Observed {
        steps,
        recording: recording(seed),
        is_accepted: seed > 0,
    });
    let all = all.collect_vec();
    conclude(&best_tracks(&all), &all)
}

#[track_caller]
fn wrong(conclusion: Conclusion) -> Place {
    match conclusion {
        Conclusion::Wrong(place) => place,
        _ => panic!("no wrong step"),
    }
}

fn as_rows(board: &Board) -> Value {
    json!(board.chunks(3).collect_vec())
}

/// In each round, the round's number is added to the top left cell, and the cells then shift by one.
mod amounts {
    use super::*;

    fn game(seed: i64, slips: bool) -> (Board, Vec<[Board; 2]>) {
        let start: Board = std::array::from_fn(|at| (seed + 2) * (at as i64 + 1) % 11 + 1);
        let mut board = start;
        let rounds = (1..=ROUNDS).map(|round| {
            board[0] += round as i64;
            board[4] += i64::from(round == 2 && slips);
            let added = board;
            board.rotate_left(1);
            [added, board]
        });
        (start, rounds.collect())
    }

    /// The score grows by the round's number.
    fn steps(seed: i64) -> Steps {
        let (start, rounds) = game(seed, false);
        let boards = [start]
            .into_iter()
            .chain(rounds.iter().map(|it| it[1]))
            .collect_vec();
        let mut steps = steps_of(Holds::Amounts, &boards);
        let names = ["add", "shift"].map(|it| PhaseName {
            name: it.into(),
            title: it.into(),
        });
        let phases = rounds
            .iter()
            .map(|it| it.map(|it| it.map(Some).to_vec()).to_vec());
        steps.grids[0].by_phase = [Vec::new()].into_iter().chain(phases).collect();
        steps.phases = [Vec::new()]
            .into_iter()
            .chain(vec![names.to_vec(); ROUNDS])
            .collect();
        steps.scores = (0..=ROUNDS as u64)
            .map(|round| round * (seed as u64 + 2))
            .collect();
        steps
    }

    /// Line 4 adds into `tmp`, line 5 copies that to `map`, and line 7 shifts. `more` ends each round.
    fn trace(
        seed: i64,
        slips: bool,
        write: impl Fn(&Board, usize) -> Value,
        more: impl Fn(i64) -> String,
    ) -> Recording {
        let (start, rounds) = game(seed, slips);
        let rounds = (1..).zip(&rounds).map(|(round, [added, shifted])| {
            let (added, shifted, more) = (
                write(added, round - 1),
                write(shifted, round),
                more(round as i64),
            );
            format!("3\n4\n4 f/tmp {added}\n5\n5 /map {added}\n6\n7\n7 /map {shifted}\n8\n{more}")
        });
        Recording::of_trace(&format!(
            "1\n1 /map {}\n{}end",
            write(&start, 0),
            rounds.collect::<String>()
        ))
    }

    fn kept_as(write: fn(&Board) -> Value, slips: fn(i64) -> bool) -> Conclusion {
        concluded(steps, |seed| {
            trace(seed, slips(seed), |it, _| write(it), |_| String::new())
        })
    }

    #[test]
    fn the_phase_is_named_and_the_write_is_traced_through_a_copy_in_any_layout() {
        let layouts: [fn(&Board) -> Value; 4] = [
            as_rows,
            |board| json!(board),
            |board| json!(board.iter().enumerate().collect_vec()),
            |board| {
                json!(
                    [[0; 3]; 2]
                        .iter()
                        .map(|it| &it[..])
                        .chain(board.chunks(3))
                        .collect_vec()
                )
            },
        ];
        for write in layouts {
            let place = wrong(kept_as(write, |seed| seed == 0));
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
    fn a_line_along_the_spiral_is_followed() {
        let line = |board: &Board| {
            let way = [gridkit::Pos::new(1, 1)]
                .into_iter()
                .chain(spiral(3).map(|(at, _)| at));
            json!(way.map(|at| board[at.row * 3 + at.col]).collect_vec())
        };
        // Nothing stands in the middle of such a line.
        let hollow = |seed| {
            let mut steps = steps(seed);
            steps.grids[0]
                .by_step
                .iter_mut()
                .for_each(|it| it[4] = Some(0));
            steps.phases.clear();
            steps
        };
        let place = wrong(concluded(hollow, |seed| {
            trace(seed, seed == 0, |it, _| line(it), |_| String::new())
        }));
        assert_eq!((place.comparison.step, place.comparison.cell), (2, 3));
    }

    #[test]
    fn a_board_that_is_turned_in_every_round_is_not_blamed() {
        let turned = |board: &Board, turns: usize| {
            as_rows(&(0..turns).fold(*board, |it, _| {
                std::array::from_fn(|at| it[(2 - at % 3) * 3 + at / 3])
            }))
        };
        let with = |slips: fn(i64) -> bool| {
            concluded(steps, |seed| {
                trace(seed, slips(seed), turned, |_| String::new())
            })
        };
        assert!(matches!(with(|_| false), Conclusion::RightToTheEnd { .. }));
        assert_eq!(wrong(with(|seed| seed == 0)).comparison.step, 2);
    }

    #[test]
    fn going_below_0_is_blamed_only_if_right_answers_do_not() {
        let melted = |seed: i64, least: i64| -> Vec<Board> {
            (0..=ROUNDS as i64)
                .map(|round| std::array::from_fn(|at| ((seed + at as i64) % 7 - round).max(least)))
                .collect()
        };
        let with = |least: fn(i64) -> i64| {
            concluded(
                |seed| steps_of(Holds::Amounts, &melted(seed, 0)),
                |seed| {
                    let rounds = melted(seed, least(seed))
                        .iter()
                        .map(|it| format!("2\n2 /ice {}\n3\n", as_rows(it)))
                        .join("");
                    Recording::of_trace(&(rounds + "end"))
                },
            )
        };
        assert!(matches!(with(|_| -9), Conclusion::RightToTheEnd { .. }));
        assert_eq!(
            wrong(with(|seed| if seed == 0 { -9 } else { 0 }))
                .comparison
                .step,
            1
        );
    }

    #[test]
    fn a_difference_that_right_answers_have_too_is_no_evidence() {
        assert!(matches!(
            kept_as(as_rows, |seed| seed < 2),
            Conclusion::Unknown(Silence::DiffersAnyway(_))
        ));
    }

    #[test]
    fn a_grid_that_keeps_up_is_right_to_the_end_and_an_unrelated_one_says_nothing() {
        assert!(matches!(
            kept_as(as_rows, |_| false),
            Conclusion::RightToTheEnd { .. }
        ));
        let doubled = |board: &Board| as_rows(&board.map(|it| 2 * it));
        assert!(matches!(
            kept_as(doubled, |seed| seed == 0),
            Conclusion::Unknown(Silence::NoState)
        ));
    }

    /// Lines 9 and 10 each add a part of the round's score. `total` is what there is after a round.
    fn scored(total: fn(i64, i64) -> i64) -> Conclusion {
        concluded(steps, |seed| {
            let more = |round| {
                format!(
                    "9\n9 /sum {}\n10\n10 /sum {}\n",
                    total(seed, round - 1),
                    total(seed, round)
                )
            };
            Recording {
                answer: vec![total(seed, ROUNDS as i64)],
                ..trace(seed, false, |it, _| as_rows(it), more)
            }
        })
    }

    #[test]
    fn a_score_goes_wrong_at_the_first_total_that_it_misses() {
        let Conclusion::WrongScore(it) =
            scored(|seed, round| round * (seed + 2) + i64::from(seed == 0 && round >= 2))
        else {
            panic!("no wrong score");
        };
        assert_eq!(
            (&*it.variable, it.step, it.expected, it.line),
            ("sum", 2, 4, 10)
        );
    }

    #[test]
    fn a_score_that_lags_on_right_answers_too_is_no_evidence() {
        let lagging = scored(|seed, round| {
            if round < 3 {
                round.min(1)
            } else {
                3 * (seed + 2) + i64::from(seed == 0)
            }
        });
        assert!(matches!(lagging, Conclusion::RightToTheEnd { .. }));
    }
}

/// Three things each move one cell on in a round. The third leaves the game in round 2.
mod things {
    use super::*;

    struct Thing {
        number: i64,
        row: i64,
        col: i64,
        /// From 0 to 3.
        facing: i64,
        is_alive: bool,
    }

    #[derive(Clone, Copy, PartialEq)]
    enum Slip {
        None,
        Place,
        Facing,
    }

    /// Thing 2 slips in round 2.
    fn after(seed: i64, round: i64, slip: Slip) -> [Thing; 3] {
        [1, 2, 3].map(|number| {
            let has = |kind| i64::from(slip == kind && number == 2 && round >= 2);
            let is_alive = number < 3 || round < 2;
            let at = (seed + 3 * number + if is_alive { round } else { 1 } + has(Slip::Place)) % 9;
            Thing {
                number,
                row: at / 3,
                col: at % 3,
                facing: (seed + number * round + has(Slip::Facing)) % 4,
                is_alive,
            }
        })
    }

    fn board(things: &[Thing], value: fn(&Thing) -> i64) -> Board {
        let mut board = [0; 9];
        things
            .iter()
            .filter(|it| it.is_alive)
            .for_each(|it| board[(it.row * 3 + it.col) as usize] = value(it));
        board
    }

    fn steps(seed: i64) -> Steps {
        let boards = |value| {
            (0..=ROUNDS as i64).map(move |round| board(&after(seed, round, Slip::None), value))
        };
        let facings =
            boards(|it| 2 * it.facing + 1).map(|it| it.map(|it| (it > 0).then_some(it)).to_vec());
        Steps {
            facings: facings.collect(),
            ..steps_of(Holds::Labels, &boards(|it| it.number).collect_vec())
        }
    }

    type Write = fn(&[Thing]) -> Vec<(&'static str, Value)>;

    /// Each variable is written by a line of its own, from 5 on.
    fn kept_as(write: Write, slip: impl Fn(i64) -> Slip) -> Conclusion {
        concluded(steps, |seed| {
            let round = |round| {
                let writes = (5..).zip(write(&after(seed, round, slip(seed))));
                writes
                    .map(|(line, (name, json))| format!("{line}\n{line} /{name} {json}\n"))
                    .join("")
                    + "9\n"
            };
            Recording::of_trace(&((0..=ROUNDS as i64).map(round).join("") + "end"))
        })
    }

    fn each(things: &[Thing], write: fn(&Thing) -> Value) -> Value {
        things.iter().map(write).collect()
    }

    fn on_the_first(slip: Slip) -> impl Fn(i64) -> Slip {
        move |seed| if seed == 0 { slip } else { Slip::None }
    }

    #[test]
    fn they_are_followed_in_lists_of_any_shape() {
        let shapes: [(&str, Write); 4] = [
            ("left", |all| {
                vec![(
                    "left",
                    all.iter()
                        .filter(|it| it.is_alive)
                        .map(|it| json!([it.number, it.row + 1, it.col + 1]))
                        .collect(),
                )]
            }),
            ("off", |all| {
                vec![(
                    "off",
                    each(all, |it| {
                        if it.is_alive {
                            json!([it.row, it.col])
                        } else {
                            json!([-1, -1])
                        }
                    }),
                )]
            }),
            ("flagged", |all| {
                vec![(
                    "flagged",
                    each(all, |it| json!([it.row, it.col, i64::from(it.is_alive)])),
                )]
            }),
            ("xs, ys", |all| {
                vec![
                    (
                        "xs",
                        each(all, |it| json!(if it.is_alive { it.row } else { -1 })),
                    ),
                    ("ys", each(all, |it| json!(it.col))),
                ]
            }),
        ];
        for (name, write) in shapes {
            let place = wrong(kept_as(write, on_the_first(Slip::Place)));
            assert_eq!(
                (place.variable.as_deref(), place.comparison.step),
                (Some(name), 2)
            );
        }
    }

    #[test]
    fn a_direction_is_followed_in_any_numbering_and_any_place() {
        let shapes: [Write; 3] = [
            |all| {
                vec![
                    ("map", as_rows(&board(all, |it| it.number))),
                    (
                        "dirs",
                        each(all, |it| json!([2, 4, 1, 3][it.facing as usize])),
                    ),
                ]
            },
            |all| {
                vec![
                    ("map", as_rows(&board(all, |it| it.number))),
                    ("dirs", as_rows(&board(all, |it| 3 - it.facing))),
                ]
            },
            |all| {
                vec![
                    ("map", as_rows(&board(all, |it| it.number))),
                    (
                        "dirs",
                        all.iter()
                            .rev()
                            .map(|it| json!([it.number, it.facing]))
                            .collect(),
                    ),
                ]
            },
        ];
        for write in shapes {
            let place = wrong(kept_as(write, on_the_first(Slip::Facing)));
            let (at, got) = (place.comparison.cell, &place.comparison.got);
            assert_eq!(
                (place.variable.as_deref(), place.comparison.step, place.line),
                (Some("dirs"), 2, Some(6))
            );
            assert_eq!((at, place.comparison.expected[at], got[at]), (8, 1, 3));
            let on_right_answers_too =
                kept_as(
                    write,
                    |seed| if seed < 2 { Slip::Facing } else { Slip::None },
                );
            assert!(matches!(
                on_right_answers_too,
                Conclusion::RightToTheEnd { .. }
            ));
        }
    }

    #[test]
    fn presence_takes_any_numbers_and_rows_on_top() {
        let steps = |seed| {
            let boards =
                (0..=ROUNDS as i64).map(|round| board(&after(seed, round, Slip::None), |_| 1));
            steps_of(Holds::Presence, &boards.collect_vec())
        };
        let place = wrong(concluded(steps, |seed| {
            let round = |round| {
                let own = board(&after(seed, round, on_the_first(Slip::Place)(seed)), |it| {
                    2 * it.number - 3
                });
                format!(
                    "5\n5 /map {}\n9\n",
                    json!(
                        [[0; 3]; 3]
                            .iter()
                            .map(|it| &it[..])
                            .chain(own.chunks(3))
                            .collect_vec()
                    )
                )
            };
            Recording::of_trace(&((0..=ROUNDS as i64).map(round).join("") + "end"))
        }));
        assert_eq!((place.comparison.step, place.comparison.cell), (2, 0));
    }
}
