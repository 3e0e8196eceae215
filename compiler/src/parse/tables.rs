//! Takes the definitions and patches out of a file's text.

use std::sync::Arc;

use halfgrid_schemas::content::{is_id, nfc};
use halfgrid_schemas::{Code, FORMAT, Table};
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use serde_json::{Map, Value};

use super::json::Rows;
use super::source::{Role, Source};
use super::written::Written;
use super::{json, outputs};
use crate::diagnostic::finding::{Finding, Place};
use crate::diagnostic::key::Key;
use crate::diagnostic::nearest::{is_slip, nearest};
use crate::diagnostic::pointer::join_pointer;
use crate::diagnostic::wording::excerpt;
use crate::files::stand_ins::{LEGACY_NAME_HELP, LFS_HELP, is_lfs_pointer};

const MANIFEST_KEYS: [&str; 4] = ["format", "package", "rules", "lints"];

/// In one file. The name of each is kept for as long as the program runs.
const MOST_OWN_TABLES: usize = 500;
const NOT_CONTENT: &str = "if this file is not content, list it in `package.exclude` of halfgrid.json";

pub(crate) fn bad_id(id: &str, place: Place) -> Finding {
    Finding::new(Code::Schema, place, format!("`{}` can't be an id", excerpt(id)))
        .help("use up to 200 letters, digits, `_`, `-` and `.`")
}

/// Whether a key at the top of a file is one of ours, or a slip for one.
fn is_like_content(key: &str, value: &Value) -> bool {
    let known = Table::ALL.iter().map(|table| table.key()).chain(["patch"]);
    value.is_object() && nearest(key, known).is_some() || MANIFEST_KEYS.contains(&key) && key != "format"
}

fn foreign(keys: &Map<String, Value>) -> Finding {
    const MOST_NAMED: usize = 3;
    let named = Vec::from_iter(keys.keys().filter(|key| *key != "$schema").take(MOST_NAMED));
    let listed = Vec::from_iter(named.iter().map(|key| format!("`{}`", excerpt(key)))).join(", ");
    let message =
        format!("this file has none of halfgrid's tables, and may be another tool's: it starts with {listed}");
    Finding::new(Code::UnknownField, Place::key(join_pointer(&named[..1])), message).help(NOT_CONTENT)
}

impl Source {
    pub(super) fn parsed(mut self) -> Self {
        match self.role {
            Role::Misnamed => self.point_out(),
            _ if is_lfs_pointer(self.text.as_bytes()) => self.refuse_lfs_pointer(),
            Role::Script => self.take_script(),
            Role::Content | Role::Manifest | Role::Packed => self.take_json(),
        }
        self
    }

    fn point_out(&mut self) {
        let [name, meant] = [self.path.file_name(), self.path.file_stem()].map(|it| it.unwrap_or_default().display());
        let finding =
            Finding::new(Code::NotRead, Place::bytes(0..0), format!("{name} is not read, since its name ends in .txt"));
        self.findings.push(
            finding.help(format!("rename it to {meant}; Windows hides the .txt unless it is told to show extensions")),
        );
    }

    fn refuse_lfs_pointer(&mut self) {
        let finding =
            Finding::new(Code::Encoding, Place::bytes(0..0), "this is a Git LFS pointer, not the file itself");
        self.findings.push(finding.help(LFS_HELP));
        self.encoding = None;
        self.give_up();
    }

    /// A script that can't be read is still defined, with no lines, so that its users are not reported.
    fn take_script(&mut self) {
        let id = nfc(&self.path.file_stem().unwrap_or_default().to_string_lossy()).into_owned();
        let line_at = |line: &str| line.as_ptr().addr() - self.text.as_ptr().addr();
        let conflict = self.text.lines().find_map(|line| json::conflict_marker(line, line_at(line)));
        let text = if self.is_text() && conflict.is_none() { self.text.trim_end() } else { "" };
        self.findings.extend(conflict.map(|finding| Finding { code: Code::ScriptSyntax, ..finding }));
        let lines = text.lines().map(str::trim_end).collect();
        self.written.push(Arc::new(Written::new(Table::Scripts, &id, lines, false)));
        if id.contains(char::REPLACEMENT_CHARACTER) {
            let finding =
                Finding::new(Code::Encoding, Place::bytes(0..0), "the name of this file is in a legacy code page");
            self.findings.push(finding.help(LEGACY_NAME_HELP));
        } else if !is_id(&id) {
            self.findings.push(bad_id(&id, Place::bytes(0..0)));
        }
        if let Some((at, _)) = text.match_indices('\r').find(|(at, _)| !text[at + 1..].starts_with('\n')) {
            let message = "this line ends with a bare carriage return";
            let finding = Finding::new(Code::ScriptSyntax, Place::bytes(at..at + 1), message);
            self.findings.push(finding.help("save the file with LF or CRLF line ends"));
        }
    }

