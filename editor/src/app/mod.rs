//! The window: it lays the views out, runs their commands, and keeps a fault in one of them from ending the editor.

mod editor;
mod guard;
mod layout;
mod window;

pub use editor::Editor;
