//! The halfgrid editor. It holds no battle rule and no copy of the content: every gesture is a text edit to the
//! compiler's workspace, and every preview is the runtime playing a pack.

mod app;
mod board;
mod content_list;
mod dialogs;
mod document;
mod drill;
mod field;
mod form;
mod menus;
mod odds;
mod pages;
mod paint;
mod preview;
mod problems;
mod project;
mod recovery;
mod source;
mod sprites;
mod table;

pub use app::Editor;
