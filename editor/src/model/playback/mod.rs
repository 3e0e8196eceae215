//! A battle, a run of a campaign or a drill that is being played.

pub mod battle;
pub mod campaign;
pub mod drill;
pub mod renames;
pub mod side_by_side;
pub mod tester;
