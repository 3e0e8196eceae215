//! Changes to the content in words, one by one and as patch notes.

use halfgrid_compiler::{Key, Workspace};
use halfgrid_jobs::diff::Difference;
use halfgrid_jobs::report::escape::markdown;
use halfgrid_jobs::report::mends::cell;
use halfgrid_schemas::Table;
use halfgrid_schemas::schema::Shape;
use halfgrid_words::{Language, say};
use serde_json::{Value, json};

use super::formulas::in_words;
use super::labels;
use super::teller::Teller;

/// A label as it stands inside a sentence. "HP" stays.
fn lowered(label: &str) -> String {
    let mut letters = label.chars();
    match (letters.next(), letters.clone().next()) {
        (Some(first), Some(second)) if second.is_lowercase() => first.to_lowercase().chain(letters).collect(),
        _ => label.into(),
    }
}

/// With formulas in words, and a step's kind before its keys.
fn readable(value: &Value) -> Value {
    match value {
        Value::String(text) if text.contains("[%") => in_words(text).into(),
        Value::Array(items) => items.iter().map(readable).collect(),
        Value::Object(keys) => {
            keys.get_key_value("do").into_iter().chain(keys).map(|(key, it)| (key, readable(it))).collect()
        }
        _ => value.clone(),
    }
}

impl Teller<'_> {
    fn whole(self, key: Option<&Key>) -> Option<(Shape, Value)> {
        Some(match key {
            Some(key) => (self.workspace.shape(key.table), self.workspace.definition(key.table, &key.id)?.value()),
            None => (Shape::named("Rules")?, json!(self.workspace.rules())),
        })
    }

    fn shape_at(self, key: Option<&Key>, path: &[String]) -> Option<Shape> {
        self.whole(key).and_then(|(shape, whole)| shape.at(&whole, path))
    }

    /// A value that is at `path`, or was. Null is told as what it means there.
    pub fn value_at(self, key: Option<&Key>, path: &[String], value: &Value) -> String {
        let Some(shape) = self.shape_at(key, path) else { return value.to_string() };
        match (self.value(shape, &readable(value)), shape.annotation().absent) {
            (_, Some(absent)) if value.is_null() => format!("({})", labels::phrase(absent)),
            (told, _) if told.is_empty() => format!("({})", say!("none")),
            (told, _) if value.is_object() => format!("“{told}”"),
            (told, _) => told,
        }
    }

    fn field(self, key: Option<&Key>, path: &[String]) -> String {
        let mut steps = self.whole(key).map_or(path.into(), |(shape, whole)| self.path(shape, &whole, path));
        if path.len() > 2 && path[0] == "placements" {
            // The unit's name says enough of where it is.
            steps = steps
                .into_iter()
                .zip(path)
                .filter(|(_, key)| !["placements", "figures"].contains(&&***key))
                .map(|it| it.0)
                .collect();
        } else if let Some(first) = steps.first_mut() {
            *first = lowered(first);
        }
        steps.join(" › ")
    }

    /// What a change was made to. `old` is the version that it was made from.
    pub fn changed(self, old: &Workspace, key: Option<&Key>) -> String {
        let Some(key) = key else { return say!("the-rules").into() };
        let workspace = if self.workspace.definition(key.table, &key.id).is_some() { self.workspace } else { old };
        Teller { workspace, ..self }.name(key.table, &key.id).into()
    }

    /// Such as "attack 9 → 6".
    pub fn difference(self, old: &Workspace, key: Option<&Key>, difference: &Difference) -> String {
        let unit = |id: &str| self.changed(old, Some(&Key::new(Table::Units, id)));
        let noun = key.map_or("", |key| labels::noun(key.table));
        let item = |path: &[String], item| self.value_at(key, &[path, &["0".into()]].concat(), item);
        match difference {
            Difference::New => say!("change-new", noun),
            Difference::Removed => say!("change-removed", noun),
            Difference::Renamed { from } => say!("change-id-was", from),
            Difference::Value { path, old, new, .. } => {
                let unit = self.shape_at(key, path).and_then(|it| it.annotation().unit).filter(|_| new.is_number());
                let unit = unit.map_or(String::new(), |it| format!(" {}", labels::phrase(it)).replace(" %", "%"));
                let [old, new] = [old, new].map(|it| self.value_at(key, path, it));
                format!("{} {old} → {new}{unit}", self.field(key, path))
            }
            Difference::Gained { path, item: it, .. } => {
                say!("change-gained", list = self.field(key, path), item = item(path, it))
            }
            Difference::Lost { path, item: it, .. } => {
                say!("change-lost", list = self.field(key, path), item = item(path, it))
            }
            Difference::Reordered { path, .. } => say!("change-reordered", list = self.field(key, path)),
            Difference::Joined { who, wave: None } => {
                say!("change-joined", unit = unit(&who.unit), cell = cell(who.cell))
            }
            Difference::Joined { who, wave: Some(wave) } => say!("change-joined-wave", unit = unit(&who.unit), wave),
            Difference::Left { was, .. } => {
                say!("change-left", unit = unit(&was.unit), cell = cell(was.footprint().core))
            }
            Difference::Moved { who, from } => {
                say!("change-moved", unit = unit(&who.unit), from = cell(*from), to = cell(who.cell))
            }
            Difference::Relabelled { who, from, to } => say!("change-relabelled", unit = unit(&who.unit), from, to),
        }
    }

    /// Such as "Wisp: attack 9 → 6".
    pub fn change(self, old: &Workspace, key: Option<&Key>, difference: &Difference) -> String {
        format!("{}: {}", self.changed(old, key), self.difference(old, key, difference))
    }
}

/// Markdown, with a heading for each table. It is in the language of the content's names, if the editor speaks that.
pub fn patch_notes<'a>(
    teller: Teller,
    old: &Workspace,
    changes: impl Iterator<Item = (Option<&'a Key>, &'a Difference)>,
) -> String {
    let changes = Vec::from_iter(changes);
    let table = |key: Option<&Key>| key.map(|it| it.table);
    Language::find(teller.language).unwrap_or_else(Language::spoken).during(|| {
        let part = |changes: &[(Option<&Key>, &Difference)]| {
            let line = |same: &[(Option<&Key>, &Difference)]| {
                let told = Vec::from_iter(same.iter().map(|&(key, it)| teller.difference(old, key, it))).join("; ");
                format!("- **{}**: {}\n", markdown(&teller.changed(old, same[0].0)), markdown(&told))
            };
            let title = table(changes[0].0).map_or(say!("the-rules").into(), |it| teller.table(it));
            format!("## {title}\n\n{}", String::from_iter(changes.chunk_by(|a, b| a.0 == b.0).map(line)))
        };
        Vec::from_iter(changes.chunk_by(|a, b| table(a.0) == table(b.0)).map(part)).join("\n")
    })
}
