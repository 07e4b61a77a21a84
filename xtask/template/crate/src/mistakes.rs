//! What learners get wrong. `direct::play` makes each slip.

use crate::{Solver, direct};

gridkit::mistakes! {
    CountsCells "counts the cells on the way, not the steps between them",
    NeverTurnsBack "steps only down and to the right",
    ZeroForNoWay "prints 0, not -1, when there is no way",
}
