//! Follows the references of own columns and of schemas, and writes own columns as a game reads them.

use halfgrid_schemas::content::{TableSchema, nfc};
use halfgrid_schemas::schema::own::REFERENCE_KEYWORD;
use halfgrid_schemas::{Code, Table};
use jsonschema::json::Node;
use serde_json::Value;

use crate::catalog::entry::Entry;
use crate::catalog::index::Catalog;
use crate::catalog::texts;
use crate::diagnostic::finding::{Finding, Part, Place};
use crate::diagnostic::nearest::nearest;
use crate::diagnostic::pointer::split_pointer;
use crate::diagnostic::wording::excerpt;
use crate::parse::own::graph::Mark;
use crate::parse::own::keywords;
use crate::parse::own::lint::split_reference;

/// Each place where a schema names a table, with that name.
pub fn tables_named(body: &TableSchema) -> Vec<(&str, Place)> {
    let mut named = Vec::new();
    for (pointer, schema) in keywords::all(&body.schema) {
        let at = |keyword: &str| format!("/schema{pointer}/{keyword}");
        named.extend(schema[REFERENCE_KEYWORD].as_str().map(|key| (key, Place::value(at(REFERENCE_KEYWORD)))));
        let other = schema["$ref"].as_str().map(|it| split_reference(it).0).filter(|it| !it.is_empty());
        named.extend(other.map(|key| (key, Place { pointer: at("$ref"), part: Part::Inside(0..key.len()) })));
    }
    named
}

pub fn unknown_table(catalog: &Catalog, key: &str, place: Place) -> Finding {
    let meant = nearest(key, catalog.all.iter().map(|it| it.key()));
    Finding::new(Code::UnknownReference, place, format!("there is no table `{}`", excerpt(key))).suggest(key, meant)
}

/// An own row's columns, or another definition's `extra`, if its table has a schema. Defaults are filled in, each reference has
/// the id of now, and each text is by language, in NFC.
pub fn for_game(catalog: &Catalog, entry: &Entry) -> Option<Value> {
    let schema = &entry.definition.own.as_ref()?.schema;
    let [_, mut own] = schema.split(entry.definition.value());
    let source = catalog.source_language(entry.home.source.package).unwrap_or("en");
    let edits = |own: &Value, edit: &dyn Fn(Mark) -> Option<Value>| {
        let mut edits = Vec::new();
        schema.marks(own, &mut |place, mark| edits.extend(edit(mark).map(|new| (place(), new))));
        edits
    };
    for (place, default) in edits(&own, &|mark| if let Mark::Default(it) = mark { Some(it.clone()) } else { None }) {
        *texts::place(&mut own, &split_pointer(&place.pointer)) = default;
    }
    let mut edits = edits(&own, &|mark| match mark {
        Mark::Reference(table, id) => {
            Some(catalog.current_id(table, &nfc(id))).filter(|now| *now != id).map(Value::from)
        }
        Mark::Text(text) => {
            let composed = |(language, words): (String, Value)| Some((language, nfc(words.as_str()?).into_owned()));
            let texts = texts::spread(&text.to_value(), source);
            (!texts.is_empty()).then(|| texts.into_iter().map(composed).collect()).flatten()
        }
        Mark::Default(_) => None,
    });
    // A key changes after all that is below it.
    edits.sort_by_key(|(place, _)| (std::cmp::Reverse(place.pointer.len()), place.part == Part::Key));
    for (place, new) in edits {
        let mut path = split_pointer(&place.pointer);
        if let Some(id) = new.as_str().filter(|_| place.part == Part::Key) {
            let old = path.pop()?;
            let keys = texts::place(&mut own, &path).as_object_mut()?;
            keys.shift_remove(&old).map(|value| keys.insert(id.into(), value));
        } else {
            *texts::place(&mut own, &path) = new;
        }
    }
    own.sort_all_objects();
    Some(if matches!(schema.table, Table::Own(_)) { own } else { own["extra"].take() })
}
