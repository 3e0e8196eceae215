//! Tables and names as spreadsheets. A nested key is a column such as `range.depth`, and a list is one cell.

mod cell;
mod columns;
mod csv_file;
mod export;
mod import;
mod memory;
mod number_format;
mod page;
mod result;
mod rows;
mod values;
mod xlsx_reading;
mod xlsx_writing;

pub use export::{Selection, export};
pub use import::{Options, import, import_from};
pub use result::{Edit, Fault, Import};
