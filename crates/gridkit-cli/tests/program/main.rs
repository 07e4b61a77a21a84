//! The `gridkit` program, run as a learner runs it.

mod commands;
mod common;
mod judge_advice;
mod judge_batches;
mod judge_codetree;
mod judge_conditions;
mod judge_diagnosis;
mod judge_exam;
mod judge_faults;
mod judge_fix;
mod judge_following;
mod judge_languages;
mod judge_mistakes;
mod judge_own_files;
mod judge_reports;
mod judge_searches;
mod judge_selection;
mod judge_slow_lines;
mod judge_speed;
mod judge_submitting;
mod judge_usage;
mod korean;
mod models;
mod practice;
mod solver_commands;
