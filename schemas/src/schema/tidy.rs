//! Turns what schemars writes into schemas that give useful errors and that every validator takes.

use serde_json::{Map, Value, json};

use super::{elements, members, referred_name};

/// No number in content is larger than this, unless its key sets a tighter bound.
const LARGEST: i64 = 1_000_000_000;

/// Tidies one schema and all below it.
pub fn tidy(schema: &mut Value) {
    let Some(object) = schema.as_object_mut() else { return };
    drop_null(object);
    for (key, inner) in object.iter_mut() {
        match (key.as_str(), inner) {
            ("properties", Value::Object(keys)) => keys.values_mut().for_each(tidy),
            ("anyOf" | "oneOf", Value::Array(variants)) => variants.iter_mut().for_each(tidy),
            ("items" | "additionalProperties", inner) => tidy(inner),
            ("default" | "minimum" | "maximum", inner) => plain(inner),
            _ => {}
        }
    }
    if object.shift_remove("format").is_some() {
        object.entry("minimum").or_insert((-LARGEST).into());
        object.entry("maximum").or_insert(LARGEST.into());
    }
    let variants = object.get("oneOf").or(object.get("anyOf")).map_or(&[][..], elements).to_vec();
    if variants.iter().any(|variant| variant.get("type").is_some() || variant.get("$ref").is_some()) {
        object.retain(|key, _| key != "oneOf" && key != "anyOf");
        return as_conditions(object, variants);
    }
    if object.contains_key("properties") {
        object.insert("additionalProperties".into(), false.into());
        for key in object.get("required").map_or(&[][..], elements).to_vec() {
            let required = key.as_str().and_then(|key| object["properties"].get_mut(key)?.as_object_mut());
            // A required key has no default, but the value is a good one to start a new definition with.
            if let Some((required, start)) =
                required.and_then(|key| key.shift_remove("default").map(|start| (key, start)))
                && !matches!(&start, Value::Object(_) | Value::Array(_))
                && start != ""
            {
                required.insert("examples".into(), json!([start]));
            }
        }
    }
}

/// An optional key is left out, never `null`.
fn drop_null(object: &mut Map<String, Value>) {
    if let Some([kind, null]) = object.get("type").map(elements)
        && null == "null"
    {
        object["type"] = kind.clone();
    }
    if let Some([Value::Object(inner), null]) = object.get("anyOf").map(elements)
        && null["type"] == "null"
    {
        object.extend(inner.clone());
        object.shift_remove("anyOf");
    }
    object.retain(|key, value| !(key == "default" && value.is_null()));
}

/// Writes 100.0 as 100, and leaves absent keys out.
fn plain(value: &mut Value) {
    match value {
        Value::Array(values) => values.iter_mut().for_each(plain),
        Value::Object(values) => {
            values.retain(|_, value| !value.is_null());
            values.values_mut().for_each(plain);
        }
        _ => {
            if let Some(whole) = value.as_f64().filter(|number| number.fract() == 0.0) {
                *value = (whole as i64).into();
            }
        }
    }
}

/// Rewrites a union as one `if`/`then` for each variant, so that an error is about the variant that was meant.
fn as_conditions(union: &mut Map<String, Value>, variants: Vec<Value>) {
    let shared = union.shift_remove("properties").unwrap_or_default();
    let shared_required = union.shift_remove("required").unwrap_or_default();
    let (words, mut variants): (Vec<_>, Vec<_>) =
        variants.into_iter().partition(|variant| variant.get("const").is_some());
    if !words.is_empty() {
        let meaning = |word: &Value| Some(format!("`{}`: {}", word["const"].as_str()?, word["description"].as_str()?));
        let about = words.iter().filter_map(meaning).collect::<Vec<_>>().join("\n");
        let words: Vec<_> = words.iter().map(|word| &word["const"]).collect();
        variants.insert(0, json!({ "description": about, "type": "string", "enum": words }));
    }
    let mut guards = Vec::new();
    let mut branches = Vec::new();
    let mut tags = Vec::new();
    for mut variant in variants {
        let guard = if let Some(tag) = variant.pointer("/properties/do/const").cloned() {
            let mut ordered =
                Map::from_iter([("do".into(), json!({ "description": variant["description"], "const": tag }))]);
            ordered.extend(
                members(&variant["properties"]).filter(|(key, _)| *key != "do").map(|(k, v)| (k.clone(), v.clone())),
            );
            variant["properties"] = ordered.into();
            tags.push(tag.clone());
            json!({ "type": "object", "properties": { "do": { "const": tag } }, "required": ["do"] })
        } else if let Some(first) = variant.pointer("/required/0").and_then(Value::as_str).map(str::to_owned) {
            if variant["properties"][&first].get("description").is_none() {
                variant["properties"][&first]["description"] = variant["description"].clone();
            }
            json!({ "type": "object", "required": [first] })
        } else {
            // Every named variant of a union by type is a string type or a set of words.
            let kind = if referred_name(&variant).is_some() { "string".into() } else { variant["type"].clone() };
            json!({ "type": kind })
        };
        for (key, schema) in members(&shared) {
            variant["properties"][key] = schema.clone();
        }
        if let Some(required) = variant.get_mut("required").and_then(Value::as_array_mut) {
            required.extend_from_slice(elements(&shared_required));
        }
        guards.push(guard.clone());
        branches.push(json!({ "if": guard, "then": variant }));
    }
    if tags.is_empty() {
        union.insert("anyOf".into(), guards.into());
    } else {
        union.insert("type".into(), "object".into());
        union.insert("properties".into(), json!({ "do": { "description": "What the step does.", "enum": tags } }));
        union.insert("required".into(), json!(["do"]));
    }
    union.insert("allOf".into(), branches.into());
}
