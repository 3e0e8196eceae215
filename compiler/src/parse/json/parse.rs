//! Text to a value and a list of problems.

use std::cell::Cell;
use std::fmt;
use std::ops::Range;

use halfgrid_schemas::Code;
use halfgrid_schemas::content::nfc;
use jsonc_parser::ParseOptions;
use jsonc_parser::errors::ParseError;
use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

use super::mishaps;
use super::syntax::{MAX_DEPTH, members, root};
use crate::diagnostic::finding::{Finding, Part, Place};
use crate::diagnostic::pointer::join_pointer;
use crate::diagnostic::wording::excerpt;

const TOO_DEEP: &str = "values are nested more than 64 deep";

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

struct Parsed {
    value: Value,
    has_duplicates: bool,
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    depth: usize,
    /// Inside `extra`, where keys and numbers stay as written.
    verbatim: bool,
    has_duplicates: &'a Cell<bool>,
}

impl<'de> de::Deserialize<'de> for Parsed {
    fn deserialize<D: de::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let has_duplicates = Cell::new(false);
        let value = Reader { depth: 0, verbatim: false, has_duplicates: &has_duplicates }.deserialize(deserializer)?;
        Ok(Self { value, has_duplicates: has_duplicates.get() })
    }
}

impl Reader<'_> {
    fn deeper<E: de::Error>(self) -> Result<Self, E> {
        if self.depth < MAX_DEPTH { Ok(Self { depth: self.depth + 1, ..self }) } else { Err(E::custom(TOO_DEEP)) }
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
        Ok(if !self.verbatim && number.fract() == 0.0 && number.abs() < 1e15 {
            (number as i64).into()
        } else {
            number.into()
        })
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<Value, A::Error> {
        let inner = self.deeper()?;
        std::iter::from_fn(|| access.next_element_seed(inner).transpose()).collect()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Value, A::Error> {
        let inner = self.deeper()?;
        let mut map = Map::with_capacity(5);
        while let Some(key) = access.next_key::<String>()? {
            let value = access
                .next_value_seed(Self { verbatim: self.verbatim || key == "extra" && self.depth >= 2, ..inner })?;
            let key = if self.verbatim || key.is_ascii() { key } else { nfc(&key).into_owned() };
            match map.entry(key) {
                serde_json::map::Entry::Vacant(entry) => _ = entry.insert(value),
                serde_json::map::Entry::Occupied(_) => self.has_duplicates.set(true),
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
    text.iter().filter(|byte| matches!(byte, b',' | b'[' | b'{')).count()
}

/// Whole numbers become integers and keys NFC. Of two equal keys the first is kept.
pub fn parse(text: &str) -> (Option<Value>, Vec<Finding>) {
    if text.len() > MOST_VALUES && most_values(text.as_bytes()) > MOST_VALUES {
        let finding = Finding::new(Code::TooLarge, Place::bytes(0..0), "this file has more than 8,000,000 values");
        return (None, vec![finding.help("split it into several files")]);
    }
    match jsonc_parser::parse_to_serde_value::<Parsed>(text, &OPTIONS) {
        Ok(Parsed { value, has_duplicates }) => {
            let mut findings = Vec::new();
            // Finding the root scans the whole text again.
            if has_duplicates && let Some(span) = root(text) {
                duplicates(text, span, &mut Vec::new(), &mut findings);
            }
            (Some(value), findings)
        }
        Err(error) => (None, vec![explain(text, &error)]),
    }
}

fn duplicates(text: &str, span: Range<usize>, path: &mut Vec<String>, findings: &mut Vec<Finding>) {
    let mut seen = rustc_hash::FxHashMap::<String, (Range<usize>, String)>::default();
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
