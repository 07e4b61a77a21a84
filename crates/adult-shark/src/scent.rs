//! One scent of the rules: whose it is, and when it was left.

use std::num::NonZeroU32;

use crate::input::MAX_SHARKS;

const OWNERS: u32 = (MAX_SHARKS as u32 + 1).next_power_of_two();

/// A cell that may hold one takes four bytes, which keeps the replay of a large grid small.
#[derive(Clone, Copy)]
pub(crate) struct Scent {
    second_and_owner: NonZeroU32,
}

impl Scent {
    pub(crate) fn new(owner: u32, left_at: u32) -> Self {
        let second_and_owner = NonZeroU32::new(left_at * OWNERS + owner);
        Self {
            second_and_owner: second_and_owner.expect("sharks are numbered from 1"),
        }
    }

    /// The number of the shark that left it.
    pub(crate) fn owner(self) -> u32 {
        self.second_and_owner.get() % OWNERS
    }

    /// The second in which it was left.
    pub(crate) fn left_at(self) -> u32 {
        self.second_and_owner.get() / OWNERS
    }
}
