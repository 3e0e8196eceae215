//! The JSON Schemas (draft 2020-12), generated from the authoring types.

mod design;
mod forms;
mod merging;
pub mod own;
mod partial;
mod shape;
mod tidy;

use std::{collections::BTreeMap, sync::LazyLock};

use schemars::generate::SchemaSettings;
use serde_json::{Map, Value, json};

pub use forms::Annotation;
pub use merging::{MERGED_TYPES, Merging};
pub use shape::{Field, Kind, Shape};

use crate::content::{Common, Id, Level, Package, Play, TimedInput};
use crate::{Code, FORMAT, Rules, Table};

pub const DRAFT: &str = "https://json-schema.org/draft/2020-12/schema";

/// The schemas of all types by name: whole definitions, without the design rules.
static DEFINITIONS: LazyLock<Map<String, Value>> = LazyLock::new(|| {
    let mut generator = SchemaSettings::draft2020_12().into_generator();
    Table::register(&mut generator);
    generator.subschema_for::<(Common, Package, Rules, Level, Id)>();
    generator.subschema_for::<(Play, TimedInput)>();
    let mut definitions = generator.take_definitions(false);
    definitions.values_mut().for_each(tidy::tidy);
    let common = definitions.shift_remove("Common").unwrap_or_default();
    for table in Table::ALL {
        let own = definitions[table.type_name()]["properties"].take();
        let (first, last): (Vec<_>, Vec<_>) = members(&common["properties"]).partition(|(key, _)| *key == "name");
        let keys = first.into_iter().chain(members(&own)).chain(last).map(|(key, value)| (key.clone(), value.clone()));
        definitions[table.type_name()]["properties"] = keys.collect();
    }
    definitions.insert("Row".into(), common);
    definitions.insert("Lints".into(), lints());
    definitions.insert("Plays".into(), json!({ "type": "array", "items": reference("Play") }));
    definitions.insert("Inputs".into(), json!({ "type": "array", "items": reference("TimedInput") }));
    forms::annotate(&mut definitions);
    definitions
});

