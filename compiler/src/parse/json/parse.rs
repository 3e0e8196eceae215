//! Text to a value and a list of problems.

use std::cell::{Cell, RefCell};
use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use halfgrid_schemas::content::nfc;
use halfgrid_schemas::{Code, Table};
use jsonc_parser::ParseOptions;
use jsonc_parser::errors::ParseError;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

use super::canonical::{TOO_DEEP, Writer, whole};
use super::mishaps;
use super::syntax::{MAX_DEPTH, members, root};
use crate::diagnostic::finding::{Finding, Part, Place};
use crate::diagnostic::pointer::join_pointer;
use crate::diagnostic::wording::excerpt;

const OPTIONS: ParseOptions = ParseOptions {
    allow_comments: true,
    allow_trailing_commas: true,
    allow_loose_object_property_names: false,
    allow_missing_commas: false,
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

/// The members of an own table: each id, with its row in canonical form.
pub type Rows = Vec<(Arc<str>, Arc<str>)>;

/// The keys of a content file whose objects are not tables.
const SETTINGS: [&str; 4] = ["patch", "package", "rules", "lints"];

/// What is found beside the value.
#[derive(Default)]
struct Notes {
    is_content: bool,
    has_duplicates: Cell<bool>,
    own_tables: RefCell<FxHashMap<String, Rows>>,
}

struct Parsed<const IS_CONTENT: bool>(Value, Notes);

#[derive(Clone, Copy)]
struct Reader<'a> {
    depth: usize,
    /// Inside `extra`, where keys and numbers stay as written.
    verbatim: bool,
    /// The key that the value stands under, if that may be an own table's.
    own_table: Option<&'a str>,
    notes: &'a Notes,
}

impl<'de, const IS_CONTENT: bool> de::Deserialize<'de> for Parsed<IS_CONTENT> {
    fn deserialize<D: de::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let notes = Notes { is_content: IS_CONTENT, ..Notes::default() };
        let value = Reader { depth: 0, verbatim: false, own_table: None, notes: &notes }.deserialize(deserializer)?;
        Ok(Self(value, notes))
    }
}

impl Reader<'_> {
    fn rows<'de, A: MapAccess<'de>>(self, mut access: A) -> Result<Rows, A::Error> {
        let (mut rows, mut writer) = (Rows::new(), Writer::default());
        while let Some(id) = access.next_key::<String>()? {
            access.next_value_seed(writer.start(true, MAX_DEPTH - self.depth - 1))?;
            rows.push((nfc(&id).into(), writer.text().into()));
        }
        let (count, mut seen) = (rows.len(), FxHashSet::with_capacity_and_hasher(rows.len(), Default::default()));
        if !rows.iter().all(|(id, _)| seen.insert(&**id)) {
            let mut seen = FxHashSet::default();
            rows.retain(|(id, _)| seen.insert(id.clone()));
        }
        self.notes.has_duplicates.update(|had| had || writer.has_duplicates || rows.len() < count);
        Ok(rows)
    }

    fn deeper<E: de::Error>(self) -> Result<Self, E> {
        if self.depth < MAX_DEPTH {
            Ok(Self { depth: self.depth + 1, own_table: None, ..self })
        } else {
            Err(E::custom(TOO_DEEP))
        }
    }
}

impl<'de> DeserializeSeed<'de> for Reader<'_> {
    type Value = Value;

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        deserializer.deserialize_any(self)
    }
}

macro_rules! as_they_are {
    ($($method:ident: $ty:ty),*) => { $(fn $method<E>(self, value: $ty) -> Result<Value, E> { Ok(value.into()) })* };
}

impl<'de> Visitor<'de> for Reader<'_> {
    type Value = Value;

    as_they_are!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_str: &str, visit_string: String);

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(whole(number, self.verbatim).map_or(number.into(), Value::from))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<Value, A::Error> {
        let inner = self.deeper()?;
        std::iter::from_fn(|| access.next_element_seed(inner).transpose()).collect()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Value, A::Error> {
        if let Some(key) = self.own_table {
            let rows = self.rows(access)?;
            self.notes.own_tables.borrow_mut().entry(key.into()).or_insert(rows);
            return Ok(Map::new().into());
        }
        let inner = self.deeper()?;
        let mut map = Map::with_capacity(5);
        while let Some(key) = access.next_key::<String>()? {
            let key = if self.verbatim || key.is_ascii() { key } else { nfc(&key).into_owned() };
            let may_be_own = self.depth == 0
                && self.notes.is_content
                && Table::from_key(&key).is_none()
                && !SETTINGS.contains(&&*key);
            let verbatim = self.verbatim || key == "extra" && self.depth >= 2;
            let value = access.next_value_seed(Reader { verbatim, own_table: may_be_own.then_some(&*key), ..inner })?;
            match map.entry(key) {
                serde_json::map::Entry::Vacant(entry) => _ = entry.insert(value),
                serde_json::map::Entry::Occupied(_) => self.notes.has_duplicates.set(true),
            }
        }
        Ok(map.into())
    }
}

