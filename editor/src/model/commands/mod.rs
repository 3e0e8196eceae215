//! What a designer can do, and the questions that the editor asks on the way.

pub mod actions;
pub mod command;
pub mod dialog;
