//! What both drivers share: a list of phases, and how it is played.

/// Where a phase reports what happened, as events of the type `E`.
pub struct Log<E> {
    events: Option<Vec<E>>,
}

impl<E> Log<E> {
    /// A log that keeps nothing, for when only the state matters.
    pub fn unread() -> Self {
        Self { events: None }
    }

    pub(crate) fn kept() -> Self {
        Self {
            events: Some(Vec::new()),
        }
    }

    /// Reports an event.
    #[inline]
    pub fn push(&mut self, event: E) {
        if let Some(events) = &mut self.events {
            events.push(event);
        }
    }
}

/// An entry in the list of a round's phases, on a state `S` with events `E`. [`phases!`](crate::phases)
/// writes the list.
pub enum Phase<S: 'static, E: 'static> {
    /// A phase: the name of its function, and the function.
    Once(&'static str, fn(&mut S, &mut Log<E>)),
    /// Phases that are played if something holds.
    If(fn(&S) -> bool, &'static [Self]),
    /// Phases that are played again and again while something holds.
    While(fn(&S) -> bool, &'static [Self]),
    /// Where the stopping rule is asked, if not before the first phase.
    IsOver,
}

impl<S, E> Clone for Phase<S, E> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S, E> Copy for Phase<S, E> {}

/// The list of a round's phases, from the names of their functions.
///
/// | entry | meaning |
/// |---|---|
/// | `fall` | plays `fn fall(state: &mut State, log: &mut Log<Event>)` |
/// | `if is_alive { eat, grow }` | plays those if `fn is_alive(state: &State) -> bool` holds |
/// | `while has_long_run { explode, close_up }` | plays those for as long as it holds |
/// | `is_over?` | asks the stopping rule here, and not before the first phase. If the game is over, this round is not counted. |
#[macro_export]
macro_rules! phases {
    (@[$($done:expr),*]) => { &[$($done),*] };
    (@[$($done:expr),*] is_over? $(, $($rest:tt)*)?) => {
        $crate::phases!(@[$($done,)* $crate::rules::Phase::IsOver] $($($rest)*)?)
    };
    (@[$($done:expr),*] if $holds:ident { $($inner:tt)* } $(, $($rest:tt)*)?) => {
        $crate::phases!(
            @[$($done,)* $crate::rules::Phase::If($holds, $crate::phases![$($inner)*])] $($($rest)*)?
        )
    };
    (@[$($done:expr),*] while $holds:ident { $($inner:tt)* } $(, $($rest:tt)*)?) => {
        $crate::phases!(
            @[$($done,)* $crate::rules::Phase::While($holds, $crate::phases![$($inner)*])] $($($rest)*)?
        )
    };
    (@[$($done:expr),*] $phase:ident $(, $($rest:tt)*)?) => {
        $crate::phases!(
            @[$($done,)* $crate::rules::Phase::Once(stringify!($phase), $phase)] $($($rest)*)?
        )
    };
    ($($entries:tt)*) => { $crate::phases!(@[] $($entries)*) };
}

/// What a driver yields after each phase.
pub struct Played<'a, S, E> {
    /// The round, from 1. In a search, it is the number of choices made on this line.
    pub round: usize,
    /// The name of the phase's function.
    pub phase: &'static str,
    /// What the phase left.
    pub state: &'a S,
    /// What it reported.
    pub events: &'a [E],
}

/// Plays one phase: from its name and its function, on a state.
pub(crate) trait Player<S, E>: FnMut(&'static str, fn(&mut S, &mut Log<E>), &mut S) {}

impl<S, E, F: FnMut(&'static str, fn(&mut S, &mut Log<E>), &mut S)> Player<S, E> for F {}

pub(crate) fn play_list<S, E>(
    phases: &[Phase<S, E>],
    state: &mut S,
    player: &mut impl Player<S, E>,
) {
    for &phase in phases {
        match phase {
            Phase::Once(name, function) => player(name, function, state),
            Phase::If(holds, inner) if holds(state) => play_list(inner, state, player),
            Phase::While(holds, inner) => {
                while holds(state) {
                    play_list(inner, state, player);
                }
            }
            Phase::If(..) | Phase::IsOver => {}
        }
    }
}

/// Plays a phase as stated, and keeps nothing of it.
pub(crate) fn unwatched<S, E>(_: &'static str, function: fn(&mut S, &mut Log<E>), state: &mut S) {
    function(state, &mut Log::unread());
}

/// Plays a phase as stated, and gives its events.
pub(crate) fn logged<S, E>(function: fn(&mut S, &mut Log<E>), state: &mut S) -> Vec<E> {
    let mut log = Log::kept();
    function(state, &mut log);
    log.events.unwrap_or_default()
}

/// The name of each phase in a list, as often as it stands there.
pub(crate) fn names<S, E>(phases: &[Phase<S, E>]) -> Vec<&'static str> {
    let of_one = |phase: &Phase<S, E>| match *phase {
        Phase::Once(name, _) => vec![name],
        Phase::If(_, inner) | Phase::While(_, inner) => names(inner),
        Phase::IsOver => Vec::new(),
    };
    phases.iter().flat_map(of_one).collect()
}
