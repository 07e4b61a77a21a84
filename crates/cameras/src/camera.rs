//! The five kinds of camera, and how each can be turned.

use gridkit::Dir::{self, Down, Left, Right, Up};
use gridkit::Pos;

/// The ways that a camera looks at once.
pub(crate) type Ways = &'static [Dir];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Camera {
    pub(crate) at: Pos,
    pub(crate) kind: u8,
    /// None, until it is turned.
    pub(crate) ways: Ways,
}

impl Camera {
    /// Each is a quarter turn clockwise from the one before. Kinds 2 and 5 repeat themselves sooner.
    pub(crate) fn turns(self) -> &'static [Ways] {
        match self.kind {
            1 => &[&[Up], &[Right], &[Down], &[Left]],
            2 => &[&[Up, Down], &[Left, Right]],
            3 => &[&[Up, Right], &[Down, Right], &[Down, Left], &[Up, Left]],
            4 => &[
                &[Up, Down, Right],
                &[Down, Left, Right],
                &[Up, Down, Left],
                &[Up, Left, Right],
            ],
            _ => &[&[Up, Down, Left, Right]],
        }
    }

    pub(crate) fn looking(self, ways: Ways) -> Self {
        Self { ways, ..self }
    }
}
