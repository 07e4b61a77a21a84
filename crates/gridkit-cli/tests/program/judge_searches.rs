//! What a wrong answer to a search is told: the choice that it missed, or the move that cannot be.

use serde_json::{Value, json};

use crate::common::{Judged, fixture, problem, program};

/// On a model, with one text changed.
fn judged(name: &str, file: &str, [old, new]: [&str; 2], flags: &str) -> Judged {
    let source = fixture(&format!("{name}/solutions/{file}"));
    assert!(source.contains(old), "{old}");
    let learner = program().of(problem(name)).only(flags);
    learner
        .file(file, &source.replace(old, new))
        .is("wrong-answer")
}

fn on_the_sample(name: &str, answer: &str) -> Judged {
    let learner = program().of(problem(name)).flags("--no-follow");
    learner.file("a.py", &format!("print({answer})"))
}

#[test]
fn a_worse_answer_is_shown_the_choice_that_it_missed() {
    on_the_sample("game-2048", "16").holds(|report| {
        let moves = ["move 1: down", "move 2: left", "move 3: up", "move 4: left"];
        report["search"]["is_better"] == false
            && report["search"]["best_choice"].as_array().unwrap()[..4] == moves.map(Value::from)
    });
    for (name, worse) in [
        ("laboratory", "ANSWER - 1"),
        ("teen-shark", "ANSWER - 1"),
        ("cameras", "ANSWER + 1"),
        ("marble-escape", "-1"),
    ] {
        on_the_sample(name, worse).holds(|report| {
            let (message, first) = (
                &report["search"]["message"],
                &report["search"]["best_choice"][0],
            );
            let message = message.as_str().unwrap();
            message.starts_with("You missed") && message.contains(first.as_str().unwrap())
        });
    }
}

#[test]
fn a_better_answer_is_called_impossible_and_a_game_of_rounds_has_no_such_thing() {
    on_the_sample("cameras", "ANSWER - 1").holds(|report| {
        report["search"]["message"]
            .to_string()
            .contains("better than is possible")
    });
    on_the_sample("snake", "ANSWER - 1").has("search", json!(null));
}

#[test]
fn a_wrong_move_is_shown_with_its_direction() {
    let stops_short = [
        "(n - 1 - k, i) for k in range(n)",
        "(n - 1 - k, i) for k in range(1, n)",
    ];
    let merges_again = ["merged.append(tiles[i] * 2)", "tiles[i + 1] *= 2; i -= 1"];
    // The second first shows when the column 4 2 2 goes down.
    for (bug, title) in [
        (stops_short, "move 1: down"),
        (merges_again, "move 2: down"),
    ] {
        let flags = "--count 0 --shrink-budget 0 --follow-budget 90";
        judged("game-2048", "right.py", bug, flags).holds(|report| {
            let wrong = &report["first_wrong_step"];
            wrong["move"] == title && wrong["got"] != wrong["expected"]
        });
    }
}

#[test]
fn right_moves_are_not_blamed_for_a_search_that_is_too_deep_or_too_shallow() {
    for moves in ["MOVES = 4", "MOVES = 6"] {
        judged(
            "game-2048",
            "right.py",
            ["MOVES = 5", moves],
            "--count 20 --shrink-budget 0",
        )
        .has("first_wrong_step", json!(null));
    }
}
