//! One file: its text, and the definitions and patches that are written in it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use halfgrid_schemas::content::{is_id, nfc};
use halfgrid_schemas::{Code, FORMAT, Table};
use rayon::prelude::*;
use serde_json::{Map, Value};

use crate::diagnostic::{Finding, Place, excerpt};
use crate::disk::Encoding;
use crate::json::{self, join_pointer};
use crate::{nearest, written::Written};

const MANIFEST_KEYS: [&str; 4] = ["format", "package", "rules", "lints"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Content,
    Manifest,
    Script,
    /// The definitions that a pack carries.
    Packed,
}

fn bad_id(id: &str, place: Place) -> Finding {
    Finding::new(Code::Schema, place, format!("`{}` can't be an id", excerpt(id)))
        .help("use up to 200 letters, digits, `_`, `-` and `.`")
}

/// A file of a workspace.
#[derive(Clone, Debug)]
pub struct Source {
    pub(crate) path: PathBuf,
    pub(crate) name: String,
    pub(crate) package: usize,
    pub(crate) role: Role,
    text: String,
    /// `None` if the file could not be read as text. It must then never be written.
    pub(crate) encoding: Option<Encoding>,
    pub(crate) written: Vec<Arc<Written>>,
    pub(crate) manifest: Map<String, Value>,
    pub(crate) findings: Vec<Finding>,
    pub(crate) parses: bool,
    /// Words that may be ids which it was meant to define, in parts that can't be read.
    pub(crate) stray_ids: Vec<String>,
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
            stray_ids: Vec::new(),
        }
    }

    pub(crate) fn plain(path: &Path, bytes: &[u8]) -> Self {
        let mut source = Self::new(path.into(), path.display().to_string(), 0, Role::Content);
        source.decode(bytes);
        source
    }

    fn decode(&mut self, bytes: &[u8]) {
        let (text, encoding, valid) = Encoding::decode(bytes);
        let flaw = text.find('\0').or_else(|| text.find('\u{fffd}').filter(|_| !valid));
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
                    if error.kind() == std::io::ErrorKind::FileTooLarge { Code::TooLarge } else { Code::Encoding };
                self.findings.push(Finding::new(code, Place::bytes(0..0), format!("this file can't be read: {error}")));
                self.encoding = None;
            }
        }
        self.parsed()
    }

    /// The same file with other text.
    pub(crate) fn with_text(&self, text: String) -> Self {
        let encoding = self.encoding.or(Some(Encoding::default()));
        Self { text, encoding, ..Self::new(self.path.clone(), self.name.clone(), self.package, self.role) }.parsed()
    }

    fn parsed(mut self) -> Self {
        if self.is_script() {
            self.take_script();
        } else {
            self.take_json();
        }
        self
    }

    fn take_script(&mut self) {
        let id = nfc(&self.path.file_stem().unwrap_or_default().to_string_lossy()).into_owned();
        let text = if self.is_text() { self.text.trim_end() } else { "" };
        let lines = text.lines().map(str::trim_end).collect();
        self.written.push(Arc::new(Written::new(Table::Scripts, &id, lines, false)));
        if !is_id(&id) {
            self.findings.push(bad_id(&id, Place::bytes(0..0)));
        }
        if let Some((at, _)) = text.match_indices('\r').find(|(at, _)| !text[at + 1..].starts_with('\n')) {
            let message = "this line ends with a bare carriage return";
            let finding = Finding::new(Code::ScriptSyntax, Place::bytes(at..at + 1), message);
            self.findings.push(finding.help("save the file with LF or CRLF line ends"));
        }
    }

    fn take_json(&mut self) {
        let (value, findings) = if self.encoding.is_some() { json::parse(&self.text) } else { (None, Vec::new()) };
        self.findings.extend(findings);
        match value {
            Some(Value::Object(tables)) => self.take_tables(tables),
            Some(Value::Null) if json::root(&self.text).is_none() => {
                self.findings.push(
                    Finding::new(Code::Syntax, Place::bytes(0..0), "this file is empty")
                        .help("write {} in it, or delete it"),
                );
            }
            Some(_) => {
                let finding = Finding::new(
                    Code::Schema,
                    Place::value(""),
                    "a content file must be an object of tables, such as { \"units\": { … } }",
                );
                self.findings
                    .push(finding.help("if this file is not content, list it in `package.exclude` of halfgrid.json"));
            }
            None => self.give_up(),
        }
    }

    fn give_up(&mut self) {
        let text = nfc(&self.text).replace('\0', "");
        let mut words: Vec<_> = text
            .split(|c: char| c.is_whitespace() || "\"'“”‘’:,{}[]".contains(c))
            .filter(|word| !word.is_empty())
            .collect();
        words.sort_unstable();
        words.dedup();
        self.parses = false;
        self.stray_ids = words.into_iter().map(String::from).collect();
    }

    fn take_tables(&mut self, tables: Map<String, Value>) {
        let is_manifest = self.role != Role::Content;
        if let Some(newer) =
            tables.get("format").and_then(Value::as_f64).filter(|&format| is_manifest && format > FORMAT.into())
        {
            let message =
                format!("this project is in format {newer}, and this version of halfgrid reads format {FORMAT}");
            self.findings
                .push(Finding::new(Code::UnsupportedFormat, Place::value("/format"), message).help("update halfgrid"));
            return self.give_up();
        }
        for (key, value) in tables {
            let wrong = |rule: &str| {
                Finding::new(Code::Schema, Place::value(join_pointer(&[&key])), format!("`{key}` must be {rule}"))
            };
            match (key.as_str(), value) {
                ("$schema", Value::String(_)) => {}
                ("$schema", _) => self.findings.push(wrong("a string")),
                ("format", value) if is_manifest => self.findings.extend((value != FORMAT).then(|| wrong("1"))),
                ("packages", value) if self.role == Role::Packed => _ = self.manifest.insert(key, value),
                ("package" | "rules" | "lints", value) if is_manifest => _ = self.manifest.insert(key, value),
                ("patch", Value::Object(patches)) => {
                    for (table, value) in patches {
                        self.take_table(&["patch", &table], value);
                    }
                }
                ("patch", _) => self.findings.push(wrong("an object of tables")),
                (_, value) => self.take_table(&[&key], value),
            }
        }
    }

    fn take_table(&mut self, path: &[&str], value: Value) {
        let name = path[path.len() - 1];
        let is_patch = path.len() == 2;
        let pointer = join_pointer(path);
        let Some(table) = Table::from_key(name) else {
            let finding = |message: String| Finding::new(Code::UnknownField, Place::key(pointer), message);
            let known = Table::ALL
                .iter()
                .map(|table| table.key())
                .chain(["patch"])
                .chain(MANIFEST_KEYS.into_iter().filter(|_| self.role != Role::Content));
            self.findings.push(if MANIFEST_KEYS.contains(&name) {
                finding(format!("`{name}` may stand only at the top of halfgrid.json"))
            } else {
                finding(format!("`{}` is not a table", excerpt(name)))
                    .help("if this file is not content, list it in `package.exclude` of halfgrid.json")
                    .suggest(name, nearest(name, known))
            });
            // Its users should not report its definitions as unknown as well.
            let ids = value.as_object().into_iter().flat_map(|definitions| definitions.keys().cloned());
            return self.stray_ids.extend(ids);
        };
        let Value::Object(definitions) = value else {
            return self.findings.push(Finding::new(
                Code::Schema,
                Place::value(pointer),
                format!("`{name}` must be an object that maps ids to definitions"),
            ));
        };
        let definitions: Vec<_> = definitions.into_iter().collect();
        let read = |(id, value): (String, Value)| Arc::new(Written::new(table, &id, value, is_patch));
        let read: Vec<_> = definitions.into_par_iter().with_min_len(64).map(read).collect();
        for id in read.iter().map(|written| &written.key.id).filter(|id| !is_id(id)) {
            self.findings.push(bad_id(id, Place::key(pointer.clone() + &join_pointer(&[id]))));
        }
        self.written.extend(read);
    }
}
