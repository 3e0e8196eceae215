//! Tables and names as spreadsheets, for `export` and `import`.

pub mod cells;
pub mod files;
mod xlsx;