fn members(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

fn elements(array: &Value) -> &[Value] {
    array.as_array().map_or(&[], Vec::as_slice)
}

fn reference(name: &str) -> Value {
    json!({ "$ref": format!("#/$defs/{name}") })
}

fn referred_name(schema: &Value) -> Option<&str> {
    schema.get("$ref")?.as_str()?.strip_prefix("#/$defs/")
}

fn lints() -> Value {
    let level = |code: &Code| {
        let levels = if code.can_be_lowered() { Level::ALL } else { &[Level::Error] };
        let default = if code.is_warning() { Level::Warn } else { Level::Error };
        (code.to_string(), json!({ "description": code.about(), "enum": levels, "default": default }))
    };
    json!({
        "description": "How each code is reported in this project. Only design rules and warnings can be lowered.",
        "type": "object",
        "properties": Code::ALL.iter().map(level).collect::<Value>(),
        "additionalProperties": false,
    })
}

/// Adds to `root` the entries of `definitions` that it refers to, however indirectly.
fn document(mut root: Value, definitions: &Map<String, Value>) -> Value {
    fn collect(schema: &Value, all: &Map<String, Value>, used: &mut BTreeMap<String, Value>) {
        if let Some(name) = referred_name(schema).filter(|name| !used.contains_key(*name)) {
            used.insert(name.into(), all[name].clone());
            collect(&all[name], all, used);
        }
        for inner in members(schema).map(|(_, inner)| inner).chain(elements(schema)) {
            collect(inner, all, used);
        }
    }
    let mut used = BTreeMap::new();
    collect(&root, definitions, &mut used);
    root["$defs"] = used.into_iter().collect();
    drop_own_keywords(&mut root);
    root
}

/// A strict validator, as ajv is by default, refuses a schema with a keyword that it does not know.
fn drop_own_keywords(schema: &mut Value) {
    match schema {
        Value::Object(keys) => {
            keys.shift_remove("x-unit");
            keys.shift_remove(forms::KEYWORD);
            keys.values_mut().for_each(drop_own_keywords);
        }
        Value::Array(items) => items.iter_mut().for_each(drop_own_keywords),
        _ => {}
    }
}

/// A schema of one type by its name in `$defs`, without the design rules.
pub fn of_type(name: &str) -> Value {
    document(json!({ "$schema": DRAFT, "$ref": format!("#/$defs/{name}") }), &DEFINITIONS)
}

/// The schema of a content file under the given rules and lints. `only` narrows it to one table.
pub fn content(rules: &Rules, lints: &BTreeMap<Code, Level>, only: Option<Table>) -> Value {
    let mut definitions = DEFINITIONS.clone();
    let mut properties = Map::new();
    let mut patches = Map::new();
    properties
        .insert("$schema".into(), json!({ "description": "This file's schema, for text editors.", "type": "string" }));
    if only.is_none() {
        let format = json!({ "description": "The content format.", "const": FORMAT, "default": FORMAT });
        let described = |name: &str, mut schema: Value| {
            schema["description"] = DEFINITIONS[name]["description"].clone();
            schema
        };
        properties.insert("format".into(), format);
        properties.insert("package".into(), described("Package", reference("Package")));
        properties.insert("rules".into(), described("Rules", partial::of(&reference("Rules"), &mut definitions)));
        properties.insert("lints".into(), described("Lints", reference("Lints")));
    }
    for &table in Table::ALL.iter().filter(|table| only.is_none_or(|only| only == **table)) {
        let whole = reference(table.type_name());
        let part = partial::of(&whole, &mut definitions);
        if table == Table::Encounters {
            partial::allow_list_patches(&mut definitions);
        }
        let mut entry = json!({ "if": { "type": "object", "required": ["extends"] }, "then": part, "else": whole });
        let mut patch = partial::or_null(part);
        if table == Table::Scripts {
            let or_lines =
                |object: Value| json!({ "if": { "type": "object" }, "then": object, "else": reference("Lines") });
            entry = or_lines(entry);
            patch = partial::or_null(or_lines(patch));
        }
        let table_of = |entry: Value| {
            let about = format!(
                "{} by id. {}",
                table.key(),
                DEFINITIONS[table.type_name()]["description"].as_str().unwrap_or("")
            );
            json!({ "description": about, "type": "object", "propertyNames": reference("Id"), "additionalProperties": entry })
        };
        properties.insert(table.key().into(), table_of(entry));
        patches.insert(table.key().into(), table_of(patch));
    }
    let about = "For a mod: changes to other packages' definitions, as in RFC 7396. `null` removes.";
    let patch = json!({ "description": about, "type": "object", "properties": patches, "additionalProperties": false });
    properties.insert("patch".into(), patch);
    let mut root = json!({
        "$schema": DRAFT,
        "title": format!("halfgrid {}", only.map_or("content", Table::key)),
        "description": "Tables of definitions. Only halfgrid.json may hold `format`, `package`, `rules` and `lints`.",
        "type": "object",
        "properties": properties,
        "additionalProperties": false,
    });
    if only.is_none() {
        root["allOf"] = design::checks(rules, lints).into();
    }
    document(root, &definitions)
}

/// The folder of a project that its files' `$schema` points into. It is hidden, so it is not taken for content.
pub const EDITOR_FOLDER: &str = ".halfgrid";

pub fn by_file_name(rules: &Rules, lints: &BTreeMap<Code, Level>) -> [(&'static str, Value); 5] {
    [
        ("content.schema.json", content(rules, lints, None)),
        ("characters.schema.json", content(rules, lints, Some(Table::Characters))),
        ("unlocks.schema.json", content(rules, lints, Some(Table::Unlocks))),
        ("plays.schema.json", of_type("Plays")),
        ("inputs.schema.json", of_type("Inputs")),
    ]
}

/// A schema as the text of its file. One for [`EDITOR_FOLDER`] gets two keywords of VS Code's own. Without them it marks each
/// comment and trailing comma as an error, and with them a strict validator refuses the schema.
pub fn file_text(mut schema: Value, is_for_editors: bool) -> String {
    if is_for_editors {
        schema["allowComments"] = true.into();
        schema["allowTrailingCommas"] = true.into();
    }
    format!("{schema:#}\n")
}
