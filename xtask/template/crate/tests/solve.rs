//! The checks that all solvers share. Each needs the parts that its name mentions.

use gridkit::testing;

type Solver = problem_name::Solver;

#[test]
fn fixtures_are_right() {
    testing::fixtures_are_right::<Solver>();
}

#[test]
fn saved_forms_read_alike() {
    testing::saved_forms_read_alike::<Solver>();
}

#[test]
fn no_bytes_panic() {
    testing::no_bytes_panic::<Solver>();
}

#[test]
fn fixtures_catch_every_mistake() {
    testing::fixtures_catch_every_mistake::<Solver>();
}

#[test]
fn fast_agrees_with_direct_on_generated_inputs() {
    testing::generated_inputs_agree::<Solver>(32);
}

#[test]
fn shrinking_stays_legal() {
    testing::shrinking_stays_legal::<Solver>();
}

#[test]
fn a_replay_step_alone_is_the_step_of_the_whole() {
    testing::steps_stand_alone::<Solver>();
}
