//! One module to a page or panel. Each reads a context and sends commands, and none uses another.

pub mod board;
pub mod campaign;
pub mod content_list;
pub mod definition;
pub mod dialogs;
pub mod difficulty;
pub mod drill;
pub mod failures;
pub mod gallery;
pub mod header;
pub mod menu_bar;
pub mod playtest;
pub mod preview;
pub mod problems;
pub mod review;
pub mod roster;
pub mod settings;
pub mod source;
pub mod start;
pub mod status_bar;
pub mod table;
pub mod toast;
pub mod tune;
pub mod unlock_map;
