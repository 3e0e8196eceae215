//! Works out tables and columns from the sheets and columns that a project lacks.

use std::collections::{BTreeMap, BTreeSet};

use halfgrid_compiler::{Change, ChangeError, Workspace};
use halfgrid_schemas::Table;
use halfgrid_schemas::content::{is_id, nfc};

use super::cell::{Sheet, Shown};
use super::columns::{Column, NoKey};
use super::listed::Listed;
use super::typed;
use crate::own_columns::{self, ColumnKind, is_color};

/// The list that takes the rows of a sheet in which an id has several.
const ENTRIES: &str = "entries";
/// What studios call their units.
const UNITS: [&str; 8] = ["monster", "enemy", "enemies", "mob", "unit", "몬스터", "적", "유닛"];
const MOST_CHOICES: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct NewColumn {
    pub table: Table,
    pub path: Vec<String>,
    pub kind: ColumnKind,
}

fn key_of(title: &str) -> String {
    nfc(title.trim()).to_lowercase().replace(' ', "_")
}

impl Listed<'_> {
    /// The table for a sheet that is of none so far.
    pub fn new_table(&self) -> Option<Table> {
        let (name, id_title) = (key_of(&self.sheet.name), key_of(&self.header.cells[self.id_column].shown.text()));
        let says_units = |text: &str| {
            UNITS.iter().any(|it| text.strip_prefix(it).is_some_and(|rest| ["", "s", "_id", "id"].contains(&rest)))
        };
        let are_units =
            (says_units(&name) || says_units(&id_title)) && self.titles().any(|(_, it)| key_of(&it) == "hp");
        if are_units { Some(Table::Units) } else { Table::named(&name) }
    }
}

struct Inferrer<'a> {
    workspace: &'a Workspace,
    /// Those that the sheets bring.
    ids: BTreeMap<Table, BTreeSet<String>>,
}

