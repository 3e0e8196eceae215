//! Stage 1: from the bytes of each file to the definitions and patches that are written in it.

pub mod definition;
pub mod exclusions;
pub mod former_ids;
pub mod json;
pub mod open_error;
pub mod origin;
pub mod outputs;
pub mod own;
pub mod project_folder;
pub mod side_file;
pub mod source;
pub mod spans;
pub mod tables;
pub mod validate;
pub mod written;
