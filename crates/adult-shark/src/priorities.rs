//! A shark's choice as one table look-up, with no loop over its list.

use gridkit::Dir;

/// A set of directions.
#[derive(Clone, Copy)]
pub(crate) struct Ways {
    /// Bit `dir as usize` for each.
    bits: u32,
}

impl Ways {
    /// The directions whose flag is set, in the order of [`Dir::ALL`].
    pub(crate) fn new(flags: [bool; 4]) -> Self {
        Self {
            bits: (0..4).map(|dir| u32::from(flags[dir]) << dir).sum(),
        }
    }

    pub(crate) fn is_empty(self) -> bool {
        self.bits == 0
    }
}

/// For each facing, a word that holds the best direction out of each of the 16 sets, in two bits.
pub(crate) struct Priorities {
    by_facing: [u32; 4],
}

impl Priorities {
    pub(crate) fn new(lists: [[Dir; 4]; 4]) -> Self {
        // For each direction, the two bits of every set that has it.
        const SETS_WITH: [u32; 4] = [0xcccc_cccc, 0xf0f0_f0f0, 0xff00_ff00, 0xffff_0000];
        const IN_EVERY_SET: u32 = 0x5555_5555;
        // Worst first, so that better directions overwrite it wherever they are open too.
        let overwrite = |word: u32, &dir: &Dir| {
            let sets = SETS_WITH[dir as usize];
            word & !sets | (dir as u32 * IN_EVERY_SET) & sets
        };
        Self {
            by_facing: lists.map(|list| list.iter().rev().fold(0, overwrite)),
        }
    }

    /// `open` must not be empty.
    pub(crate) fn best(&self, facing: Dir, open: Ways) -> Dir {
        match self.by_facing[facing as usize] >> (2 * open.bits) & 3 {
            0 => Dir::Up,
            1 => Dir::Down,
            2 => Dir::Left,
            _ => Dir::Right,
        }
    }
}