/// The value of JSON text with comments, if it has no syntax error.
pub fn value(text: &str) -> Option<Value> {
    parse(text).0
}

/// A value takes some forty times its text in memory.
const MOST_VALUES: usize = 8_000_000;

/// No fewer than a text has, and without parsing it.
pub fn most_values(text: &[u8]) -> usize {
    // Small sums are made many bytes at a time.
    let count =
        |bytes: &[u8]| bytes.iter().fold(0, |sum, &it| sum + u8::from((it == b',') | (it == b'[') | (it == b'{')));
    text.chunks(128).map(|bytes| usize::from(count(bytes))).sum()
}

/// Whole numbers become integers and keys NFC. Of two equal keys the first is kept.
pub fn parse(text: &str) -> (Option<Value>, Vec<Finding>) {
    let (parsed, findings) = read::<false>(text);
    (parsed.map(|it| it.0), findings)
}

/// The same, but an object under a key that may be an own table's is left empty, and its rows are given by that key. They
/// may be very many, and no rule reads them, so they never become values.
pub fn parse_content(text: &str) -> (Option<Value>, FxHashMap<String, Rows>, Vec<Finding>) {
    let (parsed, findings) = read::<true>(text);
    let (value, tables) = parsed.map(|it| (it.0, it.1.own_tables.into_inner())).unzip();
    (value, tables.unwrap_or_default(), findings)
}

fn read<const IS_CONTENT: bool>(text: &str) -> (Option<Parsed<IS_CONTENT>>, Vec<Finding>) {
    if text.len() > MOST_VALUES && most_values(text.as_bytes()) > MOST_VALUES {
        let finding = Finding::new(Code::TooLarge, Place::bytes(0..0), "this file has more than 8,000,000 values");
        return (None, vec![finding.help("split it into several files")]);
    }
    // Most files are plain JSON, which serde_json reads twice as fast. What it refuses is the other parser's to read or explain.
    match serde_json::from_str(text)
        .or_else(|_| jsonc_parser::parse_to_serde_value::<Parsed<IS_CONTENT>>(text, &OPTIONS))
    {
        Ok(parsed) => {
            let mut findings = Vec::new();
            // Finding the root scans the whole text again.
            if parsed.1.has_duplicates.get()
                && let Some(span) = root(text)
            {
                duplicates(text, span, &mut Vec::new(), &mut findings);
            }
            (Some(parsed), findings)
        }
        Err(error) => (None, vec![explain(text, &error)]),
    }
}

fn duplicates(text: &str, span: Range<usize>, path: &mut Vec<String>, findings: &mut Vec<Finding>) {
    let mut seen = FxHashMap::<String, (Range<usize>, String)>::default();
    for member in members(text, span) {
        path.push(member.name.clone());
        if let Some(key) = member.key {
            let spelling = text[key.clone()].to_owned();
            let (first, first_spelling) = seen.entry(member.name.clone()).or_insert((key.clone(), spelling.clone()));
            if *first != key {
                // Two spellings of one id are two definitions of it, though JSON sees two keys.
                let code =
                    if path.len() == 2 && *first_spelling != spelling { Code::DuplicateId } else { Code::DuplicateKey };
                let place = Place { pointer: join_pointer(path), part: Part::Bytes(key) };
                let finding =
                    Finding::new(code, place, format!("`{}` stands twice in this object", excerpt(&member.name)));
                findings.push(
                    finding.also(Place::bytes(first.clone()), "the first is here").help("remove or rename one of them"),
                );
            }
        }
        duplicates(text, member.value, path, findings);
        path.pop();
    }
}

fn explain(text: &str, error: &ParseError) -> Finding {
    let start = text.floor_char_boundary(error.range().start);
    let place = Place::bytes(start..text.ceil_char_boundary(error.range().end.max(start + 1)));
    let reason = error.kind().to_string();
    if reason == TOO_DEEP {
        return Finding::new(Code::TooLarge, place, TOO_DEEP);
    }
    let plain = Finding::new(Code::Syntax, place, format!("this is not JSON: {}", reason.to_lowercase()));
    mishaps::cause(text, start, plain)
}
