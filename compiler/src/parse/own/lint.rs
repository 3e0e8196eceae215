//! What is wrong with one table's schema.

use std::borrow::Cow;

use halfgrid_schemas::schema::DRAFT;
use halfgrid_schemas::schema::own::{REFERENCE_KEYWORD, TEXT_KEYWORD};
use halfgrid_schemas::{Code, Table};
use serde_json::{Value, json};

use super::keywords::{self, WITH_MANY, WITH_ONE};
use crate::diagnostic::finding::{Finding, Place};
use crate::diagnostic::nearest::{is_slip, nearest};
use crate::diagnostic::pointer::join_pointer;
use crate::diagnostic::wording::excerpt;

pub const MOST_SUBSCHEMAS: usize = 2000;
const MOST_BYTES: usize = 256 << 10;
const MOST_PATTERNS: usize = 100;
/// The keys of a row that the tools read, and so no column can have.
pub const TOOLS_KEYS: [&str; 4] = ["extends", "former_ids", "translated_from", "allow"];
const PLAIN: &str = "$schema $id $ref $comment type enum const multipleOf maximum exclusiveMaximum minimum exclusiveMinimum \
    maxLength minLength pattern maxItems minItems uniqueItems maxContains minContains maxProperties minProperties required \
    dependentRequired title description default deprecated readOnly writeOnly examples format contentEncoding \
    contentMediaType x-reference x-text";
const REFUSED: &str =
    "$anchor $dynamicAnchor $dynamicRef $recursiveAnchor $recursiveRef $vocabulary additionalItems dependencies";

/// The schema of each table by its id, with the id that it has now.
pub type Lookup<'a> = &'a dyn Fn(&str) -> Option<(&'a str, &'a Value)>;

/// The table that a `$ref` leads into, which is empty for its own, and the pointer there.
pub fn split_reference(target: &str) -> (&str, Cow<'_, str>) {
    let (table, pointer) = target.split_once('#').unwrap_or((target, ""));
    (table, percent_encoding::percent_decode_str(pointer).decode_utf8_lossy())
}

struct Linter<'a> {
    root: &'a Value,
    lookup: Lookup<'a>,
    findings: Vec<Finding>,
}

impl Linter<'_> {
    fn refuse(&mut self, place: Place, message: impl Into<String>, help: &str) {
        self.findings.push(Finding::new(Code::Schema, place, message).help(help));
    }

    fn reference(&mut self, target: &str, at: String) {
        let (table, pointer) = split_reference(target);
        let schema = if table.is_empty() { Some(self.root) } else { (self.lookup)(table).map(|it| it.1) };
        if !schema.is_some_and(|schema| keywords::all(schema).iter().any(|(there, _)| *there == pointer)) {
            let message = format!("`{}` is no schema of this project", excerpt(target));
            let help =
                "write `#/$defs/NAME`, or `TABLE#/$defs/NAME` for another table's. No file or address is followed";
            self.findings.push(Finding::new(Code::UnknownReference, Place::value(at), message).help(help));
        }
    }

    fn pattern(&mut self, pattern: &str, place: Place) {
        if keywords::compile(json!({ "pattern": pattern })).is_err() {
            let help = "it must be a regular expression of modest size, with no look-around or back-reference";
            self.refuse(place, format!("`{}` can't be a pattern", excerpt(pattern)), help);
        }
    }

    fn keyword(&mut self, keyword: &str, value: &Value, at: String, is_root: bool) {
        let known = || [PLAIN, WITH_ONE, WITH_MANY].into_iter().flat_map(str::split_whitespace);
        match (keyword, value) {
            ("$ref", Value::String(target)) => self.reference(target, at),
            ("pattern", Value::String(pattern)) => self.pattern(pattern, Place::value(at)),
            ("patternProperties", Value::Object(keys)) => {
                keys.keys().for_each(|it| self.pattern(it, Place::key(at.clone() + &join_pointer(&[it]))));
            }
            ("$schema", _) if value.as_str().map(|it| it.trim_end_matches('#')) != Some(DRAFT) => {
                self.refuse(Place::value(at), "only JSON Schema 2020-12 is read", "leave `$schema` out");
            }
            (REFERENCE_KEYWORD, _) if !value.is_string() => {
                self.refuse(
                    Place::value(at),
                    "`x-reference` must be the key of a table",
                    "write \"items\", for example",
                );
            }
            (TEXT_KEYWORD, _) if !value.is_boolean() => {
                self.refuse(Place::value(at), "`x-text` must be true or false", "true makes it a text to translate");
            }
            _ if REFUSED.split(' ').any(|it| it == keyword) || keyword == "$id" && !is_root => {
                self.refuse(
                    Place::key(at),
                    format!("`{keyword}` can't be used here"),
                    "use `$ref` with a pointer into `$defs`",
                );
            }
            _ if known().any(|it| it == keyword) => {}
            _ => match nearest(keyword, known()).filter(|it| is_slip(keyword, it)) {
                None if keyword.starts_with("x-") => {}
                meant => {
                    let code = if meant.is_some() { Code::UnknownField } else { Code::NoEffect };
                    let message = format!("`{}` is not a keyword of JSON Schema", excerpt(keyword));
                    let help = "columns stand in `properties`, and notes for other tools start with `x-`";
                    self.findings.push(Finding::new(code, Place::key(at), message).help(help).suggest(keyword, meant));
                }
            },
        }
    }
}

