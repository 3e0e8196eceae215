//! JSON with comments, as text: reading it, finding things in it, and changing it with its layout intact.

mod canonical;
pub(crate) mod container;
mod differences;
mod edit;
mod format;
mod mishaps;
mod parse;
mod syntax;

pub(crate) use canonical::{canonical, canonical_in};
pub use differences::differences;
pub use edit::set;
pub(crate) use edit::{Edit, set_all, splice};
pub use format::{format, pretty};
pub(crate) use mishaps::{conflict_marker, punctuation_faults};
pub use parse::value;
pub(crate) use parse::{Rows, most_values, parse, parse_content};
pub(crate) use syntax::{Literal, Member, is_comment, locate_all, members, path_at, root, tokens};

pub use crate::diagnostic::pointer::{join_pointer, split_pointer};
