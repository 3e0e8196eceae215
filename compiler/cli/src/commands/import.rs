//! `halfgrid import`.

use std::path::PathBuf;

use halfgrid_compiler::count;
use halfgrid_compiler::storage::Disk;
use halfgrid_jobs::lookup;
use halfgrid_jobs::report::rows::Rows;
use halfgrid_jobs::sheet::{self, Edit, Import, Options};

use serde_json::Value;

use crate::failure::{Done, Failure};
use crate::{output, project};

/// More faults than this are not listed.
const MOST_FAULTS: usize = 50;

#[derive(clap::Args)]
pub struct Args {
    /// A project's folder
    path: PathBuf,
    /// The file to read: .csv, .xlsx, .xlsm, .ods or .xls
    file: PathBuf,
    /// The table that a CSV holds [default: the one that the file is named after, or the one that has its ids]
    #[arg(long, value_name = "NAME")]
    table: Option<String>,
    /// Let a row with a new id add a definition
    #[arg(long)]
    add: bool,
    /// Make tables and columns of the sheets and columns that the project lacks, and add their rows
    #[arg(long)]
    declare: bool,
    /// List what would change, and write nothing
    #[arg(long)]
    dry_run: bool,
    /// Where the sheet and the project have both changed a value, take the sheet's
    #[arg(long)]
    overwrite: bool,
    /// The code page of a CSV that is not Unicode, such as euc-kr
    #[arg(long, value_name = "LABEL")]
    encoding: Option<String>,
    #[command(flatten)]
    others: project::Others,
}

fn changes(import: &Import) -> Rows {
    let text = |value: &Option<Value>| value.as_ref().map_or("(none)".into(), Value::to_string);
    let mut rows = Rows::new(&["table", "id", "key", "old", "new"]);
    for key in import.added.keys() {
        rows.push([key.table.key(), &key.id, "", "(none)", "(added)"]);
    }
    for Edit { key, path, old, new, .. } in &import.changes {
        rows.push([key.table.to_string(), key.id.to_string(), path.join("."), text(old), text(new)]);
    }
    rows
}

pub fn run(args: Args) -> Done {
    let workspace = project::Args { path: Some(args.path), others: args.others }.checked()?;
    let table = args.table.map(|it| lookup::table(&workspace, &it)).transpose()?;
    let options = Options {
        table,
        adds: args.add || args.declare,
        declares: args.declare,
        overwrites: args.overwrite,
        encoding: args.encoding,
    };
    let import = sheet::import(&Disk, &workspace, &args.file, &options)?;
    for sentence in &import.passed_over {
        output::note(&format!("note: {sentence}"));
    }
    if args.declare && !import.new_columns.is_empty() {
        let mut rows = Rows::new(&["table", "new column", "holds"]);
        for it in &import.new_columns {
            rows.push([it.table.to_string(), it.path.join("."), it.kind.to_string()]);
        }
        output::say(&rows.text())?;
    } else if !import.new_columns.is_empty() {
        output::note(&format!("note: --declare would make {}", count(import.new_columns.len(), "own column")));
    }
    if !import.faults.is_empty() {
        for fault in import.faults.iter().take(MOST_FAULTS) {
            output::note(&format!("error: {fault}"));
        }
        return Err(Failure::content(format!(
            "nothing was imported, because of {}",
            count(import.faults.len(), "problem")
        )));
    }
    let change = import.change(&workspace)?;
    let (verb, files) =
        if args.dry_run { ("Would change", change.into_texts().len()) } else { ("Changed", change.write()?.len()) };
    if !args.dry_run {
        import.remember(&Disk, &workspace)?;
    }
    let listed = if files > 0 { changes(&import).text() } else { String::new() };
    output::say(&format!("{listed}{verb} {}.", count(files, "file")))
}
