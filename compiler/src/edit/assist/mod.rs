//! Help while typing: completion and hover, for the language server and the consoles.

pub mod in_json;
pub mod in_script;
pub mod typing;
pub mod words;
