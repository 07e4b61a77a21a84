//! Known mistakes. Each stands in for one piece of the rules, through a faulty twin of that piece.

use super::phase::{Log, Phase, Player, names};

/// What learners get wrong in a problem with inputs `I` and outcomes `O`.
/// [`mistakes!`](crate::mistakes) writes it.
pub struct Mistakes<I, O> {
    /// All of them.
    pub known: &'static [KnownMistake],
    /// What a solution finds that makes the mistakes with these indices, on an input within the
    /// judge's constraints.
    pub outcome: fn(&I, &[usize]) -> O,
}

/// A mistake that learners make.
#[derive(Clone, Copy, Debug)]
pub struct KnownMistake {
    /// A short name.
    pub name: &'static str,
    /// In English, it completes "Your output matches a solution that ...". In Korean, it is a clause
    /// that ends in 합니다 or the like.
    pub hint: [&'static str; 2],
}

/// The mistakes that one solution makes.
#[derive(Clone, Copy)]
pub struct Made<'a, M>(pub &'a [M]);

impl<M: PartialEq> Made<'_, M> {
    /// Whether it makes this one.
    #[inline]
    pub fn has(self, mistake: M) -> bool {
        self.0.contains(&mistake)
    }
}

/// A faulty twin of one piece of the rules of the state `S`. It is handed the mistakes `M` to make, and
/// with none it is the rule. `I`, `E`, `O` and `C` are the input, the event, the score and the choice.
pub enum Twin<S: 'static, M, I, E: 'static, O, C = ()> {
    /// Of `start`.
    Start(fn(&I, Made<'_, M>) -> S),
    /// Of the phases with these names, wherever they stand in the list.
    Phase(&'static [&'static str], fn(&mut S, Made<'_, M>)),
    /// Of the list of phases.
    Phases(fn(Made<'_, M>) -> Vec<Phase<S, E>>),
    /// Of the stopping rule of a game.
    IsOver(fn(&S, Made<'_, M>) -> bool),
    /// Of `score`.
    Score(fn(&S, Made<'_, M>) -> O),
    /// Of the `choices` of a search.
    Choices(fn(&S, Made<'_, M>) -> Vec<C>),
    /// Of how a search goes back to a state, after a choice has left another. The rule keeps nothing.
    GoBack(fn(&mut S, S, Made<'_, M>)),
}

/// The twins in use. Each method gives `None` where the piece has none.
pub(super) struct Faults<'a, S: 'static, M, I, E: 'static, O, C> {
    twins: &'a [Twin<S, M, I, E, O, C>],
    made: Made<'a, M>,
    pub(super) phases: Vec<Phase<S, E>>,
}

/// The first twin of one kind, applied.
macro_rules! apply {
    ($faults:ident, $kind:ident($($argument:expr),*)) => {
        $faults.twins.iter().find_map(|twin| match twin {
            Twin::$kind(twin) => Some(twin),
            _ => None,
        }).map(|twin| twin($($argument,)* $faults.made))
    };
}

impl<'a, S, M: Copy, I, E, O, C> Faults<'a, S, M, I, E, O, C> {
    /// Panics if a twin is of a phase that the rules do not have.
    pub(super) fn new(
        stated: &[Phase<S, E>],
        twins: &'a [Twin<S, M, I, E, O, C>],
        made: Made<'a, M>,
    ) -> Self {
        for twin in twins {
            if let Twin::Phase(replaced, _) = twin {
                for name in *replaced {
                    assert!(
                        names(stated).contains(name),
                        "the rules have no phase `{name}`"
                    );
                }
            }
        }
        let faults = Self {
            twins,
            made,
            phases: Vec::new(),
        };
        Self {
            phases: apply!(faults, Phases()).unwrap_or_else(|| stated.to_vec()),
            ..faults
        }
    }

    pub(super) fn start(&self, input: &I) -> Option<S> {
        apply!(self, Start(input))
    }

    pub(super) fn is_over(&self, state: &S) -> Option<bool> {
        apply!(self, IsOver(state))
    }

    pub(super) fn score(&self, state: &S) -> Option<O> {
        apply!(self, Score(state))
    }

    pub(super) fn choices(&self, state: &S) -> Option<Vec<C>> {
        apply!(self, Choices(state))
    }

    pub(super) fn go_back(&self, state: &mut S, left: S) -> Option<()> {
        apply!(self, GoBack(state, left))
    }

    pub(super) fn player(&self) -> impl Player<S, E> {
        |phase: &'static str, stated: fn(&mut S, &mut Log<E>), state: &mut S| {
            let twin = self.twins.iter().find_map(|twin| match twin {
                Twin::Phase(replaced, twin) if replaced.contains(&phase) => Some(twin),
                _ => None,
            });
            match twin {
                Some(twin) => twin(state, self.made),
                None => stated(state, &mut Log::unread()),
            }
        }
    }
}

/// Declares the known mistakes of a state's [`Rules`](crate::rules::Rules) or
/// [`Choices`](crate::rules::Choices): an enum `Mistake`, the type `Made` that twins take, and
/// `MISTAKES`. `Input` and `Outcome` must be in scope.
///
/// Each group names a piece of the rules, its faulty [`Twin`], and the mistakes that the twin can make,
/// with their hints in English and perhaps in Korean. A twin is used only when one of its own mistakes
/// is made. One twin may stand in for several phases, as in `Phase(fall, fall_again)`. Where mistakes show
/// in several pieces, list each piece and its twin before the group, with commas. No mistake, and no two
/// together, may panic or hang.
///
/// ```text
/// gridkit::mistakes! {
///     for Farm;
///     Phase(sell) => faulty_sell {
///         SellsTwo "sells two a year" "한 해에 두 마리만 팝니다",
///         SellsAll "sells the whole herd",
///     }
///     IsOver => faulty_is_over {
///         StopsLate "goes on with a herd of ten",
///     }
/// }
/// ```
///
/// It also declares the test that each twin, with no mistake, is the rule.
#[macro_export]
macro_rules! mistakes {
    (for $state:ty; $(
        $($piece:ident $(($($phase:ident),+))? => $twin:ident),+ {
            $($mistake:ident $hint:literal $($korean:literal)?,)+
        }
    )+) => {
        #[derive(Clone, Copy, PartialEq)]
        enum Mistake {
            $($($mistake,)+)+
        }

        type Made<'a> = $crate::rules::Made<'a, Mistake>;

        pub(crate) const MISTAKES: $crate::rules::Mistakes<Input, Outcome> = $crate::rules::Mistakes {
            known: &[$($($crate::rules::KnownMistake {
                name: stringify!($mistake),
                hint: [$hint, [$($korean,)? $hint][0]],
            },)+)+],
            outcome: |input, indices| {
                let all = [$($(Mistake::$mistake,)+)+];
                let made: Vec<_> = indices.iter().map(|&index| all[index]).collect();
                outcome_with_twins(input, &made, &made)
            },
        };

        /// Plays with the twins of the mistakes `swapped_in`, which make the mistakes `made`.
        fn outcome_with_twins(input: &Input, swapped_in: &[Mistake], made: &[Mistake]) -> Outcome {
            #[allow(unused_imports, reason = "a state has only one of them")]
            use $crate::rules::{Choices as _, Rules as _};
            let mut twins = Vec::new();
            $(if $(swapped_in.contains(&Mistake::$mistake))||+ {
                $(twins.push($crate::rules::Twin::$piece($(&[$(stringify!($phase)),+],)? $twin));)+
            })+
            <$state>::play_mistaken(input, &twins, $crate::rules::Made(made))
        }

        #[test]
        fn a_twin_with_no_mistake_is_the_rule() {
            let twins = [$((stringify!($($twin),+), [$(Mistake::$mistake),+][0])),+];
            for (name, text) in $crate::testing::fixture_texts(env!("CARGO_PKG_NAME")) {
                let input: Input = text.parse().expect("a fixture");
                let stated = outcome_with_twins(&input, &[], &[]);
                for (twin, mistake) in twins {
                    assert!(outcome_with_twins(&input, &[mistake], &[]) == stated, "{twin} on {name}");
                }
            }
        }
    };
}
