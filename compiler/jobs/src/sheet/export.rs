//! Writes tables, or all names, as sheets.

use std::collections::BTreeSet;
use std::path::Path;

use halfgrid_compiler::texts::{self, KEYS as TEXT_KEYS};
use halfgrid_compiler::{Key, Workspace};
use halfgrid_schemas::Table;
use halfgrid_schemas::schema::{Kind, Shape};
use serde_json::{Value, json};

use super::columns::{Column, Flat, flatten};
use super::memory::Exported;
use super::page::{Heading, Page, is_xlsx};
use super::{csv_file, xlsx_writing};
use crate::error::JobError;
use crate::own_columns::ColumnKind;

const NAMES: &str = "names";
const SPOKEN_KEYS: [&str; 2] = ["line", "text"];

/// What to export.
pub enum Selection {
    /// A sheet for each. If none is named, for each table that has a definition.
    Tables(Vec<Table>),
    /// Every name, description and spoken line on one sheet, for translation.
    Names,
}

type Definitions<'a> = Vec<(&'a Key, Value)>;

fn own_values(workspace: &Workspace, table: Table) -> Definitions<'_> {
    workspace
        .definitions(table)
        .filter_map(|it| Some((&it.key, super::own_keys::own_keys(workspace, &it.key)?)))
        .collect()
}

fn names(workspace: &Workspace) -> Definitions<'_> {
    let mut all = Vec::from_iter(workspace.tables().flat_map(|table| own_values(workspace, table)));
    for (key, value) in &mut all {
        let spoken = SPOKEN_KEYS.into_iter().filter(|it| key.table == Table::Translations && value.get(it).is_some());
        let mut kept = Value::from_iter(spoken.map(|it| (it, value[it].clone())));
        for path in texts::paths(key.table, workspace.shape(key.table), value) {
            // A translator then sees which language a plain string is in.
            let (text, source) = (texts::at(value, &path), workspace.source_language(Some(key)));
            *texts::place(&mut kept, &path) = source.map_or_else(|| text.clone(), |it| texts::spread(text, it).into());
        }
        *value = kept;
    }
    all.retain(|(_, value)| *value != json!({}));
    all
}

fn choices(workspace: &Workspace, table: Table, shape: Shape) -> Vec<String> {
    let ids = |table| workspace.definitions(table).map(|it| it.key.id.to_string());
    match shape.kind() {
        Kind::Words(words) => words.into_iter().map(String::from).collect(),
        Kind::Switch => vec!["true".into(), "false".into()],
        Kind::Reference(Table::Units) => ids(Table::Units).chain(ids(Table::Characters)).collect(),
        Kind::Reference(other) => ids(other).collect(),
        Kind::List(item) => choices(workspace, table, item),
        Kind::Choice(variants) => {
            let words = variants.into_iter().filter(|(_, it)| matches!(it.kind(), Kind::Words(_)));
            words.flat_map(|(_, it)| choices(workspace, table, it)).collect()
        }
        _ if shape.type_name() == Some("ParentId") => ids(table).collect(),
        _ => Vec::new(),
    }
}

fn heading(workspace: &Workspace, table: Table, title: &str) -> Heading {
    let has_it = |it: &Table| Column::new(workspace.shape(*it), title).is_ok_and(|it| !it.is_inside_data());
    let table = [table, Table::Translations].into_iter().chain(workspace.tables()).find(has_it).unwrap_or(table);
    let top = Column::new(workspace.shape(table), title.split('.').next().unwrap_or(title)).ok();
    let shape = Column::new(workspace.shape(table), title).ok().map(|it| it.shape);
    let mut descriptions = shape.into_iter().chain(top.map(|it| it.shape)).map(Shape::description);
    let takes_numbers = |shape: Shape| matches!(shape.narrowed(&json!(0)).kind(), Kind::Number { .. });
    Heading {
        title: title.into(),
        about: descriptions.find(|about| !about.is_empty()).unwrap_or_default(),
        choices: shape.map_or(Vec::new(), |shape| choices(workspace, table, shape)),
        is_text: !shape.is_some_and(takes_numbers),
    }
}

