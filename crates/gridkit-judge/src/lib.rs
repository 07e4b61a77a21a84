//! The judge that `gridkit` and `cargo xtask` share. It is handed a catalogue of problems, and
//! reaches a solver only as a process.
//!
//! A solution travels one way: `command` picks the files, `language` recognises one, `program`
//! builds it, `run` runs it under limits, and then come `search`, `shrink`, `diagnose` and `report`.
//! `judgement` takes those steps in order.
//!
//! Both programs are built from one checkout with it, so none of this is a stable interface.
#![doc(hidden)]

mod cache;
mod case_size;
pub mod catalogue;
pub mod command;
mod diagnose;
pub mod difference;
pub mod doctor;
mod edits;
mod experiment;
pub mod files;
mod fix;
mod form;
pub mod interrupt;
mod judgement;
mod language;
mod program;
pub mod reference;
mod report;
pub mod run;
mod saved;
mod search;
mod settings;
mod shrink;
pub mod terminal;
mod trial;
mod warning;
