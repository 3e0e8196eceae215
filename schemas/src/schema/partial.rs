//! Schemas for merge patches: a definition with `extends`, a mod's patch, a manifest's rules.

use serde_json::{Map, Value, json};

use super::{elements, members, reference, referred_name};
use crate::content::EncounterList;

/// Also lets `null` through, which removes a key.
pub fn or_null(schema: Value) -> Value {
    json!({ "if": { "type": "null" }, "else": schema })
}

/// What may be merged over a value of `schema`. Lists and plain values replace, so they stay as they are.
pub fn of(schema: &Value, definitions: &mut Map<String, Value>) -> Value {
    if let Some(name) = referred_name(schema) {
        let whole = definitions[name].clone();
        let partial_name = format!("Partial{name}");
        let is_object = |schema: &Value| schema["type"] == "object";
        if !is_object(&whole) && !elements(&whole["anyOf"]).iter().any(is_object) {
            return reference(name);
        }
        if !definitions.contains_key(&partial_name) {
            definitions.insert(partial_name.clone(), true.into());
            definitions[&partial_name] = of(&whole, definitions);
        }
        return reference(&partial_name);
    }
    if let Some(branches) = schema.get("allOf") {
        // Which variant an object is can depend on the keys that it inherits.
        let whole = elements(branches).iter().filter(|branch| branch["if"]["type"] != "object");
        let variants = whole.map(|branch| branch["then"].clone()).chain([json!({ "type": "object" })]);
        return json!({ "anyOf": variants.collect::<Value>() });
    }
    let mut part = bare(schema);
    if schema["type"] != "object" {
        return part;
    }
    for (key, inner) in members(&schema["properties"]) {
        let mut patched: Map<_, _> =
            members(inner).filter(|(key, _)| is_note(key)).map(|(k, v)| (k.clone(), v.clone())).collect();
        patched.extend(members(&or_null(of(inner, definitions))).map(|(k, v)| (k.clone(), v.clone())));
        part["properties"][key] = patched.into();
    }
    if schema["additionalProperties"].is_object() {
        part["additionalProperties"] = or_null(of(&schema["additionalProperties"], definitions));
    }
    part
}

/// Lets each of an encounter's lists be patched item by item.
pub fn allow_list_patches(definitions: &mut Map<String, Value>) {
    for list in EncounterList::ALL {
        let item = definitions["Encounter"]["properties"][list.word()]["items"].clone();
        let names = list.about();
        let by_item = json!({
            "type": "object",
            "properties": {
                "add": { "description": "Items to put at the list's end.", "type": "array", "items": item },
                "change": {
                    "description": format!("A patch for each item, by its name. {names}"),
                    "type": "object",
                    "additionalProperties": of(&item, definitions),
                },
                "remove": {
                    "description": format!("The names of the items to take out. {names}"),
                    "type": "array",
                    "items": { "type": "string" },
                },
            },
            "additionalProperties": false,
        });
        let key = &mut definitions["PartialEncounter"]["properties"][list.word()];
        key["else"] = json!({ "if": { "type": "object" }, "then": by_item, "else": key["else"].take() });
    }
}

fn is_note(key: &str) -> bool {
    matches!(key, "description" | "default" | "examples")
}

fn bare(schema: &Value) -> Value {
    members(schema)
        .filter(|(key, _)| !is_note(key) && *key != "required")
        .map(|(k, v)| (k.clone(), v.clone()))
        .collect()
}
