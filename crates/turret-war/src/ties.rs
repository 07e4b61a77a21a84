//! Which rule settled the choice of the attacker or of the target.

use gridkit::Pos;

use crate::rules::War;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    Attacker,
    Target,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum TieBreak {
    LastFired,
    RowPlusCol,
    Col,
}

/// Several turrets have the power of a chosen one.
pub(crate) struct Tie {
    /// The one that was next in line.
    pub(crate) rival: Pos,
    /// The first rule that tells the two apart.
    pub(crate) broken_by: TieBreak,
}

impl Role {
    pub(crate) fn cell(self, war: &War) -> Pos {
        match self {
            Self::Attacker => war.attacker,
            Self::Target => war.target,
        }
    }

    /// The turrets that could have had this role by their power, on the board that `choose` left.
    pub(crate) fn rivals(self, war: &War) -> impl Iterator<Item = Pos> {
        let chosen = self.cell(war);
        let others = war
            .standing()
            .filter(move |&at| at != chosen && at != war.attacker);
        others.filter(move |&at| war.power[at] == war.power[chosen])
    }

    /// On the board that `choose` left.
    pub(crate) fn tie(self, war: &War) -> Option<Tie> {
        let rival = match self {
            Self::Attacker => self.rivals(war).min_by_key(|&at| war.strength(at)),
            Self::Target => self.rivals(war).max_by_key(|&at| war.strength(at)),
        }?;
        let (own, other) = (war.strength(self.cell(war)), war.strength(rival));
        let broken_by = if own.last_fired != other.last_fired {
            TieBreak::LastFired
        } else if own.row_plus_col != other.row_plus_col {
            TieBreak::RowPlusCol
        } else {
            TieBreak::Col
        };
        Some(Tie { rival, broken_by })
    }
}
