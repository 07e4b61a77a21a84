//! The checks that all solvers share. Each needs the parts that its name mentions.

gridkit::tests!(problem_name::Solver:
    fixtures_are_right,
    saved_forms_read_alike,
    no_bytes_panic,
    fixtures_catch_every_mistake,
    generated_inputs_agree(32),
    generated_inputs_catch_every_mistake,
    shrinking_stays_legal,
    steps_stand_alone,
);