    fn take_json(&mut self) {
        let (value, own_tables, findings) = self.encoding.map(|_| json::parse_content(&self.text)).unwrap_or_default();
        self.findings.extend(findings);
        match value {
            Some(value) if self.role == Role::Content && outputs::is_output_beside(&value, &own_tables) => {
                self.is_output = true
            }
            Some(value) if self.role == Role::Content && outputs::is_npms(&self.path, &value) => self.is_output = true,
            Some(Value::Object(tables)) => {
                self.if_foreign = self.is_foreign(&tables).then(|| foreign(&tables));
                self.take_tables(tables, own_tables);
            }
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
                self.findings.push(finding.help(NOT_CONTENT));
            }
            None => self.give_up(),
        }
    }

    /// Whether it has several keys and none of ours, as the file of another tool has.
    fn is_foreign(&self, keys: &Map<String, Value>) -> bool {
        let count = keys.keys().filter(|key| *key != "$schema").count();
        self.role == Role::Content && count > 1 && !keys.iter().any(|(key, value)| is_like_content(key, value))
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

    fn take_tables(&mut self, tables: Map<String, Value>, mut own_tables: FxHashMap<String, Rows>) {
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
        let keys = Vec::from_iter(tables.keys().cloned());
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
                    let patched = Vec::from_iter(patches.keys().cloned());
                    for (table, value) in patches {
                        self.take_table(&["patch", &table], (value, Rows::new()), &patched);
                    }
                }
                ("patch", _) => self.findings.push(wrong("an object of tables")),
                (_, value) => self.take_table(&[&key], (value, own_tables.remove(&key).unwrap_or_default()), &keys),
            }
        }
    }

    /// `rows` have been taken out of `value`. `beside` are the keys of the object that the table is in.
    fn take_table(&mut self, path: &[&str], (value, rows): (Value, Rows), beside: &[String]) {
        let name = path[path.len() - 1];
        let is_patch = path.len() == 2;
        let pointer = join_pointer(path);
        let may_be_own = || value.is_object() && self.unknown_keys.len() < MOST_OWN_TABLES;
        let table = Table::from_key(name).or_else(|| may_be_own().then(|| Table::named(name)).flatten());
        if table.is_none_or(Table::is_own) {
            let finding = |message: String| Finding::new(Code::UnknownField, Place::key(&pointer), message);
            let known = Table::ALL
                .iter()
                .map(|table| table.key())
                .chain(["patch"])
                .chain(MANIFEST_KEYS.into_iter().filter(|_| self.role != Role::Content));
            self.unknown_keys.push((
                table,
                if MANIFEST_KEYS.contains(&name) {
                    finding(format!("`{name}` may stand only at the top of halfgrid.json"))
                } else {
                    let meant = nearest(name, known);
                    let is_sure =
                        meant.is_some_and(|meant| is_slip(name, meant) && !beside.iter().any(|key| key == meant));
                    finding(format!("`{}` is not a table", excerpt(name)))
                        .help(format!("declare it in `tables`, or {NOT_CONTENT}"))
                        .suggest(name, meant)
                        .sure(is_sure)
                },
            ));
        }
        let Some(table) = table else {
            // Its users should not report its definitions as unknown as well.
            let ids = value.as_object().into_iter().flat_map(|definitions| definitions.keys().cloned());
            return self.stray_ids.extend(ids.chain(rows.iter().map(|(id, _)| id.to_string())));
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
        for id in read.iter().map(|written| &written.key.id).filter(|id| !table.is_own() && !is_id(id)) {
            self.findings.push(bad_id(id, Place::key(pointer.clone() + &join_pointer(&[id]))));
        }
        self.written.extend(read);
        let read = |(id, json)| Arc::new(Written::of_row(Key { table, id }, json));
        self.written.par_extend(rows.into_par_iter().with_min_len(256).map(read));
    }
}
