//! `halfgrid export`.

use std::collections::BTreeSet;
use std::path::PathBuf;

use halfgrid_compiler::{Key, Workspace};
use halfgrid_schemas::{Table, schema::Shape};
use serde_json::{Value, json};

use crate::sheet::{cells, files};
use crate::{Done, output, project};

const NAMES: &str = "names";

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    project: project::Args,
    /// The .csv or .xlsx file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// A table (repeatable). A CSV holds one [default for XLSX: all, a sheet each]
    #[arg(long, value_name = "NAME", value_parser = project::table)]
    table: Vec<Table>,
    /// Write every name and description, for translation
    #[arg(long, conflicts_with = "table")]
    names: bool,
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
    let mut columns = Vec::from_iter(columns);
    let fields = Shape::of(tables[0]).fields();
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

pub fn run(args: Args) -> Done {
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
