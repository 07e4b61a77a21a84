//! The games on which accepted solutions differ: a round starts with every standing turret above 5,000.
//!
//! The rules are clear there and the input is legal. But some accepted solutions look for the weakest
//! turret only among powers up to 5,000, so no case that `judge` tries may have such a round.

use crate::input::{Input, MAX_JUDGED_POWER};
use crate::solve::Game;

/// The same game, but with a K that ends it before its first disputed round, if it has one.
pub(crate) fn ended_before_dispute(input: Input) -> Input {
    let mut game = Game::new(&input);
    let mut least_powers = std::iter::from_fn(|| game.play_round());
    let rounds_before = least_powers.position(|power| power > MAX_JUDGED_POWER);
    Input {
        rounds: rounds_before.map_or(input.rounds, |rounds| rounds as u32),
        ..input
    }
}

#[cfg(test)]
mod tests {
    use gridkit::cli::{Format, Rng};
    use gridkit::rules::Rules;
    use gridkit::testing::fixtures;

    use super::*;
    use crate::extremes::EXTREMES;
    use crate::generate::GENERATOR;
    use crate::rules::War;
    use crate::shrink::SHRINKER;

    fn is_disputed(input: &Input) -> bool {
        let mut is_disputed = false;
        War::watch(input, |played| {
            let war = played.state;
            is_disputed |=
                played.phase == "choose" && war.standing().all(|at| war.power[at] > 5000);
        });
        is_disputed
    }

    fn four_lone_turrets(rounds: u32, first_power: i32) -> Input {
        let text = format!("4 4 {rounds}  {first_power} 0 5000 0  0 0 0 0  5000 0 5000 0  0 0 0 0");
        text.parse().expect("an input")
    }

    #[test]
    fn a_disputed_game_is_legal_and_is_ended_in_time() {
        let disputed = four_lone_turrets(2, 5000);
        assert!(is_disputed(&disputed));
        assert_eq!(disputed.check(), Ok(()));
        assert_eq!(ended_before_dispute(disputed), four_lone_turrets(1, 5000));
        assert!(!is_disputed(&four_lone_turrets(2, 4000)));
    }

    #[test]
    fn no_stored_or_generated_case_is_disputed() {
        let stored = fixtures::<crate::Solver>().into_iter().map(|it| it.input);
        let extremes = EXTREMES.iter().map(|extreme| (extreme.make)());
        let seeded = (0..200).flat_map(|seed| GENERATOR.generate(seed, None, None));
        for input in stored.chain(extremes).chain(seeded) {
            assert!(!is_disputed(&input), "{input}");
        }
    }

    #[test]
    fn shrinking_offers_nothing_disputed() {
        // Without its one weak turret, this game would be disputed.
        let input = four_lone_turrets(2, 4000);
        let variations = (SHRINKER.variations)(&input, &mut Rng::new(0));
        let unguarded = (Input::SHRINKER.variations)(&input, &mut Rng::new(0));
        assert!(unguarded.iter().any(is_disputed));
        for variation in variations {
            assert!(!is_disputed(&variation), "{variation}");
        }
    }
}
