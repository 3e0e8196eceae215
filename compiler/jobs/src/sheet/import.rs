//! Reads sheets back: finds each one's table, header and rows, and passes over what is only for people.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use halfgrid_compiler::storage::Files;
use halfgrid_compiler::{ChangeError, Key, Workspace, disk};
use halfgrid_schemas::Table;
use halfgrid_schemas::content::is_id;
use serde_json::{Value, json};

use super::cell::{Row, Sheet, Shown, column_letters, is_titled};
use super::columns::{Column, NoKey};
use super::folding::folded;
use super::history::History;
use super::inference::infer;
use super::listed::Listed;
use super::mangling::{as_number, is_renumbered};
use super::memory::{self, CHOICES_SHEET, Exported, MEMORY_SHEET};
use super::own_keys::own_keys;
use super::remarks::Unknown;
use super::result::Import;
use super::rows::RowReader;
use super::{csv_file, other_workbooks, workbook_reading};
use crate::error::JobError;
use crate::lookup;

/// Of the files that can be imported. Any other is read as a CSV.
pub const EXTENSIONS: &[&str] = &["xlsx", "xlsm", "ods", "xls", "csv", "tsv"];

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The table of a sheet that is not named after one.
    pub table: Option<Table>,
    /// Whether a row with a new id adds a definition.
    pub adds: bool,
    /// Whether sheets and columns that the project lacks become tables and columns of its own.
    pub declares: bool,
    /// Whether the sheet wins where the project has changed a value too.
    pub overwrites: bool,
    /// The code page of a CSV that is not Unicode.
    pub encoding: Option<String>,
}

struct SheetReader<'a> {
    workspace: &'a Workspace,
    options: &'a Options,
    listed: &'a Listed<'a>,
    /// The name of its file.
    file: &'a str,
    exported: Option<&'a Exported>,
}

impl<'a> std::ops::Deref for SheetReader<'a> {
    type Target = Listed<'a>;

    fn deref(&self) -> &Self::Target {
        self.listed
    }
}

/// The ids of a table that a spreadsheet would take for numbers, in the order of those.
struct NumericIds<'a>(Vec<(f64, &'a str)>);

impl<'a> NumericIds<'a> {
    fn of(workspace: &'a Workspace, table: Table) -> Self {
        let mut ids =
            Vec::from_iter(workspace.definitions(table).filter_map(|it| Some((as_number(&it.key.id)?, &*it.key.id))));
        ids.sort_by(|a, b| a.0.total_cmp(&b.0));
        Self(ids)
    }

    /// Those of which a spreadsheet may have made `id`.
    fn behind(&self, id: &str) -> Vec<&'a str> {
        const MOST_NAMED: usize = 3;
        let Some(number) = as_number(id) else { return Vec::new() };
        let at = self.0.partition_point(|it| it.0 < number);
        let near = self.0.iter().skip(at.saturating_sub(MOST_NAMED)).take(2 * MOST_NAMED);
        near.map(|it| it.1).filter(|known| is_renumbered(known, id)).collect()
    }
}

