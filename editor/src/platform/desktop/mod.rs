//! The desktop: files, threads, the watcher and the system's pickers.

mod background;
mod git;
mod machine;
mod picker;
mod watch;

pub use machine::Desktop;
