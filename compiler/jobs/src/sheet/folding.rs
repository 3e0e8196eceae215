//! A sheet such as one of drop tables gives an id several rows, one for each item of a list. They are folded into one.

use std::collections::BTreeMap;

use halfgrid_compiler::texts;
use halfgrid_schemas::Table;
use halfgrid_schemas::schema::{Kind, Shape};
use serde_json::{Value, json};

use super::cell::{Row, Sheet, SheetCell, Shown, column_letters};
use super::columns::Column;
use super::listed::Listed;
use super::values::Reader;

/// For a title that is no key of an own table, but one of the items of a list in it: that list, and the key.
pub fn entry_column(shape: Shape, table: Table, title: &str) -> Option<(&'static str, Column)> {
    let mut lists = shape.fields().into_iter().filter(|_| table.is_own() && Column::new(shape, title).is_err());
    lists.find_map(|field| match field.shape.kind() {
        Kind::List(item) if !item.fields().is_empty() => {
            Some((field.key, Column::new(item, title).ok().filter(|it| !it.is_inside_data())?))
        }
        _ => None,
    })
}

fn text_cell(text: String) -> SheetCell {
    SheetCell { shown: Shown::Text(text), is_formula: false }
}

/// The same sheet with one row for each id, if it has such columns. `refuse` takes a place and a cause.
pub fn folded(listed: &Listed, shape: Shape, table: Table, refuse: &mut dyn FnMut(&str, String)) -> Option<Sheet> {
    let mut inner =
        Vec::from_iter(listed.titles().filter_map(|(at, title)| Some((at, entry_column(shape, table, &title)?))));
    let (first, (list, _)) = *inner.first()?;
    inner.retain(|(_, (other, _))| *other == list);
    let sheet = listed.sheet;
    let mut rows = BTreeMap::<String, (Row, Vec<Value>)>::new();
    for row in listed.rows.iter().filter(|it| listed.id(it).is_empty()).chain(&listed.data()) {
        let blank = || Row { number: row.number, cells: vec![SheetCell::default(); listed.header.cells.len()] };
        let (kept, entries) = rows.entry(listed.id(row)).or_insert_with(|| (blank(), Vec::new()));
        let mut entry = json!({});
        for (at, cell) in row.cells.iter().enumerate().filter(|(_, it)| !it.shown.is_blank()) {
            let place = format!("{}, row {}, cell {}{}", sheet.name, row.number, column_letters(at), row.number);
            match (inner.iter().find(|it| it.0 == at), kept.cells.get_mut(at)) {
                (Some(_), _) if listed.id(row).is_empty() && !cell.is_formula => {
                    refuse(&place, "the row has no id".into())
                }
                (Some((_, (_, column))), _) => match (Reader { column, sheet }).value(&cell.shown) {
                    Ok(value) => *texts::place(&mut entry, &column.path) = value.unwrap_or_default(),
                    Err(cause) => refuse(&place, cause),
                },
                (None, Some(kept)) if kept.shown.is_blank() || kept.shown == cell.shown => *kept = cell.clone(),
                (None, _) => refuse(&place, format!("another row of `{}` has another value here", listed.id(row))),
            }
        }
        entries.extend(Some(entry).filter(|it| *it != json!({})));
    }
    let mut header = Row { number: listed.header.number, cells: listed.header.cells.clone() };
    inner.iter().for_each(|(at, _)| header.cells[*at] = SheetCell::default());
    header.cells[first] = text_cell(list.into());
    let with_list = |(id, (mut row, entries)): (String, (Row, Vec<Value>))| {
        row.cells[first] = text_cell(Value::from(entries).to_string());
        (!id.is_empty()).then_some(row)
    };
    let mut rows = Vec::from_iter(rows.into_iter().filter_map(with_list).chain([header]));
    rows.sort_by_key(|it| it.number);
    Some(Sheet { name: sheet.name.clone(), rows, ..*sheet })
}
