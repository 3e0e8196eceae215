//! Sources in; diagnostics, text edits and packs out. Everything goes through one [`Workspace`].

pub mod balance;
mod catalog;
mod change;
mod definition;
mod diagnostic;
pub mod disk;
mod explain;
pub mod json;
mod load;
mod locate;
mod lower;
mod merge;
mod nearest;
mod packing;
mod rules;
pub mod script;
mod source;
mod validate;
mod watch;
mod workspace;

pub use change::{Change, ChangeError, Usage};
pub use definition::{Definition, Key};
pub use diagnostic::{Diagnostic, Fix, Location, Related, Severity};
pub use explain::explain;
pub use load::{MANIFEST, OpenError, Packages, project_root};
pub use nearest::nearest;
pub use packing::{Blocked, Build};
pub use source::Source;
pub use validate::read_checked;
pub use watch::Watcher;
pub use workspace::Workspace;
