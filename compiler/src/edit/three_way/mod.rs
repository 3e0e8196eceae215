//! Joins two people's changes to one file. JSON is merged value by value and keeps both sides' comments and layout.
//! Scripts, and JSON that does not parse, are merged line by line.
//!
//! ```
//! use halfgrid_compiler::three_way::{Choice, Syntax, Versions, merge};
//!
//! let versions = Versions {
//!     base: r#"{ "hp": 70, "speed": 100 }"#,
//!     ours: r#"{ "hp": 75, "speed": 100 }"#,
//!     theirs: r#"{ "hp": 70, "speed": 120 }"#,
//! };
//! let merged = merge(versions, Syntax::Json, &mut |_conflict| Choice::Ours);
//! assert_eq!(merged, r#"{ "hp": 75, "speed": 120 }"#);
//! ```

mod comments;
mod conflict;
mod identity;
mod lines;
mod matching;
mod values;

use std::borrow::Cow;

use crate::parse::json;

pub use conflict::{Choice, Conflict, Site, Versions};
pub use identity::item_origins;

/// What kind of file is merged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    Json,
    Script,
}

/// The text with both sides' changes. Where both changed one value, `settle` says whose to keep. It is asked in the
/// order of the text, and its answers never change what it is asked next.
pub fn merge(versions: Versions<&str>, syntax: Syntax, settle: &mut dyn FnMut(&Conflict) -> Choice) -> String {
    if let Some(text) = versions.undisputed() {
        return text.into();
    }
    let has_crlf = versions.map(|text| text.contains("\r\n"));
    let newline = if has_crlf.undisputed() == Some(true) { "\r\n" } else { "\n" };
    let converted = versions.map(|text| with_line_ends(text, newline));
    let versions = converted.as_ref().map(|text| &**text);

    let roots = versions.map(|text| json::value(text).and(json::root(text)));
    match roots.all() {
        Some(roots) if syntax == Syntax::Json => values::merge(versions, roots, newline, settle),
        _ => lines::merge(versions, newline, settle),
    }
}

/// A checkout that converts line ends has not changed every line.
fn with_line_ends<'a>(text: &'a str, newline: &str) -> Cow<'a, str> {
    match (text.contains("\r\n"), newline) {
        (true, "\n") => text.replace("\r\n", "\n").into(),
        (false, "\r\n") => text.replace('\n', "\r\n").into(),
        _ => text.into(),
    }
}
