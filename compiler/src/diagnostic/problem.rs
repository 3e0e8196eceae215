//! Problems, as a user sees them.

use std::ops::Range;
use std::path::PathBuf;

use halfgrid_schemas::Code;
use serde::Serialize;

use super::key::Key;

/// Whether a problem fails the check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

/// A stretch of a file. Lines and columns count from 1, columns in characters.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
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
pub struct Fix {
    pub replacement: String,
    /// Whether it is safe to apply unseen.
    pub sure: bool,
}

/// Another place that a problem is about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Related {
    pub message: String,
    #[serde(flatten)]
    pub location: Location,
}

/// One problem, at the place where it must be mended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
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
