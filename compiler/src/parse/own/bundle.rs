//! Makes one table's schema stand alone: all that it refers to is copied into its `$defs`.

use halfgrid_schemas::schema::own::REFERENCE_KEYWORD;
use serde_json::{Map, Value};

use super::keywords;
use super::lint::{Lookup, MOST_SUBSCHEMAS, split_reference};

/// A validator is compiled by recursion, which may pass through every part in turn.
const MOST_LEVELS: usize = 128;

/// A subschema that a `$ref` leads to.
struct Part<'a> {
    table: &'a str,
    pointer: String,
    /// Generators name types by it.
    name: String,
}

fn free_name(parts: &[Part], pointer: &str) -> String {
    let word =
        pointer.rsplit('/').next().unwrap_or_default().replace(|it: char| !it.is_ascii_alphanumeric() && it != '_', "");
    let stem = if word.is_empty() { "part".into() } else { word };
    let mut names = std::iter::once(stem.clone()).chain((2..).map(|number| format!("{stem}{number}")));
    names.find(|name| parts.iter().all(|it| it.name != *name)).unwrap_or_default()
}

fn levels(schema: &Value) -> usize {
    1 + keywords::inner(schema).iter().map(|it| levels(it.schema)).max().unwrap_or(0)
}

pub enum Unbundled {
    /// It refers to a schema whose problem is reported there.
    Broken,
    TooLarge,
}

/// `lookup` has only sound schemas. `table_now` gives the key of the table that `x-reference` means, if there is one.
pub fn bundle<'a>(
    id: &'a str,
    lookup: Lookup<'a>,
    table_now: impl Fn(&str) -> Option<&'static str>,
) -> Result<Value, Unbundled> {
    let mut parts = vec![Part { table: id, pointer: String::new(), name: String::new() }];
    let (mut copies, mut count, mut depth, mut is_whole) = (Map::new(), 0, 0, true);
    while let Some(Part { table, pointer, name }) = parts.get(copies.len()) {
        let (home, name) = (*table, name.clone());
        let mut copy = lookup(home).and_then(|(_, it)| it.pointer(pointer)).ok_or(Unbundled::Broken)?.clone();
        keywords::rewrite(&mut copy, |schema| {
            let Some(keys) = schema.as_object_mut() else { return };
            keys.retain(|key, _| !["$defs", "definitions", "$id", "$schema"].contains(&&**key));
        });
        keywords::rewrite(&mut copy, |schema| {
            if let Some(named) = schema[REFERENCE_KEYWORD].as_str() {
                schema[REFERENCE_KEYWORD] = table_now(named).into();
            }
            let Some((table, pointer)) = schema["$ref"].as_str().map(split_reference) else { return };
            let Some((table, _)) = lookup(if table.is_empty() { home } else { table }) else { return is_whole = false };
            let known = parts.iter().skip(1).find(|it| it.table == table && it.pointer == pointer);
            let name = known.map_or_else(|| free_name(&parts, &pointer), |it| it.name.clone());
            parts.extend(known.is_none().then(|| Part { table, pointer: pointer.into(), name: name.clone() }));
            schema["$ref"] = format!("#/$defs/{name}").into();
        });
        (count, depth) = (count + keywords::all(&copy).len(), depth + levels(&copy));
        if count > MOST_SUBSCHEMAS || depth > MOST_LEVELS {
            return Err(Unbundled::TooLarge);
        }
        copies.insert(name, copy);
    }
    let mut root = copies.shift_remove("").filter(|_| is_whole).ok_or(Unbundled::Broken)?;
    root["$defs"] = copies.into();
    Ok(root)
}
