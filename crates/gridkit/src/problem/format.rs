//! The text of an input and of an answer.

pub(crate) mod definition;
pub(crate) mod field;
pub(crate) mod fields;
pub(crate) mod lines;
mod reader;
mod shrink;
mod visitors;
pub(crate) mod within;
