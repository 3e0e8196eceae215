//! One file: its text, and the definitions and patches that are written in it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use halfgrid_schemas::{Code, Table};
use serde_json::{Map, Value};

use super::written::Written;
use crate::diagnostic::finding::{Finding, Place};
use crate::files::encoding::{Decoded, Encoding};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Content,
    Manifest,
    Script,
    /// The definitions that a pack carries.
    Packed,
    /// It is named as content with `.txt` after that, so it is pointed out and not read.
    Misnamed,
}

/// A file of a workspace.
#[derive(Clone, Debug)]
pub struct Source {
    pub(crate) path: PathBuf,
    pub(crate) name: String,
    pub(crate) package: usize,
    pub(crate) role: Role,
    pub(super) text: String,
    /// `None` if the file could not be read as text. It must then never be written.
    pub(crate) encoding: Option<Encoding>,
    pub(crate) written: Vec<Arc<Written>>,
    pub(crate) manifest: Map<String, Value>,
    pub(crate) findings: Vec<Finding>,
    pub(crate) parses: bool,
    /// Whether one of halfgrid's own commands wrote it, as plays or as results.
    pub(crate) is_output: bool,
    /// Words that may be ids which it was meant to define, in parts that can't be read.
    pub(crate) stray_ids: Vec<String>,
    /// Each key that is no built-in table, with the own table that it may be, and what to say if none is declared.
    pub(crate) unknown_keys: Vec<(Option<Table>, Finding)>,
    /// What to say in their place, if none of them is.
    pub(crate) if_foreign: Option<Finding>,
}

impl Source {
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The path that messages show.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn is_script(&self) -> bool {
        self.role == Role::Script
    }

    /// False for a file that only lies among the content, such as the output of a command.
    pub fn is_content(&self) -> bool {
        !self.is_output && self.role != Role::Misnamed
    }

    /// Whether it parses, so that forms can edit it.
    pub fn is_readable(&self) -> bool {
        self.parses
    }

    /// Whether it could be read as text at all. If not, it is never written.
    pub fn is_text(&self) -> bool {
        self.encoding.is_some()
    }

    /// Whether both were read from the same bytes, or failed to be read for the same reason.
    pub fn is_stored_like(&self, other: &Self) -> bool {
        self.text == other.text && self.encoding == other.encoding && self.findings == other.findings
    }

    pub(crate) fn new(path: PathBuf, name: String, package: usize, role: Role) -> Self {
        let (written, manifest, findings) = Default::default();
        Self {
            path,
            name,
            package,
            role,
            text: String::new(),
            encoding: Some(Encoding::default()),
            written,
            manifest,
            findings,
            parses: true,
            is_output: false,
            stray_ids: Vec::new(),
            unknown_keys: Vec::new(),
            if_foreign: None,
        }
    }

    pub(crate) fn plain(path: &Path, bytes: &[u8]) -> Self {
        let mut source = Self::new(path.into(), path.display().to_string(), 0, Role::Content);
        source.decode(bytes);
        source
    }

    fn decode(&mut self, bytes: &[u8]) {
        let Decoded { text, encoding, is_malformed } = Encoding::decode(bytes);
        let flaw = memchr::memchr(0, text.as_bytes()).or_else(|| is_malformed.then(|| text.find('\u{fffd}')).flatten());
        if let Some(at) = flaw {
            let cause = if text.contains('\0') {
                "binary, or UTF-16 with no byte-order mark"
            } else {
                "in a legacy code page, such as Korean CP949"
            };
            let finding = Finding::new(
                Code::Encoding,
                Place::bytes(at..text.ceil_char_boundary(at + 1)),
                format!("this file is not UTF-8: it is probably {cause}"),
            );
            self.findings.push(finding.help("save it again as UTF-8"));
        }
        self.text = text;
        self.encoding = flaw.is_none().then_some(encoding);
    }

    pub(crate) fn with_bytes(mut self, bytes: std::io::Result<Vec<u8>>) -> Self {
        match bytes {
            Ok(bytes) => self.decode(&bytes),
            Err(error) => {
                let code =
                    if error.kind() == std::io::ErrorKind::FileTooLarge { Code::TooLarge } else { Code::Unreadable };
                self.findings.push(Finding::new(code, Place::bytes(0..0), format!("this file can't be read: {error}")));
                self.encoding = None;
            }
        }
        self.parsed()
    }

    /// The same file with other text.
    pub(crate) fn with_text(&self, text: String) -> Self {
        self.with_unparsed_text(text).parsed()
    }

    pub(crate) fn with_unparsed_text(&self, text: String) -> Self {
        let encoding = self.encoding.or(Some(Encoding::default()));
        Self { text, encoding, ..Self::new(self.path.clone(), self.name.clone(), self.package, self.role) }
    }
}
