//! Sources in; diagnostics, text edits and packs out. Everything goes through one [`Workspace`].
//!
//! The modules are listed in the order of the pipeline, and each uses only those before it.

mod diagnostic;

mod files;

mod parse;

mod catalog;

mod resolve;

mod rules;

mod check;

mod packing;

mod edit;

mod workspace;

pub use catalog::balance::color_distance;
pub use catalog::texts;
pub use check::explain::explain;
pub use diagnostic::key::Key;
pub use diagnostic::nearest::{is_slip, nearest};
pub use diagnostic::problem::{Diagnostic, Fix, Location, Related, Severity};
pub use diagnostic::wording::count;
pub use edit::assist::typing::describe_built_in;
pub use edit::assist::words::Completions;
pub use edit::change::Change;
pub use edit::error::ChangeError;
pub use edit::three_way;
pub use edit::usages::Usage;
pub use files::names::file_stem;
pub use files::{disk, storage};
pub use packing::build::{Blocked, Build};
pub use parse::definition::Definition;
pub use parse::json;
pub use parse::open_error::OpenError;
pub use parse::outputs::is_output;
pub use parse::project_folder::{MANIFEST, unzip};
pub use parse::side_file::{ReadError, read_inputs, read_json, read_plays};
pub use parse::source::Source;
pub use workspace::balance;
pub use workspace::entry::{Patch, Workspace};
pub use workspace::packages::{Packages, is_pack, project_root};
pub use workspace::products::{Spoken, Zip};
pub use workspace::watcher::Watcher;
