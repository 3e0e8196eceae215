//! `halfgrid export` and `import`: tables and names as spreadsheets.

mod cells;
mod files;

use std::collections::BTreeSet;
use std::path::PathBuf;

use halfgrid_compiler::{Change, Key, Workspace, json};
use halfgrid_schemas::{Table, schema::Shape};
use serde_json::{Value, json};

use crate::commands::tidy::table;
use crate::{Done, Failure, output, project};
use files::Sheet;

const NAMES: &str = "names";

#[derive(clap::Args)]
pub struct ExportArgs {
    #[command(flatten)]
    project: project::Args,
    /// The .csv or .xlsx file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// A table (repeatable). A CSV holds one [default for XLSX: all, a sheet each]
    #[arg(long, value_name = "NAME", value_parser = table)]
    table: Vec<Table>,
    /// Write every name and description, for translation
    #[arg(long, conflicts_with = "table")]
    names: bool,
}

#[derive(clap::Args)]
pub struct ImportArgs {
    /// A project's folder
    path: PathBuf,
    /// The .csv or .xlsx file to read
    file: PathBuf,
    /// The table that a CSV holds [default: the one that the file is named after, or the one that has its ids]
    #[arg(long, value_name = "NAME", value_parser = table)]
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

fn sheet(workspace: &Workspace, name: &str, tables: &[Table]) -> (String, Vec<Vec<Value>>) {
    let keys = tables.iter().flat_map(|&table| workspace.definitions(table)).map(|it| &it.key);
    let mut rows: Vec<_> = keys.filter_map(|key| Some((key, cells::flatten(&workspace.own_value(key)?)))).collect();
    let mut columns: BTreeSet<String> = rows.iter().flat_map(|(_, cells)| cells.keys().cloned()).collect();
    if name == NAMES {
        let is_text = |column: &String| ["name", "description"].contains(&column.split('.').next().unwrap_or(""));
        rows.retain(|(_, cells)| cells.keys().any(is_text));
        columns.retain(is_text);
        columns.extend(
            workspace
                .package()
                .languages
                .iter()
                .flat_map(|language| [format!("name.{language}"), format!("description.{language}")]),
        );
    }
    let (mut columns, fields) = (Vec::from_iter(columns), Shape::of(tables[0]).fields());
    columns.sort_by_key(|column| fields.iter().position(|field| Some(field.key) == column.split('.').next()));
    let skip = usize::from(name != NAMES);
    let header =
        ["table", "id"].into_iter().skip(skip).chain(columns.iter().map(String::as_str)).map(Value::from).collect();
    let row = |(key, cells): &(&Key, cells::Cells)| {
        [json!(key.table), json!(*key.id)]
            .into_iter()
            .skip(skip)
            .chain(columns.iter().map(|it| cells.get(it).cloned().unwrap_or_default()))
            .collect()
    };
    (name.into(), std::iter::once(header).chain(rows.iter().map(row)).collect())
}

pub fn export(args: ExportArgs) -> Done {
    let workspace = args.project.checked()?;
    let all = Table::ALL.iter().filter(|table| {
        if args.table.is_empty() { workspace.definitions(**table).next().is_some() } else { args.table.contains(table) }
    });
    let sheets: Vec<_> = if args.names {
        vec![sheet(&workspace, NAMES, Table::ALL)]
    } else {
        all.map(|&table| sheet(&workspace, table.key(), &[table])).collect()
    };
    files::write(&args.output, &sheets)?;
    output::say(&format!("Wrote {}", args.output.display()))
}

/// Puts one sheet's changes into `change`, and gives a line for each bad row.
fn take(workspace: &Workspace, sheet: &Sheet, given: Option<Table>, adds: bool, change: &mut Change) -> Vec<String> {
    let title = |cell: &String| cell.trim().to_lowercase();
    let Some(top) = sheet.rows.iter().position(|(_, row)| row.iter().any(|cell| title(cell) == "id")) else {
        return vec![format!("{}: no row has a column called `id`", sheet.name)];
    };
    let (header, mut faults, mut seen) = (&sheet.rows[top].1, Vec::new(), BTreeSet::new());
    let cell = |row: &'_ Vec<String>, name: &str| {
        header.iter().position(|it| title(it) == name).and_then(|at| row.get(at)).map(|it| it.trim().to_owned())
    };
    let rows = sheet.rows[top + 1..].iter().filter(|(_, row)| row.iter().any(|cell| !cell.trim().is_empty()));
    let fits = |table: &Table| {
        rows.clone().any(|(_, row)| {
            cell(row, "id").and_then(|id| workspace.definition(*table, &id)).is_some_and(|it| it.key.table == *table)
        }) && header
            .iter()
            .all(|column| ["", "id"].contains(&&*title(column)) || cells::path(*table, &json!({}), column).is_some())
    };
    let by_ids = || Table::ALL.iter().copied().filter(fits).map(Some).reduce(|_, _| None).flatten();
    let named = given.or(table(&sheet.name).ok()).or_else(by_ids);
    for (number, row) in rows.clone() {
        let mut take_row = || -> Result<(), String> {
            let table = cell(row, "table")
                .map_or(named.ok_or("say which table this is with --table".into()), |name| table(&name))?;
            let key = Key::new(table, &cell(row, "id").filter(|id| !id.is_empty()).ok_or("the row has no id")?);
            if !seen.insert(key.clone()) || row.iter().skip(header.len()).any(|cell| !cell.trim().is_empty()) {
                return Err(format!("`{}` has another row, or this one has more cells than the header", key.id));
            }
            let old = workspace
                .own_value(&key)
                .filter(|_| workspace.definition(table, &key.id).is_some_and(|it| it.key == key));
            // A row of totals or a misspelt id would otherwise become a definition.
            if old.is_none() && !adds {
                return Err(format!("there is no {} `{}`; to add it, use --add", table.noun(), key.id));
            }
            let columns = header.iter().zip(row).filter(|(column, cell)| {
                !(["id", "table"].contains(&&*title(column)) || column.trim().is_empty() && cell.trim().is_empty())
            });
            let edits = cells::edits(table, old.as_ref().unwrap_or(&json!({})), columns, sheet.decimal_comma)?;
            if old.is_some() {
                return edits
                    .iter()
                    .try_for_each(|(path, value)| change.set(&key, path, value.as_ref()))
                    .map_err(|error| error.to_string());
            }
            let new = edits
                .iter()
                .try_fold("{}".into(), |text: String, (path, value)| json::set(&text, path, value.as_ref()));
            change.create(&key, new.as_deref().and_then(json::value)).map_err(|error| error.to_string())
        };
        faults.extend(take_row().err().map(|fault| format!("{}, row {number}: {fault}", sheet.name)));
    }
    faults
}

pub fn import(args: ImportArgs) -> Done {
    let workspace = project::Args { path: Some(args.path), others: args.others }.checked()?;
    let (sheets, mut change) = (files::read(&args.file, args.encoding.as_deref())?, workspace.change());
    let faults: Vec<_> =
        sheets.iter().flat_map(|sheet| take(&workspace, sheet, args.table, args.add, &mut change)).take(50).collect();
    if !faults.is_empty() {
        return Err(Failure::content(format!("nothing was imported\n{}", faults.join("\n"))));
    }
    let mut after = workspace.clone();
    after.set_texts(change.clone().into_texts());
    project::refuse_errors(&after)
        .map_err(|_| Failure::content("nothing was imported, since the result would have these errors"))?;
    output::say(&format!("Changed {}.", output::count(change.write()?.len(), "file")))
}
