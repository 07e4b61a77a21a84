//! The drivers that play a problem's rules, as stated or with mistakes.

pub(crate) mod goal;
pub(crate) mod mistakes;
pub(crate) mod phase;
pub(crate) mod rounds;
pub(crate) mod search;
