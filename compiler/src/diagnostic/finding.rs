//! Problems, as a check finds them.

use halfgrid_schemas::Code;
use std::ops::Range;

use super::key::Key;
use super::nearest::folded;
use super::problem::{Diagnostic, Fix, Location, Severity};
use super::wording::revealed;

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

    /// Offers `meant` in place of `written`. The fix is sure if they differ only in letter case or in what can't be seen.
    pub fn suggest(self, written: &str, meant: Option<&str>) -> Self {
        let Some(meant) = meant else { return self };
        let quoted = matches!(self.place.part, Part::Value | Part::Key);
        let replacement = if quoted { serde_json::Value::from(meant).to_string() } else { meant.into() };
        let sure = folded(written) == folded(meant);
        self.help(format!("did you mean `{meant}`?")).fix(replacement, sure)
    }

    /// Says whether its fix, if it has one, is safe to apply unseen.
    pub fn sure(self, sure: bool) -> Self {
        Self { fix: self.fix.map(|fix| Fix { sure, ..fix }), ..self }
    }

    pub fn shown(self, severity: Severity, location: Location) -> Diagnostic {
        Diagnostic {
            code: self.code,
            severity,
            message: revealed(self.message),
            location,
            help: self.help.map(revealed),
            fix: self.fix,
            related: Vec::new(),
            subject: None,
        }
    }
}
