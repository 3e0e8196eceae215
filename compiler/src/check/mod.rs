//! Runs the stages, keeps what they found, and reruns what an edit can affect.

pub mod checked;
pub mod explain;
pub mod grade;
pub mod judge;
pub mod ledger;
pub mod reading;
