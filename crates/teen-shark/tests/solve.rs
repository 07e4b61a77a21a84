//! The checks that all solvers share, and what this one shows and refuses.

type Solver = teen_shark::Solver;

gridkit::tests!(Solver, errors: [
    ("fish-17", "17 1 2 1 3 1 4 1\n"),
    ("direction-0", "1 0 2 1 3 1 4 1\n"),
    ("repeated", "1 1 2 1 3 1 4 1\n5 1 6 1 7 1 8 1\n9 1 10 1 11 1 12 1\n13 1 14 1 2 1 16 1\n"),
    ("three-rows", "1 1 2 1 3 1 4 1\n5 1 6 1 7 1 8 1\n9 1 10 1 11 1 12 1\n"),
]);
