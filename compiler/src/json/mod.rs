//! JSON with comments, as text: reading it, finding things in it, and changing it with its layout intact.

mod canonical;
mod edit;
mod format;
mod parse;
mod syntax;

pub(crate) use canonical::canonical;
pub use edit::set;
pub(crate) use edit::{Edit, set_all, splice};
pub use format::format;
pub(crate) use parse::parse;
pub(crate) use syntax::{Literal, Member, is_comment, locate_all, members, path_at, root, tokens};

/// The value of JSON text with comments, if it has no syntax error.
pub fn value(text: &str) -> Option<serde_json::Value> {
    parse(text).0
}

/// A value as the text of a file, in the layout of [`format`]. A list has one item on each line.
pub fn pretty(value: &impl serde::Serialize) -> String {
    let text = serde_json::to_string(value).ok().and_then(|text| self::value(&text)).unwrap_or_default().to_string();
    format::Layout::of("").value(&text, 0..text.len(), "", 1, "") + "\n"
}

/// The keys and indices of a JSON pointer.
pub fn split_pointer(pointer: &str) -> Vec<String> {
    pointer.split('/').skip(1).map(|step| step.replace("~1", "/").replace("~0", "~")).collect()
}

/// The JSON pointer of a path of keys and indices.
pub fn join_pointer(path: &[impl AsRef<str>]) -> String {
    path.iter().map(|step| format!("/{}", step.as_ref().replace('~', "~0").replace('/', "~1"))).collect()
}
