//! These stand apart from the library, which takes too long to compile twice.

mod forms;
mod merging;
mod num;
