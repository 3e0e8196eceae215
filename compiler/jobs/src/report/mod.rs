//! Results as tables, pages and the formats that CI services read.

pub mod board;
pub mod builds;
mod charts;
pub mod checkout;
pub mod diff_tables;
pub mod escape;
pub mod explanation;
pub mod findings;
pub mod forum;
pub mod github;
pub mod junit;
pub mod mends;
mod page;
pub mod playtest;
pub mod review_page;
pub mod review_tables;
pub mod rows;
pub mod run_tables;
pub mod sarif;
pub mod sim_page;
pub mod sim_tables;
