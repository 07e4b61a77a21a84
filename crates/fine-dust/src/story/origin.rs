//! Where the amount on one cell came from.

use gridkit::cli::replay::Moment;
use gridkit::{Grid, Pos, tr};

use crate::rules::{Event, Ring, Room, share};

/// Explains the cells of the start, a phase or a whole second.
pub(super) struct Origins<'a> {
    before: &'a Room,
    has_spread: bool,
    /// For each cell of a ring, the one before it, if the wind has blown.
    upwind: Grid<Option<Pos>>,
}

impl<'a> Origins<'a> {
    pub(super) fn of(
        Moment {
            round,
            phase,
            before,
            ..
        }: Moment<'a, Room, Event>,
    ) -> Self {
        let includes = |name| round > 0 && phase.is_none_or(|own| own == name);
        let mut upwind = before.dust.map(|_| None);
        for ring in Ring::BOTH.into_iter().filter(|_| includes("blow")) {
            let mut last = before.purifier(ring);
            for at in before.cells_of(ring) {
                upwind[at] = Some(last);
                last = at;
            }
        }
        Self {
            before,
            has_spread: includes("spread"),
            upwind,
        }
    }

    pub(super) fn is_blown(&self, at: Pos) -> bool {
        self.upwind[at].is_some()
    }

    /// Nothing, where no dust was given, received or blown.
    pub(super) fn explain(&self, at: Pos) -> Option<String> {
        let Some(from) = self.upwind[at] else {
            return self.balance(at);
        };
        Some(if self.before.is_purifier(from) {
            tr!("clean air from the purifier" "공기청정기에서 깨끗한 바람이 나온 칸")
        } else if let Some(balance) = self.balance(from) {
            tr!("blown here from {from}, which {balance}" "바람이 {from} 칸에서 옮겨 온 양. 그 칸의 확산 결과: {balance}")
        } else {
            tr!("blown here from {from}" "바람이 {from} 칸에서 옮겨 온 양")
        })
    }

    fn balance(&self, at: Pos) -> Option<String> {
        let (room, mut given, mut received) = (self.before, 0, 0);
        let had = room.dust[at];
        for next in room.receivers(at).filter(|_| self.has_spread) {
            given += share(had);
            received += share(room.dust[next]);
        }
        (given + received > 0).then(|| {
            tr!("had {had}, gave {given} and received {received}, making {}"
                "원래 양 {had} - 준 양 {given} + 받은 양 {received} = {}", had - given + received)
        })
    }
}
