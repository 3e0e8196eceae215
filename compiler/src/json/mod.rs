//! JSON with comments, as text: reading it, finding things in it, and changing it with its layout intact.

mod edit;
mod format;
mod parse;
mod syntax;

pub use edit::{set, splice};
pub use format::format;
pub(crate) use parse::{canonical, parse};
pub use syntax::{Member, members, path_at, root};
pub(crate) use syntax::{locate_all, raw_span};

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
