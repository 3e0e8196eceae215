//! Problems: as a check finds them, and as a user sees them.

use std::{ops::Range, path::PathBuf};

use halfgrid_schemas::Code;
use serde::Serialize;

use crate::Key;

/// Whether a problem fails the check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Severity {
    Error,
    Warning,
}

/// A stretch of a file. Lines and columns count from 1, columns in characters.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Location {
    /// The path from the project's folder, with `/` between its parts.
    pub file: String,
    pub line: usize,
    pub column: usize,
    pub end_line: usize,
    pub end_column: usize,
    /// A JSON pointer into the file.
    pub pointer: String,
    #[serde(skip)]
    pub path: PathBuf,
    /// Bytes of the file's text.
    #[serde(skip)]
    pub span: Range<usize>,
}

/// Text that mends a problem when put in place of its span.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Fix {
    pub replacement: String,
    /// Whether it is safe to apply unseen.
    pub sure: bool,
}

/// Another place that a problem is about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Related {
    pub message: String,
    #[serde(flatten)]
    pub location: Location,
}

/// One problem, at the place where it must be mended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Diagnostic {
    pub code: Code,
    pub severity: Severity,
    pub message: String,
    #[serde(flatten)]
    pub location: Location,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub help: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fix: Option<Fix>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub related: Vec<Related>,
    /// The definition that it is about, and a JSON pointer into that.
    #[serde(skip)]
    pub subject: Option<(Key, String)>,
}

impl Diagnostic {
    /// The message, and the help on a second line.
    pub fn sentence(&self) -> String {
        self.help.iter().fold(self.message.clone(), |message, help| format!("{message}\nhelp: {help}"))
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

/// Which part of a value a problem is at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Value,
    Key,
    /// Bytes of a string, after its escapes are read.
    Inside(Range<usize>),
    /// Bytes of the file.
    Bytes(Range<usize>),
}

/// A place in a definition or a file. Its span is worked out only if it has to be shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub pointer: String,
    pub part: Part,
}

impl Place {
    pub fn value(pointer: impl Into<String>) -> Self {
        Self { pointer: pointer.into(), part: Part::Value }
    }

    pub fn key(pointer: impl Into<String>) -> Self {
        Self { pointer: pointer.into(), part: Part::Key }
    }

    pub fn bytes(span: Range<usize>) -> Self {
        Self { pointer: String::new(), part: Part::Bytes(span) }
    }
}

/// A problem as a check reports it. It can't be built without a place.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Finding {
    pub code: Code,
    pub place: Place,
    pub message: String,
    pub help: Option<String>,
    pub fix: Option<Fix>,
    /// Another place in the same definition or file.
    pub also: Option<(Place, &'static str)>,
    /// Another definition, a patch to which could be the cause.
    pub cause: Option<Key>,
}

impl Finding {
    pub fn new(code: Code, place: Place, message: impl Into<String>) -> Self {
        Self { code, place, message: message.into(), help: None, fix: None, also: None, cause: None }
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    pub fn fix(self, replacement: impl Into<String>, sure: bool) -> Self {
        Self { fix: Some(Fix { replacement: replacement.into(), sure }), ..self }
    }

    pub fn also(self, place: Place, message: &'static str) -> Self {
        Self { also: Some((place, message)), ..self }
    }

    pub fn caused_by(self, cause: Key) -> Self {
        Self { cause: Some(cause), ..self }
    }

    /// Offers `meant` in place of `written`. A difference of letter case alone is a sure fix.
    pub fn suggest(self, written: &str, meant: Option<&str>) -> Self {
        let Some(meant) = meant else { return self };
        let quoted = matches!(self.place.part, Part::Value | Part::Key);
        let replacement = if quoted { serde_json::Value::from(meant).to_string() } else { meant.into() };
        let sure = self.code == Code::UnknownField || written.trim().to_lowercase() == meant.to_lowercase();
        self.help(format!("did you mean `{meant}`?")).fix(replacement, sure)
    }
}

/// A user's text, cut short enough for a message.
pub(crate) fn excerpt(text: &str) -> String {
    text.char_indices().nth(60).map_or_else(|| text.into(), |(end, _)| format!("{}…", &text[..end]))
}

/// `1 error` or `2 errors`, for a noun whose plural ends in `s`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// `a`, `a or b`, `a, b or c`.
pub(crate) fn either(words: impl IntoIterator<Item = impl std::fmt::Display>) -> String {
    let mut words: Vec<_> = words.into_iter().map(|word| word.to_string()).collect();
    let last = words.pop().unwrap_or_default();
    if words.is_empty() { last } else { format!("{} or {last}", words.join(", ")) }
}
