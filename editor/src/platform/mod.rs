//! The desktop: files, threads, the watcher and the system's pickers.

mod desktop;
mod picker;
mod watch;

pub use desktop::Desktop;
pub use picker::pick;
pub use watch::Watch;
