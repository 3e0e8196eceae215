//! The script dialect: formulas, damage expressions, commands and attached blocks, compiled to pack instructions.

pub mod arguments;
pub mod attribute;
pub mod blocks;
pub mod compiler;
pub mod console;
pub mod damage;
pub mod formula;
pub mod line;
pub mod query;
pub mod signature;
pub mod steps;
pub mod terms;
pub mod text;