impl Inferrer<'_> {
    /// The table that most of `words` are ids of. One that the title names needs fewer, so that a slip does not hide it.
    fn referred(&self, title: &str, words: &BTreeSet<&str>, are_numbers: bool) -> Option<Table> {
        let stem = title.trim_end_matches("_id").trim_end_matches('s');
        let score = |table: Table| {
            let has = |id: &&&str| {
                // A character is a unit, but not every unit is a character.
                self.workspace
                    .definition(table, id)
                    .is_some_and(|it| table == it.key.table || table == it.key.table.namespace())
                    || self.ids.get(&table).is_some_and(|it| it.contains(**id))
            };
            let (found, noun) = (words.iter().filter(has).count(), table.key().trim_end_matches('s'));
            let is_named = stem.ends_with(noun) || noun.starts_with(stem);
            let is_enough =
                if is_named { 2 * found >= words.len() } else { !are_numbers && 4 * found >= 3 * words.len() };
            is_enough.then_some((is_named, found, std::cmp::Reverse(table)))
        };
        self.workspace.tables().chain(self.ids.keys().copied()).filter_map(score).max().map(|it| it.2.0)
    }

    fn kind(&self, title: &str, cells: &[&Shown], sheet: &Sheet) -> ColumnKind {
        let texts = Vec::from_iter(cells.iter().map(|it| it.text()));
        let words = BTreeSet::from_iter(texts.iter().map(|it| it.trim()));
        let parts = BTreeSet::from_iter(
            words.iter().flat_map(|it| it.split([',', ';', '\n'])).map(str::trim).filter(|it| !it.is_empty()),
        );
        // A code such as 007 is no number.
        let number = |text: &&str| {
            typed::number(text, sheet.has_decimal_comma).ok().filter(|it| !text.starts_with('0') || it.abs() < 1.0)
        };
        let numbers: Option<Vec<f64>> = words.iter().map(number).collect();
        if words.is_empty() {
            ColumnKind::Text
        } else if let Some(table) = self.referred(title, &parts, numbers.is_some()) {
            let reference = ColumnKind::Reference(table);
            if parts == words { reference } else { ColumnKind::List(Box::new(reference)) }
        } else if let Some(numbers) = numbers {
            ColumnKind::Number { is_whole: numbers.iter().all(|it| it.fract() == 0.0), least: None, most: None }
        } else if words.iter().all(|it| it.to_lowercase().parse::<bool>().is_ok()) {
            ColumnKind::Switch
        } else if words.iter().all(|it| is_color(it)) {
            ColumnKind::Color
        } else if (2..=MOST_CHOICES).contains(&words.len())
            && 3 * words.len() <= 2 * cells.len()
            && words.iter().all(|it| is_id(it))
        {
            let mut listed = Vec::from_iter(words.into_iter().map(String::from));
            listed.sort_by_key(|word| texts.iter().position(|it| it.trim() == word));
            ColumnKind::Choice(listed)
        } else {
            ColumnKind::Text
        }
    }

    fn columns(&self, listed: &Listed, table: Table) -> Vec<NewColumn> {
        let (rows, is_new) = (listed.data(), self.workspace.table(table.key()).is_none());
        let has_entries = is_new && BTreeSet::from_iter(rows.iter().map(|it| listed.id(it))).len() < rows.len();
        let group = Vec::from_iter(has_entries.then(|| ENTRIES.to_owned()));
        let list = ColumnKind::List(Box::new(ColumnKind::Group));
        let mut found = Vec::from_iter(has_entries.then(|| NewColumn { table, path: group.clone(), kind: list }));
        let shape = self.workspace.shape(table);
        for (position, title) in
            listed.titles().filter(|(_, title)| super::folding::entry_column(shape, table, title).is_none())
        {
            let key = match Column::new(shape, &title) {
                Ok(column) if column.is_inside_data() && column.path.len() == 2 => column.path[1].clone(),
                Err(NoKey::Notes) => key_of(&title),
                Err(NoKey::Misspelt { .. }) if is_new => key_of(&title),
                _ => continue,
            };
            let cells = Vec::from_iter(
                rows.iter().filter_map(|it| it.cells.get(position)).map(|it| &it.shown).filter(|it| !it.is_blank()),
            );
            let (key, kind) = match key.split_once('.') {
                Some((text, language)) if self.workspace.languages().any(|it| it == language) => {
                    (text.into(), ColumnKind::Translated)
                }
                Some(_) => continue,
                None => (key.clone(), self.kind(&key, &cells, listed.sheet)),
            };
            let path = [&group[..], &[key]].concat();
            if found.iter().all(|it| it.path != path) {
                found.push(NewColumn { table, path, kind });
            }
        }
        // A table may have no more than what every row has.
        found.extend((is_new && found.is_empty()).then(|| NewColumn {
            table,
            path: vec!["name".into()],
            kind: ColumnKind::Translated,
        }));
        found
    }
}

pub fn infer(workspace: &Workspace, sheets: &[(&Listed, Table)]) -> Vec<NewColumn> {
    let mut inferrer = Inferrer { workspace, ids: BTreeMap::new() };
    for (listed, table) in sheets {
        inferrer.ids.entry(*table).or_default().extend(listed.data().iter().map(|it| listed.id(it)));
    }
    let mut seen = BTreeSet::new();
    let all = sheets.iter().flat_map(|(listed, table)| inferrer.columns(listed, *table));
    all.filter(|it| seen.insert((it.table, it.path.clone()))).collect()
}

pub fn declare(change: &mut Change, workspace: &Workspace, columns: &[NewColumn]) -> Result<(), ChangeError> {
    BTreeSet::from_iter(columns.iter().map(|it| it.table)).into_iter().try_for_each(|table| {
        let own = Vec::from_iter(columns.iter().filter(|it| it.table == table).map(|it| (&it.path[..], &it.kind)));
        own_columns::add(change, workspace, table, &own)
    })
}
