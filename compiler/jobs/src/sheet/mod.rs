//! Tables and names as spreadsheets. A nested key is a column such as `range.depth`, and a list is one cell.

mod cell;
mod columns;
mod csv_file;
mod export;
mod folding;
mod history;
mod import;
mod inference;
mod listed;
mod mangling;
mod memory;
mod number_format;
mod other_workbooks;
mod own_keys;
mod page;
mod remarks;
mod result;
mod rows;
pub mod typed;
mod values;
mod workbook_reading;
mod xlsx_writing;

pub use export::{Selection, export};
pub use import::{EXTENSIONS, Options, import};
pub use inference::NewColumn;
pub use result::{Edit, Fault, Import};