/// The places are in the table's definition.
pub fn lint<'a>(table: Table, root: &'a Value, lookup: Lookup<'a>) -> Vec<Finding> {
    let mut linter = Linter { root, lookup, findings: Vec::new() };
    let all = keywords::all(root);
    let patterns = |it: &Value| {
        usize::from(it["pattern"].is_string()) + it["patternProperties"].as_object().map_or(0, |it| it.len())
    };
    // Each is looked for among all the keys of an object.
    let required = |it: &Value| {
        let lists = it["dependentRequired"].as_object().into_iter().flat_map(|it| it.values()).chain([&it["required"]]);
        lists.map(|it| 1 + it.as_array().map_or(0, Vec::len)).sum::<usize>() - 1
    };
    if all.len().max(all.iter().map(|(_, it)| required(it)).sum()) > MOST_SUBSCHEMAS
        || root.to_string().len() > MOST_BYTES
        || all.iter().map(|(_, it)| patterns(it)).sum::<usize>() > MOST_PATTERNS
    {
        let message = "a schema may have 256 KiB, 2,000 subschemas, 2,000 required keys and 100 patterns at most";
        return vec![Finding::new(Code::TooLarge, Place::key("/schema"), message)];
    }
    for (pointer, schema) in &all {
        for (keyword, value) in schema.as_object().into_iter().flatten() {
            linter.keyword(keyword, value, format!("/schema{pointer}{}", join_pointer(&[keyword])), pointer.is_empty());
        }
        let is_marked = schema[TEXT_KEYWORD] == true || schema.get(REFERENCE_KEYWORD).is_some();
        let is_string = schema.get("type").is_none_or(|it| it.to_string().contains("string"));
        if is_marked && (!is_string || !keywords::inner(schema).is_empty()) {
            let message = "only a plain string can be a reference or a text";
            linter.refuse(Place::key(format!("/schema{pointer}")), message, "for a list of them, mark its `items`");
        }
    }
    for key in TOOLS_KEYS.into_iter().filter(|key| table.is_own() && root["properties"].get(key).is_some()) {
        let message = format!("every row has `{key}` already");
        linter.refuse(Place::key(format!("/schema/properties/{key}")), message, "give the column another name");
    }
    if !root.is_object() || table.is_own() && root.get("type").is_some_and(|it| it != "object") {
        let help = "write { \"type\": \"object\", \"properties\": { … } }";
        linter.refuse(Place::key("/schema"), "the schema must be that of one row, which is an object", help);
    }
    for error in jsonschema::draft202012::meta::validator().iter_errors(root) {
        let (pointer, found) = (error.instance_path().as_str(), excerpt(&error.instance().to_string()));
        let message =
            format!("in JSON Schema, `{}` can't be {found}", excerpt(pointer.rsplit('/').next().unwrap_or_default()));
        let help = match pointer.ends_with("/type") {
            true => "the types are string, integer, number, boolean, array, object and null".into(),
            false => error.masked_with("it").to_string(),
        };
        linter.refuse(Place::value(format!("/schema{pointer}")), message, &help);
    }
    linter.findings
}
