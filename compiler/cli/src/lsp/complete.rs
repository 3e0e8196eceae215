//! Completion of keys, words and ids in JSON, from the schema, even while the text does not parse.

use halfgrid_compiler::json::{self, Member};
use halfgrid_compiler::{Workspace, script};
use halfgrid_schemas::schema::{Kind, Shape};
use halfgrid_schemas::{Stat, Table};
use serde_json::{Value, json};

use super::answers::Asked;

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
pub fn shape_at(text: &str, path: &[Member]) -> Option<Shape> {
    let path = below_patch(path);
    let (shape, path) = match &*path.first()?.name {
        "package" => (Shape::named("Package")?, path),
        "rules" => (Shape::named("Rules")?, path),
        "lints" => (Shape::named("Lints")?, path),
        table => (Shape::of(Table::from_key(table)?), path.get(1..).filter(|rest| !rest.is_empty())?),
    };
    path.windows(2).try_fold(shape, |shape, pair| shape.child(&sketch(text, &pair[0]), &pair[1].name))
}

fn ids(workspace: &Workspace, table: Table) -> Vec<(String, String)> {
    workspace.definitions(table).map(|it| (it.key.id.to_string(), it.name("en").to_owned())).collect()
}

fn values(workspace: &Workspace, shape: Shape, own: Option<Table>) -> Vec<(String, String)> {
    let ids = |table| ids(workspace, table);
    match (shape.kind(), shape.type_name()) {
        (_, Some("ParentId")) => own.map_or(Vec::new(), ids),
        (_, Some("StatId")) => {
            Stat::ALL.iter().map(|stat| (stat.to_string(), stat.about().into())).chain(ids(Table::Attributes)).collect()
        }
        (Kind::Reference(Table::Units), _) => [ids(Table::Units), ids(Table::Characters)].concat(),
        (Kind::Reference(table), _) => ids(table),
        (Kind::Words(words), _) => words.into_iter().map(|word| (word.into(), String::new())).collect(),
        (Kind::Choice(variants), _) => {
            variants.into_iter().flat_map(|(_, variant)| values(workspace, variant, own)).collect()
        }
        _ => Vec::new(),
    }
}

fn keys(workspace: &Workspace, text: &str, holder: &[Member]) -> Vec<(String, String)> {
    let inner = below_patch(holder);
    let Some((shape, last)) = shape_at(text, holder).zip(holder.last()) else {
        return match inner {
            [] => Table::ALL.iter().map(|table| (table.to_string(), String::new())).collect(),
            [table] if holder.len() == 2 => {
                Table::from_key(&table.name).map_or(Vec::new(), |table| ids(workspace, table))
            }
            _ => Vec::new(),
        };
    };
    let written = sketch(text, last);
    let shape = shape.narrowed(&written);
    if let Kind::Dict { key, .. } = shape.kind() {
        return values(workspace, key, None);
    }
    let unwritten = shape.fields().into_iter().filter(|field| written.get(field.key).is_none_or(Value::is_null));
    Vec::from_iter(
        unwritten
            .map(|field| (field.key.into(), field.shape.description()))
            .collect::<std::collections::BTreeMap<_, _>>(),
    )
}

pub fn complete(asked: &Asked) -> Value {
    let (text, offset) = (asked.source.text(), asked.offset);
    let line_start = text[..offset].rfind('\n').map_or(0, |end| end + 1);
    let items = |span: std::ops::Range<usize>, quote: &str, found: Vec<(String, String)>| -> Value {
        let item = |(word, about): (String, String)| json!({ "label": word, "detail": about, "textEdit": { "range": asked.lines.range(&span), "newText": format!("{quote}{word}{quote}") } });
        found.into_iter().map(item).collect()
    };
    let of_script = |from: usize| {
        let (start, found) = script::complete(asked.workspace, &text[from..offset]);
        items(from + start..offset, "", found)
    };
    if asked.source.is_script() {
        return of_script(line_start);
    }
    // A string that is not closed yet is closed here, so that the text around it can be read.
    let quotes = |part: &str| part.replace("\\\\", "").replace("\\\"", "").matches('"').count();
    let in_string = quotes(&text[line_start..offset]) % 2 == 1;
    let unclosed = in_string && quotes(text[line_start..].lines().next().unwrap_or("")) % 2 == 1;
    let start = if in_string {
        text[..offset].rfind('"').map_or(offset, |at| at + 1)
    } else {
        text[..offset].trim_end_matches(|c: char| c.is_alphanumeric() || c == '_').len()
    };
    let mended = match (in_string, unclosed) {
        (true, false) => text.into(),
        (true, true) => json::splice(text, vec![(offset..offset, "\"".into())]),
        _ => json::splice(text, vec![(start..offset, "\"\"".into())]),
    };
    let (path, quote) = (json::path_at(&mended, start + usize::from(!in_string)), if in_string { "" } else { "\"" });
    let Some((last, holder)) = path.split_last() else { return json!([]) };
    if last.key.as_ref().is_some_and(|key| key.contains(&start)) {
        return items(start..offset, quote, keys(asked.workspace, &mended, holder));
    }
    let (shape, own) =
        (shape_at(&mended, &path), below_patch(&path).first().and_then(|table| Table::from_key(&table.name)));
    let found = shape.map_or(Vec::new(), |shape| values(asked.workspace, shape, own));
    let is_code = own == Some(Table::Scripts)
        || path.iter().any(|it| ["lines", "script"].contains(&&*it.name))
        || text[start..offset].contains("[%");
    if found.is_empty() && in_string && is_code { of_script(start) } else { items(start..offset, quote, found) }
}
