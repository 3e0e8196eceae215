//! Results as tables, pages and the formats that CI services read.

pub mod checkout;
pub mod escape;
pub mod github;
pub mod junit;
pub mod rows;
pub mod run_tables;
pub mod sarif;
pub mod sim_page;
pub mod sim_tables;
