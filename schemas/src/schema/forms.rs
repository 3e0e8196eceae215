//! The annotations that forms are made from. They are written in `forms.txt`, and left out of the published schemas.

use serde_json::{Map, Value};

use crate::Table;

/// The keyword that holds them.
pub const KEYWORD: &str = "x-form";
/// The place of a key that has no line, and the first of those that all definitions share and fold away.
pub const LATE: u64 = 1 << 20;

/// How a form shows one key, or one shape of a choice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Annotation {
    /// What translations know it by, such as `Unit-hp` or `Step-damage`.
    pub id: Option<&'static str>,
    pub label: Option<&'static str>,
    pub group: Option<&'static str>,
    /// Whether its group starts folded.
    pub is_folded: bool,
    /// Keys show from the lowest up.
    pub order: u64,
    pub unit: Option<&'static str>,
    pub widget: Option<&'static str>,
    /// What it means that the key has no value.
    pub absent: Option<&'static str>,
}

impl Annotation {
    pub(super) fn of(schema: &'static Value) -> Self {
        let form = &schema[KEYWORD];
        Self {
            id: form["id"].as_str(),
            label: form["label"].as_str(),
            group: form["group"].as_str(),
            is_folded: form["folded"] == true,
            order: form["order"].as_u64().unwrap_or(LATE),
            unit: form["unit"].as_str(),
            widget: form["widget"].as_str(),
            absent: form["absent"].as_str(),
        }
    }
}

/// What tells a branch of a choice from the others: its `do`, its first key, or else its type.
fn branch_name(branch: &Value) -> Option<&str> {
    let guard = &branch["if"];
    let name =
        guard.pointer("/properties/do/const").or(guard.pointer("/required/0")).or(guard.get("type"))?.as_str()?;
    Some(if name == "integer" { "number" } else { name })
}

/// The schema that a heading such as `Unit` or `Step/damage` names.
fn named<'a>(definitions: &'a mut Map<String, Value>, heading: &str) -> Option<&'a mut Value> {
    let Some((choice, shape)) = heading.split_once('/') else { return definitions.get_mut(heading) };
    let branches = definitions.get_mut(choice)?.get_mut("allOf")?.as_array_mut()?;
    branches.iter_mut().find(|branch| branch_name(branch) == Some(shape))?.get_mut("then")
}

#[derive(Default)]
struct Section {
    headings: Vec<&'static str>,
    /// Whether it is about the keys that all definitions have.
    is_shared: bool,
    group: Option<&'static str>,
    is_folded: bool,
}

impl Section {
    fn annotate(&self, schema: &mut Value, line: &'static str, order: u64) {
        let owner = if self.is_shared { "Any".into() } else { self.headings[0].replace('/', "-") };
        if let Some(label) = line.strip_prefix("= ") {
            schema[KEYWORD]["id"] = owner.into();
            schema[KEYWORD]["label"] = label.into();
            return;
        }
        let (key, rest) = line.split_once(": ").unwrap_or_default();
        if key.starts_with('"') {
            let word = key.trim_matches('"');
            schema[KEYWORD]["words"][word] = serde_json::json!({ "id": format!("{owner}-{word}"), "label": rest });
        } else if let Some(property) = schema.get_mut("properties").and_then(|keys| keys.get_mut(key)) {
            let form = &mut property[KEYWORD];
            form["id"] = format!("{owner}-{key}").into();
            for part in rest.split("; ") {
                let (name, value) = part.split_once('=').unwrap_or(("label", part));
                form[name] = value.into();
            }
            form["order"] = (if self.is_shared && self.is_folded { LATE + order } else { order }).into();
            if let Some(group) = self.group {
                form["group"] = group.into();
                form["folded"] = self.is_folded.into();
            }
        }
    }
}

pub fn annotate(definitions: &mut Map<String, Value>) {
    let mut section = Section::default();
    let lines = include_str!("forms.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    for (order, line) in (0..).zip(lines) {
        if line == "[*]" {
            let headings = Table::ALL.iter().map(|table| table.type_name()).chain(["Row"]).collect();
            section = Section { headings, is_shared: true, ..Section::default() };
        } else if let Some(headings) = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            section = Section { headings: headings.split(' ').collect(), ..Section::default() };
        } else if let Some((mark @ ("--" | "++"), group)) = line.split_once(' ') {
            (section.group, section.is_folded) = (Some(group), mark == "++");
        } else {
            for heading in &section.headings {
                named(definitions, heading).into_iter().for_each(|schema| section.annotate(schema, line, order));
            }
        }
    }
}
