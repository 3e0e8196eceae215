//! The window: it lays the views out, runs their commands, and keeps a fault in one of them from ending the editor.

mod clicks;
mod editor;
mod guard;
mod layout;
mod site;
mod speech;
mod window;

pub use editor::Editor;
pub use site::Site;
