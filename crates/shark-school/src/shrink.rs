//! Smaller and tidier classes.

use gridkit::cli::{Rng, Shrinker};
use itertools::Itertools;

use crate::Input;
use crate::input::{JUDGED_SIDES, Student};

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

    let mut sorted = input.clone();
    sorted
        .students
        .iter_mut()
        .for_each(|student| student.likes.sort());
    variations.push(sorted);
    variations
}

/// Numbers the `kept` students by their turn. Likes of the others go to someone at random.
fn renumbered(side: usize, kept: &[Student], rng: &mut Rng) -> Input {
    let new_number = |&old: &u32| Some(kept.iter().position(|it| it.number == old)? as u32 + 1);
    let students = (1..).zip(kept).map(|(number, student)| {
        let anyone = std::iter::repeat_with(|| rng.within(1..=kept.len()) as u32);
        let liked = student.likes.iter().filter_map(new_number).chain(anyone);
        let likes = liked.filter(|&other| other != number).unique().next_array();
        Student {
            number,
            likes: likes.expect("an endless supply"),
        }
    });
    Input {
        side,
        students: students.collect(),
    }
}
