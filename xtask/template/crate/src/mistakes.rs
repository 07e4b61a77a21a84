//! What learners get wrong. `direct::play` makes each slip.

use crate::{Input, Outcome, direct};

gridkit::slips! {
    CountsCells "counts the cells on the way, not the steps between them",
    NeverTurnsBack "steps only down and to the right",
    ZeroForNoWay "prints 0, not -1, when there is no way",
}
