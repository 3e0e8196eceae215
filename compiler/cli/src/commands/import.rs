//! `halfgrid import`.

use std::collections::BTreeSet;
use std::error::Error;
use std::path::PathBuf;

use halfgrid_compiler::{Change, Key, Workspace, count, json};
use halfgrid_schemas::Table;
use serde_json::json;

use crate::sheet::cells;
use crate::sheet::files::{self, Row, Sheet, is_titled};
use crate::{Done, Failure, output, project};

/// More bad rows than this are not listed.
const MOST_FAULTS: usize = 50;

#[derive(clap::Args)]
pub struct Args {
    /// A project's folder
    path: PathBuf,
    /// The .csv or .xlsx file to read
    file: PathBuf,
    /// The table that a CSV holds [default: the one that the file is named after, or the one that has its ids]
    #[arg(long, value_name = "NAME", value_parser = project::table)]
    table: Option<Table>,
    /// Let a row with a new id add a definition
    #[arg(long)]
    add: bool,
    /// The code page of a CSV that is not Unicode, such as euc-kr
    #[arg(long, value_name = "LABEL")]
    encoding: Option<String>,
    #[command(flatten)]
    others: project::Others,
}

fn is_blank(cell: &str) -> bool {
    cell.trim().is_empty()
}

/// A sheet from its header down.
struct Import<'a> {
    workspace: &'a Workspace,
    sheet: &'a Sheet,
    header: &'a [String],
    rows: Vec<&'a Row>,
    adds: bool,
}

impl<'a> Import<'a> {
    fn cell(&self, row: &'a Row, title: &str) -> Option<&'a str> {
        let column = self.header.iter().position(|cell| is_titled(cell, title))?;
        row.cells.get(column).map(|cell| cell.trim())
    }

    fn exists(&self, key: &Key) -> bool {
        self.workspace.definition(key.table, &key.id).is_some_and(|it| it.key == *key)
    }

    /// The one table that has some of the sheet's ids and all of its columns.
    fn table_by_ids(&self) -> Option<Table> {
        let fits = |&table: &Table| {
            let is_column =
                |it: &String| is_blank(it) || is_titled(it, "id") || cells::path(table, &json!({}), it).is_some();
            let mut ids = self.rows.iter().filter_map(|row| self.cell(row, "id"));
            self.header.iter().all(is_column) && ids.any(|id| self.exists(&Key::new(table, id)))
        };
        let mut fitting = Table::ALL.iter().copied().filter(fits);
        fitting.next().filter(|_| fitting.next().is_none())
    }

    fn key(&self, row: &'a Row, table: Option<Table>) -> Result<Key, String> {
        let table = match self.cell(row, "table") {
            Some(name) => project::table(name)?,
            None => table.ok_or("say which table this is with --table")?,
        };
        Ok(Key::new(table, self.cell(row, "id").filter(|id| !id.is_empty()).ok_or("the row has no id")?))
    }

    fn take_row(&self, row: &Row, key: &Key, change: &mut Change) -> Result<(), Box<dyn Error>> {
        if !row.cells.iter().skip(self.header.len()).all(|cell| is_blank(cell)) {
            return Err("the row has more cells than the header".into());
        }
        let old = self.workspace.own_value(key).filter(|_| self.exists(key));
        // A row of totals or a misspelt id would otherwise become a definition.
        if old.is_none() && !self.adds {
            return Err(format!("there is no {} `{}`; to add it, use --add", key.table.noun(), key.id).into());
        }
        let is_value = |&(title, cell): &(&String, &String)| {
            !(is_titled(title, "id") || is_titled(title, "table") || is_blank(title) && is_blank(cell))
        };
        let values = self.header.iter().zip(&row.cells).filter(is_value);
        let edits = cells::edits(key.table, old.as_ref().unwrap_or(&json!({})), values, self.sheet.decimal_comma)?;
        if old.is_some() {
            return Ok(edits.iter().try_for_each(|(path, value)| change.set(key, path, value.as_ref()))?);
        }
        let new =
            edits.iter().try_fold(String::from("{}"), |text, (path, value)| json::set(&text, path, value.as_ref()));
        Ok(change.create(key, new.as_deref().and_then(json::value))?)
    }
}

/// Puts one sheet's changes into `change`, and gives a line for each bad row.
fn take(workspace: &Workspace, sheet: &Sheet, args: &Args, change: &mut Change) -> Vec<String> {
    let Some(top) = sheet.header() else {
        return vec![format!("{}: no row has a column called `id`", sheet.name)];
    };
    let rows = sheet.rows[top + 1..].iter().filter(|row| !row.cells.iter().all(|cell| is_blank(cell))).collect();
    let import = Import { workspace, sheet, header: &sheet.rows[top].cells, rows, adds: args.add };
    let table = args.table.or(project::table(&sheet.name).ok()).or_else(|| import.table_by_ids());
    let mut seen = BTreeSet::new();
    let mut take_row = |row| {
        let key = import.key(row, table)?;
        if !seen.insert(key.clone()) {
            return Err(format!("`{}` has another row", key.id).into());
        }
        import.take_row(row, &key, change)
    };
    let faults = import.rows.iter().filter_map(|row| Some((row.number, take_row(row).err()?)));
    faults.map(|(number, fault)| format!("{}, row {number}: {fault}", sheet.name)).take(MOST_FAULTS).collect()
}

pub fn run(args: Args) -> Done {
    let workspace = project::Args { path: Some(args.path.clone()), others: args.others.clone() }.checked()?;
    let sheets = files::read(&args.file, args.encoding.as_deref())?;
    let mut change = workspace.change();
    let faults: Vec<_> =
        sheets.iter().flat_map(|sheet| take(&workspace, sheet, &args, &mut change)).take(MOST_FAULTS).collect();
    if !faults.is_empty() {
        for fault in faults {
            output::note(&format!("error: {fault}"));
        }
        return Err(Failure::content("nothing was imported"));
    }
    let mut after = workspace.clone();
    after.set_texts(change.clone().into_texts());
    project::refuse_errors(&after)
        .map_err(|_| Failure::content("nothing was imported, since the result would have these errors"))?;
    output::say(&format!("Changed {}.", count(change.write()?.len(), "file")))
}
