//! A definition as a row of cells, and back. A nested key is a column such as `range.depth`, and a list is JSON.

use std::collections::BTreeMap;

use halfgrid_compiler::json;
use halfgrid_schemas::schema::{Kind, Shape};
use halfgrid_schemas::{Table, content::nfc};
use serde_json::Value;

pub type Cells = BTreeMap<String, Value>;
type Edit = (Vec<String>, Option<Value>);

pub fn flatten(definition: &Value) -> Cells {
    fn walk(column: String, value: &Value, cells: &mut Cells) {
        match value {
            Value::Object(keys) if column != "extra" && (!keys.is_empty() || column.is_empty()) => {
                for (key, inner) in keys {
                    walk(if column.is_empty() { key.clone() } else { format!("{column}.{key}") }, inner, cells);
                }
            }
            Value::String(_) | Value::Number(_) | Value::Bool(_) if column != "extra" => {
                cells.insert(column, value.clone());
            }
            _ => _ = cells.insert(column, value.to_string().into()),
        }
    }
    let mut cells = Cells::new();
    walk(String::new(), definition, &mut cells);
    cells
}

/// The path that a column stands for, whatever its letter case, and the shape there.
pub fn path(table: Table, definition: &Value, column: &str) -> Option<(Vec<String>, Shape)> {
    let mut path = Vec::new();
    let mut shape = Shape::of(table);
    let mut rest = Some(column.trim());
    while let Some(text) = rest {
        let (first, after) = text.split_once('.').map_or((text, None), |(first, after)| (first, Some(after)));
        let field =
            shape.fields().into_iter().find(|field| field.key.eq_ignore_ascii_case(&first.trim().replace(' ', "_")));
        let (key, inner, after) = match (field, shape.narrowed(&serde_json::json!({})).kind()) {
            (Some(field), _) => (field.key.into(), field.shape, after),
            // The keys of a dictionary may have dots in them.
            (None, Kind::Dict { value, .. }) => {
                let written = definition
                    .pointer(&json::join_pointer(&path))
                    .and_then(Value::as_object)
                    .and_then(|keys| keys.keys().find(|key| key.eq_ignore_ascii_case(text)));
                (
                    written.cloned().unwrap_or_else(|| {
                        if text.chars().any(char::is_lowercase) { nfc(text).into() } else { nfc(text).to_lowercase() }
                    }),
                    value,
                    None,
                )
            }
            _ => return None,
        };
        path.push(key);
        shape = inner;
        rest = after;
    }
    Some((path, shape))
}

fn number(text: &str, decimal_comma: bool) -> Result<Option<Value>, String> {
    let text = text.replace([' ', '\u{a0}', '\u{202f}'], "").replace('−', "-");
    let (grouping, point) = if decimal_comma { ('.', ',') } else { (',', '.') };
    if text
        .rsplit_once(grouping)
        .is_some_and(|(before, after)| after.len() >= 3 && before.trim_start_matches('-') != "0")
        && text.replace([',', '.'], "").parse::<i64>().is_ok()
    {
        return Err(format!(
            "`{text}` could have a decimal or a thousands mark; write it with no thousands mark, and `{point}` before decimals"
        ));
    }
    Ok(text
        .replace(',', ".")
        .parse::<f64>()
        .ok()
        .filter(|number| number.is_finite())
        .and_then(|number| json::value(&Value::from(number).to_string())))
}

fn parse(text: &str, shape: Shape, decimal_comma: bool) -> Result<Value, String> {
    let trimmed = text.trim();
    let kind = shape.kind();
    let kinds = if let Kind::Choice(variants) = &kind {
        variants.iter().map(|(_, variant)| variant.kind()).collect()
    } else {
        vec![kind]
    };
    let as_json = json::value(trimmed);
    for kind in &kinds {
        match (kind, &as_json) {
            (Kind::Number { .. }, _) if number(trimmed, decimal_comma)?.is_some() => {
                return Ok(number(trimmed, decimal_comma)?.unwrap_or_default());
            }
            (Kind::Switch, _) if ["true", "false"].contains(&&*trimmed.to_lowercase()) => {
                return Ok(trimmed.eq_ignore_ascii_case("true").into());
            }
            (Kind::Anything, Some(value))
            | (Kind::List(_), Some(value @ Value::Array(_)))
            | (Kind::Record(_) | Kind::Dict { .. }, Some(value @ Value::Object(_))) => return Ok(value.clone()),
            _ => {}
        }
    }
    match kinds.iter().find(|kind| matches!(kind, Kind::Text | Kind::Words(_) | Kind::Reference(_))) {
        Some(_) => Ok(trimmed.replace("\r\n", "\n").into()),
        None if matches!(kinds[0], Kind::Number { .. }) => Err(format!("`{trimmed}` is not a number")),
        None => Err(format!("`{trimmed}` is not of the right kind; a list is written as [\"a\", \"b\"]")),
    }
}

/// The edits that make a definition agree with a row, removals first. An empty cell removes its key.
pub fn edits<'a>(
    table: Table,
    old: &Value,
    row: impl Iterator<Item = (&'a String, &'a String)>,
    decimal_comma: bool,
) -> Result<Vec<Edit>, String> {
    let written = flatten(old);
    let mut edits = Vec::<Edit>::new();
    let mut seen = Vec::new();
    for (column, text) in row {
        let (path, shape) = path(table, old, column).ok_or_else(|| format!("`{column}` is not a key of `{table}`"))?;
        if seen.contains(&path) {
            return Err(format!("the column `{column}` stands twice"));
        }
        seen.push(path.clone());
        let was = written.get(&path.join(".")).map(|cell| cell.as_str().map_or_else(|| cell.to_string(), String::from));
        if nfc(&text.replace("\r\n", "\n")).trim() == was.unwrap_or_default().replace("\r\n", "\n").trim() {
            continue;
        }
        let value = (!text.trim().is_empty())
            .then(|| parse(text, shape, decimal_comma))
            .transpose()
            .map_err(|fault| format!("{column}: {fault}"))?;
        if value.as_ref() != old.pointer(&json::join_pointer(&path)) {
            edits.push((path, value));
        }
    }
    // A plain name that gains a translation is kept as the English one.
    let translated = edits.iter().filter(|(path, value)| {
        path.len() == 2 && value.is_some() && ["name", "description"].contains(&&*path[0]) && old[&path[0]].is_string()
    });
    let kept: Vec<Edit> =
        translated.map(|(path, _)| (vec![path[0].clone(), "en".into()], Some(old[&path[0]].clone()))).collect();
    edits.splice(0..0, kept);
    edits.sort_by_key(|(_, value)| value.is_some());
    Ok(edits)
}