/// `more` are columns that it has even if no definition has that key.
fn page(workspace: &Workspace, name: &str, table: Table, definitions: &Definitions, more: Vec<String>) -> Page {
    let flats = Vec::from_iter(definitions.iter().map(|(key, value)| flatten(workspace.shape(key.table), value)));
    let mut titles = Vec::from_iter(BTreeSet::from_iter(flats.iter().flat_map(Flat::keys).chain(&more)));
    let fields = workspace.shape(table).fields();
    let position = |title: &str| fields.iter().position(|field| Some(field.key) == title.split('.').next());
    titles.sort_by_key(|title| position(title).unwrap_or(usize::MAX));

    let fixed = |title: &str, about: &str| Heading {
        title: title.into(),
        about: about.into(),
        choices: Vec::new(),
        is_text: true,
    };
    let has_table = name == NAMES;
    let mut headings = Vec::from_iter(has_table.then(|| fixed("table", "The table that the definition is in.")));
    headings.push(fixed("id", "Which definition the row is. To change an id, use `halfgrid rename`."));
    headings.extend(titles.iter().map(|title| heading(workspace, table, title)));
    let row = |((key, _), flat): (&(&Key, Value), &Flat)| {
        let names = has_table.then(|| json!(key.table)).into_iter().chain([json!(*key.id)]);
        names.chain(titles.iter().map(|title| flat.get(*title).cloned().unwrap_or_default())).collect()
    };
    Page {
        name: name.into(),
        headings,
        rows: definitions.iter().zip(&flats).map(row).collect(),
        keys: definitions.iter().map(|it| it.0.clone()).collect(),
    }
}

/// The bytes of a file of this name, which ends in `.csv` or `.xlsx`.
pub fn export(workspace: &Workspace, selection: &Selection, file: &Path) -> Result<Vec<u8>, JobError> {
    let mut pages = Vec::new();
    let mut exported = Exported::default();
    let mut add = |name: &str, table: Table, definitions: Definitions, more| {
        pages.push(page(workspace, name, table, &definitions, more));
        let existing = definitions.into_iter().filter(|(key, _)| workspace.definition(key.table, &key.id).is_some());
        exported.0.insert(name.into(), existing.map(|(key, value)| (key.to_string(), value)).collect());
    };
    match selection {
        Selection::Names => {
            let languages = &workspace.package().languages;
            let mut rows = names(workspace);
            let written =
                rows.iter().flat_map(|(key, value)| texts::paths(key.table, workspace.shape(key.table), value));
            let texts = BTreeSet::from_iter(written.map(|it| it.join(".")).chain(TEXT_KEYS.map(String::from)));
            let mut columns =
                Vec::from_iter(languages.iter().flat_map(|it| texts.iter().map(move |key| format!("{key}.{it}"))));
            let spoken = workspace.spoken();
            let untranslated =
                spoken.iter().filter(|it| workspace.definition(it.translation.table, &it.translation.id).is_none());
            rows.extend(untranslated.map(|it| (&it.translation, json!({ "line": it.line }))));
            columns.extend(
                languages
                    .iter()
                    .filter(|it| !spoken.is_empty() && Some(&***it) != workspace.source_language(None))
                    .map(|it| format!("text.{it}")),
            );
            add(NAMES, Table::Units, rows, columns);
        }
        Selection::Tables(named) => {
            let is_wanted = |table: &Table| match named.is_empty() {
                true => *table != Table::Tables && (table.is_own() || workspace.definitions(*table).next().is_some()),
                false => named.contains(table),
            };
            for table in workspace.tables().filter(is_wanted) {
                // An own column is there to be filled in, though no row has it yet.
                let own = crate::own_columns::columns(workspace, table).into_iter();
                let plain = own.filter(|it| {
                    it.path.len() == 1
                        && it.kind.as_ref().is_some_and(|it| ![ColumnKind::Group, ColumnKind::Translated].contains(it))
                });
                let titles = plain.map(|it| format!("{}{}", if table.is_own() { "" } else { "extra." }, it.path[0]));
                add(table.key(), table, own_values(workspace, table), titles.collect());
            }
        }
    }
    pages.iter().try_for_each(Page::refuse_long_cells)?;
    match &pages[..] {
        [] => Err(JobError::Content("there is no definition to export".into())),
        _ if is_xlsx(file) => xlsx_writing::write(&pages, &exported),
        _ if !file.extension().is_some_and(|it| it.eq_ignore_ascii_case("csv")) => {
            Err(JobError::Request("the file's name must end in .csv or .xlsx".into()))
        }
        [page] => Ok(csv_file::write(page, &exported)),
        _ => Err(JobError::Request("a CSV holds one table: name it with --table, or write an .xlsx".into())),
    }
}
