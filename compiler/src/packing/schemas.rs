//! The JSON Schemas of a workspace, with its own tables in them.

use halfgrid_schemas::schema::own::TEXT_KEYWORD;
use halfgrid_schemas::schema::{self, DRAFT};
use serde_json::{Value, json};

use crate::check::checked::Checked;
use crate::parse::own::keywords::{allow_translations, rewrite};
use crate::parse::own::schema::OwnSchema;

/// A strict validator refuses a schema with a keyword that it does not know.
fn drop_annotations(schema: &mut Value) {
    schema.as_object_mut().into_iter().for_each(|keys| keys.retain(|key, _| !key.starts_with("x-")));
}

/// Of what a pack holds, for generators of types.
fn for_game(own: &OwnSchema) -> Value {
    let mut schema = own.bundle.clone();
    rewrite(&mut schema, |schema| {
        if schema[TEXT_KEYWORD] == true {
            *schema = json!({ "type": "object", "additionalProperties": { "type": "string" } });
        }
        // A generator would name a type after the label of its column, and one without a type is anything to it.
        schema.as_object_mut().map(|keys| keys.shift_remove("title"));
        if schema["enum"].as_array().is_some_and(|words| words.iter().all(Value::is_string)) {
            schema["type"] = "string".into();
        }
        drop_annotations(schema);
    });
    let title = format!("{}_{}", own.table, if own.table.is_own() { "row" } else { "extra" });
    let mut whole = json!({ "$schema": DRAFT, "title": title });
    schema.as_object().into_iter().flatten().for_each(|(key, value)| whole[key] = value.clone());
    whole
}

/// Puts an own schema into that of content files.
fn include(content: &mut Value, own: &OwnSchema, number: usize) {
    let (mut schema, prefix) = (own.bundle.clone(), format!("Own{number}_"));
    rewrite(&mut schema, |schema| {
        if let Some(name) = schema["$ref"].as_str().and_then(|it| it.strip_prefix("#/$defs/")) {
            schema["$ref"] = format!("#/$defs/{prefix}{name}").into();
        }
    });
    rewrite(&mut schema, allow_translations);
    rewrite(&mut schema, drop_annotations);
    let parts = schema.as_object_mut().and_then(|keys| keys.shift_remove("$defs")).unwrap_or_default();
    for (name, part) in parts.as_object().into_iter().flatten() {
        content["$defs"][format!("{prefix}{name}")] = part.clone();
    }
    if let Some(ours) = content["$defs"].get_mut(own.table.type_name()).filter(|_| !own.table.is_own()) {
        ours["properties"]["extra"] = schema;
    } else if own.table.is_own() {
        for key in own.common_keys() {
            schema["properties"][key] = content["$defs"]["Unit"]["properties"][key].clone();
        }
        if own.common_keys().contains(&"extra") {
            schema["properties"]["extra"] = true.into();
        }
        let row = json!({ "if": { "type": "object", "required": ["extends"] }, "else": schema });
        content["properties"][own.table.key()] =
            json!({ "type": "object", "propertyNames": { "$ref": "#/$defs/Id" }, "additionalProperties": row });
        content["properties"]["patch"]["properties"][own.table.key()] = json!({ "type": "object" });
    }
}

impl Checked {
    /// Each file's name and schema. The first is that of content files.
    pub fn schemas(&self) -> Vec<(String, Value)> {
        let ours = schema::by_file_name(&self.catalog.rules, &self.catalog.lints);
        let mut files = Vec::from_iter(ours.map(|(name, schema)| (name.to_owned(), schema)));
        for (number, own) in self.catalog.own.by_table.values().enumerate() {
            include(&mut files[0].1, own, number);
            let kind = if own.table.is_own() { "row" } else { "extra" };
            files.push((
                format!("{}.{kind}.schema.json", crate::files::names::file_stem(own.table.key())),
                for_game(own),
            ));
        }
        files
    }
}