impl<'a> SheetReader<'a> {
    fn cell(&self, row: &'a Row, title: &str) -> Option<&'a Shown> {
        let position = self.header.cells.iter().position(|cell| is_titled(cell, title))?;
        row.cells.get(position).map(|cell| &cell.shown)
    }

    fn exists(&self, key: &Key) -> bool {
        self.workspace.definition(key.table, &key.id).is_some_and(|it| it.key.table == key.table)
    }

    fn column(&self, table: Table, title: &str) -> Result<Column, NoKey> {
        Column::new(self.workspace.shape(table), title)
    }

    fn known_table(&self) -> Option<Table> {
        let named = lookup::table(self.workspace, &self.sheet.name).ok();
        let table = if self.sheet.is_csv { self.options.table.or(named) } else { named.or(self.options.table) };
        table.or_else(|| self.table_by_ids())
    }

    /// Of the tables that have some of the sheet's ids, the one that has the most of its columns.
    fn table_by_ids(&self) -> Option<Table> {
        let has_ids = |&table: &Table| self.rows.iter().any(|row| self.exists(&Key::new(table, &self.id(row))));
        let fit =
            |table| self.header.cells.iter().filter(|cell| self.column(table, &cell.shown.text()).is_ok()).count();
        let fits = Vec::from_iter(self.workspace.tables().filter(has_ids).map(|table| (table, fit(table))));
        // A sheet of drops may have the ids of units, and none of their columns.
        let best = fits.iter().map(|(_, fit)| *fit).max().filter(|fit| *fit > 0)?;
        let mut tables = fits.into_iter().filter(|(_, fit)| *fit == best).map(|(table, _)| table);
        tables.next().filter(|_| tables.next().is_none())
    }

    /// The columns that are keys of `table`, each with its position. Any other is refused or passed over.
    fn columns(&self, table: Table, import: &mut Import) -> Vec<(usize, Column)> {
        let name = &self.sheet.name;
        let mut columns = Vec::<(usize, Column)>::new();
        let mut titles = HashSet::new();
        for (position, cell) in self.header.cells.iter().enumerate() {
            let (title, letters) = (cell.shown.text(), column_letters(position));
            let place = format!("{name}, cell {letters}{}", self.header.number);
            let is_filled =
                || self.rows.iter().any(|row| row.cells.get(position).is_some_and(|it| !it.shown.is_blank()));
            match self.column(table, &title) {
                _ if position == self.id_column || is_titled(cell, "table") || is_titled(cell, memory::COLUMN) => {}
                _ if is_titled(cell, "id") => import.refuse(&place, "the column `id` stands twice"),
                _ if cell.shown.is_blank() => {
                    import.passed_over.extend(
                        is_filled().then(|| format!("{name}: column {letters} has no title, and is passed over")),
                    );
                }
                Ok(column) if !titles.insert(column.path.clone()) => {
                    import.refuse(&place, format!("the column `{title}` stands twice"))
                }
                Ok(column) => columns.push((position, column)),
                // A sheet of names has the columns of spoken lines and own texts too, which its other rows leave empty.
                Err(_)
                    if self.has_many_tables()
                        && let Some(owner) = self.workspace.tables().find(|it| self.column(*it, &title).is_ok()) =>
                {
                    let owner = if owner == Table::Translations { "spoken lines".into() } else { format!("`{owner}`") };
                    let is_filled = |row: &&&'a Row| row.cells.get(position).is_some_and(|it| !it.shown.is_blank());
                    for row in self.rows.iter().filter(is_filled).filter(|row| self.table_of(row, None) == Ok(table)) {
                        let place = format!("{name}, cell {letters}{}", row.number);
                        import.refuse(&place, format!("`{title}` is for {owner}, and this row is of `{table}`"));
                    }
                }
                Err(NoKey::Notes) => {
                    import.passed_over.push(format!("{name}: the column `{title}` is no key, and is passed over"))
                }
                Err(NoKey::Misspelt { meant }) => {
                    import.refuse(&place, format!("`{title}` is not a key of `{table}`; did you mean `{meant}`?"));
                }
                Err(NoKey::NoPart { of, parts }) => {
                    let parts = if parts.is_empty() { "no parts".into() } else { parts.join(", ") };
                    import.refuse(&place, format!("`{title}` is not a key of `{table}`: `{of}` has {parts}"));
                }
            }
        }
        columns
    }

    /// A definition's keys as they were exported. A sheet keeps its memory when it is renamed or copied.
    fn exported(&self, row: &'a Row, key: &Key) -> Result<Option<Value>, &'static str> {
        let Some(cell) = self.cell(row, memory::COLUMN).filter(|it| !it.is_blank()) else {
            return Ok(self.in_workbook(key));
        };
        let damaged = "its last cell was changed, so its edits can't be told apart: clear that cell, or export again";
        // A row that was copied for another definition has no memory of that one.
        Ok(halfgrid_compiler::json::value(&cell.text())
            .filter(Value::is_object)
            .ok_or(damaged)?
            .get(key.to_string())
            .cloned())
    }

    fn in_workbook(&self, key: &Key) -> Option<Value> {
        let sheets = &self.exported?.0;
        let remembered = sheets.get(key.table.key()).or(sheets.get("names"))?;
        Some(remembered.get(&key.to_string()).cloned().unwrap_or_else(|| json!({})))
    }

    fn take_row(&self, row: &'a Row, key: Key, columns: &[(usize, Column)], place: &str, import: &mut Import) {
        let (noun, id) = (key.table.noun(), key.id.clone());
        let now = own_keys(self.workspace, &key).filter(|_| self.exists(&key));
        let exported = match self.exported(row, &key) {
            Ok(exported) => exported,
            Err(cause) => return import.refuse(place, cause),
        };
        // The row may have a former id.
        let key =
            self.workspace.definition(key.table, &key.id).filter(|_| now.is_some()).map_or(key, |it| it.key.clone());
        let was_exported = exported.as_ref().is_some_and(|it| *it != json!({}));
        let (source, overwrites) = (self.workspace.source_language(Some(&key)), self.options.overwrites);
        let shape = self.workspace.shape(key.table);
        let reader = RowReader {
            shape,
            sheet: self.sheet,
            file: self.file,
            row,
            columns,
            key,
            now,
            exported,
            overwrites,
            source,
        };
        let edits = reader.edits(import);
        // An export has a row for each line that is not translated yet.
        let is_for_new_line = reader.key.table == Table::Translations && self.has_many_tables() && !was_exported;
        match reader.now {
            Some(_) => {}
            None if is_for_new_line && edits.iter().all(|edit| edit.path == ["line"]) => return,
            None if was_exported && edits.is_empty() => {}
            None if was_exported => {
                import.refuse(
                    place,
                    format!("conflict: the row was changed, and the {noun} `{id}` has since been removed"),
                );
            }
            None if !self.options.adds && !is_for_new_line => {
                let near = self
                    .workspace
                    .nearest(reader.key.table, &id)
                    .map_or(String::new(), |near| format!(" did you mean `{near}`?"));
                import.refuse(place, format!("there is no {noun} `{id}`;{near} to add it, use --add"));
            }
            None if !is_id(&id) => import.refuse(place, ChangeError::NotAnId(id.to_string()).to_string()),
            None if self.workspace.definition(reader.key.table, &id).is_some() => {
                import.refuse(place, ChangeError::Taken(id.to_string()).to_string())
            }
            None => _ = import.added.insert(reader.key, place.into()),
        }
        import.edits.extend(edits);
    }

    /// Which table a row is of, or why that can't be told.
    fn table_of(&self, row: &'a Row, of_sheet: Option<Table>) -> Result<Table, String> {
        match self.cell(row, "table").filter(|name| !name.is_blank()) {
            Some(name) => lookup::table(self.workspace, &name.text()).map_err(|it| it.to_string()),
            None => of_sheet.ok_or("say which table this is with --table".into()),
        }
    }

    /// `seen` are the definitions that have had a row, on any sheet.
    fn take(&self, of_sheet: Option<Table>, seen: &mut HashSet<Key>, import: &mut Import) {
        let mut by_table = HashMap::new();
        let mut is_under_header = true;
        for &row in &self.rows {
            let (place, id) = (format!("{}, row {}", self.sheet.name, row.number), self.id(row));
            let pass_over = || format!("{place} is totals or notes, and is passed over");
            let is_last = self.rows.last().is_some_and(|last| last.number == row.number);
            let unknown =
                |columns| Unknown { row, id: &id, columns, is_under_header, is_last, adds: self.options.adds };
            let table = match self.table_of(row, of_sheet) {
                Ok(table) => table,
                Err(_) if unknown(&[]).is_remark() => {
                    import.passed_over.push(pass_over());
                    continue;
                }
                Err(cause) => return import.refuse(&place, cause),
            };
            let (columns, numeric) = by_table
                .entry(table)
                .or_insert_with(|| (self.columns(table, import), NumericIds::of(self.workspace, table)));
            let mut key = Key::new(table, &id);
            let meant = if self.exists(&key) { Vec::new() } else { numeric.behind(&id) };
            if !self.exists(&key) && unknown(columns).is_remark() {
                import.passed_over.push(pass_over());
                continue;
            }
            is_under_header = false;
            // Only zeros in front are lost without a doubt.
            if let ([only], true) = (&meant[..], meant.iter().all(|it| it.trim_start_matches('0') == id)) {
                import
                    .passed_over
                    .push(format!("{place}: `{id}` is taken for `{only}`, which the spreadsheet has made a number"));
                key = Key::new(table, only);
            }
            let id_cell = row.cells.get(self.id_column).map(|cell| &cell.shown);
            let as_text = "format the cell as text, and type the id again";
            if self.sheet.is_csv && row.cells.iter().skip(self.header.cells.len()).any(|cell| !cell.shown.is_blank()) {
                import.refuse(&place, "the row has more cells than the header");
            } else if let Some(shown @ (Shown::Date | Shown::Error(_) | Shown::UnsavedFormula)) = id_cell {
                import.refuse(&place, format!("its id is {}: {as_text}", shown.text()));
            } else if !meant.is_empty() && !self.exists(&key) {
                import.refuse(
                    &place,
                    format!("`{id}` may be what the spreadsheet has made of `{}`: {as_text}", meant.join("` or `")),
                );
            } else if key.id.is_empty() {
                import.refuse(&place, "the row has no id");
            } else if !seen.insert(self.workspace.definition(table, &key.id).map_or(&key, |it| &it.key).clone()) {
                import.refuse(&place, format!("`{}` has another row", key.id));
            } else {
                self.take_row(row, key, columns, &place, import);
            }
        }
    }
}

fn read(files: &dyn Files, file: &Path, options: &Options) -> Result<(Vec<Sheet>, Option<Exported>), JobError> {
    let bytes = files.read(file, disk::MAX_FILE_BYTES).map_err(JobError::io("read", file))?;
    let sheets = match &*file.extension().unwrap_or_default().to_string_lossy().to_lowercase() {
        "xlsx" | "xlsm" => workbook_reading::read_xlsx(&bytes),
        "ods" => other_workbooks::read_ods(&bytes),
        "xls" => other_workbooks::read_xls(&bytes),
        _ => return Ok((vec![csv_file::read(file, &bytes, options.encoding.as_deref())?], None)),
    };
    let bad = |reason: String| JobError::Content(format!("{}: {reason}", file.display()));
    let mut sheets = sheets.map_err(|error| bad(error.to_string()))?;
    sheets.retain(|sheet| sheet.name != CHOICES_SHEET);
    let memory = sheets.iter().position(|sheet| sheet.name == MEMORY_SHEET).map(|at| sheets.remove(at));
    let damaged =
        || bad(format!("its hidden sheet {MEMORY_SHEET} was changed, so its edits can't be told apart: export again"));
    Ok((sheets, memory.map(|sheet| Exported::from_sheet(&sheet).ok_or_else(damaged)).transpose()?))
}

/// Works out what a CSV or a workbook would change in content that has no errors. Nothing is written.
pub fn import(files: &dyn Files, workspace: &Workspace, file: &Path, options: &Options) -> Result<Import, JobError> {
    let (sheets, exported) = read(files, file, options)?;
    let has_content = sheets.iter().any(|sheet| !sheet.is_hidden && sheet.header().is_some());
    let mut import = Import { history: History::read(files, workspace)?, ..Import::default() };
    let file = &*file.file_name().unwrap_or_default().to_string_lossy();
    let mut listed = Vec::new();
    for sheet in &sheets {
        if sheet.is_hidden {
            import.passed_over.push(format!("the sheet `{}` is hidden, and is passed over", sheet.name));
        } else if let Some(found) = Listed::of(sheet) {
            listed.push(found);
        } else if lookup::table(workspace, &sheet.name).is_ok() || !has_content {
            import.refuse(&sheet.name, "no row has a column called `id`");
        } else if !sheet.rows.is_empty() {
            import.passed_over.push(format!("the sheet `{}` has no column `id`, and is passed over", sheet.name));
        }
    }
    let exported = exported.as_ref();
    let known = Vec::from_iter(
        listed.iter().map(|listed| SheetReader { workspace, options, listed, file, exported }.known_table()),
    );
    let meant = Vec::from_iter(
        listed.iter().zip(&known).map(|(it, known)| known.or_else(|| it.new_table().filter(|_| !it.has_many_tables()))),
    );
    let of_one_table = listed.iter().zip(&meant).filter(|(it, _)| !it.has_many_tables());
    import.new_columns =
        infer(workspace, &Vec::from_iter(of_one_table.filter_map(|(it, table)| Some((it, (*table)?)))));
    import.declares = options.declares;
    let mut declared = workspace.clone();
    if options.declares {
        declared.set_texts(import.change(workspace)?.into_texts());
    }
    let mut seen = HashSet::new();
    for (listed, table) in listed.iter().zip(if options.declares { meant } else { known }) {
        let folded = table
            .filter(|_| !listed.has_many_tables())
            .and_then(|it| folded(listed, declared.shape(it), it, &mut |place, cause| import.refuse(place, cause)));
        let folded = folded.as_ref().and_then(Listed::of);
        let reader =
            SheetReader { workspace: &declared, options, listed: folded.as_ref().unwrap_or(listed), file, exported };
        reader.take(table, &mut seen, &mut import);
    }
    // A sheet of names has rows of many tables, each of which meets the same columns.
    let mut told = HashSet::new();
    import.passed_over.retain(|sentence| told.insert(sentence.clone()));
    if import.faults.is_empty() {
        import.check(workspace)?;
    }
    Ok(import)
}
