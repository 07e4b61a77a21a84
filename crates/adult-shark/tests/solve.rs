//! The answers, and the cases that guard them.

use std::fmt::Write;

use adult_shark::{Eviction, Input, Solver, Survivor, solve};
use gridkit::cli::Problem;
use gridkit::testing;
use itertools::Itertools;

fn generated(seed: u64, size: Option<usize>, kind: Option<&str>) -> Input {
    Solver::GENERATOR
        .unwrap()
        .generate(seed, size, kind)
        .unwrap()
}

gridkit::tests!(Solver);

#[test]
fn samples_play_out() {
    for sample in testing::samples::<Solver>() {
        let outcome = solve(&sample.input);
        let side = sample.text.split(' ').next().unwrap().parse().unwrap();
        let mut story = sample.text.lines().skip(1).take(side).join("\n") + "\n";
        for Eviction {
            second,
            shark,
            by,
            at,
            ..
        } in &outcome.evictions
        {
            writeln!(story, "second {second}: {by} drives out {shark} at {at}").unwrap();
        }
        for Survivor {
            shark, at, facing, ..
        } in &outcome.survivors
        {
            writeln!(story, "{shark} ends at {at}, facing {facing}").unwrap();
        }
        insta::assert_snapshot!(
            sample.name,
            format!("{story}answer: {}", Solver::answer(&outcome))
        );
    }
}

#[test]
fn scents_of_any_life_agree_with_direct() {
    for (seed, life) in (0..12).cartesian_product([0, 999, 1001, 1999, 2001, 32_768, 1_000_000_000])
    {
        let text = generated(seed, Some(4), Some("scattered")).to_string();
        let (header, rest) = text.split_once('\n').unwrap();
        let (side_and_count, _) = header.rsplit_once(' ').unwrap();
        testing::answer::<Solver>(&format!("{side_and_count} {life}\n{rest}"));
    }
}

#[test]
fn the_most_sharks_keep_their_numbers() {
    // They fill one colour, so all are soon walled in or gone.
    let (side, count) = (448, 100_000);
    let cell = |at: u32| {
        if (at / side + at % side).is_multiple_of(2) {
            at / 2 + 1
        } else {
            0
        }
    };
    let grid = (0..side * side)
        .map(cell)
        .map(|shark| if shark > count { 0 } else { shark });
    let habits = "1 ".repeat(count as usize) + &"1 3 2 4 ".repeat(4 * count as usize);
    let text = format!("{side} {count} 1000 {} {habits}", grid.format(" "));
    let outcome = solve(&text.parse().unwrap());
    assert!(
        outcome
            .evictions
            .iter()
            .all(|eviction| eviction.by < eviction.shark)
    );
    assert!(
        outcome
            .survivors
            .iter()
            .map(|survivor| survivor.at)
            .all_unique()
    );
    assert!(outcome.survivors.last().unwrap().shark > 99_000);
}

#[test]
fn without_scents_nobody_is_boxed_in() {
    let text = format!("2 3 0  2 1  3 0  1 1 1  {}", "1 2 3 4 ".repeat(12));
    assert_eq!(testing::answer::<Solver>(&text), -1);
}

#[test]
fn two_thirds_of_seed_only_games_end() {
    let ended = (0..150).filter(|&seed| solve(&generated(seed, None, None)).ended_at.is_some());
    assert!(ended.count() >= 100);
}

#[test]
fn kinds_hit_what_they_aim_at() {
    for seed in 0..6 {
        let outcome = |kind| solve(&generated(seed, None, Some(kind)));
        let crowd = outcome("crowd");
        assert!(crowd.ended_at.is_some() && crowd.evictions.len() >= 127);
        assert!(
            outcome("pile-up")
                .evictions
                .iter()
                .map(|eviction| (eviction.second, eviction.at))
                .duplicates()
                .count()
                > 0
        );
    }
}

#[test]
fn deadline_games_end_just_before_at_and_just_after_the_deadline() {
    let mistakes = Solver::MISTAKES.unwrap();
    let stops_late = mistakes
        .known
        .iter()
        .position(|mistake| mistake.name == "StopsLate")
        .unwrap();
    let play_on = |input| Solver::answer(&(mistakes.outcome)(&input, &[stops_late]));
    let ends = (0..16).map(|seed| play_on(generated(seed, None, Some("deadline"))));
    assert_eq!(ends.sorted().dedup().collect_vec(), [999, 1000, 1001]);
}

#[test]
fn gen_prints_the_same_bytes_everywhere() {
    insta::assert_snapshot!(testing::generated_checksums::<Solver>());
}

#[test]
fn mistakes_keep_their_answers() {
    insta::assert_snapshot!(testing::mistaken_answers::<Solver>());
}
