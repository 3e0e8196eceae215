//! Completion of keys, words and ids in JSON, from the schema, even while the text does not parse.

use std::collections::BTreeMap;

use halfgrid_schemas::Table;
use halfgrid_schemas::schema::{Kind, Shape};
use serde_json::{Value, json};

use super::words::{Completions, Words, ids, stats};
use crate::check::checked::Checked;
use crate::parse::json::{self, Member};

/// Enough of a value to tell which variant it is: an object's keys and plain values.
fn sketch(text: &str, member: &Member) -> Value {
    match text[member.value.clone()].chars().next() {
        Some('{') => json::members(text, member.value.clone())
            .into_iter()
            .map(|it| (it.name, json::value(&text[it.value]).unwrap_or_default()))
            .collect(),
        Some('[') => json!([]),
        _ => json!(""),
    }
}

fn below_patch(path: &[Member]) -> &[Member] {
    &path[usize::from(path.first().is_some_and(|top| top.name == "patch"))..]
}

/// The shape of the last member of a path.
pub fn shape_at(checked: &Checked, text: &str, path: &[Member]) -> Option<Shape> {
    let path = below_patch(path);
    let (shape, path) = match &*path.first()?.name {
        "package" => (Shape::named("Package")?, path),
        "rules" => (Shape::named("Rules")?, path),
        "lints" => (Shape::named("Lints")?, path),
        table => (
            checked.catalog.shape(checked.catalog.table_called(table)?),
            path.get(1..).filter(|rest| !rest.is_empty())?,
        ),
    };
    path.windows(2).try_fold(shape, |shape, pair| shape.child(&sketch(text, &pair[0]), &pair[1].name))
}

fn values(checked: &Checked, shape: Shape, own: Option<Table>) -> Words {
    let ids = |table| ids(checked, table);
    match (shape.kind(), shape.type_name()) {
        (_, Some("ParentId")) => own.map_or(Vec::new(), ids),
        (_, Some("StatId")) => stats(checked),
        (Kind::Reference(table), _) => ids(table),
        (Kind::Words(words), _) => words.into_iter().map(|word| (word.into(), String::new())).collect(),
        (Kind::Choice(variants), _) => {
            variants.into_iter().flat_map(|(_, variant)| values(checked, variant, own)).collect()
        }
        _ => Vec::new(),
    }
}

fn keys(checked: &Checked, text: &str, holder: &[Member]) -> Words {
    let inner = below_patch(holder);
    let Some((shape, last)) = shape_at(checked, text, holder).zip(holder.last()) else {
        return match inner {
            [] => checked.catalog.all.iter().map(|table| (table.to_string(), String::new())).collect(),
            [table] if holder.len() == 2 => {
                checked.catalog.table_called(&table.name).map_or(Vec::new(), |table| ids(checked, table))
            }
            _ => Vec::new(),
        };
    };
    let written = sketch(text, last);
    let shape = shape.narrowed(&written);
    if let Kind::Dict { key, .. } = shape.kind() {
        return values(checked, key, None);
    }
    let unwritten = shape.fields().into_iter().filter(|field| written.get(field.key).is_none_or(Value::is_null));
    Vec::from_iter(unwritten.map(|field| (field.key.into(), field.shape.description())).collect::<BTreeMap<_, _>>())
}

/// The string or word that is being typed.
struct Typing {
    start: usize,
    in_string: bool,
    /// The whole text with that string closed, or that word made a string, so that what is around it can be read.
    mended: String,
}

impl Typing {
    fn at(text: &str, offset: usize) -> Self {
        let line_start = text[..offset].rfind('\n').map_or(0, |end| end + 1);
        let ends_in_string = |part: &str| part.replace("\\\\", "").replace("\\\"", "").matches('"').count() % 2 == 1;
        if !ends_in_string(&text[line_start..offset]) {
            let start = text[..offset].trim_end_matches(|c: char| c.is_alphanumeric() || c == '_').len();
            return Self { start, in_string: false, mended: json::splice(text, vec![(start..offset, "\"\"".into())]) };
        }
        let closing = if ends_in_string(text[line_start..].lines().next().unwrap_or("")) { "\"" } else { "" };
        let start = text[..offset].rfind('"').map_or(offset, |at| at + 1);
        Self { start, in_string: true, mended: json::splice(text, vec![(offset..offset, closing.into())]) }
    }
}

pub fn complete(checked: &Checked, text: &str, offset: usize) -> Completions {
    let Typing { start, in_string, mended } = Typing::at(text, offset);
    let offer = |words| Completions::new(start..offset, !in_string, words);
    let path = json::path_at(&mended, start + usize::from(!in_string));
    let Some((last, holder)) = path.split_last() else { return offer(Vec::new()) };
    if last.key.as_ref().is_some_and(|key| key.contains(&start)) {
        return offer(keys(checked, &mended, holder));
    }
    let own = below_patch(&path).first().and_then(|table| checked.catalog.table_called(&table.name));
    let words = shape_at(checked, &mended, &path).map_or(Vec::new(), |shape| values(checked, shape, own));
    let is_code = own == Some(Table::Scripts)
        || path.iter().any(|it| ["lines", "script"].contains(&&*it.name))
        || text[start..offset].contains("[%");
    if words.is_empty() && in_string && is_code { checked.complete_script(text, start..offset) } else { offer(words) }
}
