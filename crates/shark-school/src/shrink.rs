//! Smaller and tidier classes.

use gridkit::cli::{Rng, Shrinker};
use itertools::Itertools;

use crate::input::{Input, JUDGED_SIDES, Student};

pub(crate) const SHRINKER: Shrinker<Input> = Shrinker { weight, variations };

fn weight(input: &Input) -> Vec<usize> {
    let out_of_order = !input.students.is_sorted_by_key(|student| student.number);
    let unsorted_likes = input
        .students
        .iter()
        .filter(|student| !student.likes.is_sorted())
        .count();
    vec![input.side, usize::from(out_of_order), unsorted_likes]
}

fn variations(input: &Input, rng: &mut Rng) -> Vec<Input> {
    let all = &input.students;
    let mut variations = Vec::new();
    for side in *JUDGED_SIDES.start()..input.side {
        let count = side * side;
        variations.push(renumbered(side, &all[..count], rng));
        variations.push(renumbered(side, &all[all.len() - count..], rng));
        for _ in 0..8 {
            let turns = rng.shuffled(0..all.len()).into_iter().take(count).sorted();
            variations.push(renumbered(
                side,
                &turns.map(|turn| all[turn]).collect_vec(),
                rng,
            ));
        }
    }
    variations.push(renumbered(input.side, all, rng));

    let mut with_sorted_likes = all.to_vec();
    for student in &mut with_sorted_likes {
        student.likes.sort();
    }
    variations.push(Input::new(input.side, with_sorted_likes));
    variations
}

/// Numbers the `kept` students by their turn. Likes of the others go to someone at random.
fn renumbered(side: usize, kept: &[Student], rng: &mut Rng) -> Input {
    let new_number = |&old: &u32| {
        let turn = kept.iter().position(|student| student.number == old)?;
        Some(turn as u32 + 1)
    };
    let students = (1..).zip(kept).map(|(number, student)| {
        let anyone = std::iter::repeat_with(|| rng.within(1..=kept.len()) as u32);
        let liked = student.likes.iter().filter_map(new_number).chain(anyone);
        let likes = liked.filter(|&other| other != number).unique().next_array();
        Student {
            number,
            likes: likes.expect("an endless supply"),
        }
    });
    Input::new(side, students.collect())
}
